"""Limit recursion through C, as by `lru_cache`, only by the stack size, as before Python 3.12.

3.12 and 3.13 stop it after a fixed number of calls, regardless of the recursion limit. Later
versions use the stack size, but assume 4 MiB if they cannot read /proc.
"""

import ctypes
import resource
import sys
import threading

_STATE_WORDS = 16
_EXTRA_CALLS = 2**30
_ARGUMENT_BYTES = 2**20  # argv and environ are above the first frame, and count towards the limit


def raise_c_recursion_limit() -> None:
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        _raise_call_limit()
        bootstrap = vars(threading.Thread)["_bootstrap"]

        def start_thread(thread: threading.Thread) -> None:
            _raise_call_limit()
            bootstrap(thread)

        threading.Thread._bootstrap = start_thread  # type: ignore[attr-defined]
    elif hasattr(ctypes.pythonapi, "PyUnstable_ThreadState_SetStackProtection"):
        _set_stack_bounds()


def _get_thread_state() -> int:
    return int(ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))())


def _raise_call_limit() -> None:
    """Raise the remaining call count: the only thread state word that a return increments."""
    words = (ctypes.c_int * _STATE_WORDS).from_address(_get_thread_state())
    leave_call = ctypes.pythonapi.Py_LeaveRecursiveCall
    before = words[:]
    leave_call()
    after = words[:]
    incremented = [index for index in range(_STATE_WORDS) if after[index] == before[index] + 1]
    if len(incremented) == 1:
        words[incremented[0]] += _EXTRA_CALLS


def _set_stack_bounds() -> None:
    top = ctypes.c_size_t.in_dll(ctypes.CDLL(None), "__libc_stack_end").value
    size = resource.getrlimit(resource.RLIMIT_STACK)[0] - _ARGUMENT_BYTES
    arguments = map(ctypes.c_size_t, (_get_thread_state(), top - size, size))
    ctypes.pythonapi.PyUnstable_ThreadState_SetStackProtection(*arguments)

"""The fork server: fork a program for each request, and report its exit status and usage."""

import binascii
import ctypes
import gc
import json
import os
import resource
import signal
import struct
import sys

from .protocol import ENDED, FAILED, PYPY, REPORT, STARTED

MYPY = False
if MYPY:
    from collections.abc import Callable
    from typing import Any

    RunProgram = Callable[[list[str], bool], object]

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _MODE_FILTER = 1, 22, 2
_SPAWN_LIBRARY = os.path.join(os.path.dirname(__file__), "spawn.so")
_prctl = ctypes.CDLL(None).prctl
_prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_char_p, ctypes.c_ulong, ctypes.c_ulong]
# The server has one thread, so CPython's after-fork handlers would only dirty pages.
_raw_fork = os.fork if PYPY else ctypes.PyDLL(None).fork


def serve_requests(control, instructions, run_program):
    # type: (int, bytes, RunProgram) -> None
    buffer = ctypes.create_string_buffer(instructions)
    program_filter = struct.pack("HP", len(instructions) // 8, ctypes.addressof(buffer))
    library = ctypes.CDLL(_SPAWN_LIBRARY) if os.path.exists(_SPAWN_LIBRARY) else None
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(control, b".")
    for request in iter(lambda: os.read(control, 65536), b""):
        launch = json.loads(request.decode())
        try:
            if library and not launch["redirects"]:
                child_pid = _spawn_program(library, launch, program_filter)
            else:
                child_pid = _fork_program(launch, program_filter, run_program)
        except Exception as error:  # in the server, or in a child before the program starts
            reason = (launch["command"][0] + ": " + str(error)).encode()
            os.write(control, REPORT.pack(FAILED, 0, 0, 0, 0) + reason)
            return
        os.write(control, REPORT.pack(STARTED, child_pid, 0, 0, 0))
        _, status, usage = os.wait4(child_pid, 0)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        os.write(control, REPORT.pack(ENDED, status, cpu_seconds, usage.ru_stime, usage.ru_maxrss))


def _fork_program(launch, program_filter, run_program):
    # type: (dict[str, Any], bytes, RunProgram) -> int
    streams = [
        (os.open(path, flags), descriptor) for descriptor, path, flags in launch["redirects"]
    ]
    child_pid = _raw_fork()
    if child_pid < 0:
        raise OSError("cannot fork")
    for source_descriptor, descriptor in streams:
        if child_pid == 0:
            os.dup2(source_descriptor, descriptor)
        os.close(source_descriptor)
    if child_pid == 0:
        for limit, value in launch["limits"]:
            resource.setrlimit(limit, (value, value + 1))  # so that SIGXCPU precedes SIGKILL
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, None, 0, 0)
        if not launch["compiler"] and _prctl(_PR_SET_SECCOMP, _MODE_FILTER, program_filter, 0, 0):
            raise OSError("the seccomp filter was refused")
        run_program(launch["command"], launch["reuse"])
    return child_pid


def _spawn_program(library, launch, program_filter):
    # type: (ctypes.CDLL, dict[str, Any], bytes) -> int
    arguments = [word.encode() for word in launch["command"]]
    command = (ctypes.c_char_p * (len(arguments) + 1))(*arguments)
    limits = b"".join(struct.pack("ll", *pair) for pair in launch["limits"])
    child_pid = int(library.spawn(command, limits, len(launch["limits"]), program_filter))
    if child_pid < 0:
        raise OSError(-child_pid, os.strerror(-child_pid))
    return child_pid


def main():
    # type: () -> None
    control, filter_hex, site, preload = json.loads(sys.argv[1])
    instructions = binascii.unhexlify(filter_hex)
    if site is None:
        os.set_inheritable(control, False)
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        serve_requests(control, instructions, lambda argv, _: os.execv(argv[0], argv))
    else:
        from . import python_runner

        serve_requests(
            control, instructions, python_runner.initialize_interpreter(control, site, preload)
        )


if __name__ == "__main__":
    main()

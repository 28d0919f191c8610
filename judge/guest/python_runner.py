"""Run a Python program in a forked interpreter, as `python main.py` would."""

import atexit
import gc
import io
import os
import random
import site
import sys
import traceback
import types
import warnings

from . import removed_apis
from .protocol import OUT_OF_MEMORY_BANNER, PYPY, SYNTAX_BANNER, SYNTAX_ERROR, supports_reuse

MYPY = False
if MYPY:
    from collections.abc import Callable
    from typing import Any

RECURSION_LIMIT = 1000
_RUNNER_FRAMES = 16
_WARM_UP_RUNS = 20
_PYTHON_3 = sys.version_info[0] >= 3
_BUFFERED_FILES = (io.TextIOWrapper, io.BufferedWriter)
_DEFAULT_EXCEPTHOOK = sys.excepthook
_BUILTINS = sys.modules["builtins" if _PYTHON_3 else "__builtin__"]


def initialize_interpreter(control, packages, preload):
    # type: (int, list[str], list[str]) -> Callable[[list[str], bool], None]
    """Do the start-up work of all programs. Return a function that runs one after a fork."""
    warnings.simplefilter("ignore")
    if supports_reuse(PYPY, sys.version_info[:2]):
        from . import process_reuse
    if not PYPY and sys.version_info[:2] >= (3, 12):
        from . import stack_limit

        stack_limit.raise_c_recursion_limit()
    sys.path[:] = sys.path[2:] + [str(directory) for directory in packages]
    site.setquit()
    for module in preload:
        __import__(module)
    removed_apis.restore_apis()
    _hide_runner_frames()
    main_module = sys.modules["__main__"]
    for _ in range(_WARM_UP_RUNS):  # trigger the interpreter's lazy initialization
        execute_main(
            _compile_source(b"import sys\ndef f(a): return [int(x) for x in a.split()]\nf('1 2')")
        )

    def run_program(command, reuse):
        # type: (list[str], bool) -> None
        sys.argv = [str(argument) for argument in command]
        sys.path[:0] = [os.getcwd(), os.path.dirname(sys.argv[0])]
        with open(command[0], "rb") as file:
            source = file.read()
        os.close(control)
        if b"random" in source:
            random.seed()
        if reuse:
            process_reuse.serve_inputs(source)
        exit_process = sys.exit if PYPY else os._exit  # PyPy flushes open files only at shutdown
        exit_process(execute_main(_compile_source(source)) & 0xFF)

    run_program.main_module = main_module  # type: ignore[attr-defined]  # Python 2 clears an unreferenced module
    return run_program


def execute_main(code):
    # type: (types.CodeType) -> int
    """Run `code` as `__main__`, emulate interpreter shutdown, and return the exit code."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=_BUILTINS)
    exit_code = _run_code(code, vars(module))
    if "threading" in sys.modules and len(sys.modules["threading"].enumerate()) > 1:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flushed = _flush_streams(sys.stdout, sys.stderr)
    can_collect = hasattr(gc, "freeze")  # otherwise a collection scans the server's objects too
    if can_collect:  # a collection may close a file before its buffer is flushed
        _flush_streams(
            *[stream for stream in gc.get_objects() if isinstance(stream, _BUFFERED_FILES)]
        )
    # Dropping the globals runs destructors, and closes the files that the program left open.
    sys.modules.pop("__main__", None)
    del module
    if can_collect:
        gc.collect()
    _flush_streams(sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__)
    return exit_code if flushed else 120


def _hide_runner_frames():
    # type: () -> None
    """Exclude the runner's own stack frames from the program's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - _RUNNER_FRAMES,
        setrecursionlimit=lambda depth: set_limit(min(depth + _RUNNER_FRAMES, 2**31 - 1)),
    )
    sys.setrecursionlimit(RECURSION_LIMIT)


def _compile_source(source):
    # type: (bytes) -> types.CodeType
    try:
        return compile(source, "main.py", "exec", dont_inherit=True)
    except Exception as error:
        lines = traceback.format_exception_only(type(error), error)
        sys.stderr.write(SYNTAX_BANNER + "".join(lines))
        sys.stderr.flush()
        os._exit(SYNTAX_ERROR)


def _run_code(code, namespace):
    # type: (types.CodeType, dict[str, object]) -> int
    try:
        eval(code, namespace)
        return 0
    except SystemExit as exit_request:
        return _handle_exit_request(exit_request)
    except BaseException:
        error_type, error, frames = sys.exc_info()
    try:
        return _handle_uncaught_error(error_type, error, frames.tb_next if frames else None)
    finally:
        del error, frames  # they refer to this frame, and would delay the program's finalizers


def _handle_exit_request(exit_request):
    # type: (SystemExit) -> int
    if exit_request.code is None or isinstance(exit_request.code, int):
        return exit_request.code or 0
    sys.stderr.write(str(exit_request.code) + "\n")
    return 1


def _handle_uncaught_error(error_type, error, frames):
    # type: (Any, Any, types.TracebackType | None) -> int
    """Call `sys.excepthook` as the interpreter does, and return the exit code."""
    if isinstance(error, MemoryError):
        os.write(2, OUT_OF_MEMORY_BANNER)
    hook = getattr(sys, "excepthook", _DEFAULT_EXCEPTHOOK)
    if hook is not _DEFAULT_EXCEPTHOOK:
        vars(sys).update(last_type=error_type, last_value=error, last_traceback=frames)
        if sys.version_info >= (3, 12):
            sys.last_exc = error
        try:
            hook(error_type, error, frames)
            return 1
        except SystemExit as exit_request:
            return _handle_exit_request(exit_request)
        except BaseException:
            sys.stderr.write("Error in sys.excepthook:\n" + traceback.format_exc())
            sys.stderr.write("\nOriginal exception was:\n")
    traceback.print_exception(error_type, error, frames, limit=20)
    return 1


def _flush_streams(*streams):
    # type: (object) -> bool
    flushed = True
    for stream in streams:
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()  # type: ignore[attr-defined]
        except Exception:
            flushed = flushed and not _PYTHON_3  # Python 2 keeps its exit code
    return flushed

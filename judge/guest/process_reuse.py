"""Run one Python program on many inputs in one process, resetting its state between runs."""

from __future__ import annotations

import ast
import decimal
import gc
import io
import os
import random
import sys
import types
from contextlib import suppress
from importlib.machinery import all_suffixes

from . import python_runner
from .fast_locals import compile_with_fast_locals
from .protocol import CRASHED, PASSED, REUSABLE, SINGLE_USE, TOKEN_BYTES
from .reuse_analysis import STREAMS, TRACKER_NAME, instrument_if_stateless

_PIPES = os.path.abspath("../pipes")


class _AttributeWriteTracker:
    """Called with each object on which the program sets or deletes an attribute."""

    def __init__(self) -> None:
        self.modified_shared_object = False
        self.replaced_stream = False

    def __call__(self, target: object, attribute: str) -> object:
        owner = target if isinstance(target, (type, types.FunctionType)) else type(target)
        if target is sys and attribute in STREAMS:
            self.replaced_stream = True
        elif owner.__module__ != "__main__" and owner is not decimal.Context:
            self.modified_shared_object = True
        return target


class _ScratchImportGuard:
    """A finder that ends reuse before a library imports a module that the program wrote."""

    def __init__(self, status_pipe: int) -> None:
        self._status_pipe = status_pipe

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if any(os.path.exists(name + suffix) for suffix in all_suffixes()):
            # On an invalid token, the worker repeats the run in a fresh process.
            os.write(self._status_pipe, CRASHED + bytes(TOKEN_BYTES))
            os._exit(1)


def serve_inputs(source: bytes) -> None:
    """Run `source` on each input. Return only if the program is not provably stateless."""
    status_pipe = os.open(f"{_PIPES}/status", os.O_WRONLY)
    compiled = _compile_if_stateless(source)
    token = os.urandom(TOKEN_BYTES)
    os.write(status_pipe, (REUSABLE if compiled else SINGLE_USE) + token)
    if not compiled:
        os.close(status_pipe)
        return
    code, modules = compiled
    resume_pipe = os.open(f"{_PIPES}/resume", os.O_RDONLY)
    streams = [os.dup(descriptor) for descriptor in range(3)]
    tracker = vars(sys.modules["builtins"])[TRACKER_NAME] = _AttributeWriteTracker()
    sys.meta_path.insert(0, _ScratchImportGuard(status_pipe))
    gc.freeze()
    while True:
        exit_code = python_runner.execute_main(code) & 0xFF
        if tracker.modified_shared_object:
            os._exit(exit_code)
        _reset_state(streams, modules, tracker)
        os.write(status_pipe, (CRASHED if exit_code else PASSED) + token)
        os.read(resume_pipe, 1)
        _open_streams()


def _compile_if_stateless(source: bytes) -> tuple[types.CodeType, set[str]] | None:
    with suppress(Exception):  # a single run will report the syntax error
        tree = ast.parse(source)
        modules = instrument_if_stateless(tree)
        if modules is not None:
            return compile_with_fast_locals(tree), modules
    return None


def _reset_state(streams: list[int], modules: set[str], tracker: _AttributeWriteTracker) -> None:
    # Release the program's streams first: their finalizers may close the descriptors.
    vars(sys).update(dict.fromkeys(STREAMS))
    if tracker.replaced_stream:
        gc.collect()
    for descriptor, saved in enumerate(streams):
        os.dup2(saved, descriptor)
    sys.setrecursionlimit(python_runner.RECURSION_LIMIT)
    if "random" in modules:
        random.seed()
    if "decimal" in modules:
        decimal.setcontext(decimal.Context())


def _open_streams() -> None:
    stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False)), "utf-8", newline="\n")
    stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False)), "utf-8", newline="\n")
    stderr = io.TextIOWrapper(
        io.BufferedWriter(io.FileIO(2, "w", False)), "utf-8", "backslashreplace", "\n", True
    )
    vars(stdin)["mode"], vars(stdout)["mode"], vars(stderr)["mode"] = "rww"
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)

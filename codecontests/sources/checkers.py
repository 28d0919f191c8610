"""Adapters that give other checkers testlib's interface.

The judge runs `checker input output answer`, which exits with 0 for a correct output, 1 for a wrong
one and 3 for its own failure. The adapters in `checker_adapters/` run only in the sandbox.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.problem_package import find_testlib_headers
from codecontests.sources.file_index import decode_text
from judge import Language, Program

_ADAPTERS = Path(__file__).with_name("checker_adapters")
_HEADER_SUFFIXES = (".h", ".hh", ".hpp")
_CPP_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".C")


def create_testlib_checker(source: str, testlib: Path) -> Program:
    headers = ((name, _read_text(path)) for name, path in find_testlib_headers(testlib).items())
    return Program(source, Language.CPP, headers=tuple(headers))


def wrap_open_r1_checker(source: str) -> Program:
    """Wrap a Python checker that takes `input answer output` and prints a score."""
    return _create_python_adapter("open_r1.py.txt", SOURCE=source)


def wrap_kattis_validator(
    files: Mapping[str, str], flags: Sequence[str], interactive: bool
) -> Program:
    """Wrap an output validator, which reads the output on stdin and exits with 42 or 43."""
    sources = [name for name in files if name.endswith((*_CPP_SUFFIXES, ".py"))]
    if len(sources) != 1:
        raise InputError("its output validator is not one C++ or Python 3 source file")
    source = files[sources[0]]
    if sources[0].endswith(".py"):
        return _create_python_adapter(
            "kattis.py.txt", SOURCE=source, FLAGS=list(flags), INTERACTIVE=interactive
        )
    headers = [(Path(name).name, files[name]) for name in files if name.endswith(_HEADER_SUFFIXES)]
    settings = (
        f"#define KATTIS_FLAGS {''.join(f'{json.dumps(flag)}, ' for flag in flags)}\n"
        f"#define KATTIS_INTERACTIVE {int(interactive)}\n"
    )
    prologue, epilogue = _read_text(_ADAPTERS / "kattis.cpp").split("// The validator goes here.\n")
    return Program(
        f"{settings}{prologue}{source}\n{epilogue}", Language.CPP, headers=tuple(headers)
    )


def _create_python_adapter(adapter_name: str, **constants: object) -> Program:
    lines = "".join(f"{name} = {value!r}\n" for name, value in constants.items())
    return Program(lines + _read_text(_ADAPTERS / adapter_name), Language.PYTHON3)


@cache
def _read_text(path: Path) -> str:
    return decode_text(path.read_bytes())

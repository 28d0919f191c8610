"""Linux calls that the standard library does not wrap."""

import csv
import ctypes
import os
from functools import cache
from pathlib import Path

PR_SET_PDEATHSIG = 1
PR_SET_NO_NEW_PRIVS = 38
_CLOSE_ON_EXEC = 1
_CAPABILITY_VERSION_3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)


def call_libc(function: str, *arguments: int | bytes | None) -> int:
    """Call `function` in libc, and raise an OSError that names it on failure."""
    c_arguments = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(_libc, function)(*c_arguments)
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, f"{function}: {os.strerror(code)}")
    return result


def prctl(option: int, value: int, pointer: bytes | None = None) -> None:
    call_libc("prctl", option, value, pointer, 0, 0)


def create_memory_file(name: str) -> int:
    """`os.memfd_create`, which Pythons built for an old glibc, such as conda's, lack."""
    return call_libc(
        "syscall", load_syscall_numbers()["memfd_create"], name.encode(), _CLOSE_ON_EXEC
    )


def drop_privileges() -> None:
    """Drop all capabilities permanently, so that root has no special access."""
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    call_libc("capset", _CAPABILITY_VERSION_3.to_bytes(8, "little"), bytes(24))


@cache
def load_syscall_numbers() -> dict[str, int]:
    """Return the numbers of the system calls in syscalls.csv on this architecture."""
    machine = os.uname().machine
    rows = csv.DictReader(Path(__file__).with_name("syscalls.csv").read_text().splitlines())
    return {row["call"]: int(row[machine]) for row in rows if row[machine]}

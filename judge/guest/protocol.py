"""Messages from the sandbox to the worker."""

import struct
import sys

PYPY = "__pypy__" in sys.builtin_module_names

REPORT = struct.Struct("qqddq")
"""From the fork server: kind, pid or wait status, CPU seconds, system CPU seconds, peak KiB."""
STARTED, ENDED, FAILED = range(3)

REUSABLE, SINGLE_USE = b"R", b"1"
"""From a process launched with `reuse`, before the program's first instruction."""
PASSED, CRASHED = b"0", b"1"
"""From a reusable process, after each input."""
TOKEN_BYTES = 8
"""Each of these messages ends with the same random token, which the program cannot read."""

SYNTAX_ERROR = 98
"""The exit code of a Python program that does not compile; its stderr starts with the banner."""
SYNTAX_BANNER = "The program does not compile.\n"
OUT_OF_MEMORY_BANNER = b"The program was refused memory.\n"
"""Written to stderr if a Python program ends with an uncaught MemoryError."""


def supports_reuse(pypy, version):
    # type: (bool, tuple[int, int]) -> bool
    """Return whether this interpreter supports process reuse."""
    return not pypy and version >= (3, 8)

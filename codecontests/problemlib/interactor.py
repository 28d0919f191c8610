"""Interactors, which exchange lines with a running program."""

import os
import sys
from collections.abc import Callable

from .tokens import Rejection, TokenReader, join_tokens

_MAX_LINE_BYTES = 2**26


class Connection(TokenReader):
    """Reads the program's tokens as it prints them, and writes to its standard input."""

    def __init__(self) -> None:
        super().__init__(b"")

    def send_line(self, *values: object) -> None:
        """Send `values` on one line. A sequence contributes each of its elements."""
        data = memoryview(f"{' '.join(map(join_tokens, values))}\n".encode())
        while data:
            data = data[os.write(1, data) :]

    def _buffer_tokens(self, count: int) -> bool:
        if self._index == len(self._tokens):
            self._tokens, self._index = [], 0
        while self._index + count > len(self._tokens):
            if not (line := sys.stdin.buffer.readline(_MAX_LINE_BYTES)):
                return False
            self._tokens += line.split()
        return True


def run_interactor(interact: Callable[[TokenReader, Connection], None]) -> None:
    """Run as `interactor input output answer`, with testlib's exit codes.

    `interact(test, program)` returns to accept the program, and raises `Rejection` to reject it.
    """
    with open(sys.argv[1], "rb") as file:
        test = TokenReader(file.read())
    program = Connection()
    try:
        interact(test, program)
        program.require_end()
    except Rejection as rejection:
        sys.exit(str(rejection))

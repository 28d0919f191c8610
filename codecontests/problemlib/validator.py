"""Validators, for the guarantees that an input model cannot express."""

import sys
from collections.abc import Callable

from .tokens import Rejection, TokenReader


def run_validator(validate: Callable[[TokenReader], None]) -> None:
    """Read an input from stdin, and exit with 1 if `validate` rejects it or leaves a token."""
    test = TokenReader(sys.stdin.buffer.read())
    try:
        validate(test)
        test.require_end()
    except Rejection as rejection:
        sys.exit(str(rejection))

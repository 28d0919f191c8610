"""Compare a program's output with the expected output.

Both are split on whitespace and must have the same number of tokens. Tokens match exactly,
except that yes and no ignore case, and that real answers match within a tolerance.
"""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

DEFAULT_TOLERANCE = 1e-5
_NUMBER = re.compile(rb"[+-]?(\d++\.?\d*+|\.\d++)([eE][+-]?\d++)?")
_INTEGER = re.compile(rb"[+-]?\d+")
_YES_NO = frozenset((b"yes", b"no"))
_MAX_DISPLAY_BYTES = 40


class Case(StrEnum):
    YES_NO = "yes_no"
    """Ignored for the words yes and no only."""
    IGNORED = "ignored"
    EXACT = "exact"


class Order(StrEnum):
    FIXED = "fixed"
    FIXED_LAYOUT = "fixed_layout"
    """The line breaks and spaces must match too, except at the end of a line or of the output."""
    ANY_LINES = "any_lines"
    ANY_WITHIN_LINES = "any_within_lines"
    ANY_TOKENS = "any_tokens"

    @property
    def is_fixed(self) -> bool:
        return self in (Order.FIXED, Order.FIXED_LAYOUT)


@dataclass(frozen=True, slots=True)
class Comparison:
    tolerance: float | None = None
    """The maximum error. None if the answers are not real numbers."""
    case: Case = Case.YES_NO
    order: Order = Order.FIXED
    paper: bool = False
    """Use AlphaCode's rule instead: ignore case, and compare all numbers within 1e-5 absolute."""
    relative: bool = True
    """Whether the tolerance grows with an answer above 1."""


def mismatch(output: bytes, answer: bytes, comparison: Comparison) -> str | None:
    """Describe the first difference between `output` and `answer`. None if they match."""
    if output == answer:
        return None
    actual_tokens, expected_tokens = _tokenize(output, comparison), _tokenize(answer, comparison)
    if actual_tokens == expected_tokens:
        return None
    pairs = zip(actual_tokens, expected_tokens, strict=False)
    is_count = _create_count_predicate(answer)
    for number, (token, expected) in enumerate(pairs, 1):
        if token != expected and not _is_equivalent(token, expected, comparison, is_count):
            return f"token {number}: expected {_quote_token(expected)}, found {_quote_token(token)}"
    if len(actual_tokens) != len(expected_tokens):
        return f"expected {len(expected_tokens)} tokens, found {len(actual_tokens)}"
    return None


def hash_output(output: bytes, comparison: Comparison) -> str:
    """Return a digest shared by outputs that match under a `comparison` with no tolerance."""
    text = b" ".join(_tokenize(output, comparison))
    if comparison.case is Case.YES_NO and text.lower() != text:
        tokens = text.split(b" ")
        folded = {token: token.lower() for token in set(tokens) if token.lower() in _YES_NO}
        text = b" ".join(map(folded.get, tokens, tokens))
    return f"sha256:{hashlib.sha256(text).hexdigest()[:32]}"


def _tokenize(text: bytes, comparison: Comparison) -> list[bytes]:
    if comparison.paper or comparison.case is Case.IGNORED:
        text = text.lower()
    if comparison.paper or comparison.order is Order.FIXED:
        return text.split()
    if comparison.order is Order.FIXED_LAYOUT:
        return [line.rstrip() for line in text.rstrip().splitlines()]
    if comparison.order is Order.ANY_TOKENS:
        return sorted(text.split())
    lines = [tokens for line in text.splitlines() if (tokens := line.split())]
    lines = sorted(lines) if comparison.order is Order.ANY_LINES else list(map(sorted, lines))
    return [token for line in lines for token in (*line, b"\n")]


def _create_count_predicate(answer: bytes) -> Callable[[bytes, bytes], bool]:
    """Return whether a token misstates an integer of `answer` that is a count, and not a real.

    If `answer` has no decimal point, its integers are the real values. Otherwise an integer is a
    count if the output also has an integer there, or has another whole number and the answer's
    line has a real.
    """
    has_real = b"." in answer

    @cache
    def list_tokens_beside_reals() -> set[bytes]:
        return {token for line in answer.splitlines() if b"." in line for token in line.split()}

    def is_count(token: bytes, expected: bytes) -> bool:
        if _INTEGER.fullmatch(token):
            return has_real
        whole, _, fraction = token.partition(b".")
        is_whole_number = bool(_INTEGER.fullmatch(whole)) and not fraction.strip(b"0")
        is_other_number = is_whole_number and whole.lstrip(b"+-0") != expected.lstrip(b"+-0")
        return is_other_number and expected in list_tokens_beside_reals()

    return is_count


def _is_equivalent(
    token: bytes, expected: bytes, comparison: Comparison, is_count: Callable[[bytes, bytes], bool]
) -> bool:
    if comparison.case is Case.YES_NO and expected.lower() in _YES_NO:
        return token.lower() == expected.lower()
    if not (_NUMBER.fullmatch(token) and _NUMBER.fullmatch(expected)):
        return False
    error = abs(float(token) - float(expected))
    if comparison.paper:
        return error < DEFAULT_TOLERANCE
    if comparison.tolerance is None or (_INTEGER.fullmatch(expected) and is_count(token, expected)):
        return False
    # The 1e-15 absorbs binary rounding of an error that equals the tolerance in decimal.
    scale = max(1.0, abs(float(expected)))
    return error / scale <= comparison.tolerance / (1.0 if comparison.relative else scale) + 1e-15


def _quote_token(token: bytes) -> str:
    return repr(token[:_MAX_DISPLAY_BYTES].decode(errors="replace"))

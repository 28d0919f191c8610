"""Read whitespace-separated tokens, and reject those that are malformed or out of range."""

import math
import re
from collections.abc import Iterable

_MAX_INTEGER_DIGITS = 4000
_REAL = rb"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?"


class Rejection(Exception):
    """The text being read is wrong. The message says why."""


def require(condition: object, message: str) -> None:
    """Raise `Rejection(message)` unless `condition` is true."""
    if not condition:
        raise Rejection(message)


class TokenReader:
    """Reads the tokens of `text` in order. A read that cannot be satisfied raises `Rejection`."""

    def __init__(self, text: bytes) -> None:
        self._tokens = text.split()
        self._index = 0

    def read_int(self, low: float = -math.inf, high: float = math.inf) -> int:
        """An integer in `low..high`, with no plus sign and no leading zero."""
        (token,) = self._take_tokens(1)
        value = _parse_int(token)
        if not low <= value <= high:
            raise Rejection(f"{_quote(token)} is not in {low}..{high}")
        return value

    def read_ints(self, count: int, low: float = -math.inf, high: float = math.inf) -> list[int]:
        tokens = self._take_tokens(count)
        values = list(map(_parse_int, tokens))
        if values and (min(values) < low or max(values) > high):
            value = next(value for value in values if not low <= value <= high)
            raise Rejection(f"{_quote(b'%d' % value)} is not in {low}..{high}")
        return values

    def read_rows(
        self, row_count: int, width: int, low: float = -math.inf, high: float = math.inf
    ) -> list[tuple[int, ...]]:
        """`row_count` tuples of `width` integers, such as the edges of a graph."""
        values = self.read_ints(row_count * width, low, high)
        return list(zip(*[iter(values)] * width, strict=True))

    def read_real(self) -> float:
        (token,) = self._take_tokens(1)
        if not (re.fullmatch(_REAL, token[:_MAX_INTEGER_DIGITS]) and _is_finite(token)):
            raise Rejection(f"{_quote(token)} is not a finite number")
        return float(token)

    def read_token(self, pattern: str | None = None) -> str:
        """A token, which must match the regular expression `pattern` if one is given."""
        (token,) = self._take_tokens(1)
        text = token.decode("latin-1")
        if pattern is not None and not re.fullmatch(pattern, text):
            raise Rejection(f"{_quote(token)} does not match {pattern}")
        return text

    def read_keyword(self, *keywords: str) -> str:
        """The one of `keywords` that the next token equals, in any letter case."""
        token = self.read_token()
        for keyword in keywords:
            if keyword.lower() == token.lower():
                return keyword
        raise Rejection(f"expected one of {', '.join(keywords)}, found {token[:40]!r}")

    def read_yes_no(self) -> bool:
        return self.read_keyword("YES", "NO") == "YES"

    def read_if(self, keyword: str) -> bool:
        """Consume the next token only if it equals `keyword` in any letter case, such as "-1"."""
        matches = self.has_token() and self._tokens[self._index].lower() == keyword.lower().encode()
        self._index += matches
        return matches

    def has_token(self) -> bool:
        return self._buffer_tokens(1)

    def require_end(self) -> None:
        if self.has_token():
            raise Rejection(f"expected the end, found {_quote(self._tokens[self._index])}")

    def _buffer_tokens(self, count: int) -> bool:
        """Whether `count` more tokens are available."""
        return self._index + count <= len(self._tokens)

    def _take_tokens(self, count: int) -> list[bytes]:
        if count < 0 or not self._buffer_tokens(count):
            raise Rejection(f"expected {count} more tokens, found the end")
        self._index += count
        return self._tokens[self._index - count : self._index]


def join_tokens(value: object) -> str:
    """`value` as text, with spaces between the elements of a sequence."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    return " ".join(map(str, value))


def _parse_int(token: bytes) -> int:
    try:
        if len(token) <= _MAX_INTEGER_DIGITS and b"%d" % (value := int(token)) == token:
            return value
    except ValueError:
        pass
    raise Rejection(f"{_quote(token)} is not an integer")


def _is_finite(token: bytes) -> bool:
    try:
        return math.isfinite(float(token))
    except ValueError:
        return False


def _quote(token: bytes) -> str:
    return repr(token[:40].decode("latin-1"))

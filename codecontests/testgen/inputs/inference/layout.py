"""The layout of an input without its constraints, and matching of tests against it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from codecontests.testgen.inputs.notation.expressions import (
    EVALUATION_ERRORS,
    INDEX,
    parse_expression,
)

type TokenizedLines = Sequence[list[str]]
type TokensBySlot = dict[Slot, list[str]]


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    id: str
    """The name in the model."""
    name: str
    """The name in the statement, such as `a_i`; empty if there is none."""
    span: tuple[int, int]
    """The part of the Input section that introduces it."""
    offset: int = 0
    count: str = ""
    """The length of an array."""
    length: str = ""
    """The length of a string, if the statement gives it as a number of characters."""
    first_index: int = 1
    keywords: tuple[str, ...] = ()
    """The leading tokens that select this query format."""
    fills_line: bool = False

    @property
    def reference(self) -> str:
        """A placeholder for this slot in a term, independent of its name in the statement."""
        return f"{{#{self.id}}}"


@dataclass(frozen=True, slots=True)
class LayoutRow:
    slots: tuple[Slot, ...]


@dataclass(frozen=True, slots=True)
class RepeatedLines:
    count: str
    """Empty for a block that is repeated up to `last_line`, or to the end of the file."""
    body: Layout
    cases: bool = False
    last_line: str = ""


@dataclass(frozen=True, slots=True)
class QueryLines:
    count: str
    rows: tuple[LayoutRow, ...]


type LayoutNode = LayoutRow | RepeatedLines | QueryLines
type Layout = tuple[LayoutNode, ...]


@dataclass(frozen=True, slots=True)
class Cursor:
    """A position in one test, and the integers in scope there."""

    lines: TokenizedLines
    line_index: int
    scope: dict[str, Any]

    @property
    def line(self) -> list[str]:
        return self.lines[self.line_index] if self.line_index < len(self.lines) else []

    def evaluate_count(self, count: str) -> int | None:
        try:
            value = parse_expression(count).evaluate(self.scope)
        except EVALUATION_ERRORS:
            return None
        return value if isinstance(value, int) and value >= 0 else None


def create_cursor(test: str) -> Cursor:
    return Cursor([tokens for line in test.splitlines() if (tokens := line.split())], 0, {})


def walk_rows(
    layout: Layout, path: tuple[RepeatedLines | QueryLines, ...] = ()
) -> Iterator[tuple[LayoutRow, Any]]:
    """Yield each row of `layout` with its enclosing blocks."""
    for node in layout:
        if isinstance(node, LayoutRow):
            yield node, path
        else:
            yield from walk_rows(
                node.rows if isinstance(node, QueryLines) else node.body, (*path, node)
            )


def strip_subscript(name: str) -> str:
    """Return `a` for `a_i`, `ai`, `a1` and `a_ij`."""
    if "_" in name:
        return name.split("_")[0]
    return re.sub(r"(?<=.)(?:ij|[ij]|\d+)$", "", name)


def match_layout(
    layout: Layout, cursor: Cursor, observed: TokensBySlot | None = None
) -> Cursor | None:
    """Return the cursor after `layout`, or None on a mismatch. Add the tokens to `observed`."""
    for node in layout:
        if isinstance(node, LayoutRow):
            after = _match_row(node, cursor, observed)
        else:
            after = _match_repeated(node, cursor, observed)
        if after is None:
            return None
        cursor = after
    return cursor


def _match_row(row: LayoutRow, cursor: Cursor, observed: TokensBySlot | None) -> Cursor | None:
    after = Cursor(cursor.lines, cursor.line_index + 1, dict(cursor.scope))
    tokens, token_count = cursor.line, 0
    if tokens and row.slots[0].fills_line:
        tokens = [" ".join(tokens)]
    for slot in row.slots:
        count = after.evaluate_count(slot.count) if slot.count else 1
        if count is None or token_count + count > len(tokens):
            return None
        slot_tokens = tokens[token_count : token_count + count]
        token_count += count
        if slot.length and len(slot_tokens[0]) != after.evaluate_count(slot.length):
            return None
        if not slot.count and re.fullmatch(r"-?[0-9]{1,18}", slot_tokens[0]):
            after.scope[slot.id] = int(slot_tokens[0])
        if observed is not None:
            observed.setdefault(slot, []).extend(slot_tokens)
    return cursor if not token_count else after if token_count == len(tokens) else None


def _match_repeated(
    node: RepeatedLines | QueryLines, cursor: Cursor, observed: TokensBySlot | None
) -> Cursor | None:
    lines, line_index = cursor.lines, cursor.line_index
    terminator = node.last_line.split() if isinstance(node, RepeatedLines) else []
    count = cursor.evaluate_count(node.count) if node.count else len(lines)
    if count is None or count > len(lines):
        return None
    for index in range(1, count + 1):
        inner = Cursor(lines, line_index, cursor.scope | {INDEX: index})
        if not node.count and inner.line == terminator:
            break
        if isinstance(node, QueryLines):
            body: Layout = tuple(r for r in node.rows if {*inner.line[:1]} & {*r.slots[0].keywords})
        else:
            body = node.body
        if not body or not (after := match_layout(body, inner, observed)):
            return None
        line_index = after.line_index
    if terminator and lines[line_index : line_index + 1] != [terminator]:
        return None
    return Cursor(lines, line_index + bool(terminator), cursor.scope)

"""Invariants of a problem's official inputs, which validate mutants if there is no input model.

A line's role consists of its token types and of whether it is the first line. An input is accepted
if each value lies in the range observed at its position, and if it violates no invariant, such as a
sorted array or an acyclic edge list, that every official input satisfies.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise

from disjoint_set import DisjointSet

type LineTokens = list[str]
type Position = tuple[str, int]
"""A line's role and a column. Every value of a long line is in column 0."""

_RECORD_WIDTH = 4
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,18})")


def is_integer(token: str) -> bool:
    return _INTEGER.fullmatch(token) is not None


def split_lines(text: str) -> list[LineTokens]:
    return [line.split() for line in text.splitlines()]


def classify_line(row: int, line: LineTokens) -> str:
    kinds = "".join("i" if is_integer(token) else "s" for token in line)
    shape = kinds if len(line) <= _RECORD_WIDTH else "".join(sorted(set(kinds))) + "*"
    return shape if row else f"first {shape}"


def get_position(role: str, column: int) -> Position:
    return role, 0 if role.endswith("*") else column


@dataclass(frozen=True, slots=True)
class Invariants:
    ranges: dict[Position, range]
    """The range of the integers observed at each position."""
    alphabets: dict[Position, str]
    violated: frozenset[tuple[str, str]]
    """The (role, invariant) pairs that some official input violates."""

    def accepts(self, text: str) -> bool:
        lines = split_lines(text)
        return all(
            self._is_in_range(position, token) for position, token in _iterate_tokens(lines)
        ) and all(invariant in self.violated for invariant in _find_violations(lines))

    def _is_in_range(self, position: Position, token: str) -> bool:
        if is_integer(token):
            return int(token) in self.ranges.get(position, ())
        return set(token) <= set(self.alphabets.get(position, ""))


def infer_invariants(inputs: Iterable[str]) -> Invariants:
    numbers: dict[Position, list[int]] = defaultdict(list)
    letters: dict[Position, set[str]] = defaultdict(set)
    violated: set[tuple[str, str]] = set()
    for lines in map(split_lines, inputs):
        violated.update(_find_violations(lines))
        for position, token in _iterate_tokens(lines):
            if is_integer(token):
                numbers[position].append(int(token))
            else:
                letters[position].update(token)
    return Invariants(
        {position: range(min(values), max(values) + 1) for position, values in numbers.items()},
        {position: "".join(sorted(seen)) for position, seen in letters.items()},
        frozenset(violated),
    )


def _iterate_tokens(lines: Sequence[LineTokens]) -> Iterator[tuple[Position, str]]:
    for row, line in enumerate(lines):
        role = classify_line(row, line)
        yield from ((get_position(role, column), token) for column, token in enumerate(line))


def _find_violations(lines: Sequence[LineTokens]) -> Iterator[tuple[str, str]]:
    """The violated (role, invariant) pairs. Consecutive lines of one role form a block."""
    header: list[int] = []
    for role, group in groupby(enumerate(lines), key=lambda pair: classify_line(*pair)):
        block = [line for _, line in group]
        rows = [[int(token) for token in line if is_integer(token)] for line in block]
        violations = [
            violation
            for line in block
            for token in line
            for violation in _find_word_violations(token)
        ]
        for values in rows:
            violations += _find_sequence_violations(values)
            for column, bound in enumerate(header):
                violations += [f"at most header {column}"] * any(value > bound for value in values)
        if not role.endswith("*"):
            violations += _find_block_violations(rows)
            if len(block) == 1 or not header:
                header = rows[0] or header
        violations += ["distinct lines"] * (len(set(map(tuple, block))) < len(block))
        yield from ((role, violation) for violation in violations)


def _find_sequence_violations(values: Sequence[int]) -> Iterator[str]:
    if any(left > right for left, right in pairwise(values)):
        yield "ascending"
    if any(left < right for left, right in pairwise(values)):
        yield "descending"
    if len(set(values)) < len(values):
        yield "distinct"
    if any(value > len(values) for value in values):
        yield "at most the length"
    if 0 in values:
        yield "not zero"
    for parity in (0, 1):
        if len(values) > _RECORD_WIDTH and any(value % 2 != parity for value in values):
            yield f"parity {parity}"


def _find_block_violations(rows: Sequence[Sequence[int]]) -> Iterator[str]:
    columns = list(zip(*rows, strict=True))
    for index, column in enumerate(columns):
        yield from (
            f"column {index} {violation}" for violation in _find_sequence_violations(column)
        )
    for (first, left), (second, right) in combinations(enumerate(columns), 2):
        signs = {(a > b) - (a < b) for a, b in zip(left, right, strict=True)}
        yield from (f"columns {first} and {second} never compare as {sign}" for sign in signs)
    positive_values = [value for row in rows for value in row if value > 0]
    if len(set(positive_values)) < len(positive_values):
        yield "positive values distinct"
    if any(0 < value <= index for index, row in enumerate(rows, 1) for value in row):
        yield "rows name only later rows"
    if len(columns) >= 2 and _has_cycle(rows):
        yield "acyclic"


def _has_cycle(edges: Sequence[Sequence[int]]) -> bool:
    components = DisjointSet[int]()
    for first, second, *_ in edges:
        if components.connected(first, second):
            return True
        components.union(first, second)
    return False


def _find_word_violations(token: str) -> Iterator[str]:
    if is_integer(token):
        return
    if len(set(token)) < len(token):
        yield "distinct letters"
    if token.startswith("0"):
        yield "no leading zero"
    if token.count("(") != token.count(")"):
        yield "as many brackets open as close"
    yield from (f"no {letter} twice" for letter in set(token) if token.count(letter) > 1)

"""Repair of a column to satisfy aggregate rules that random sampling rarely satisfies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import isqrt
from random import Random
from typing import Any

from codecontests.testgen.inputs.generation.domains import get_integer_bounds, split_by_lengths
from codecontests.testgen.inputs.notation.expressions import Expression
from codecontests.testgen.inputs.notation.grammar import Field, Text, Word
from codecontests.testgen.inputs.notation.predicates import concatenate, get_element
from codecontests.testgen.inputs.notation.validation import Scope, parse_word

_MAX_DRAWS = 30
_RULE_ORDER = {"occurs": 1, "symmetric": 2}
"""These rules are applied last, because they take account of the cells that others set."""


def repair_column(
    rng: Random, column: Field, values: list[Any], rules: Sequence[Expression], scope: Scope
) -> list[Any]:
    """Return `values`, modified to satisfy `rules` where possible. The caller checks `rules`."""
    column_rules = [
        r for r in rules if r.operands and column.name in r.operands[0].names & r.aggregated_names
    ]
    if not column_rules:
        return values
    lengths = list(map(len, values)) if isinstance(column.domain, Text) else []
    repairer = _ColumnRepairer(
        rng, column, list("".join(values) if lengths else values), lengths, scope
    )
    if isinstance(column.domain, Text) and column.domain.numeral:
        repairer.fixed_indices.update(accumulate(lengths[:-1], initial=0))
    for rule in sorted(column_rules, key=lambda rule: _RULE_ORDER.get(rule.operator, 0)):
        repairer.enforce_rule(rule)
    return split_by_lengths("".join(repairer.values), lengths) if lengths else repairer.values


@dataclass(slots=True)
class _ColumnRepairer:
    """`values` are the column's values, or the concatenated characters of its strings."""

    rng: Random
    column: Field
    values: list[Any]
    lengths: list[int]
    scope: Scope
    fixed_indices: set[int] = field(default_factory=set)
    """The indices that a rule has set."""
    capped_values: set[Any] = field(default_factory=set)
    """The values whose frequency must not increase."""

    def enforce_rule(self, rule: Expression) -> None:
        subject = rule.operands[0]
        if any(self.column.name in operand.names for operand in rule.operands[1:]):
            return
        terms = [operand.evaluate(self.scope) for operand in rule.operands[1:]]
        match rule.operator, terms:
            case "==", [value] if type(value) is not list:
                for index in self._resolve_indices(subject):
                    self.values[index] = value
                    self.fixed_indices.add(index)
            case "occurs", [value, min_count, max_count] if (
                not self.lengths or len(str(value)) == 1
            ):
                self._enforce_count(value, min_count, max_count)
            case "each_occurs", [max_value, min_count, max_count] if min_count * max_value <= len(
                self.values
            ):
                self._enforce_count_of_each(max_value, min_count, max_count)
            case "symmetric", []:
                size = isqrt(len(self.values))
                for y in range(size):
                    self.values[y * size : y * size + y] = self.values[y : y * size : size]
            case "rearranged", [other] if len(other) == len(self.values):
                self.values = self.rng.sample(other, len(other))
            case "subsequence", [other] if len(other) >= len(self.values):
                indices = sorted(self.rng.sample(range(len(other)), len(self.values)))
                self.values = [other[index] for index in indices]
            case "distinct", [] if subject.operator == "joined" and not self.lengths:
                others = [part for part in subject.operands if part.text != self.column.name]
                self._replace_duplicates(
                    set(concatenate(*(other.evaluate(self.scope) for other in others)))
                )

    def _resolve_indices(self, term: Expression) -> Sequence[int]:
        """Return the indices that a `term` such as `at(s, 1)` refers to."""
        if not term.operands or term.operands[0].text != self.column.name:
            return ()
        positions = [operand.evaluate(self.scope) for operand in term.operands[1:]]
        indices = range(len(self.values))
        match term.operator, positions:
            case "min" | "max", [] if not self.lengths:
                extreme = min if term.operator == "min" else max
                return [self.values.index(extreme(self.values))]
            case "diagonal", []:
                return indices[:: isqrt(len(indices)) + 1]
            case "at", [index] if len(self.lengths) < 2:
                return concatenate(get_element(indices, index))
            case "at", [row, index] if self.lengths:
                return concatenate(get_element(split_by_lengths(indices, self.lengths), row, index))
        return ()

    def _enforce_count(self, value: Any, min_count: int, max_count: int) -> None:
        values, rng = self.values, self.rng
        if max_count < len(values):
            self.capped_values.add(value)
        indices = [index for index, current in enumerate(values) if current == value]
        fixed = self.fixed_indices.intersection(indices)
        indices = [index for index in indices if index not in fixed] if fixed else indices
        min_count, max_count = max(0, min_count - len(fixed)), max(0, max_count - len(fixed))
        if len(indices) > max_count:
            replacements = [self._draw_excluding(self.capped_values) for _ in range(_MAX_DRAWS)]
            replacements = rng.choices(replacements, k=len(indices))
            for index, replacement in zip(indices, replacements, strict=True):
                values[index] = replacement
            indices = rng.sample(indices, max_count)
        elif len(indices) < min_count:
            reserved = self.fixed_indices.union(indices)
            sampled = rng.sample(range(len(values)), min(len(values), min_count + len(reserved)))
            indices += [i for i in sampled if i not in reserved][: min_count - len(indices)]
        for index in indices:
            values[index] = value
        self.fixed_indices.update(rng.sample(indices, min(len(indices), min_count)))

    def _enforce_count_of_each(self, max_value: int, min_count: int, max_count: int) -> None:
        """Replace occurrences above `max_count` with the lower bound, which means "absent"."""
        required = self.rng.sample(range(len(self.values)), min_count * max_value)
        for number, index in enumerate(required):
            self.values[index] = number % max_value + 1
        counts = Counter[int]()
        filler = concatenate(get_integer_bounds(self.column, self.scope)[0])[0]
        for index, value in enumerate(self.values):
            counts[value] += 1
            self.values[index] = value if counts[value] <= max_count else filler

    def _replace_duplicates(self, used: set[Any]) -> None:
        for index, value in enumerate(self.values):
            if value in used:
                self.values[index] = self._draw_excluding(used)
            used.add(self.values[index])

    def _draw_excluding(self, excluded: set[Any]) -> Any:
        """Draw a value that is not in `excluded`, giving up after `_MAX_DRAWS` attempts."""
        for _ in range(_MAX_DRAWS):
            match self.column.domain:
                case Text(alphabet=alphabet):
                    value: Any = self.rng.choice(alphabet)
                case Word(options=options):
                    value = parse_word(self.rng.choice(options))
                case _:
                    low, high = (
                        concatenate(end)[0] for end in get_integer_bounds(self.column, self.scope)
                    )
                    value = self.rng.randint(low, high)
            if value not in excluded:
                break
        return value

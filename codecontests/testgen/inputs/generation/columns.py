"""Generation of many rows at once: an array, or the fields of a repeated line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, repeat
from random import Random
from typing import Any

from codecontests.testgen.inputs.generation import graphs
from codecontests.testgen.inputs.generation.constraint_repair import repair_column
from codecontests.testgen.inputs.generation.distributions import (
    DISTRIBUTIONS,
    EXTREME_DISTRIBUTIONS,
    REORDERINGS,
    SHAPES,
    adjust_sum,
    make_distinct,
    narrow_toward_zero,
)
from codecontests.testgen.inputs.generation.domains import (
    GenerationFailure,
    get_integer_bounds,
    split_by_lengths,
)
from codecontests.testgen.inputs.generation.generation_parameters import GenerationParameters
from codecontests.testgen.inputs.generation.paired_columns import PairGenerator
from codecontests.testgen.inputs.notation.expressions import INDEX, Expression, match_sum_limit
from codecontests.testgen.inputs.notation.grammar import Field, Real, Text, Word
from codecontests.testgen.inputs.notation.predicates import ORDERS, broadcast
from codecontests.testgen.inputs.notation.validation import Scope, parse_word

_RESAMPLING_DISTRIBUTIONS = (
    "uniform",
    "any magnitude",
    "up to n",
    "uniform",
    "up to 10",
    "primes",
) * 5


@dataclass(slots=True)
class ColumnGenerator:
    rng: Random
    params: GenerationParameters
    size_names: frozenset[str]
    rules: Sequence[Expression]
    """The rules that follow the rows."""

    def generate_columns(
        self, fields: list[Field], row_rules: list[Expression], row_count: int, scope: Scope
    ) -> Scope:
        """Return a list of `row_count` values for each of `fields`."""
        if not row_count:
            return {field.name: [] for field in fields}
        inner = scope | {INDEX: list(range(1, row_count + 1))}
        names = [field.name for field in fields]
        pairs = PairGenerator(self.rng, self.params, self.rules, row_count, self._sample_endpoints)
        for field in fields:
            if field.name not in inner:
                inner |= pairs.generate_columns(field, fields, inner) or {
                    field.name: self._generate_column(field, row_count, inner)
                }
        column_rules = [r for r in self.rules if r.names & set(names) and r.names <= inner.keys()]
        row_rules = row_rules + [r for r in column_rules if _is_elementwise(r, names, inner)]
        distinct_rules = [
            r for r in column_rules if r.operator == "distinct" and not r.operands[0].operator
        ]
        self._resample_invalid_rows(fields, row_rules, distinct_rules, inner)
        if any(rule.aggregated_names for rule in column_rules):
            for field in fields:
                inner[field.name] = repair_column(
                    self.rng, field, inner[field.name], column_rules, inner
                )
            if _find_invalid_rows(fields, row_rules, [], inner):
                raise GenerationFailure
        return {name: inner[name] for name in names}

    def decode_values(self, field: Field, numbers: list[int]) -> list[Any]:
        """Convert `numbers`, the integers drawn for `field`, to its values."""
        match field.domain:
            case Word(options=options):
                words = {number: parse_word(options[number]) for number in set(numbers)}
                return [words[number] for number in numbers]
            case Real(digits=digits):
                return [number / 10**digits for number in numbers]
            case Text() as domain:
                return self._generate_strings(field.name, domain, numbers)
        return numbers

    def _find_predicate(self, name: str, *predicates: str) -> str:
        """Return the one of `predicates` that a unary rule applies to column `name`, or ""."""
        rules = (rule for rule in self.rules if len(rule.operands) == 1)
        return next((rule.operator for rule in rules if _applies_to(rule, name, *predicates)), "")

    def _choose_distribution_and_shape(self) -> tuple[str, str]:
        probability = self.params.override_probability
        if probability and self.rng.random() < probability:
            return self.rng.choice(list(DISTRIBUTIONS)), self.rng.choice(("", self.params.shape))
        return self.params.distribution, self.params.shape

    def _sample_integers(self, distribution: str, low: int, high: int, count: int) -> list[int]:
        if self.params.enumeration_width:
            low, high = narrow_toward_zero(low, high, self.params.enumeration_width)
            return [self.rng.randrange(low, high + 1) for _ in range(count)]
        return DISTRIBUTIONS[distribution](self.rng, low, high, count)

    def _sample_endpoints(self, low: int, high: int, count: int) -> list[int]:
        return self._sample_integers(self._choose_distribution_and_shape()[0], low, high, count)

    def _generate_column(self, field: Field, row_count: int, scope: Scope) -> list[Any]:
        if self._find_predicate(field.name, "parents"):
            return graphs.generate_parents(self.rng, self.params.tree_shape, row_count + 1, root=0)[
                1:
            ]
        for rule in self.rules:
            if _applies_to(rule, field.name, "rooted"):
                return self._generate_rooted_tree(field, rule.operands[1], row_count, scope)
        lows, highs = get_integer_bounds(field, scope)
        low = min(lows) if type(lows) is list else lows
        high = max(highs) if type(highs) is list else highs
        if low > high:
            raise GenerationFailure
        distribution, shape = self._choose_distribution_and_shape()
        if isinstance(field.domain, Text) or field.name in self.size_names:
            high = max(low, min(high, self.params.max_size))
            distribution, shape = "top" if self.params.maximize_sizes else "uniform", ""
        if isinstance(field.domain, Text):
            numbers = self._sample_integers(distribution, low, high, row_count)
        else:
            numbers = self._generate_arranged(field.name, distribution, shape, low, high, row_count)
        if type(lows) is list or type(highs) is list:
            fit_to_bounds = (
                _clamp_to_range if distribution in EXTREME_DISTRIBUTIONS else _wrap_to_range
            )
            numbers = list(map(fit_to_bounds, numbers, broadcast(lows), broadcast(highs)))
        return self.decode_values(
            field, self._enforce_sum_rules(field.name, numbers, low, high, scope)
        )

    def _generate_rooted_tree(
        self, field: Field, root_marker: Expression, row_count: int, scope: Scope
    ) -> list[int]:
        """Labels are not shuffled if the bounds require a parent to precede its child."""
        root = None if INDEX in field.bounds[1].value.names else 0
        if root == 0 and not any(f"at({field.name}, 1)" in rule.text for rule in self.rules):
            root = self.rng.randrange(0, row_count)
        parents = graphs.generate_parents(self.rng, self.params.tree_shape, row_count, root)
        markers = broadcast(root_marker.evaluate(scope | {field.name: parents}))
        return [parent or marker for parent, marker in zip(parents, markers, strict=False)]

    def _generate_arranged(
        self, name: str, distribution: str, shape: str, low: int, high: int, row_count: int
    ) -> list[int]:
        order = self._find_predicate(name, *ORDERS)
        if not self._find_predicate(name, "distinct", "increasing", "decreasing"):
            numbers = SHAPES[shape](
                self.rng, self._sample_integers(distribution, low, high, row_count)
            )
        elif row_count > high - low + 1:
            raise GenerationFailure
        elif self.params.enumeration_width:
            first, last = narrow_toward_zero(
                low, high, max(row_count, self.params.enumeration_width)
            )
            pool = list(range(first, last + 1))
            numbers = [pool.pop(self.rng.randrange(0, len(pool))) for _ in range(row_count)]
        else:
            numbers = make_distinct(
                self.rng, self._sample_integers(distribution, low, high, row_count), low, high
            )
            numbers = REORDERINGS.get(shape, REORDERINGS[""])(self.rng, numbers)
        if order:
            numbers.sort(reverse=order in ("decreasing", "nonincreasing"))
        return numbers

    def _enforce_sum_rules(
        self, name: str, numbers: list[int], low: int, high: int, scope: Scope
    ) -> list[int]:
        for rule in self.rules:
            if rule.operator == "<=" and rule.operands[1].text == f"sum({name})":
                min_sum = rule.operands[0].evaluate(scope)
                numbers = adjust_sum(self.rng, numbers, low, high, max(min_sum, sum(numbers)))
            term, limit = match_sum_limit(rule) or (None, None)
            if term and limit and term.text in (name, f"len({name})") and limit.names <= {*scope}:
                total = math.floor(limit.evaluate(scope))
                if rule.operator == "==" or sum(numbers) > total:
                    numbers = adjust_sum(self.rng, numbers, low, high, total)
        return numbers

    def _generate_strings(self, name: str, domain: Text, lengths: list[int]) -> list[str]:
        if self._find_predicate(name, "balanced"):
            return [self._generate_brackets(length // 2, domain.alphabet) for length in lengths]
        distribution, shape = self._choose_distribution_and_shape()
        alphabet = domain.alphabet
        if (
            self._find_predicate(name, "distinct")
            and len(lengths) == 1
            and lengths[0] <= len(alphabet)
        ):
            return ["".join(self.rng.sample(alphabet, lengths[0]))]
        numbers = self._sample_integers(distribution, 0, len(alphabet) - 1, sum(lengths))
        characters = "".join(map(alphabet.__getitem__, SHAPES[shape](self.rng, numbers or [0])))
        strings = split_by_lengths(characters, lengths)
        if self._find_predicate(name, "palindrome"):
            return [text[: len(text) // 2] + text[: (len(text) + 1) // 2][::-1] for text in strings]
        if domain.numeral:
            return [text if text[0] != "0" else "1" + text[1:] for text in strings]
        if " " in alphabet:
            return [_normalize_spaces(text, alphabet[-1]) for text in strings]
        return strings

    def _generate_brackets(self, pair_count: int, alphabet: str) -> str:
        """Shuffle the brackets, then rotate them to start at the minimum depth."""
        steps = SHAPES[self.params.shape if self.params.shape in REORDERINGS else ""](
            self.rng, self.rng.sample([1, -1] * pair_count, 2 * pair_count)
        )
        depths = list(accumulate(steps, initial=0))
        start = depths.index(min(depths))
        return "".join(alphabet[0 if step > 0 else -1] for step in steps[start:] + steps[:start])

    def _resample_invalid_rows(
        self,
        fields: list[Field],
        row_rules: list[Expression],
        distinct_rules: list[Expression],
        scope: Scope,
    ) -> None:
        """Resample the rows that violate `row_rules` or `distinct_rules`."""
        lists = [name for name, value in scope.items() if type(value) is list]
        for distribution in _RESAMPLING_DISTRIBUTIONS:
            rows = _find_invalid_rows(fields, row_rules, distinct_rules, scope)
            if not rows:
                return
            if self.params.enumeration_width:
                break
            resampler = ColumnGenerator(
                self.rng,
                replace(self.params, distribution=distribution, shape=""),
                self.size_names,
                (),
            )
            row_scope = scope | {
                name: [scope[name][row] for row in rows]
                for name in lists
                if len(scope[name]) == len(scope[INDEX])
            }
            for field in fields:
                row_scope[field.name] = resampler._generate_column(field, len(rows), row_scope)
                for row, value in zip(rows, row_scope[field.name], strict=True):
                    scope[field.name][row] = value
        raise GenerationFailure


def _applies_to(rule: Expression, name: str, *predicates: str) -> bool:
    return rule.operator in predicates and rule.operands[0].text == name


def _is_elementwise(rule: Expression, names: list[str], scope: Scope) -> bool:
    return rule.aggregated_names.isdisjoint(names) and type(rule.evaluate(scope)) is list


def _find_invalid_rows(
    fields: list[Field], rules: list[Expression], distinct_rules: list[Expression], scope: Scope
) -> list[int]:
    row_count = len(scope[INDEX])
    checks = [broadcast(rule.evaluate(scope)) for rule in rules]
    for field in fields:
        lows, highs = get_integer_bounds(field, scope)
        if not isinstance(field.domain, Word | Real):
            values = scope[field.name]
            numbers = list(map(len, values)) if isinstance(field.domain, Text) else values
            checks += [
                map(int.__le__, broadcast(lows), numbers),
                map(int.__le__, numbers, broadcast(highs)),
            ]
    for distinct_rule in distinct_rules:
        rows = list(zip(*(part.evaluate(scope) for part in distinct_rule.operands), strict=False))
        last_indices = {row: index for index, row in enumerate(rows)}
        checks.append(map(int.__eq__, map(last_indices.__getitem__, rows), range(row_count)))
    results = map(all, zip(repeat(True, row_count), *checks, strict=False))
    return [row for row, passed in enumerate(results) if not passed]


def _clamp_to_range(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def _wrap_to_range(value: int, low: int, high: int) -> int:
    return low + (value - low) % (high - low + 1) if low <= high else low


def _normalize_spaces(text: str, filler: str) -> str:
    """Remove leading, trailing and repeated spaces, which input parsers handle inconsistently."""
    return " ".join(text.split()).ljust(len(text), filler)

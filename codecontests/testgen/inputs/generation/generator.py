"""Generation of one test case. Every rule is checked during generation, so the case is valid."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from codecontests.testgen.inputs.generation.columns import ColumnGenerator
from codecontests.testgen.inputs.generation.constraint_repair import repair_column
from codecontests.testgen.inputs.generation.distributions import DISTRIBUTIONS, narrow_toward_zero
from codecontests.testgen.inputs.generation.domains import (
    GenerationFailure,
    format_values,
    get_integer_bounds,
)
from codecontests.testgen.inputs.generation.generation_parameters import GenerationParameters
from codecontests.testgen.inputs.generation.sum_limits import SumLimits
from codecontests.testgen.inputs.notation.expressions import (
    EVALUATION_ERRORS,
    INDEX,
    Expression,
    match_sum_limit,
    parse_expression,
)
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    Cases,
    Field,
    InputLine,
    Integer,
    Mix,
    Node,
    Repeat,
    Rule,
    Text,
    get_fields,
    get_rules,
    is_table,
    walk_nodes,
)
from codecontests.testgen.inputs.notation.validation import Scope, merge_scopes

MAX_DISTINCT_ITERATIONS = 300
"""A longer sequence of test cases or blocks repeats this many distinct ones."""

_MAX_ITERATIONS = 5_000
_MAX_DRAWS = 20
_MAX_UNCHECKED_ROWS = 100
_INDEX_LIMIT = 10**6
_ORDERINGS = ("<", "<=", ">", ">=", "==")
_MIXED_DISTRIBUTIONS = (
    *DISTRIBUTIONS,
    "uniform",
    "uniform",
    "any magnitude",
    "up to 10",
    "up to 100",
)


class SizeLimitExceeded(Exception):
    """The input would exceed its byte limit by approximately `factor`."""

    def __init__(self, factor: float) -> None:
        self.factor = factor


@dataclass(frozen=True, slots=True)
class GeneratedCase:
    text: str
    scope: Scope


def find_size_names(body: Body) -> frozenset[str]:
    """Return the names that determine the input's length, or that bound indices."""
    fields = get_fields(body)
    counts = [node.count for node in walk_nodes(body) if isinstance(node, Repeat | Mix)]
    counts += [node.count for node in walk_nodes(body) if isinstance(node, Cases) and node.count]
    counts += [field.count for field in fields if field.count]
    counts += [b.value for field in fields if isinstance(field.domain, Text) for b in field.bounds]
    names = {name for count in counts for name in count.names}
    upper_bounds = {field.bounds[1].value.text for field in fields if field.bounds}
    for field in reversed(fields):
        if not isinstance(field.domain, Integer):
            continue
        high = field.domain.high.value
        if field.name in upper_bounds and not high.names and high.evaluate({}) <= _INDEX_LIMIT:
            names.add(field.name)
        if field.name in names:
            names |= field.domain.low.value.names
    return frozenset(names)


@dataclass(slots=True)
class CaseGenerator:
    rng: Random
    params: GenerationParameters
    size_names: frozenset[str]
    remaining_bytes: int
    """The maximum number of bytes still to generate."""
    largest_size: int = 1
    """The largest size drawn so far."""

    def generate_body(self, body: Body, scope: Scope, caps: list[Expression]) -> GeneratedCase:
        """Raise GenerationFailure or SizeLimitExceeded on failure. `caps` are additional rules."""
        scope, parts, rules = dict(scope), list[str](), get_rules(body) + caps
        initial_bytes = self.remaining_bytes
        try:
            for node in body:
                parts.append(self._generate_node(node, scope, rules))
                self._check_size(len(parts[-1]))
                self.remaining_bytes -= len(parts[-1])
        except EVALUATION_ERRORS as error:
            raise GenerationFailure from error
        finally:
            self.remaining_bytes = initial_bytes
        return GeneratedCase("".join(parts), scope)

    def _generate_node(self, node: Node, scope: Scope, rules: list[Expression]) -> str:
        match node:
            case InputLine():
                tokens = [self._generate_field(field, node, scope, rules) for field in node.fields]
                return " ".join(filter(None, tokens)) + "\n"
            case Rule() if not node.condition.is_satisfied(scope):
                raise GenerationFailure
            case Mix():
                return self._generate_mix(node, scope)
            case Repeat(count=count) | Cases(count=Expression() as count):
                return self._generate_repeat(node.body, _evaluate_count(count, scope), scope, rules)
            case Cases():
                last_line = node.last_line + "\n" * bool(node.last_line)
                return self._generate_repeat(node.body, 1, scope, rules) + last_line
        return ""

    def _check_size(self, size: int) -> None:
        if size > self.remaining_bytes:
            raise SizeLimitExceeded(min(size, 10**30) / max(1, self.remaining_bytes))

    def _create_column_generator(self, rules: list[Expression]) -> ColumnGenerator:
        return ColumnGenerator(self.rng, self.params, self.size_names, rules)

    def _generate_field(
        self, field: Field, line: InputLine, scope: Scope, rules: list[Expression]
    ) -> str:
        if field.count is None:
            scope[field.name] = self._generate_scalar(field, line, scope, rules)
            return format_values(field, [scope[field.name]])[0]
        count = _evaluate_count(field.count, scope)
        self._check_table_size(count, [field], scope)
        scope |= self._create_column_generator(rules).generate_columns([field], [], count, scope)
        return " ".join(format_values(field, scope[field.name]))

    def _check_table_size(self, count: int, fields: list[Field], scope: Scope) -> None:
        if count > _MAX_UNCHECKED_ROWS:
            self._check_size(count * self._estimate_row_bytes(fields, scope))

    def _estimate_row_bytes(self, fields: list[Field], scope: Scope) -> int:
        """Estimate the size of a row, so that an oversized table fails before it is generated."""
        size = 0
        for field in fields:
            low, high = 1, 1
            with suppress(*EVALUATION_ERRORS):
                low, high = get_integer_bounds(field, scope)
            if isinstance(field.domain, Text):
                size += low + 1
            else:
                sample = DISTRIBUTIONS[self.params.distribution](Random(0), low, max(low, high), 1)
                size += len(str(sample[0])) + 1
        return size

    def _generate_scalar(
        self, field: Field, line: InputLine, scope: Scope, rules: list[Expression]
    ) -> object:
        low, high = get_integer_bounds(field, scope)
        is_size = field.name in self.size_names or isinstance(field.domain, Text)
        field_rules = [rule for rule in rules if field.name in rule.names]
        if is_size:
            high = min(high, max(self.params.max_size, low + min(2, self.params.max_size - 1)))
        if isinstance(field.domain, Integer | Text):
            low, high = self._narrow_range(field, line, low, high, scope, field_rules)
        if low > high:
            raise GenerationFailure
        if (
            is_size
            and self.params.maximize_sizes
            and not field_rules
            and _has_later_sum_limit(line, scope, rules)
        ):
            high = max(low, self.rng.choice((low, math.isqrt(max(0, high)), high, high)))
        checkable = [rule for rule in field_rules if rule.names - {field.name} <= scope.keys()]
        columns = self._create_column_generator(field_rules)
        for number in self._propose_values(low, high, is_size, scope):
            if is_size:
                self.largest_size = max(self.largest_size, number)
            if isinstance(field.domain, Text):
                self._check_size(number)
            [value] = columns.decode_values(field, [number])
            if isinstance(field.domain, Text):
                [value] = repair_column(self.rng, field, [value], checkable, scope)
            if all(rule.is_satisfied(scope | {field.name: value}) for rule in checkable):
                return value
        raise GenerationFailure

    def _propose_values(self, low: int, high: int, is_size: bool, scope: Scope) -> Iterator[int]:
        """Yield a sampled value, then fallbacks: its predecessors and random values."""
        rng, params = self.rng, self.params
        if params.enumeration_width:
            low, high = (
                (low, high) if is_size else narrow_toward_zero(low, high, params.enumeration_width)
            )
            yield rng.randrange(low, high + 1)
            return
        if not is_size:
            first = self._draw_scalar(low, high, scope)
        elif params.maximize_sizes:
            first = high
        else:
            first = max(rng.randint(low, high), rng.randint(low, high))
        yield from range(first, max(low - 1, first - 4), -1)
        for _ in range(_MAX_DRAWS):
            distribution = rng.choice(("uniform", "any magnitude", "primes", "powers", "multiples"))
            yield DISTRIBUTIONS[distribution](rng, low, high, 1)[0]

    def _draw_scalar(self, low: int, high: int, scope: Scope) -> int:
        rng, distribution = self.rng, self.params.scalar_distribution
        if distribution != "mixed":
            return DISTRIBUTIONS[distribution](rng, low, high, 1)[0]
        earlier = [value for value in scope.values() if type(value) is int]
        if earlier and rng.random() < 0.3:
            other = rng.choice(earlier)
            related = (other, other + 1, other - 1, other * rng.randint(2, 5), other // 2)
            if low <= (value := rng.choice(related)) <= high:
                return value
        return DISTRIBUTIONS[rng.choice(_MIXED_DISTRIBUTIONS)](rng, low, high, 1)[0]

    def _narrow_range(
        self,
        field: Field,
        line: InputLine,
        low: int,
        high: int,
        scope: Scope,
        rules: list[Expression],
    ) -> tuple[int, int]:
        """Narrow `low..high` to where `rules` hold, if later fields are minimal or equal to it."""
        later = {
            other.name: other.domain.low.value
            for other in line.fields
            if other.name not in scope and other is not field and isinstance(other.domain, Integer)
        }
        for rule in rules:
            unknown = rule.names - scope.keys() - {field.name}
            if rule.operator not in _ORDERINGS or not unknown <= later.keys() or low > high:
                continue
            assume_equal = (
                bool(unknown) and not self.params.enumeration_width and self.rng.random() < 0.5
            )
            relaxed = [rule] if rule.operator != "==" else [] if unknown else _split_equation(rule)
            for part in relaxed:

                def is_satisfied(
                    number: int, part: Expression = part, assume_equal: bool = assume_equal
                ) -> bool:
                    is_text = isinstance(field.domain, Text)
                    trial_scope = scope | {field.name: range(number) if is_text else number}
                    for name, lower_bound in later.items():
                        with suppress(*EVALUATION_ERRORS):
                            trial_scope[name] = (
                                number if assume_equal else lower_bound.evaluate(trial_scope)
                            )
                    return part.is_satisfied(trial_scope)

                low, high = _bisect_range(is_satisfied, low, high)
        return low, high

    def _generate_repeat(
        self, body: Body, count: int, scope: Scope, rules: list[Expression]
    ) -> str:
        if is_table(body):
            return "".join(self._generate_table(body, count, scope, rules))
        self._check_size(2 * count)
        match body:
            case [InputLine(fields=[Field(count=Expression() as width) as row])] if (
                _is_single_column(row, rules)
            ):
                return self._generate_matrix(
                    row, count, _evaluate_count(width, scope), scope, rules
                )
        names = [field.name for field in get_fields(body)]
        limits = SumLimits(rules, body, scope)
        distinct_count = (
            min(count, MAX_DISTINCT_ITERATIONS) if _is_repeatable(body, names, rules) else count
        )
        if distinct_count > _MAX_ITERATIONS:
            raise SizeLimitExceeded((distinct_count / _MAX_ITERATIONS) ** 2)
        iterations, size = list[GeneratedCase](), 0
        for index in range(1, distinct_count + 1):
            caps = limits.get_caps(count - index + 1 if distinct_count == count else count)
            iterations.append(self.generate_body(body, scope | {INDEX: index}, caps))
            limits.deduct_costs(limits.compute_costs(iterations[-1].scope))
            size += len(iterations[-1].text)
            self._check_size(size * count // index if index > 3 else size)
        iterations += self.rng.choices(iterations, k=count - distinct_count) if iterations else []
        scope |= merge_scopes(names, [case.scope for case in iterations])
        return "".join(case.text for case in iterations)

    def _generate_table(
        self, body: Body, count: int, scope: Scope, rules: list[Expression]
    ) -> list[str]:
        fields = get_fields(body)
        self._check_table_size(count, fields, scope)
        columns = self._create_column_generator(rules)
        if any(isinstance(field.domain, Text) for field in fields):
            max_length = min(
                self.params.max_size,
                max(1, self.remaining_bytes // max(1, count * len(fields)) - 1),
            )
            columns.params = replace(self.params, max_size=max_length)
        scope |= columns.generate_columns(fields, get_rules(body), count, scope)
        lines = [
            " ".join(["{}"] * len(node.fields)) for node in body if isinstance(node, InputLine)
        ]
        template = "\n".join(lines) + "\n"
        tokens = (format_values(field, scope[field.name]) for field in fields)
        return list(map(template.format, *tokens))

    def _generate_matrix(
        self, row: Field, height: int, width: int, scope: Scope, rules: list[Expression]
    ) -> str:
        self._check_table_size(height * width, [row], scope)
        scope |= self._create_column_generator(rules).generate_columns(
            [row], [], height * width, scope
        )
        cells = format_values(row, scope[row.name])
        return "".join(" ".join(cells[y * width : (y + 1) * width]) + "\n" for y in range(height))

    def _generate_mix(self, mix: Mix, scope: Scope) -> str:
        count, variants = _evaluate_count(mix.count, scope), range(len(mix.variants))
        self._check_size(2 * count)
        if self.params.enumeration_width:
            order = [self.rng.randrange(0, len(variants)) for _ in range(count)]
        else:
            weights = [self.rng.choice((1, 3, 3, 9)) for _ in variants]
            order = self.rng.choices(variants, weights, k=count)
        rows = [
            iter(self._generate_table(mix.variants[f], order.count(f), scope, [])) for f in variants
        ]
        return "".join(next(rows[variant]) for variant in order)


def _is_single_column(row: Field, rules: list[Expression]) -> bool:
    """Whether a matrix is drawn as one list: its rows share bounds and an aggregate rule."""
    terms = [row.count, *(bound.value for bound in row.bounds)]
    same_bounds = all(term and INDEX not in term.names for term in terms)
    return same_bounds and any(row.name in rule.aggregated_names for rule in rules)


def _is_repeatable(body: Body, names: list[str], rules: list[Expression]) -> bool:
    """Whether an iteration of `body` stays valid at another index, and when duplicated."""
    fields = get_fields(body)
    terms = [bound.value for field in fields if not field.count for bound in field.bounds]
    terms += [field.count for field in fields if field.count] + get_rules(body)
    if any(INDEX in term.names for term in terms):
        return False
    return all(match_sum_limit(rule) for rule in rules if rule.names & {*names})


def _evaluate_count(count: Expression, scope: Scope) -> int:
    value = count.evaluate(scope)
    if not isinstance(value, int) or value < 0:
        raise GenerationFailure
    return value


def _has_later_sum_limit(line: InputLine, scope: Scope, rules: list[Expression]) -> bool:
    """Whether lines after `line` share a sum limit, so that fewer of them can each be longer."""
    declared_names = {*scope, *(field.name for field in line.fields)}
    totals = (match_sum_limit(rule) for rule in rules if rule.operator == "<=")
    return any(total and total[0].names - declared_names for total in totals)


def _split_equation(equation: Expression) -> list[Expression]:
    left, right = equation.operands
    return [parse_expression(f"{left} <= {right}"), parse_expression(f"{left} >= {right}")]


def _bisect_range(predicate: Callable[[int], bool], low: int, high: int) -> tuple[int, int]:
    """Return the part of `low..high` where `predicate` holds, if it holds at exactly one end."""
    at_low = predicate(low)
    if at_low == predicate(high):
        return low, high
    left, right = low, high
    while right - left > 1:
        middle = (left + right) // 2
        left, right = (middle, right) if predicate(middle) == at_low else (left, middle)
    return (low, left) if at_low else (right, high)

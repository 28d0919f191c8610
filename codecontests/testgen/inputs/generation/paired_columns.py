"""Generation of two dependent columns: the endpoints of edges or of segments."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle
from random import Random

from codecontests.testgen.inputs.generation import graphs
from codecontests.testgen.inputs.generation.distributions import make_distinct
from codecontests.testgen.inputs.generation.domains import GenerationFailure, get_integer_bounds
from codecontests.testgen.inputs.generation.generation_parameters import GenerationParameters
from codecontests.testgen.inputs.notation.expressions import Expression
from codecontests.testgen.inputs.notation.grammar import Field
from codecontests.testgen.inputs.notation.validation import Scope

type Endpoints = tuple[int, int]

_EDGE_RULES = {"tree", "forest", "connected", "simple", "acyclic"}


@dataclass(frozen=True, slots=True)
class _EndpointBounds:
    """The range of both columns, and the minimum of second - first, if they are ordered."""

    low: int
    high: int
    min_length: int | None


@dataclass(slots=True)
class PairGenerator:
    rng: Random
    params: GenerationParameters
    rules: Sequence[Expression]
    row_count: int
    sample_integers: Callable[[int, int, int], list[int]]
    """Called with the inclusive bounds and the number of values."""

    def generate_columns(self, first: Field, fields: list[Field], scope: Scope) -> Scope:
        """Return both columns if the rules pair `first` with one of `fields`, else {}."""
        for second in fields:
            rules = {
                r.operator: r
                for r in self.rules
                if _get_paired_names(r) == (first.name, second.name)
            }
            if not rules or not second.bounds:
                continue
            bounds = _get_endpoint_bounds(first, second, scope)
            if "apart" in rules:
                pairs = self._generate_segments(bounds, rules["apart"].operands[2].evaluate(scope))
            elif "distinct" in rules:
                pairs = self._generate_matching(bounds)
            else:
                pairs = self._generate_edges(bounds, rules, scope)
            if bounds.min_length is not None:
                pairs = [(min(pair), max(pair)) for pair in pairs]
            return {first.name: [a for a, _ in pairs], second.name: [b for _, b in pairs]}
        return {}

    def _generate_segments(self, bounds: _EndpointBounds, gap: int) -> list[Endpoints]:
        steps = zip(range(2 * self.row_count - 1), cycle((bounds.min_length or 0, gap)))
        shifts = list(accumulate((step for _, step in steps), initial=0))
        if bounds.high - shifts[-1] < bounds.low:
            raise GenerationFailure
        points = sorted(self.sample_integers(bounds.low, bounds.high - shifts[-1], len(shifts)))
        return _split_into_pairs(list(map(operator.add, points, shifts)))

    def _generate_matching(self, bounds: _EndpointBounds) -> list[Endpoints]:
        if 2 * self.row_count > bounds.high - bounds.low + 1:
            raise GenerationFailure
        points = self.sample_integers(bounds.low, bounds.high, 2 * self.row_count)
        return _split_into_pairs(make_distinct(self.rng, points, bounds.low, bounds.high))

    def _generate_edges(
        self, bounds: _EndpointBounds, rules: dict[str, Expression], scope: Scope
    ) -> list[Endpoints]:
        spanning = rules.get("tree") or rules.get("connected")
        vertex_count = (
            spanning.operands[0].evaluate(scope) if spanning else bounds.high - bounds.low + 1
        )
        if (spanning and vertex_count > self.row_count + 1) or (
            "forest" in rules and vertex_count <= self.row_count
        ):
            raise GenerationFailure
        vertex_count = min(vertex_count, 2 * self.row_count + 10**6)
        edges_so_far = []
        if "forest" in rules:
            tree = graphs.generate_tree(self.rng, self.params.tree_shape, vertex_count)
            edges_so_far = self.rng.sample(tree, self.row_count)
        elif spanning or (self.params.shape and vertex_count <= self.row_count + 1):
            edges_so_far = graphs.generate_tree(self.rng, self.params.tree_shape, vertex_count)
        edges = graphs.generate_graph(self.rng, edges_so_far, vertex_count, self.row_count)
        if not self.params.enumeration_width and self.rng.random() < 0.7:
            edges = graphs.shuffle_graph(self.rng, edges, vertex_count, flip="acyclic" not in rules)
        return [(bounds.low + u, bounds.low + v) for u, v in edges]


def _get_paired_names(rule: Expression) -> tuple[str, ...]:
    """Return the names of the columns that `rule` constrains together."""
    columns: Sequence[Expression] = ()
    if rule.operator in _EDGE_RULES:
        columns = rule.operands[-2:]
    elif rule.operator == "apart":
        columns = rule.operands[:2]
    elif rule.operator == "distinct" and rule.operands[0].operator == "joined":
        columns = rule.operands[0].operands
    return tuple(column.text for column in columns)


def _get_endpoint_bounds(first: Field, second: Field, scope: Scope) -> _EndpointBounds:
    low, high = get_integer_bounds(first, scope)
    low, high = min(low) if type(low) is list else low, max(high) if type(high) is list else high
    if first.name not in second.bounds[0].value.names:
        return _EndpointBounds(low, high, None)
    length = get_integer_bounds(second, scope | {first.name: high})[0] - high
    return _EndpointBounds(low, high + length, length)


def _split_into_pairs(points: list[int]) -> list[Endpoints]:
    return list(zip(points[::2], points[1::2], strict=True))

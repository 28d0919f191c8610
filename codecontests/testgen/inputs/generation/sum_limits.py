"""Division of a limit on a sum among the test cases or iterations that it covers."""

import math
import operator
import re

from codecontests.testgen.inputs.notation.expressions import (
    Expression,
    match_sum_limit,
    parse_expression,
)
from codecontests.testgen.inputs.notation.grammar import Body, get_fields, get_list_names
from codecontests.testgen.inputs.notation.validation import Scope


class SumLimits:
    """The remaining capacity of each limit on a sum over iterations."""

    def __init__(self, rules: list[Expression], body: Body, scope: Scope) -> None:
        names = {field.name for field in get_fields(body)}
        totals = [total for total in map(match_sum_limit, rules) if total]
        totals = [(t, limit) for t, limit in totals if t.names & names and limit.names <= {*scope}]
        self._terms = [
            parse_expression(f"sum({t})") if t.names & get_list_names(body) else t
            for t, _ in totals
        ]
        self._remaining: list[float] = [limit.evaluate(scope) for _, limit in totals]

    def get_caps(self, iteration_count: int) -> list[Expression]:
        """Return rules that give one iteration 1/`iteration_count` of the remaining capacity."""
        summands = map(_split_summands, self._terms)
        return [
            parse_expression(f"{part} <= {math.floor(remaining // iteration_count // len(parts))}")
            for parts, remaining in zip(summands, self._remaining, strict=True)
            for part in parts
        ]

    def compute_costs(self, scope: Scope) -> list[float]:
        return [term.evaluate(scope) for term in self._terms]

    def has_capacity(self, costs: list[float]) -> bool:
        return all(map(operator.le, costs, self._remaining))

    def deduct_costs(self, costs: list[float]) -> None:
        self._remaining = list(map(operator.sub, self._remaining, costs))


def _split_summands(term: Expression) -> list[str]:
    """Split a sum of sizes into its summands, which divide the limit equally."""
    summed = term.operands[0] if term.operator == "sum" else term
    parts = summed.text.split(" + ")
    if not all(re.fullmatch(r"len\(\w+\)|[A-Za-z]\w*", part) for part in parts):
        return [term.text]
    return parts if summed is term else [f"sum({part})" for part in parts]

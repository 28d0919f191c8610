"""Infer from accepted solutions how a problem's correct outputs may differ."""

import re
from collections.abc import Sequence
from dataclasses import replace

from codecontests.execution.batch_runs import create_program
from codecontests.problem import Problem, Solution
from codecontests.scoring.statement_rules import allows_several_answers, parse_tolerance
from codecontests.testgen.consensus import group_outputs, is_divided
from codecontests.testgen.context import GenerationContext
from judge import Case, Comparison, Order, Stop, mismatch

type Outputs = Sequence[Sequence[bytes]]
"""For each solution, its output on each test."""

_ANY_ORDER = re.compile(
    r"(?i)(in any|arbitrary|in whatever) order|order[^.]{0,60}(does not|doesn't) matter"
)
_MAX_ANALYZED_TESTS = 30
_TOLERANCES = (1e-6, 1e-5, 1e-4, 1e-3, 1e-2)
_ORDERS = (Order.ANY_WITHIN_LINES, Order.ANY_LINES, Order.ANY_TOKENS)


def infer_comparison(
    problem: Problem, current: Comparison, answers: Sequence[bytes], outputs: Outputs
) -> Comparison:
    """The strictest comparison that explains how `outputs` differ from `answers`.

    One solution may be mislabelled, so a comparison looser than `current` must accept another fifth
    of the solutions, and at least two. One is enough if the statement allows any order.
    """

    def count_accepted(comparison: Comparison) -> int:
        return sum(
            all(mismatch(*pair, comparison) is None for pair in zip(row, answers, strict=True))
            for row in outputs
        )

    accepted_count = count_accepted(current)
    if accepted_count == len(outputs):
        return current
    min_gain = max(2, len(outputs) // 5)
    looser = [(replace(current, case=Case.IGNORED), min_gain)]
    if any(b"." in answer for answer in answers) and not parse_tolerance(problem.description):
        tolerances = [value for value in _TOLERANCES if value > (current.tolerance or 0)]
        looser += [(replace(current, tolerance=value), min_gain) for value in tolerances]
    # "Print any permutation that ..." resembles free order, but there the order is the answer.
    if not allows_several_answers(problem.description):
        looser += [(replace(current, order=order), min_gain) for order in _ORDERS]
    elif _ANY_ORDER.search(problem.description):
        looser += [(replace(current, order=order), 1) for order in _ORDERS]
    gains = {comparison: count_accepted(comparison) - accepted_count for comparison, _ in looser}
    near_best_gain = max(gains.values()) - len(outputs) // 10
    return next((c for c, gain in looser if gains[c] >= max(gain, near_best_gain)), current)


def analyze_official_outputs(
    context: GenerationContext, solutions: Sequence[Solution]
) -> tuple[Comparison, bool]:
    """The comparison inferred on the official tests, and whether outputs are divided under it."""
    tests = context.official_tests[:_MAX_ANALYZED_TESTS]
    inputs = context.create_inputs(test.input for test in tests)
    rows = context.run_jobs([(create_program(s), inputs) for s in solutions], Stop.AT_FIRST_FAILURE)
    outputs = [[run.stdout for run in row] for row in rows if all(map(context.has_answer, row))]
    answers = [test.output.encode() for test in tests]
    comparison = infer_comparison(context.problem, context.rules.comparison, answers, outputs)
    columns = zip(answers, zip(*outputs, strict=True), strict=False)
    return comparison, any(_is_test_divided(comparison, *column) for column in columns)


def _is_test_divided(comparison: Comparison, answer: bytes, outputs: Sequence[bytes]) -> bool:
    """Ignores outputs with another line count, such as those of programs for another problem."""
    outputs = [output for output in outputs if _count_lines(output) == _count_lines(answer)]
    return is_divided(len(indices) for _, indices in group_outputs(outputs, comparison))


def _count_lines(output: bytes) -> int:
    return sum(bool(line.strip()) for line in output.splitlines())

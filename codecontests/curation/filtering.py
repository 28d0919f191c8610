"""Remove submissions from a problem, with a `Dropped` record for each."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from codecontests.formats.drops import Dropped
from codecontests.problem import Problem, Solution


def drop_solutions(
    problem: Problem, get_drop_reason: Callable[[Solution], str | None]
) -> tuple[Problem, list[Dropped]]:
    """Drop each submission for which `get_drop_reason` returns a reason, correct ones first."""
    dropped = []

    def filter_solutions(label: str, solutions: tuple[Solution, ...]) -> tuple[Solution, ...]:
        remaining = []
        for solution in solutions:
            if reason := get_drop_reason(solution):
                name = (
                    f"{label} {solution.language or 'unknown'} {compute_text_id(solution.source)}"
                )
                dropped.append(Dropped("solution", name, reason, problem.name))
            else:
                remaining.append(solution)
        return tuple(remaining)

    correct = filter_solutions("correct", problem.solutions)
    incorrect = filter_solutions("incorrect", problem.incorrect_solutions)
    return replace(problem, solutions=correct, incorrect_solutions=incorrect), dropped


def compute_text_id(text: str) -> str:
    """The identifier of a submission's source or a test's input in a `Dropped` record."""
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()[:16]}"

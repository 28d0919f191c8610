"""Splits by date, and the paper's filter for the problems that are scored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from codecontests.curation.filtering import drop_solutions
from codecontests.formats.drops import Dropped
from codecontests.formats.splits import TEST, TRAIN, UNDATED, VALID, Cutoffs, Dated
from codecontests.problem import Problem, Solution


@dataclass(frozen=True, slots=True)
class PublicationDate:
    """The exact date of publication, or else an upper bound on it, or neither."""

    date: datetime | None = None
    public_by: datetime | None = None


def find_earliest_date(copies: Iterable[Dated]) -> PublicationDate:
    """The publication date of the earliest of `copies`."""
    dates = [(copy.date, None if copy.date else copy.public_by) for copy in copies]
    first = min((exact for exact, _ in dates if exact), default=None)
    bound = min((bound for _, bound in dates if bound), default=None)
    return (
        PublicationDate(None, bound)
        if bound and (not first or bound < first)
        else PublicationDate(first)
    )


def add_date_bounds(problem: Problem, released: datetime | None) -> Problem:
    """Set `public_by` of undated items from `released`, and the problem's from its submissions."""

    def add_bounds(solutions: Sequence[Solution]) -> tuple[Solution, ...]:
        return tuple(
            s if s.date or s.public_by else replace(s, public_by=released) for s in solutions
        )

    correct, incorrect = add_bounds(problem.solutions), add_bounds(problem.incorrect_solutions)
    problem = replace(problem, solutions=correct, incorrect_solutions=incorrect)
    if problem.date:
        return problem
    bounds = [released, problem.public_by]
    bounds += [s.date or s.public_by for s in correct + incorrect]
    return replace(problem, public_by=min(filter(None, bounds), default=None))


def select_family_split(splits: Iterable[str]) -> str:
    """The common split of a problem's versions: that of the version that may be earliest."""
    return min(splits, key=(TRAIN, UNDATED, VALID, TEST).index)


def drop_late_submissions(problem: Problem, cutoffs: Cutoffs) -> tuple[Problem, list[Dropped]]:
    """Keep the submissions of a training problem that are known to precede the cut-off."""

    def get_drop_reason(solution: Solution) -> str | None:
        if cutoffs.get_split(solution) == TRAIN:
            return None
        return "later than the cut-off" if solution.date else "not known to precede the cut-off"

    return drop_solutions(problem, get_drop_reason)


def check_test_counts(problem: Problem, min_tests: int, min_outputs: int) -> str | None:
    """The reason if the problem has under `min_tests` non-public tests or `min_outputs` outputs."""
    hidden = problem.private_tests + problem.generated_tests
    if len(hidden) < min_tests:
        return f"too few hidden or generated tests to score on: {len(hidden)} of {min_tests}"
    output_count = len({tuple(test.output.split()) for test in hidden})
    if output_count < min_outputs and not (problem.interactor or problem.checker):
        return f"too few different outputs to score on: {output_count} of {min_outputs}"
    return None

"""Compute the rank and rating that timed submissions would get in a finished contest."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from codecontests.errors import InputError
from codecontests.formats.contest import (
    STARTING_RATING,
    Contest,
    ContestRules,
    Standing,
    Submission,
)
from codecontests.scoring.rating import rating_changes
from judge import Verdict

_POINTS_PER_REJECTION = 50
_MIN_POINTS_FRACTION = 0.3
_INDEX_IN_NAME = re.compile(r"\d+[_/]?([A-Za-z]\d*)(?:\..*)?")


@dataclass(frozen=True, slots=True)
class ContestRank:
    points: float
    penalty: float
    rank: int
    top_share: float
    """The rank as a fraction of all participants, this one included: 0.25 is the top quarter."""


@dataclass(frozen=True, slots=True)
class ReplayResult:
    solved: tuple[str, ...]
    best: ContestRank
    """If every solution were submitted in the first minute."""
    estimated: ContestRank
    worst: ContestRank
    """If every solution were submitted at the end of the contest."""
    rating: int | None
    """After the contest, from the estimated rank. None if the standings have no ratings."""


@dataclass(frozen=True, slots=True)
class _SolvedProblem:
    minute: int
    rejected: int


def replay(
    contest: Contest, submissions: Iterable[Submission], rating: int = STARTING_RATING
) -> ReplayResult:
    """To follow a rating through several contests, pass each result's rating to the next.

    A problem's first accepted submission counts. Earlier ones are penalised unless they did not
    compile, failed the first test or got no verdict. Those after the end are ignored.
    """
    if not contest.standings:
        raise InputError("`contest.standings` is empty")
    solved = _find_solved_problems(contest, submissions)

    def compute_rank_at(minute: int) -> ContestRank:
        return _compute_rank(contest, {p: replace(s, minute=minute) for p, s in solved.items()})

    estimated = _compute_rank(contest, solved)
    rated = [standing for standing in contest.standings if standing.rating is not None]
    entrant = Standing("", estimated.points, estimated.penalty, rating)
    new_rating = rating + rating_changes([*rated, entrant])[-1] if rated else None
    return ReplayResult(
        tuple(sorted(solved)),
        compute_rank_at(0),
        estimated,
        compute_rank_at(contest.minutes),
        new_rating,
    )


def _find_solved_problems(
    contest: Contest, submissions: Iterable[Submission]
) -> dict[str, _SolvedProblem]:
    solved: dict[str, _SolvedProblem] = {}
    rejected: Counter[str] = Counter()
    for submission in sorted(submissions, key=lambda submission: submission.seconds):
        problem = _parse_problem_index(contest, submission.problem)
        if submission.seconds < 0:
            raise InputError(f"a submission to {problem} comes before the start of the contest")
        if problem in solved or submission.seconds > contest.minutes * 60:
            continue
        if submission.verdict == Verdict.ACCEPTED:
            solved[problem] = _SolvedProblem(int(submission.seconds // 60), rejected[problem])
        elif submission.verdict not in (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
            rejected[problem] += submission.failed_test != 0
    return solved


def _parse_problem_index(contest: Contest, problem: str) -> str:
    match = _INDEX_IN_NAME.fullmatch(problem)
    index = (match[1] if match else problem).upper()
    if index not in contest.points and (contest.points or contest.rules == ContestRules.CODEFORCES):
        known_indices = ", ".join(contest.points) or "none; give them with --points"
        raise InputError(
            f"the contest has no points for problem {problem!r} (it has {known_indices})"
        )
    return index


def _compute_rank(contest: Contest, solved: Mapping[str, _SolvedProblem]) -> ContestRank:
    if contest.rules == ContestRules.ICPC:
        points = float(len(solved))
        penalty = sum(s.minute + contest.wrong_minutes * s.rejected for s in solved.values())
    else:
        points = sum(
            _compute_points(contest.points[p], s, contest.minutes) for p, s in solved.items()
        )
        penalty = 0
    rank = 1 + _count_higher_ranked(contest.standings, points, penalty)
    return ContestRank(points, penalty, rank, rank / (len(contest.standings) + 1))


def _compute_points(max_points: float, solved_problem: _SolvedProblem, minutes: int) -> float:
    """A problem loses 1/250 of its value a minute in a two-hour round, and pro rata in others."""
    deduction = (
        120 * max_points * solved_problem.minute // (250 * minutes)
        + _POINTS_PER_REJECTION * solved_problem.rejected
    )
    return max(round(_MIN_POINTS_FRACTION * max_points, 2), max_points - deduction)


def _count_higher_ranked(standings: Sequence[Standing], points: float, penalty: float) -> int:
    return sum((other.points, -other.penalty) > (points, -penalty) for other in standings)

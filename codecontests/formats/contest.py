"""A finished contest, and the submissions to replay in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from judge import Verdict

STARTING_RATING = 1400
"""The rating that Codeforces assigns to a new account."""
SITE_VERDICTS = {
    "OK": Verdict.ACCEPTED,
    "WRONG_ANSWER": Verdict.WRONG_ANSWER,
    "PRESENTATION_ERROR": Verdict.WRONG_ANSWER,
    "CHALLENGED": Verdict.WRONG_ANSWER,
    "RUNTIME_ERROR": Verdict.RUNTIME_ERROR,
    "TIME_LIMIT_EXCEEDED": Verdict.TIME_LIMIT,
    "IDLENESS_LIMIT_EXCEEDED": Verdict.TIME_LIMIT,
    "MEMORY_LIMIT_EXCEEDED": Verdict.MEMORY_LIMIT,
    "COMPILATION_ERROR": Verdict.COMPILE_ERROR,
}
"""The Codeforces verdicts that describe a program. The others, such as SKIPPED, are omitted."""


class ContestRules(StrEnum):
    CODEFORCES = "codeforces"
    ICPC = "icpc"


@dataclass(frozen=True, slots=True)
class Standing:
    handle: str
    points: float
    penalty: float = 0
    rating: int | None = None
    """The rating before the contest. None for an unrated participant."""


@dataclass(frozen=True, slots=True)
class Contest:
    standings: tuple[Standing, ...]
    rules: ContestRules = ContestRules.CODEFORCES
    minutes: int = 120
    points: Mapping[str, float] = field(default_factory=dict)
    """Each problem's full value, by index. ICPC rules need none."""
    wrong_minutes: int = 10
    """ICPC penalty for a rejected submission: 10 on Codeforces, 20 in the ICPC itself."""


@dataclass(frozen=True, slots=True)
class Submission:
    problem: str
    seconds: float
    """The time since the start of the contest."""
    verdict: Verdict
    failed_test: int | None = None

"""Parse the sites' language names and timestamps, and partition submissions by verdict."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from codecontests.problem import Problem, Solution
from judge import Language, Verdict

_LANGUAGES = (
    (Language.CPP, re.compile(r"\+\+|^cpp")),
    (Language.JAVA, re.compile(r"^java(?!script)")),
    (Language.PYTHON3, re.compile(r"^(python|pypy|py) ?\(?3")),
    (Language.PYTHON2, re.compile(r"^(python|pypy|py)( ?\(?2|$)")),
)


@cache
def parse_language(name: str) -> Language | None:
    """Parse a name such as `GNU C++17 (64)` or `PyPy3 (7.3.0)`. A bare `Python` is Python 2."""
    name = name.strip().lower()
    return next((language for language, pattern in _LANGUAGES if pattern.search(name)), None)


def parse_timestamp(seconds: float | None) -> datetime | None:
    """Convert Unix time to a date. None, zero and negative values mean an unknown date."""
    return datetime.fromtimestamp(seconds, UTC) if seconds and seconds > 0 else None


def add_solutions(problem: Problem, solutions: Iterable[Solution]) -> Problem:
    """Append each of `solutions` to the correct or incorrect ones of `problem`, by verdict."""
    correct, incorrect = list(problem.solutions), list(problem.incorrect_solutions)
    for solution in solutions:
        (correct if solution.verdict == Verdict.ACCEPTED else incorrect).append(solution)
    return replace(problem, solutions=tuple(correct), incorrect_solutions=tuple(incorrect))

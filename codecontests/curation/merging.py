"""Merge the copies of a problem, and drop duplicate submissions and tests."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from typing import Any

from codecontests.curation.filtering import drop_solutions
from codecontests.formats.drops import Dropped
from codecontests.formats.splits import Dated
from codecontests.problem import Problem, Solution, Test
from judge import Language

_MAX_DATE = datetime.max.replace(tzinfo=UTC)
_PYTHONS = (Language.PYTHON2, Language.PYTHON3)
_INHERITED_FIELDS = (
    *("time_limit_seconds", "memory_limit_bytes", "difficulty", "cf_points", "cf_rating"),
    *("cf_tags", "comparison", "checker", "interactor", "interactive", "several_answers"),
    "input_model",
)
"""Fields that the first copy takes from another copy if its own are empty."""


def merge_copies(copies: Sequence[Problem]) -> Problem:
    """The first copy's name and statement, with every copy's tests and programs."""
    first, *others = copies
    if not others:
        return first
    inherited: dict[str, Any] = {
        field: next(filter(None, (getattr(copy, field) for copy in copies)), getattr(first, field))
        for field in _INHERITED_FIELDS
    }
    seen: set[tuple[str, ...]] = set()
    examples = next((copy.public_tests for copy in copies if copy.public_tests), ())
    names = chain.from_iterable((copy.name, *copy.aliases) for copy in copies)
    return replace(
        first,
        public_tests=_deduplicate_tests([examples], seen),
        private_tests=_deduplicate_tests(
            [copy.public_tests + copy.private_tests for copy in copies], seen
        ),
        generated_tests=_deduplicate_tests([copy.generated_tests for copy in copies], seen),
        invalid_tests=_deduplicate_tests([copy.invalid_tests for copy in copies], seen),
        solutions=tuple(chain(*(copy.solutions for copy in copies))),
        incorrect_solutions=tuple(chain(*(copy.incorrect_solutions for copy in copies))),
        aliases=tuple(sorted(set(names) - {first.name})),
        **inherited,
    )


def get_publication_bound(item: Dated) -> datetime:
    return item.date or item.public_by or _MAX_DATE


def drop_duplicate_submissions(problem: Problem) -> tuple[Problem, list[Dropped]]:
    """Keep the earliest of submissions that are equal, whitespace aside.

    Where one was accepted and another was not, the accepted one stays.
    """
    seen: set[tuple[Language | None, bytes]] = set()

    def get_drop_reason(solution: Solution) -> str | None:
        key = (solution.language, _hash_normalized_source(solution))
        if key in seen:
            return "repeats another submission, whitespace aside"
        seen.add(key)
        return None

    ordered = replace(
        problem,
        solutions=tuple(sorted(problem.solutions, key=get_publication_bound)),
        incorrect_solutions=tuple(sorted(problem.incorrect_solutions, key=get_publication_bound)),
    )
    return drop_solutions(ordered, get_drop_reason)


def sample_submissions(
    problem: Problem, max_count: int, seed: int
) -> tuple[Problem, list[Dropped]]:
    """Keep a seeded sample of at most `max_count` submissions of each label and language."""
    rng = random.Random(f"{seed} {problem.name}")
    excess_ids = set()
    for solutions in (problem.solutions, problem.incorrect_solutions):
        counts: Counter[Language | None] = Counter()
        for solution in rng.sample(solutions, len(solutions)):
            counts[solution.language] += 1
            if counts[solution.language] > max_count:
                excess_ids.add(id(solution))
    return drop_solutions(
        problem, lambda solution: "over max_submissions" * (id(solution) in excess_ids)
    )


def _hash_normalized_source(solution: Solution) -> bytes:
    """A hash of the source without whitespace, except for Python's indentation levels."""
    source = solution.source.encode()
    if solution.language not in _PYTHONS:
        return hashlib.sha256(source.translate(None, b" \t\r\n\f\v")).digest()
    lines = [line.expandtabs() for line in source.splitlines() if line.strip()]
    indents = [len(line) - len(line.lstrip()) for line in lines]
    depth = {indent: rank for rank, indent in enumerate(sorted(set(indents)))}
    shape = str([depth[indent] for indent in indents]).encode()
    return hashlib.sha256(shape + b"\n".join(lines).translate(None, b" \f\v")).digest()


def _deduplicate_tests[T: Test](
    suites: Iterable[Sequence[T]], seen: set[tuple[str, ...]]
) -> tuple[T, ...]:
    tests = []
    for test in chain(*suites):
        if (key := tuple(test.input.split())) not in seen:
            seen.add(key)
            tests.append(test)
    return tuple(tests)

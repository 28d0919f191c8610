"""Select the submissions that test generation uses, and set the limits under which they run."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice

from codecontests.execution.batch_runs import create_program
from codecontests.formats.generation_settings import Settings
from codecontests.problem import Problem, Solution
from codecontests.testgen.context import GenerationContext
from judge import Language, Limits, Run, Verdict

_LANGUAGE_WEIGHTS = {
    Language.CPP: 12,
    Language.PYTHON3: 2,
    Language.JAVA: 0.6,
    Language.PYTHON2: 0.4,
}
"""Every language is represented, and the cheapest to run has the most reference solutions."""
_ATTEMPTS_PER_REFERENCE = 3
_MAX_SLOWDOWN = 20
"""A run this many times slower than on any official test is presumed to be an infinite loop."""
_MIN_TIMEOUT_SECONDS = 0.15
_MAX_TIME_FRACTION = 0.6
"""The fraction of the time limit that a correct solution may use on a new test."""
_MAX_MEMORY_FRACTION = 0.9
_MAX_USAGE_FACTOR = 1.2
"""A solution above those fractions on the official tests may use this multiple of its usage."""


@dataclass(frozen=True, slots=True)
class ReferenceSolution:
    """A solution that passes the official tests, with its peak usage on them."""

    solution: Solution
    cpu_seconds: float
    memory_bytes: int


def shuffle_solutions(solutions: Iterable[Solution], seed: int) -> list[Solution]:
    """The distinct runnable solutions, in an order that depends only on `seed` and the sources."""
    distinct = {solution.source: solution for solution in solutions if solution.language}
    return sorted(
        distinct.values(),
        key=lambda solution: sha256(f"{seed}:{solution.source}".encode(errors="replace")).digest(),
    )


def interleave_languages(solutions: Sequence[Solution]) -> list[Solution]:
    """Order `solutions` so that every prefix has each language in proportion to its weight."""
    ranked = [
        (rank / weight, solution)
        for language, weight in _LANGUAGE_WEIGHTS.items()
        for rank, solution in enumerate((s for s in solutions if s.language is language), 1)
    ]
    return [solution for _, solution in sorted(ranked, key=lambda pair: pair[0])]


def exclude_held_out(solutions: Iterable[Solution], settings: Settings) -> list[Solution]:
    """The submissions that may be used. The fraction `settings.held_out` is left for the audit."""
    ordered = sorted(shuffle_solutions(solutions, settings.seed), key=lambda s: not s.made_tests)
    return interleave_languages(ordered[: len(ordered) - int(len(ordered) * settings.held_out)])


def select_references(
    context: GenerationContext, solutions: Sequence[Solution], count: int
) -> list[ReferenceSolution]:
    """The first `count` solutions that pass the official tests, trying a bounded number."""
    untried = iter(solutions[: count * _ATTEMPTS_PER_REFERENCE])
    references: list[ReferenceSolution] = []
    while batch := list(islice(untried, count - len(references))):
        judgements = context.judge_programs([*map(create_program, batch)], context.official_tests)
        references += [
            ReferenceSolution(solution, judgement.cpu_seconds, judgement.memory_bytes)
            for solution, judgement in zip(batch, judgements, strict=True)
            if judgement.passed
        ]
    return references


def get_reduced_limits(
    context: GenerationContext, references: Sequence[ReferenceSolution]
) -> Limits:
    """Limits for small inputs that may be invalid, on which a correct solution often hangs."""
    limits, slowest = context.rules.limits, max((r.cpu_seconds for r in references), default=0)
    timeout_seconds = max(_MIN_TIMEOUT_SECONDS, _MAX_SLOWDOWN * slowest)
    return replace(limits, cpu_seconds=min(timeout_seconds, limits.cpu_seconds))


def get_test_limits(
    context: GenerationContext, reference: ReferenceSolution, full_time_limit: bool
) -> Limits:
    """The limits within which `reference` must finish a new input for it to become a test."""
    limits = context.rules.limits
    seconds = max(
        _MAX_TIME_FRACTION * limits.cpu_seconds, _MAX_USAGE_FACTOR * reference.cpu_seconds
    )
    if not full_time_limit:
        limits = get_reduced_limits(context, [reference])
    return replace(limits, cpu_seconds=min(seconds, limits.cpu_seconds))


def is_near_limits(context: GenerationContext, reference: ReferenceSolution, run: Run) -> bool:
    """Whether `run`, under `get_test_limits`, leaves too little margin in time or memory."""
    max_bytes = max(
        _MAX_MEMORY_FRACTION * context.rules.limits.memory_bytes,
        _MAX_USAGE_FACTOR * reference.memory_bytes,
    )
    return run.verdict in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT) or run.memory_bytes > max_bytes


def mark_used_solutions(problem: Problem, sources: Container[str]) -> Problem:
    """Set `made_tests` on the submissions with these sources, so that the audit excludes them."""

    def mark_solutions(solutions: tuple[Solution, ...]) -> tuple[Solution, ...]:
        return tuple(replace(s, made_tests=True) if s.source in sources else s for s in solutions)

    return replace(
        problem,
        solutions=mark_solutions(problem.solutions),
        incorrect_solutions=mark_solutions(problem.incorrect_solutions),
    )

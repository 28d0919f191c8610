"""The result of test generation."""

from dataclasses import dataclass, field
from enum import StrEnum

from codecontests.problem import Problem


class StopReason(StrEnum):
    ENOUGH_TESTS = "enough_tests"
    NO_MORE_CANDIDATES = "no_more_candidates"
    CPU_BUDGET = "cpu_budget"
    INTERACTIVE = "interactive"
    NO_OFFICIAL_TESTS = "no_official_tests"
    TOO_FEW_SOLUTIONS = "too_few_solutions"


@dataclass(frozen=True, slots=True)
class GenerationStatistics:
    """The field names are keys of `manifest.json`."""

    stopped: StopReason = StopReason.NO_MORE_CANDIDATES
    added: int = 0
    candidates: int = 0
    dropped: dict[str, int] = field(default_factory=dict)
    """Candidates that did not become tests, by reason."""
    solutions: int = 0
    """The number of reference solutions."""
    reviewers: int = 0
    """The number of other correct solutions that checked the answers."""
    inputs_from: str = "mutation"
    """`full_model`, `partial_model`, or `mutation` if there is no usable input model."""
    set_aside: dict[str, int] = field(default_factory=dict)
    """Existing generated tests found to be invalid, by reason."""
    several_answers: bool = False
    """Correct outputs differ in a way that no `Comparison` explains."""
    outvoted: list[int] = field(default_factory=list)
    """Indices in `Problem.solutions` of the solutions that the new tests may reject."""
    asked_for: dict[str, str] = field(default_factory=dict)
    """The outcome of each program requested from a language model."""
    suspects: int = 0
    """The number of incorrect submissions used that pass the official tests."""
    survivors: int = 0
    """The number of those that pass the new tests too."""
    cpu_seconds: float = 0.0
    """Spent running programs, excluding compilation. The one field that varies between runs."""


@dataclass(frozen=True, slots=True)
class Generation:
    problem: Problem
    account: GenerationStatistics

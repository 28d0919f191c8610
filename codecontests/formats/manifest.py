"""What `manifest.json` records of a finished data set."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from codecontests.formats.schema import FORMAT_VERSION
from codecontests.problem import Problem


@dataclass(frozen=True, slots=True)
class BuildInput:
    title: str
    location: str
    sha256: str
    licence: str


@dataclass(frozen=True, slots=True)
class BuildProvenance:
    """How a data set was made."""

    command: str
    recipe: Mapping[str, Any]
    """Scalar values, and tables of them."""
    inputs: list[BuildInput]
    notes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each stage's statistics, by stage and then by problem name."""


@dataclass(frozen=True, slots=True)
class Manifest:
    origin: BuildProvenance
    files: dict[str, str]
    """The SHA-256 of each Parquet file, by its path in the directory."""
    splits: dict[str, dict[str, int]]
    """The sum of `count_contents` over each split."""
    toolchains: dict[str, str]
    dropped: dict[str, dict[str, int]] = field(default_factory=dict)
    """Counts by kind and reason."""
    format_version: int = FORMAT_VERSION
    codecontests_version: str = field(default_factory=lambda: version("codecontests"))


def count_contents(problem: Problem) -> Counter[str]:
    """Count the tests and submissions of `problem`, for the paper's Table 1."""
    counts = Counter(
        problems=1,
        with_generated_tests=int(bool(problem.generated_tests)),
        public_tests=len(problem.public_tests),
        private_tests=len(problem.private_tests),
        generated_tests=len(problem.generated_tests),
    )
    for kind, group in (("correct", problem.solutions), ("incorrect", problem.incorrect_solutions)):
        for language, count in Counter(solution.language for solution in group).items():
            counts[f"{kind}_{language or 'unknown'}"] = count
    return counts

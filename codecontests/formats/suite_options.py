"""The options that choose what a program is judged on."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf
from os import PathLike

from codecontests.errors import InputError


class SuiteName(StrEnum):
    VERIFIED = "verified"
    """The stored tests that are valid, with the bundled package's tests, checker and limits."""
    PUBLISHED = "published"
    """The tests as they are stored. No bundled package is used."""


@dataclass(frozen=True, slots=True)
class SuiteOptions:
    suite: str = SuiteName.VERIFIED
    checkers: str | PathLike[str] | None = None
    """A directory of problem packages, which take precedence over the bundled ones."""
    time_factor: float = 1.0
    """Multiplies every time limit."""
    paper: bool = False
    """Compare outputs as AlphaCode did. It implies the published suite."""

    def __post_init__(self) -> None:
        if self.suite not in SuiteName:
            raise InputError(f"`suite` must be {' or '.join(SuiteName)}, got {self.suite!r}")
        if not 0 < self.time_factor < inf:
            raise InputError(f"`time_factor` must be positive and finite, got {self.time_factor}")

    @property
    def suite_name(self) -> SuiteName:
        return SuiteName.PUBLISHED if self.paper else SuiteName(self.suite)

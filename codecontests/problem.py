"""The records of a problem, its tests and its solutions."""

from dataclasses import dataclass
from datetime import datetime

from judge import Comparison, Language, Program, Test

__all__ = ["GeneratedTest", "Problem", "Solution", "Test"]


@dataclass(frozen=True, slots=True)
class GeneratedTest(Test):
    method: str = ""
    """The generation method; empty if the data set does not record it."""
    agreed: int = 0
    """The number of correct solutions that produced this output; 0 if not recorded."""


@dataclass(frozen=True, slots=True)
class Solution:
    source: str
    language: Language | None
    """None for the data set's UNKNOWN_LANGUAGE."""
    verdict: str = ""
    """The original site's verdict as a `Verdict` value (`time_limit`); empty if unknown."""
    date: datetime | None = None
    made_tests: bool = False
    """Whether it was used to generate or select tests, which excludes it from auditing them."""
    public_by: datetime | None = None
    """An upper bound on an unknown `date`, such as the release date of its source."""
    training_text: str = ""
    """The normalized source for training; empty if it was not normalized."""


@dataclass(frozen=True, slots=True)
class Problem:
    name: str
    description: str = ""
    public_tests: tuple[Test, ...] = ()
    private_tests: tuple[Test, ...] = ()
    generated_tests: tuple[GeneratedTest, ...] = ()
    solutions: tuple[Solution, ...] = ()
    incorrect_solutions: tuple[Solution, ...] = ()
    source: str = "UNKNOWN_SOURCE"
    difficulty: int = 0
    cf_contest_id: int = 0
    cf_index: str = ""
    cf_points: float = 0.0
    cf_rating: int = 0
    cf_tags: tuple[str, ...] = ()
    is_description_translated: bool = False
    untranslated_description: str = ""
    time_limit_seconds: float | None = None
    memory_limit_bytes: int | None = None
    input_file: str = ""
    output_file: str = ""

    # The published data set has none of the fields below.
    date: datetime | None = None
    """When the problem first became public, in UTC."""
    public_by: datetime | None = None
    """An upper bound on an unknown `date`, such as the release date of its source."""
    aliases: tuple[str, ...] = ()
    """Other names of the same problem."""
    comparison: Comparison | None = None
    """Inferred from accepted solutions. If None, it is derived from the statement and answers."""
    checker: Program | None = None
    interactor: Program | None = None
    interactive: bool = False
    several_answers: bool = False
    input_model: str = ""
    """The grammar and constraints of the input, as text; empty if inference failed."""
    invalid_tests: tuple[GeneratedTest, ...] = ()
    """Tests that are excluded because they violate the problem's constraints."""

    @property
    def tests(self) -> tuple[Test, ...]:
        """Examples first, then hidden and generated tests."""
        return self.public_tests + self.private_tests + self.generated_tests

"""The settings of test generation."""

from dataclasses import dataclass
from enum import StrEnum

from codecontests.errors import InputError
from codecontests.formats.chat_settings import ChatSettings


class GenerationMethod(StrEnum):
    MODEL = "model"
    """Draw inputs from an input model, verify them, and keep those that reject wrong programs."""
    PAPER = "paper"
    """Mutate the official inputs, and keep those on which every correct solution agrees."""


@dataclass(frozen=True, slots=True)
class Settings:
    """Budgets are counts, so the same problem and settings give the same tests."""

    method: GenerationMethod = GenerationMethod.MODEL
    seed: int = 0
    tests: int = 200
    """The maximum number of tests to add to a problem."""
    solutions: int = 30
    """The maximum number of correct solutions that verify an input; a review uses 4x as many."""
    incorrect: int = 80
    """The maximum number of incorrect submissions that the `model` method runs."""
    held_out: float = 0.25
    """The fraction of submissions that the `model` method reserves for the audit."""
    megabytes: float = 5.0
    """The maximum compressed size of the tests that the `model` method adds to a problem."""
    cpu_seconds: float = 300.0
    """A limit on the total CPU time of a problem's programs, checked between batches."""
    chat: ChatSettings | None = None
    """A language model to use where inference fails. Its budget applies per problem."""
    transcript: str = ""
    """The directory that caches the model's replies, so that a rerun sends no requests."""

    def __post_init__(self) -> None:
        for name in ("tests", "solutions", "megabytes", "cpu_seconds"):
            if not getattr(self, name) > 0:
                raise InputError(f"`{name}` must be above 0, got {getattr(self, name)}")
        if not 0 <= self.held_out < 1:
            raise InputError(f"`held_out` must be at least 0 and below 1, got {self.held_out}")
        if self.chat and (self.method == GenerationMethod.PAPER or not self.transcript):
            raise InputError("`chat` requires `method='model'` and a `transcript` directory")

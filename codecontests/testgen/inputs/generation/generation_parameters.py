"""The parameters of one generated input, and the random source for exhaustive generation."""

from dataclasses import dataclass
from random import Random

UNLIMITED = 10**9


@dataclass(frozen=True, slots=True)
class GenerationParameters:
    max_size: int
    """The upper limit on a size (a count or a length), where its bounds allow a choice."""
    distribution: str = "uniform"
    shape: str = ""
    tree_shape: str = "random tree"
    scalar_distribution: str = "mixed"
    """The distribution of scalars other than sizes; `mixed` picks one for each scalar."""
    maximize_sizes: bool = False
    """Whether each size takes its largest allowed value."""
    override_probability: float = 0.0
    """The probability that a column gets a random distribution and shape instead."""
    max_cases: int = UNLIMITED
    """The maximum number of test cases in the file."""
    later_max_size: int | None = None
    """`max_size` for the cases after the first, if it differs."""
    enumeration_width: int = 0
    """If nonzero, each value is one of this many, drawn by `randrange` so it can be enumerated."""


class ExhaustiveRandom(Random):
    """Enumerates every sequence of `randrange` results, in lexicographic order."""

    def __init__(self) -> None:
        super().__init__(0)
        self._choices: list[list[int]] = []
        self._index = 0

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        first, size = (0, start) if stop is None else (start, stop - start)
        if self._index == len(self._choices):
            self._choices.append([0, size])
        self._index += 1
        return first + self._choices[self._index - 1][0] % size

    def advance_sequence(self) -> bool:
        """Move to the next sequence. Return False if there is none."""
        del self._choices[self._index :]
        self._index = 0
        while self._choices and self._choices[-1][0] + 1 == self._choices[-1][1]:
            self._choices.pop()
        if self._choices:
            self._choices[-1][0] += 1
        return bool(self._choices)

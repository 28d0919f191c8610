"""A line of `dropped.jsonl`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Dropped:
    """An item of a source that was excluded from the data set."""

    kind: Literal["file", "problem", "solution", "test"]
    name: str
    """Its location: a path, a row or an id."""
    reason: str
    problem: str = ""
    """The problem that it belonged to, if any."""

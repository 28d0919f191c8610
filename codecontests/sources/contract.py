"""The interface of a source: references to its parts, and a function that reads each."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from codecontests.formats.drops import Dropped
from codecontests.problem import Problem


@dataclass(frozen=True, slots=True)
class Reference:
    """An independently readable part of a source, usually one problem. Small and picklable."""

    name: str
    """Unique within its source, and the same from run to run."""
    fingerprint: str
    """A hash of the part's contents, independent of their location."""
    read: Callable[[], Iterable[Problem | Dropped]]
    released: datetime | None = None
    """An upper bound on the publication date of the part's undated problems."""


@dataclass(frozen=True, slots=True)
class Source:
    """A kind of input to a build."""

    title: str
    licence: str
    released: datetime | None
    """None for a source that keeps growing."""
    references: Callable[[str, Path], Iterable[Reference | Dropped]]
    """Takes the source's location and a scratch directory for archive indexes."""


@dataclass(frozen=True, slots=True)
class Listing:
    source: Source
    references: tuple[Reference, ...]
    dropped: tuple[Dropped, ...]
    """Files that could not be listed, such as damaged archive members."""

    @property
    def fingerprint(self) -> str:
        """One hash for the whole source."""
        return fingerprint(reference.fingerprint.encode() for reference in self.references)


def fingerprint(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"%d:" % len(part))
        digest.update(part)
    return digest.hexdigest()

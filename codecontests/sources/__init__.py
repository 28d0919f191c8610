"""Readers that convert the files of contest sites and other data sets into problems.

`list_source` partitions a source into references, and `read_reference` reads one, in any process.
"""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.recipe import SOURCE_KINDS
from codecontests.problem import Problem
from codecontests.sources.contract import Listing, Reference, Source

__all__ = ["Dropped", "Listing", "Reference", "Source", "list_source", "read_reference"]


def list_source(kind: str, location: str | Path, scratch: Path) -> Listing:
    """List a source's parts, by name.

    Archives are streamed once into `scratch`, which must be visible to whoever reads the
    references. A later call with the same archives and `scratch` skips that work.
    """
    if kind not in SOURCE_KINDS:
        raise InputError(f"unknown source '{kind}': choose from {', '.join(SOURCE_KINDS)}")
    module = "codeforces.reader" if kind == "codeforces" else kind
    source: Source = import_module(f"{__name__}.{module}").SOURCE
    items = list(source.references(str(location), scratch.absolute() / kind))
    dropped = tuple(item for item in items if isinstance(item, Dropped))
    references = [
        replace(item, released=item.released or source.released)
        for item in items
        if isinstance(item, Reference)
    ]
    if not references:
        cause = f" ({dropped[0].name}: {dropped[0].reason})" if dropped else ""
        raise InputError(f"{location}: found no {source.title} problems{cause}")
    return Listing(source, tuple(sorted(references, key=lambda item: item.name)), dropped)


def read_reference(reference: Reference) -> Iterator[Problem | Dropped]:
    """Yield the problems of `reference`, and a `Dropped` for each excluded item."""
    try:
        yield from reference.read()
    except InputError as error:
        yield Dropped("problem", reference.name, str(error))
    except RecursionError:
        yield Dropped("problem", reference.name, "its markup is nested too deeply")

"""Published Parquet or JSON Lines tables as sources: files, references and typed columns."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.hf_datasets import (
    convert_saved_dataset,
    is_saved_dataset,
    is_saved_dataset_dict,
    list_saved_splits,
)
from codecontests.formats.hub import download_files
from codecontests.formats.table_reader import CHUNK_BYTES, Chunk, list_chunks, read_chunk
from codecontests.problem import Problem, Test
from codecontests.sources.contract import Reference

type Row = Mapping[str, Any]
type RowConverter = Callable[[Row], Iterable[Problem | Dropped]]

MALFORMED_ROW_ERRORS = (
    ValueError,
    TypeError,
    KeyError,
    AttributeError,
    OverflowError,
    RecursionError,
)
"""The exceptions that a converter raises for a row with missing or mistyped columns."""


def find_table_files(location: str, hub_pattern: str) -> dict[str, Path]:
    """Return the tables at `location` by name. Of a hub id, only `hub_pattern` is downloaded."""
    root = Path(location).expanduser().absolute()
    if root.is_file():
        return {root.name: root}
    if is_saved_dataset(root):
        return {root.name: convert_saved_dataset(root)}
    if is_saved_dataset_dict(root):
        return {split: convert_saved_dataset(root / split) for split in list_saved_splits(root)}
    pattern = "*" if root.is_dir() else hub_pattern
    if not root.is_dir():
        root = download_files(location, [hub_pattern])
    files = {}
    for directory, subdirectories, names in os.walk(root, followlinks=True):
        subdirectories[:] = [name for name in subdirectories if not name.startswith(".")]
        for file in (Path(directory, name) for name in names if not name.startswith(".")):
            if file.suffix in (".parquet", ".jsonl") and file.match(pattern):
                files[str(file.relative_to(root))] = file
    return dict(sorted(files.items()))


def list_table_references(
    files: Mapping[str, Path], convert: RowConverter
) -> Iterator[Reference | Dropped]:
    """A reference to each chunk of tables whose rows are problems."""
    for name, file in files.items():
        try:
            for chunk in list_chunks(file):
                read = partial(convert_chunk, name, chunk, convert)
                yield Reference(
                    f"{name}#{chunk.row_indices.start + 1:08}", _hash_chunk(chunk), read
                )
        except InputError as error:
            yield Dropped("file", name, str(error))


def convert_chunk[T](
    table_name: str, chunk: Chunk, convert: Callable[[Row], Iterable[T]]
) -> Iterator[T | Dropped]:
    """Yield the results of `convert` for each row, or a `Dropped` if the row is malformed."""
    for item in read_chunk(table_name, chunk):
        if isinstance(item, Dropped):
            yield item
            continue
        location, row = item
        if not isinstance(row, dict):
            yield Dropped("problem", location, "not a row")
            continue
        try:
            yield from list(convert(row))
        except MALFORMED_ROW_ERRORS as error:
            yield describe_malformed_row(location, error)


def describe_malformed_row(location: str, error: Exception) -> Dropped:
    reason = f"it has no {error}" if isinstance(error, KeyError) else f"a malformed row: {error}"
    return Dropped("problem", location, reason)


def get_text(row: Row, column: str) -> str:
    """Return a column's text with Unix line endings; "" if the column is absent or null."""
    value = row.get(column) or ""
    if not isinstance(value, str):
        raise TypeError(f"'{column}' is not text")
    return value.replace("\r\n", "\n").encode(errors="replace").decode()


def get_number(row: Row, column: str) -> float:
    """Return a limit or a timestamp; 0 if the column is absent or null."""
    with suppress(TypeError, ValueError):
        if 0 <= (value := float(row.get(column) or 0)) < 2**32:
            return value
    raise ValueError(f"'{column}' is {row[column]!r:.40}")


def get_records(row: Row, column: str) -> list[Row]:
    """A column of records, which `datasets` stores as a list of structs or a struct of lists."""
    value = row.get(column) or []
    if isinstance(value, dict):
        return [dict(zip(value, cells, strict=True)) for cells in zip(*value.values(), strict=True)]
    return list(value)


def get_tests(row: Row, column: str) -> tuple[Test, ...]:
    return tuple(
        Test(get_text(test, "input"), get_text(test, "output")) for test in get_records(row, column)
    )


def _hash_chunk(chunk: Chunk) -> str:
    digest = hashlib.sha256()
    with chunk.path.open("rb") as file:
        file.seek(chunk.start)
        for offset in range(chunk.start, chunk.end, CHUNK_BYTES):
            digest.update(file.read(min(CHUNK_BYTES, chunk.end - offset)))
    return digest.hexdigest()

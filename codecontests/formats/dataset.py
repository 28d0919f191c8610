"""Read and write data sets: Parquet or JSON Lines files, directories, hub ids and objects."""

import hashlib
import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from codecontests.errors import InputError, check_format
from codecontests.formats.hf_datasets import (
    ROW_GROUP_ROWS,
    DatasetObject,
    convert_dataset,
    convert_saved_dataset,
    is_saved_dataset,
    is_saved_dataset_dict,
    list_saved_splits,
)
from codecontests.formats.hub import DEFAULT_DATASET as DEFAULT_DATASET
from codecontests.formats.hub import download_files, list_files
from codecontests.formats.schema import (
    FORMAT_VERSION,
    SCHEMA,
    SOLUTION_COLUMNS,
    VERSION_KEY,
    from_row,
    to_row,
)
from codecontests.formats.table_reader import read_parquet_metadata, read_rows
from codecontests.problem import Problem

DEFAULT_SPLIT = "test"
MANIFEST = "manifest.json"
WORK_DIRECTORY = ".work"
"""The subdirectory of a pipeline's output directory that stores its shards."""

_SHARD = re.compile(r"data/(?P<split>\w+)-[^/]*\.parquet")
_MAX_LINE_LENGTH = 2**31
_ROW_GROUP_BYTES = 16 * 2**20

type DatasetLocation = str | os.PathLike[str]
type Dataset = DatasetLocation | DatasetObject


@dataclass(frozen=True, slots=True)
class Split:
    """The local files of one split."""

    name: str
    files: tuple[Path, ...]


def load_problems(
    dataset: Dataset = DEFAULT_DATASET,
    split: str | None = None,
    *,
    names: Collection[str] | None = None,
    solutions: bool = True,
) -> Iterator[Problem]:
    """Stream a split's problems, in order.

    `names` selects the problems with those exact names, and `solutions=False` skips the
    submissions. For the default split, see `find_split`.
    """
    indices = None
    if names is not None:
        requested_names, indexed_problems = (
            frozenset(names),
            enumerate(list_problems(dataset, split)),
        )
        indices = {index for index, problem in indexed_problems if problem.name in requested_names}
    columns = [name for name in SCHEMA.names if solutions or name not in SOLUTION_COLUMNS]
    return _read_problems(find_split(dataset, split).files, columns, indices)


def load_problems_at(split: Split, indices: Set[int]) -> Iterator[Problem]:
    """Stream the problems at `indices`, counted from 0, in the split's order."""
    return _read_problems(split.files, SCHEMA.names, indices)


def list_problems(dataset: Dataset = DEFAULT_DATASET, split: str | None = None) -> list[Problem]:
    """Return a split's problems with only their names, ids, date, rating and tags."""
    columns = ["name", "aliases", "source", "date"]
    columns += [name for name in SCHEMA.names if name.startswith("cf_")]
    return list(_read_problems(find_split(dataset, split).files, columns))


def dataset_hash(dataset: Dataset = DEFAULT_DATASET, split: str | None = None) -> str:
    """SHA-256 of the split's file, or of its files' hashes where it has several."""
    hashes = [hash_file(file) for file in find_split(dataset, split).files]
    return hashes[0] if len(hashes) == 1 else hashlib.sha256("".join(hashes).encode()).hexdigest()


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def resolve_dataset(dataset: Dataset) -> DatasetLocation:
    """Return a path or hub id unchanged, or the cached Parquet file of a `datasets.Dataset`."""
    return dataset if isinstance(dataset, str | os.PathLike) else convert_dataset(dataset)


def find_single_file(dataset: Dataset) -> Path | None:
    """Return the file of a data set that has no splits, or else None."""
    path = Path(resolve_dataset(dataset))
    if path.is_dir():
        return convert_saved_dataset(path) if is_saved_dataset(path) else None
    return path if path.exists() else None


def find_split(dataset: Dataset, split: str | None = None) -> Split:
    """Locate a split, downloading or converting it if necessary.

    The default is the only split, or else `test`. A single file matches any split name.
    """
    location = resolve_dataset(dataset)
    if file := find_single_file(location):
        return Split(split or DEFAULT_SPLIT, (file,))
    path, names = Path(location), list_splits(location)
    name = split or (names[0] if len(names) == 1 else DEFAULT_SPLIT)
    if name not in names:
        raise InputError(f"{location} has no split '{name}'; choose one of: {', '.join(names)}")
    if is_saved_dataset_dict(path):
        return Split(name, (convert_saved_dataset(path / name),))
    shards = _list_shards(location)[name]
    root = path if path.is_dir() else download_files(str(location), shards)
    return Split(name, tuple(root / shard for shard in shards))


def list_splits(dataset: Dataset) -> list[str]:
    location = resolve_dataset(dataset)
    if is_saved_dataset_dict(Path(location)):
        return list_saved_splits(Path(location))
    return [DEFAULT_SPLIT] if find_single_file(location) else list(_list_shards(location))


def write_problems(problems: Iterable[Problem], file: Path | IO[bytes]) -> int:
    """Write one Parquet file, holding a row group in memory at a time. Returns the row count."""
    row_count = 0
    with pq.ParquetWriter(file, SCHEMA, compression="zstd", write_statistics=False) as writer:
        for group in _group_problems(problems):
            writer.write_table(to_table(group))
            row_count += len(group)
    return row_count


def to_table(problems: Iterable[Problem]) -> Any:
    """The problems as an Arrow table."""
    return pa.Table.from_pylist(list(map(to_row, problems)), SCHEMA)


def read_manifest(directory: Path) -> dict[str, Any]:
    path = directory / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
    except ValueError as error:
        raise InputError(f"{path} is not a data set's manifest: {error}") from error
    if isinstance(manifest, dict) and "format_version" in manifest:
        check_format("data set", manifest["format_version"], FORMAT_VERSION, path)
        if isinstance(manifest.get("files"), dict):
            return manifest
    raise InputError(f"{path} is not a data set's manifest")


def check_schema(metadata: Any, file: Path) -> None:
    """Raise if the Parquet `metadata` has a newer format version or lacks a problem's columns."""
    schema = metadata.schema.to_arrow_schema()
    if version := (schema.metadata or {}).get(VERSION_KEY):
        check_format("data set", version.decode(), FORMAT_VERSION, file)
    _check_columns(schema.names, file)


def _group_problems(problems: Iterable[Problem]) -> Iterator[list[Problem]]:
    group: list[Problem] = []
    size = 0
    for problem in problems:
        group.append(problem)
        size += len(problem.description)
        size += sum(len(test.input) + len(test.output) for test in problem.tests)
        size += sum(
            len(solution.source) for solution in problem.solutions + problem.incorrect_solutions
        )
        if size >= _ROW_GROUP_BYTES or len(group) == ROW_GROUP_ROWS:
            yield group
            group, size = [], 0
    if group:
        yield group


def _list_shards(dataset: DatasetLocation) -> dict[str, list[str]]:
    """The relative paths of each split's files."""
    paths = _list_directory_files(Path(dataset)) if Path(dataset).is_dir() else list_files(dataset)
    shards: dict[str, list[str]] = {}
    for path in sorted(paths):
        if match := _SHARD.fullmatch(path):
            shards.setdefault(match["split"], []).append(path)
    if not shards:
        raise InputError(
            f"{dataset} is not a data set: it has no data/<split>-*.parquet. "
            "Name the directory that holds data/, or one Parquet or JSON Lines file"
        )
    return shards


def _list_directory_files(directory: Path) -> list[str]:
    if not (directory / MANIFEST).exists():
        if (directory / WORK_DIRECTORY).exists():
            raise InputError(f"{directory} is unfinished: run the command that wrote it again")
        return [f"data/{file.name}" for file in directory.glob("data/*.parquet")]
    files = list(read_manifest(directory)["files"])
    if missing := [file for file in files if not (directory / file).exists()]:
        raise InputError(f"{directory / missing[0]} is missing, though {MANIFEST} lists it")
    return files


def _read_problems(
    files: Iterable[Path], columns: list[str], indices: Set[int] | None = None
) -> Iterator[Problem]:
    """`indices` count from 0 over all the files."""
    offset = 0
    for file in files:
        if metadata := read_parquet_metadata(file):
            check_schema(metadata, file)
        file_indices = None if indices is None else {index - offset for index in indices}
        rows = read_rows(file, ["name"], _MAX_LINE_LENGTH, columns=columns, indices=file_indices)
        for location, row in rows:
            if not metadata:
                _check_columns(row if isinstance(row, dict) else (), f"{file}, {location}")
            try:
                yield from_row({name: row[name] for name in columns if name in row})
            except ValueError as error:
                raise InputError(f"{file}, {location}: {error}") from error
        if metadata:  # only Parquet files can be shards
            offset += metadata.num_rows


def _check_columns(columns: Collection[str], location: object) -> None:
    tests = ("public_tests", "private_tests", "generated_tests")
    if "name" not in columns or not any(name in columns for name in tests):
        raise InputError(f"{location}: a problem needs 'name' and one of {', '.join(tests)}")

"""The reader of tables: JSON, JSON Lines, CSV and Parquet files, optionally gzipped.

`read_rows` streams a file and raises at its first error. `list_chunks` and `read_chunk` read a
file in independent parts, and report unreadable rows without stopping.
"""

import csv
import gzip
import io
import json
import math
import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped

type LocatedRow = tuple[str, Any]
"""A location such as `line 3`, and the row there."""

MAX_LINE_CHARACTERS = 2**27
MAX_DOCUMENT_BYTES = 2**30
CHUNK_BYTES = 16 * 2**20

_BATCH_BYTES = 4 * 2**20
_MAX_BATCH_ROWS = 1024
_PEEK_CHARACTERS = 2**16
_DELIMITERS = ",;\t|"
_HEADER_SEARCH_LINES = 20
_GROUPED = re.compile(r"\d{1,3}(?:[, '\u00a0\u202f]\d{3})+(?:\.\d+)?")
_AMBIGUOUS = re.compile(r"[1-9]\d?\.\d{3}|\d{3}\.000")


@dataclass(frozen=True, slots=True)
class Chunk:
    """A Parquet row group or consecutive JSON lines, in bytes `start` to `end` of `path`."""

    path: Path
    start: int
    end: int
    row_indices: range
    row_group: int | None = None


def read_rows(
    path: Path,
    id_columns: Collection[str],
    max_line_length: int = MAX_LINE_CHARACTERS,
    *,
    columns: Collection[str] | None = None,
    indices: Collection[int] | None = None,
) -> Iterator[LocatedRow]:
    """Stream the rows of `path`, or only those at `indices`, counted from 0.

    A JSON array is read into memory; any other JSON document is one row. The header of a CSV file
    is its first line with one of `id_columns`. Of a Parquet file, only `columns` are decoded.
    """
    with _translate_errors(path), _open_binary(path) as stream:
        if _has_parquet_format(path, stream):
            source = stream if isinstance(stream, gzip.GzipFile) else path
            yield from _read_parquet_rows(source, columns, indices)
            return
        with io.TextIOWrapper(stream, encoding="utf-8-sig", newline="") as text:
            if {".csv", ".tsv"} & {suffix.lower() for suffix in path.suffixes[-2:]}:
                rows = _read_csv_rows(_read_lines(text, max_line_length), id_columns)
            else:
                rows = _read_json_rows(path, text, max_line_length)
            if indices is None:
                yield from rows
            else:
                leading_rows = enumerate(islice(rows, max(indices, default=-1) + 1))
                yield from (row for index, row in leading_rows if index in indices)


def read_parquet_metadata(path: Path) -> Any:
    """Return the metadata of `path`, or None if it is not an uncompressed Parquet file."""
    with _translate_errors(path), path.open("rb") as stream:
        return _get_metadata(path) if _has_parquet_format(path, stream) else None


def list_chunks(path: Path) -> Iterator[Chunk]:
    """Partition a Parquet or JSON Lines file."""
    start, indices = 0, range(0)
    if path.suffix != ".parquet":
        with path.open("rb") as stream:
            while lines := stream.readlines(CHUNK_BYTES):
                indices = range(indices.stop, indices.stop + len(lines))
                yield Chunk(path, start, start := stream.tell(), indices)
        return
    try:
        metadata = pq.read_metadata(path)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"not a readable Parquet file: {error}") from error
    for row_group, indices in enumerate(_list_row_ranges(metadata)):
        columns = _list_column_chunks(metadata, row_group)
        start = min(column.dictionary_page_offset or column.data_page_offset for column in columns)
        size = sum(column.total_compressed_size for column in columns)
        yield Chunk(path, start, start + size, indices, row_group)


def read_chunk(table_name: str, chunk: Chunk) -> Iterator[LocatedRow | Dropped]:
    """Yield each row of `chunk`, or a `Dropped` for what is unreadable."""
    row_number = chunk.row_indices.start + 1
    if chunk.row_group is not None:
        try:
            for location, row in _read_parquet_rows(chunk.path, None, chunk.row_indices):
                yield f"{table_name}, {location}", row
                row_number += 1
        except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
            location = f"from row {row_number} to the end of row group {chunk.row_group}"
            yield Dropped("file", f"{table_name}, {location}", f"damaged: {str(error).strip()}")
        return
    with chunk.path.open("rb") as stream:
        stream.seek(chunk.start)
        for line_number, line in enumerate(islice(stream, len(chunk.row_indices)), row_number):
            if not line.strip():
                continue
            location = f"{table_name}, line {line_number}"
            try:
                yield location, json.loads(line.removesuffix(b"\n"))
            except (ValueError, RecursionError) as error:
                yield Dropped("problem", location, f"not a line of UTF-8 JSON: {error}")


@contextmanager
def locate_errors(path: Path, location: str) -> Iterator[None]:
    """Prefix the message of an `InputError` with `path` and `location`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}, {location}: {error}") from error


def get_first_present(row: dict[str, Any], keys: Iterable[str]) -> Any:
    return next((row[key] for key in keys if row.get(key) not in (None, "")), None)


def parse_number(row: dict[str, Any], *keys: str) -> float:
    """Parse the value of the first of `keys` that is present. Thousands may be grouped."""
    value = get_first_present(row, keys)
    if value is None:
        raise InputError(f"{keys[0]!r} is missing")
    text = str(value).strip()[:40]
    if isinstance(value, str) and _AMBIGUOUS.fullmatch(text):
        raise InputError(
            f"{keys[0]!r} is {text}, where the point could mark thousands; leave it out"
        )
    with suppress(ValueError):
        number = float(re.sub(r"[^\d.]", "", text) if _GROUPED.fullmatch(text) else text)
        if math.isfinite(number):
            return number
    raise InputError(f"{keys[0]!r} must be a number, not {text!r}")


def open_csv(
    lines: Iterator[str], id_columns: Collection[str], *, strict: bool = True
) -> tuple[int, list[str], Any]:
    """Find the header. Return its line number, its columns, and a `csv.reader` of the rows."""
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    for line_number, line in enumerate(islice(lines, _HEADER_SEARCH_LINES), 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            columns = [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
            while columns and not columns[-1]:
                columns.pop()
            if len(columns) > 1 and any(column in id_columns for column in columns):
                if repeated := [name for name in columns if name and columns.count(name) > 1]:
                    raise InputError(f"line {line_number}: two columns are called {repeated[0]!r}")
                is_padded = f"{delimiter} " in line  # otherwise a leading space is indentation
                reader = csv.reader(
                    lines, delimiter=delimiter, strict=strict, skipinitialspace=is_padded
                )
                return line_number, columns, reader
    raise InputError(f"line 1: found no header with a column {next(iter(id_columns))!r}")


@contextmanager
def _translate_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}, {error}") from error
    except UnicodeDecodeError as error:
        location = _locate_invalid_utf8(path)
        raise InputError(f"{path}{location} is not UTF-8; save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error
    except pa.ArrowException as error:
        raise InputError(f"{path} is damaged or not a readable Parquet file: {error}") from error
    except (EOFError, zlib.error, csv.Error) as error:
        raise InputError(f"{path} is damaged or cut short: {error}") from error


@contextmanager
def _open_binary(path: Path) -> Iterator[Any]:
    with path.open("rb") as raw:
        yield gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw


def _locate_invalid_utf8(path: Path) -> str:
    with _open_binary(path) as stream:
        lines = iter(partial(stream.readline, MAX_LINE_CHARACTERS), b"")
        for line_number, line in enumerate(lines, 1):
            if line.decode(errors="ignore").encode() != line:
                return f", line {line_number},"
    return ""


def _has_parquet_format(path: Path, stream: Any) -> bool:
    return stream.peek(4).startswith(b"PAR1") or path.suffix.lower() == ".parquet"


def _get_metadata(path: Path) -> Any:
    """Cached while the file is unchanged, since parsing it costs more than reading one row."""
    status = path.stat()
    return _parse_metadata(path.absolute(), (status.st_ino, status.st_size, status.st_ctime_ns))


@lru_cache(maxsize=1024)
def _parse_metadata(path: Path, file_version: object) -> Any:
    return pq.read_metadata(path)


def _list_row_ranges(metadata: Any) -> Iterator[range]:
    indices = range(0)
    for row_group in map(metadata.row_group, range(metadata.num_row_groups)):
        yield (indices := range(indices.stop, indices.stop + row_group.num_rows))


def _list_column_chunks(metadata: Any, row_group: int) -> list[Any]:
    return list(map(metadata.row_group(row_group).column, range(metadata.num_columns)))


def _read_parquet_rows(
    source: Path | gzip.GzipFile, columns: Collection[str] | None, indices: Collection[int] | None
) -> Iterator[LocatedRow]:
    """Decode batches of about `_BATCH_BYTES`, and skip row groups without any of `indices`."""
    metadata = _get_metadata(source) if isinstance(source, Path) else pq.read_metadata(source)
    with pq.ParquetFile(source, metadata=metadata, buffer_size=2**20, pre_buffer=False) as parquet:
        for row_group, group_indices in enumerate(_list_row_ranges(metadata)):
            selected = _intersect(group_indices, indices)
            if not selected:
                continue
            size = sum(
                column.total_uncompressed_size
                for column in _list_column_chunks(metadata, row_group)
                if columns is None or column.path_in_schema.partition(".")[0] in columns
            )
            batch_size = min(_BATCH_BYTES * len(group_indices) // (size + 1) + 1, _MAX_BATCH_ROWS)
            batches = parquet.iter_batches(batch_size, [row_group], columns, use_threads=False)
            batch_indices = range(group_indices.start)
            while batch_indices.stop <= selected[-1]:
                batch = next(batches)
                batch_indices = range(batch_indices.stop, batch_indices.stop + len(batch))
                requested = _intersect(batch_indices, indices)
                offsets = (index - batch_indices.start for index in requested)
                slices = (
                    [batch] if len(requested) == len(batch) else [batch[i : i + 1] for i in offsets]
                )
                rows = (row for batch_slice in slices for row in batch_slice.to_pylist())
                yield from zip((f"row {index + 1}" for index in requested), rows, strict=True)


def _intersect(indices: range, selection: Collection[int] | None) -> Sequence[int]:
    if selection is None:
        return indices
    if isinstance(selection, range):
        return range(max(indices.start, selection.start), min(indices.stop, selection.stop))
    return [index for index in indices if index in selection]


def _read_lines(text: IO[str], max_length: int, first_line: int = 1) -> Iterator[str]:
    lines = iter(partial(text.readline, max_length + 1), "")
    for line_number, line in enumerate(lines, first_line):
        yield _check_length(line, max_length, line_number)


def _check_length(text: str, max_length: int, line_number: int) -> str:
    if len(text) > max_length:
        raise InputError(f"line {line_number}: longer than {max_length:,} characters")
    return text


def _read_json_rows(path: Path, text: IO[str], max_length: int) -> Iterator[LocatedRow]:
    prefixes = enumerate(iter(partial(text.readline, _PEEK_CHARACTERS), ""), 1)
    first_line, line = next((prefix for prefix in prefixes if prefix[1].strip()), (0, ""))
    is_array = line.lstrip().startswith("[")
    if not is_array and not line.endswith(("\n", "\r")):
        line += text.readline(max_length)
    if is_array or line.rstrip().endswith(("{", "[")):
        if path.is_file() and _exceeds_size(path, MAX_DOCUMENT_BYTES):
            raise InputError(
                f"line {first_line}: whole-file JSON may have {MAX_DOCUMENT_BYTES:,} bytes, and "
                "this has more; save it as JSON Lines"
            )
        line += _check_length(text.read(MAX_DOCUMENT_BYTES + 1), MAX_DOCUMENT_BYTES, first_line)
        document = _parse_json(line, first_line)
        if isinstance(document, list):
            yield from ((f"item {number}", item) for number, item in enumerate(document, 1))
        else:
            yield f"line {first_line}", document
        return
    _check_length(line, max_length, first_line)
    lines = chain([line], _read_lines(text, max_length, first_line + 1))
    for line_number, line in enumerate(lines, first_line):
        if row := line.removeprefix("\ufeff").rstrip():
            yield f"line {line_number}", _parse_json(row, line_number)


def _exceeds_size(path: Path, size: int) -> bool:
    """Whether the decompressed contents of `path` have more than `size` bytes."""
    with _open_binary(path) as stream:
        stream.seek(size)
        return bool(stream.read(1))


def _parse_json(text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"line {line}: not JSON ({error.msg}: column {error.colno})") from error
    except RecursionError:
        raise InputError(f"line {first_line}: the JSON is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"line {first_line}: not readable JSON ({error})") from error


def _read_csv_rows(lines: Iterator[str], id_columns: Collection[str]) -> Iterator[LocatedRow]:
    header_line, columns, reader = open_csv(lines, id_columns)
    location = f"line {header_line + 1}"
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                if len(cells) < len(columns) or any(cells[len(columns) :]):
                    raise InputError(f"{location}: {len(cells)} cells under {len(columns)} columns")
                yield location, dict(zip(columns, cells, strict=False))
            location = f"line {header_line + reader.line_num + 1}"
    except csv.Error as error:
        raise InputError(f"{location}: not CSV ({error})") from error

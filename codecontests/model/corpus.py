"""Source files for pre-training, and the paper's filters for them."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.dataset import (
    MANIFEST,
    Dataset,
    find_single_file,
    find_split,
    resolve_dataset,
)
from codecontests.formats.hf_datasets import is_saved_dataset_dict
from codecontests.formats.table_reader import read_rows
from codecontests.model.leakage_check import is_held_out, load_training_problems, reject_held_out

MAX_FILE_BYTES = 1_000_000
MAX_LINE_CHARACTERS = 1000

# C++, C#, Go, Java, JavaScript, Lua, PHP, Python, Ruby, Rust, Scala and TypeScript.
_SOURCE_SUFFIXES = (
    *(".cpp", ".cc", ".cxx", ".hpp", ".h", ".cs", ".go", ".java"),
    *(".js", ".lua", ".php", ".py", ".rb", ".rs", ".scala", ".ts"),
)
_TABLE_SUFFIXES = (".parquet", ".jsonl", ".jsonl.gz", ".json.gz")
_TEXT_COLUMNS = ("content", "code", "text")


def list_corpus_files(data: Dataset, split: str) -> list[Path]:
    """Return the files that `read_corpus` reads."""
    return _list_source_files(data) or list(find_split(data, split).files)


def read_corpus(data: Dataset, split: str, dropped: Counter[str]) -> Iterator[str]:
    """Yield the texts of source files, of tables of them, or of the submissions in `split`."""
    reject_held_out(split)
    if files := _list_source_files(data):
        texts = (text for file in files for text in _read_texts(file, dropped))
    else:
        texts = (
            solution.source
            for problem in load_training_problems(data, split)
            for solution in problem.solutions + problem.incorrect_solutions
        )
    return _filter_texts(texts, dropped)


def normalize_newlines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def _list_source_files(data: Dataset) -> list[Path]:
    """Return source files, or else tables of them; none if `data` is a data set or a hub id."""
    path = find_single_file(data) or Path(resolve_dataset(data))
    if is_saved_dataset_dict(path):
        return []
    if not path.exists() or ((path / MANIFEST).exists() and any(path.glob("data/*.parquet"))):
        return []
    files = _list_visible_files(path) if path.is_dir() else [path]
    if sources := [file for file in files if file.suffix.lower() in _SOURCE_SUFFIXES]:
        return sources
    tables = [file for file in files if file == path or file.name.lower().endswith(_TABLE_SUFFIXES)]
    if not tables:
        raise InputError(f"{path} holds no source files, and no Parquet or JSON Lines file")
    _, first_row = next(read_rows(tables[0], _TEXT_COLUMNS), ("", {}))
    if isinstance(first_row, dict) and "solutions" in first_row:
        return []
    names = {file: str(file.relative_to(path)) if file != path else file.name for file in tables}
    training_tables = [file for file in tables if not is_held_out(names[file])]
    if not training_tables:
        reject_held_out(names[tables[0]])
    return training_tables


def _list_visible_files(directory: Path) -> list[Path]:
    return sorted(
        file
        for file in directory.rglob("*")
        if file.is_file() and not any(p.startswith(".") for p in file.relative_to(directory).parts)
    )


def _read_texts(file: Path, dropped: Counter[str]) -> Iterator[str]:
    if file.suffix.lower() not in _SOURCE_SUFFIXES:
        for location, row in read_rows(file, _TEXT_COLUMNS):
            yield _get_row_text(row, f"{file}, {location}")
    elif file.stat().st_size > MAX_FILE_BYTES:
        dropped["over 1 MB"] += 1
    else:
        try:
            yield file.read_text("utf-8")
        except UnicodeDecodeError:
            dropped["not UTF-8"] += 1


def _get_row_text(row: object, location: str) -> str:
    for column in _TEXT_COLUMNS:
        if isinstance(row, dict) and column in row and isinstance(row[column], str | None):
            return row[column] or ""
    raise InputError(
        f"{location}: a source file needs text under one of {', '.join(_TEXT_COLUMNS)}"
    )


def _filter_texts(texts: Iterable[str], dropped: Counter[str]) -> Iterator[str]:
    seen_digests: set[bytes] = set()
    for text in map(normalize_newlines, texts):
        encoded = text.encode(errors="replace")
        digest = hashlib.blake2b(b"".join(encoded.split()), digest_size=16).digest()
        if not encoded.strip():
            dropped["empty"] += 1
        elif len(encoded) > MAX_FILE_BYTES:
            dropped["over 1 MB"] += 1
        elif max(map(len, text.split("\n"))) > MAX_LINE_CHARACTERS:
            dropped["a line over 1,000 characters"] += 1
        elif digest in seen_digests:
            dropped["duplicate"] += 1
        else:
            seen_digests.add(digest)
            yield text

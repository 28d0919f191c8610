"""Shards: the files in which tasks store their results.

A shard is a ZIP file, so that one member can be read alone and corruption is detected. It is
written atomically, and named by a hash of the task's inputs and settings.
"""

import hashlib
import json
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pyarrow.fs import FileSelector, FileSystem, LocalFileSystem
from pydantic import AfterValidator, TypeAdapter

from codecontests.errors import InputError
from codecontests.file_io import add_path_to_errors
from codecontests.formats.drops import Dropped
from codecontests.formats.schema import from_row, to_row
from codecontests.problem import Problem

_RESULT = "result.json"
_DROPPED = "dropped.jsonl"
_PARTIAL_SUFFIX = ".partial"


@dataclass(frozen=True, slots=True)
class ShardMember:
    """A file inside a shard. A result refers to large values this way, so that it stays small."""

    shard_path: Annotated[str, AfterValidator(lambda _, info: info.context)]
    """Replaced by the path from which the result is read, because the directory may have moved."""
    name: str

    def read_bytes(self) -> bytes:
        with _open_archive(self.shard_path) as archive:
            return archive.read(self.name)


@dataclass(frozen=True, slots=True)
class ProblemReference:
    """A problem in a shard, with the metadata that the driver plans with."""

    member: ShardMember
    name: str
    digest: str
    size: int
    languages: list[str]
    """Of its submissions, checker and interactor; empty if it has no submissions."""

    def load_problem(self) -> Problem:
        return from_row(json.loads(self.member.read_bytes()))


@dataclass(frozen=True, slots=True)
class ShardWriter:
    path: str
    archive: ZipFile
    dropped: list[Dropped] = field(default_factory=list)
    """What the task removed from the data set."""

    def add_member(self, content: bytes, *, compress: bool = True) -> ShardMember:
        name = str(len(self.archive.infolist()))
        self.archive.writestr(name, content, ZIP_DEFLATED if compress else ZIP_STORED)
        return ShardMember(self.path, name)

    def add_problem(self, problem: Problem) -> ProblemReference:
        row = json.dumps(to_row(problem), default=datetime.isoformat).encode()
        submissions = problem.solutions + problem.incorrect_solutions
        programs = (*submissions, problem.checker, problem.interactor) if submissions else ()
        languages = sorted({program.language or "unknown" for program in programs if program})
        digest = hashlib.sha256(row).hexdigest()
        return ProblemReference(self.add_member(row), problem.name, digest, len(row), languages)

    def add_result[Result](self, result: Result, adapter: TypeAdapter[Result]) -> None:
        # Unlike pydantic's JSON encoder, `json` accepts unpaired surrogates.
        self.archive.writestr(_RESULT, json.dumps(adapter.dump_python(result, mode="json")))
        if self.dropped:
            self.archive.writestr(_DROPPED, "\n".join(map(json.dumps, map(asdict, self.dropped))))


@contextmanager
def create_shard(path: str) -> Iterator[ShardWriter]:
    """The shard appears at `path` only if the block completes."""
    filesystem, target = _resolve_path(path)
    partial_path = f"{target}.{uuid.uuid4().hex}{_PARTIAL_SUFFIX}"
    try:
        with (
            add_path_to_errors(path),
            filesystem.open_output_stream(partial_path) as file,
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            yield ShardWriter(path, archive)
        filesystem.move(partial_path, target)
    except BaseException:
        with suppress(OSError):
            filesystem.delete_file(partial_path)
        raise


def is_complete(path: str) -> bool:
    """False if the shard at `path` is missing or corrupt."""
    try:
        return bool(ShardMember(path, _RESULT).read_bytes())
    except FileNotFoundError, InputError:
        return False


def read_result[Result](path: str, adapter: TypeAdapter[Result]) -> Result:
    content = ShardMember(path, _RESULT).read_bytes()
    return adapter.validate_python(json.loads(content), context=path)


def read_dropped(path: str) -> Iterator[Dropped]:
    with _open_archive(path) as archive:
        lines = archive.read(_DROPPED).splitlines() if _DROPPED in archive.namelist() else []
    return (Dropped(**json.loads(line)) for line in lines)


def prepare_directory(directory: str) -> None:
    """Create `directory`, or delete the partial shards that killed tasks left in it."""
    filesystem, path = _resolve_path(directory)
    filesystem.create_dir(path)
    for name in list_directory(directory):
        if name.endswith(_PARTIAL_SUFFIX):
            with suppress(FileNotFoundError):
                filesystem.delete_file(f"{path}/{name}")


def delete_directory(directory: str) -> None:
    filesystem, path = _resolve_path(directory)
    filesystem.delete_dir(path)


def list_directory(directory: str) -> set[str]:
    filesystem, path = _resolve_path(directory)
    files = filesystem.get_file_info(FileSelector(path, allow_not_found=True))
    return {file.base_name for file in files}


@contextmanager
def _open_archive(path: str) -> Iterator[ZipFile]:
    filesystem, target = _resolve_path(path)
    status = filesystem.get_file_info(target)
    try:
        yield _get_cached_archive(path, (status.size, status.mtime_ns))
    except (BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is corrupt ({error}): delete it and run again") from error


@lru_cache(maxsize=16)
def _get_cached_archive(path: str, file_version: object) -> ZipFile:
    """Opening lists every member, so opening once for each member would be quadratic."""
    filesystem, target = _resolve_path(path)
    return ZipFile(filesystem.open_input_file(target))


def _resolve_path(path: str) -> tuple[Any, str]:
    return FileSystem.from_uri(path) if "://" in path else (LocalFileSystem(), path)

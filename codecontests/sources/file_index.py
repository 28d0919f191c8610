"""A source's files in directories and archives, grouped by problem.

Each directory or archive is read once into an SQLite index, from which any worker can fetch one
problem's files. An archive's index stores the data, and a directory's only the paths. Member paths
are only keys in the index, so they cannot cause path traversal.
"""

import hashlib
import os
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.problem import Problem
from codecontests.sources.archives import is_archive, read_file, read_members
from codecontests.sources.contract import Reference, fingerprint

type PathClassifier = Callable[[str], tuple[str, str] | None]
"""Maps a file's path to its group key and its name in the group, or to None to skip it.

The path starts with the name of the source's directory or archive.
"""

_INDEX_VERSION = 1
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA page_size = 16384;
    CREATE TABLE origin (stamp);
    CREATE TABLE files (key, name, path, data);
    CREATE TABLE bundles (key, digest);
    CREATE TABLE dropped (kind, name, reason, problem);
"""


class IndexedFile(NamedTuple):
    key: str
    name: str
    data: bytes
    path: bytes | None = None
    """The file's path, if the data can be read again and need not be stored in the index."""


type FileScanner = Callable[[Path], Iterable[IndexedFile | Dropped]]


@dataclass(frozen=True, slots=True)
class FileGroup:
    key: str
    fingerprint: str
    indexes: tuple[Path, ...]

    def iter_files(self) -> Iterator[tuple[str, bytes]]:
        """Yield each file's name and contents."""
        for index in self.indexes:
            with closing(_open_index(index)) as database:
                query = "SELECT name, path, data FROM files WHERE key = ? ORDER BY name, path"
                for name, path, data in database.execute(query, (self.key,)):
                    yield name, data if path is None else read_file(path)

    def read_files(self) -> dict[str, bytes]:
        """Return contents by name. A directory's file takes precedence over an archive's."""
        return dict(self.iter_files())


def decode_text(data: bytes) -> str:
    """Decode UTF-8 with Unix line endings. Invalid bytes, mostly in comments, are replaced."""
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\r", "\n")


def list_file_groups(
    location: str, scratch: Path, classify: PathClassifier
) -> tuple[list[FileGroup], list[Dropped]]:
    """Group the files of an archive, or of a directory and its top-level archives."""
    return group_files(
        _list_containers(Path(location).expanduser()), scratch, partial(_scan_container, classify)
    )


def list_problem_directories(
    pattern: re.Pattern[str],
    read: Callable[[FileGroup], Iterable[Problem | Dropped]],
    location: str,
    scratch: Path,
) -> list[Reference | Dropped]:
    """List a source with one directory per problem. `pattern` captures directory and file name."""

    def classify_path(path: str) -> tuple[str, str] | None:
        match = pattern.search(path)
        return (match[1], match[2]) if match else None

    groups, dropped = list_file_groups(location, scratch, classify_path)
    return [
        *dropped,
        *(Reference(group.key, group.fingerprint, partial(read, group)) for group in groups),
    ]


def group_files(
    containers: Iterable[Path], scratch: Path, scan: FileScanner
) -> tuple[list[FileGroup], list[Dropped]]:
    """Group the files that `scan` yields for each container, by key."""
    digests: Counter[str] = Counter()
    indexes = defaultdict(list)
    dropped = []
    for container in containers:
        try:
            index = _build_index(container, scratch, scan)
        except InputError as error:
            dropped.append(Dropped("file", container.name, str(error)))
            continue
        with closing(_open_index(index)) as database:
            query = "SELECT * FROM dropped ORDER BY name"
            dropped += [Dropped(*row) for row in database.execute(query)]
            for key, digest in database.execute("SELECT * FROM bundles"):
                digests[key] += int(digest)
                indexes[key].append(index)
    groups = [
        FileGroup(key, fingerprint([b"%x" % digests[key]]), tuple(indexes[key]))
        for key in sorted(digests)
    ]
    return groups, dropped


def _list_containers(location: Path) -> list[Path]:
    if not location.exists():
        raise InputError(f"{location}: no such file or directory")
    location = Path(os.path.abspath(location))
    if location.is_dir():
        return [*sorted(filter(is_archive, location.iterdir())), location]
    if not is_archive(location):
        raise InputError(f"{location}: expected a directory, or a tar or zip archive")
    return [location]


def _scan_container(classify: PathClassifier, container: Path) -> Iterator[IndexedFile | Dropped]:
    directory = f"{container}/" if container.is_dir() else None
    label = container.name if directory else container.stem.removesuffix(".tar")

    def classify_member(path: str) -> tuple[str, str] | None:
        path = f"{label}/{path}".encode(errors="replace").decode()
        return None if "/._" in path else classify(path)  # macOS adds a ._ metadata file

    for member in read_members(container, classify_member):
        if isinstance(member, Dropped):
            yield member
        elif key_and_name := classify_member(member.path):
            yield IndexedFile(
                *key_and_name,
                member.data,
                os.fsencode(directory + member.path) if directory else None,
            )


def _build_index(container: Path, scratch: Path, scan: FileScanner) -> Path:
    """Index a container, unless it is a file that has not changed since the last time."""
    name = fingerprint([bytes(container)])[:16]
    index = scratch / f"{name}.v{_INDEX_VERSION}.sqlite"
    status = container.stat()
    file_version = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    if container.is_file() and index.exists():
        with closing(_open_index(index)) as database:
            if database.execute("SELECT stamp FROM origin").fetchone() == (file_version,):
                return index
    scratch.mkdir(parents=True, exist_ok=True)
    temporary_path = index.with_suffix(".part")
    temporary_path.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(f"{temporary_path.as_uri()}?nolock=1", uri=True)) as database:
            database.executescript(_SCHEMA)
            database.execute("INSERT INTO origin VALUES (?)", (file_version,))
            _populate_index(database, scan(container))
            database.commit()
        return temporary_path.replace(index)
    except sqlite3.OperationalError as error:
        raise OSError(f"cannot write {temporary_path}: {error}") from error
    finally:
        temporary_path.unlink(missing_ok=True)


def _populate_index(database: sqlite3.Connection, files: Iterable[IndexedFile | Dropped]) -> None:
    # Digests are summed, so that a group's does not depend on the order of its files.
    digests: Counter[str] = Counter()
    for file in files:
        if isinstance(file, Dropped):
            database.execute("INSERT INTO dropped VALUES (?, ?, ?, ?)", astuple(file))
            continue
        key, name, data, path = file
        digests[key] += int.from_bytes(hashlib.sha256(b"%b\0%b" % (name.encode(), data)).digest())
        row = (key, name, path, None if path else data)
        database.execute("INSERT INTO files VALUES (?, ?, ?, ?)", row)
    database.execute("CREATE INDEX by_key ON files (key, name, path)")
    sums = ((key, str(digest)) for key, digest in digests.items())
    database.executemany("INSERT INTO bundles VALUES (?, ?)", sums)


def _open_index(index: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{index.as_uri()}?immutable=1", uri=True)

"""Stream the files of a directory or the members of an archive, without extracting them."""

import gzip
import lzma
import os
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped

MAX_FILE_BYTES = 256 * 2**20
_ZIP_SUFFIXES = (".zip", ".kpp")
_TAR_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_ARCHIVE_ERRORS = (
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
)
_NOT_REGULAR_FILE = "a link or special file, which is not followed"


class ArchiveMember(NamedTuple):
    path: str
    """Relative to the directory or archive."""
    data: bytes


type PathFilter = Callable[[str], object]


def is_archive(path: Path) -> bool:
    return not path.name.startswith(".") and path.name.lower().endswith(
        _ZIP_SUFFIXES + _TAR_SUFFIXES
    )


def read_members(container: Path, path_filter: PathFilter) -> Iterator[ArchiveMember | Dropped]:
    """Yield the files that `path_filter` accepts, and a `Dropped` for unreadable or unsafe ones."""
    if container.is_dir():
        return _read_directory(container, path_filter)
    if container.name.lower().endswith(_ZIP_SUFFIXES):
        return _read_zip(container, path_filter)
    return _read_tar(container, path_filter)


def _read_member(
    container: Path, path: str, size: int | None, read: Callable[[], bytes]
) -> ArchiveMember | Dropped:
    """`size` is None for anything but a regular file."""
    if size is None:
        reason = _NOT_REGULAR_FILE
    elif size > MAX_FILE_BYTES:
        reason = f"larger than {MAX_FILE_BYTES >> 20} MiB"
    else:
        try:
            return ArchiveMember(path, read())
        except (*_ARCHIVE_ERRORS, RuntimeError) as error:  # RuntimeError: an encrypted zip member
            reason = f"cannot be read: {error}"
    return Dropped("file", f"{container.name}/{path}", reason)


def _normalize_path(name: str) -> str:
    """Return `name` with forward slashes, as valid Unicode."""
    return name.replace("\\", "/").removeprefix("./").encode(errors="replace").decode()


def _detect_path_traversal(archive: Path, path: str) -> Dropped | None:
    if path.startswith("/") or ".." in path.split("/"):
        return Dropped("file", f"{archive.name}/{path}", "its path leaves the archive's folder")
    return None


def _read_directory(root: Path, path_filter: PathFilter) -> Iterator[ArchiveMember | Dropped]:
    pending = [""]
    while pending:
        directory = pending.pop()
        try:
            entries = list(os.scandir(root / directory))
        except OSError as error:
            yield Dropped("file", f"{root.name}/{directory}", f"cannot be read: {error.strerror}")
            continue
        for entry in entries:
            path = directory + entry.name
            # Only top-level symlinks are followed: users assemble a source from linked directories.
            if entry.is_dir(follow_symlinks=not directory):
                pending += [] if entry.name.startswith(".") else [path + "/"]
            elif path_filter(path):
                yield _read_member(
                    root, path, _get_file_size(root, entry), partial(read_file, entry.path)
                )


def _get_file_size(root: Path, entry: os.DirEntry[str]) -> int | None:
    if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(root.resolve()):
        return None
    return entry.stat().st_size if os.path.isfile(entry) else None


def read_file(path: str | bytes) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def _read_zip(archive_path: Path, path_filter: PathFilter) -> Iterator[ArchiveMember | Dropped]:
    try:
        archive = zipfile.ZipFile(archive_path)
    except _ARCHIVE_ERRORS as error:
        raise InputError(f"not a zip archive: {error}") from error
    with archive:
        for entry in archive.infolist():
            path = _normalize_path(entry.filename)
            if traversal := _detect_path_traversal(archive_path, path):
                yield traversal
            elif not entry.is_dir() and path_filter(path):
                size = None if stat.S_ISLNK(entry.external_attr >> 16) else entry.file_size
                yield _read_member(archive_path, path, size, partial(archive.read, entry))


def _read_tar(archive_path: Path, path_filter: PathFilter) -> Iterator[ArchiveMember | Dropped]:
    path = "the start"
    try:
        # Without ignore_zeros, tarfile takes a damaged header for the end of the archive.
        with tarfile.open(archive_path, ignore_zeros=True) as archive:
            end = 0
            while entry := archive.next():
                archive.members.clear()  # type: ignore[attr-defined]  # it would keep millions
                if entry.offset != end:
                    yield Dropped(
                        "file", archive_path.name, f"skipped a damaged member: the one after {path}"
                    )
                path, end = _normalize_path(entry.name), archive.offset
                if traversal := _detect_path_traversal(archive_path, path):
                    yield traversal
                elif not entry.isdir() and path_filter(path):
                    size = entry.size if entry.isreg() and not entry.issparse() else None
                    yield _read_member(
                        archive_path, path, size, partial(_read_tar_member, archive, entry)
                    )
    except gzip.BadGzipFile as error:
        raise InputError(f"damaged, and any member may be wrong: {error}") from error
    except _ARCHIVE_ERRORS as error:
        cause = str(error).splitlines()[0].rstrip(":")
        yield Dropped(
            "file", archive_path.name, f"cannot be read to its end: {cause}, after {path}"
        )


def _read_tar_member(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> bytes:
    """Read a member directly from the stream, which is faster than `extractfile`."""
    assert archive.fileobj is not None
    archive.fileobj.seek(entry.offset_data)
    data = archive.fileobj.read(entry.size)
    if len(data) < entry.size:
        raise EOFError("the archive ends inside it")
    return data

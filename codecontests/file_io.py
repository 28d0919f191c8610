"""Text file reads, atomic file writes and inter-process locks."""

import errno
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from codecontests.errors import InputError


@contextmanager
def add_path_to_errors(path: Path | str) -> Iterator[None]:
    """Set `filename` on a disk-full error. A failed write, unlike a failed open, has none."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            error.filename = error.filename or os.fspath(path)
        raise


@contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which is synced and renamed to `path` on success.

    Concurrent writers of `path` are serialized, and reuse the temporary file of a killed writer.
    """
    temporary_path = path.with_name(f".{path.name}.unfinished")
    with add_path_to_errors(path), _lock_file(temporary_path):
        try:
            yield temporary_path
            with temporary_path.open("rb") as file:
                os.fsync(file.fileno())
        except BaseException:
            temporary_path.unlink(missing_ok=True)
            raise
        temporary_path.replace(path)


@contextmanager
def _lock_file(path: Path) -> Iterator[None]:
    while True:
        with path.open("ab") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                is_current = os.path.samestat(os.fstat(file.fileno()), path.stat())
            except FileNotFoundError:
                continue
            if is_current:
                file.truncate(0)
                yield
                return


def read_utf8(path: Path, max_characters: int = -1) -> str:
    """Return up to `max_characters` of the text in `path`, without a byte order mark."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(max_characters)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8; save it as UTF-8") from error


def write_atomically(path: Path, text: str) -> None:
    with replace_atomically(path) as temporary_path:
        temporary_path.write_text(text, encoding="utf-8")


def lock_or_raise(file: IO[str], message: str) -> None:
    """Lock `file` exclusively until it is closed. Raise `message` if it is already locked."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise InputError(message) from None


def check_output_directory(directory: Path) -> None:
    if directory.exists() and not directory.is_dir():
        raise InputError(f"{directory} is a file; the output must be a directory")


@contextmanager
def lock_directory(directory: Path, lock_name: str) -> Iterator[None]:
    """Lock `directory` against other commands with the file `lock_name` inside it."""
    check_output_directory(directory)
    (directory / lock_name).parent.mkdir(parents=True, exist_ok=True)
    with add_path_to_errors(directory), (directory / lock_name).open("w") as file:
        lock_or_raise(file, f"another command is writing {directory}")
        yield

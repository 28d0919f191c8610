"""Distinguish a GCC failure that the host caused from one that the source caused."""

import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from judge.languages.toolchain import CompileError
from judge.verdicts import JudgeError

# Anchored at the end of stderr, since a source can put any text into an earlier diagnostic.
# A crash, the CPU limit and the file size limit can be due to the source, so are excluded.
_HOST_FAULT = re.compile(
    rb"""^[\w+.-]+:\ (?:fatal\ error|internal\ compiler\ error):\ (
        (?!Segmentation|Aborted|CPU\ time|File\ size)[\w /-]+\ signal\ terminated\ program\ [\w+.-]+
        | \S+\ terminated\ with\ signal\ (?!(?:6|11|24|25)\ )\d+\ \[[\w /-]+\](?:,\ core\ dumped)?
        | .*(?:fork|posix_spawnp?):\ (?:Resource\ temporarily\ unavailable|Cannot\ allocate\ memory)
    )\n(?:compilation\ terminated\.\n|Please\ submit\ .*\n(?:(?:with|See|Please)\ .*\n)*)?\Z""",
    re.MULTILINE | re.VERBOSE,
)
_ASSEMBLER_ERROR = re.compile(rb"Assembler messages:|out of memory allocating")
_CRASH = re.compile(rb"internal compiler error|terminated with signal")
_RESOURCE_LIMIT = re.compile(rb"(CPU time|File size) limit exceeded")


def find_host_fault(exit_code: int, stderr: bytes) -> str | None:
    """Describe the external signal or failed fork that stopped the compiler, if there was one."""
    if exit_code < 0:
        return f"the driver was terminated by signal {-exit_code}"
    if not (match := _HOST_FAULT.search(stderr)):
        return None
    if match[1].startswith(b"Broken pipe") and _ASSEMBLER_ERROR.search(stderr):
        return None  # the assembler rejected its input, and exited before the compiler did
    return match[1].decode(errors="replace")


def has_crashed(stderr: bytes) -> bool:
    """Whether a tool crashed. Only a second run shows whether the source is the cause."""
    return bool(_CRASH.search(stderr)) and not _RESOURCE_LIMIT.search(stderr)


def record_checksum(path: Path) -> None:
    """Flush the precompiled header at `path`, and write its metadata and checksum beside it."""
    with open(path, "rb") as file:
        os.fsync(file.fileno())
    version = _get_file_version(path)
    _get_checksum_path(path).write_text(f"{version} {_compute_checksum(path, version)}")


@contextmanager
def verify_on_error(path: Path) -> Iterator[None]:
    """Replace a CompileError with JudgeError if the header at `path` is corrupt or has changed."""
    version = _get_file_version(path)
    try:
        yield
    except CompileError:
        if _get_file_version(path) == version:
            if is_intact(path, verify_content=True):
                raise
            _get_checksum_path(path).unlink(missing_ok=True)  # so that the retry rebuilds it
        raise JudgeError(f"the precompiled header {path} was corrupt") from None


def is_intact(path: Path, *, verify_content: bool) -> bool:
    """Whether `path` is as `record_checksum` found it.

    The content, about 100 MiB, is read only if `verify_content` is set or the metadata differs.
    """
    with suppress(OSError, ValueError):
        recorded_version, checksum = _get_checksum_path(path).read_text().split()
        version = _get_file_version(path)
        if version == recorded_version and not verify_content:
            return True
        return _compute_checksum(path, version) == int(checksum)
    return False


def _get_file_version(path: Path) -> str:
    """Return a string that changes whenever `path` is written, replaced or removed."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return ""
    return f"{status.st_ino}:{status.st_size}:{status.st_ctime_ns}"


def _get_checksum_path(path: Path) -> Path:
    return path.with_suffix(".checksum")


@cache
def _compute_checksum(path: Path, version: str) -> int:
    """`version` is only part of the memoization key."""
    checksum = 0
    with open(path, "rb") as file:
        while chunk := file.read(2**20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum

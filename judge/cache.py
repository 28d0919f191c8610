"""A content-addressed disk cache of compiled programs, shared between processes."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

MAX_BYTES = 8 * 2**30
_SHARD_COUNT = 256


def get_cache_directory() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "codecontests")
    return Path(os.environ.get("CODECONTESTS_CACHE") or default).absolute()


def compute_content_key(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def load_entry(key: str) -> bytes | None:
    with suppress(OSError):
        path = _get_entry_path(key)
        os.utime(path)
        entry = path.read_bytes()
        if entry[:32] == hashlib.sha256(entry[32:]).digest():  # a crash can truncate the file
            return entry[32:]
    return None


def store_entry(key: str, content: bytes) -> None:
    """Store `content` under `key`. Write errors are ignored: they only cause a cache miss."""
    path = _get_entry_path(key)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        _evict_entries(path.parent)
        with tempfile.NamedTemporaryFile(dir=path.parent) as file:
            file.write(hashlib.sha256(content).digest() + content)
            file.flush()
            path.unlink(missing_ok=True)
            os.link(file.name, path)


def _get_entry_path(key: str) -> Path:
    return get_cache_directory() / "programs" / key[:2] / key[2:]


def _evict_entries(shard_directory: Path) -> None:
    """Delete the least recently used entries that exceed one shard's fraction of `MAX_BYTES`."""
    remaining_bytes = MAX_BYTES // _SHARD_COUNT
    for entry in sorted(os.scandir(shard_directory), key=lambda entry: -entry.stat().st_mtime):
        remaining_bytes -= entry.stat().st_size
        if remaining_bytes < 0:
            os.unlink(entry)

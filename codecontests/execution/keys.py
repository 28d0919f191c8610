"""The key function of caches and resumable work."""

import hashlib


def compute_key(*parts: object) -> bytes:
    """A 16-byte hash of `repr(parts)`. Each part's `repr` must be the same in every process."""
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).digest()[:16]

"""Select the parts of a text that may share a long substring with some programs.

An n-gram is a byte sequence whose length is a power of two. The programs' n-grams are hashed at
every offset, and the text's at every eighth. A common substring is covered, except for up to seven
bytes at each end, by n-grams of the text that are all in the hash table. Hash collisions cause only
false positives.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

_WORD_BYTES = 8
_NGRAM_SIZES = (1, 2, 4, 8, 16, 32, 64, 128, 256)
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SLOTS_PER_NGRAM = 64
_MAX_TABLE_BITS = 28

type Hashes = NDArray[np.uint64]


class NgramFilter:
    def __init__(self, queries: Iterable[tuple[bytes, int]]) -> None:
        """`queries` pairs each program with the minimum length of a match."""
        groups = defaultdict(list)
        for program, length in queries:
            size = max(size for size in _NGRAM_SIZES if size + _get_stride(size) - 1 <= length)
            groups[size].append((program, length))
        self._tables = [_NgramTable(size, groups[size]) for size in sorted(groups)]

    def find_candidates(self, text: bytes) -> Iterator[bytes]:
        """Yield parts of `text` such that every match is contained in one of them."""
        spans = [table.find_spans(text) for table in self._tables]
        if not spans:
            return
        starts, ends = (np.sort(np.concatenate(side)) for side in zip(*spans, strict=True))
        is_disjoint = starts[1:] >= ends[:-1]
        starts, ends = (
            np.append(starts[:1], starts[1:][is_disjoint]),
            np.append(ends[:-1][is_disjoint], ends[-1:]),
        )
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            yield text[start:end]


class _NgramTable:
    """A hash table of the n-grams of one size, for the programs that use that size."""

    def __init__(self, size: int, queries: list[tuple[bytes, int]]) -> None:
        self._size, self._stride = size, _get_stride(size)
        hashes = _hash_ngrams(b"\n".join(program for program, _ in queries), size, 1)
        bits = min((len(hashes) * _SLOTS_PER_NGRAM).bit_length(), _MAX_TABLE_BITS)
        self._shift = np.uint64(64 - bits)
        # Each slot holds the minimum number of consecutive hits in a match with its n-gram.
        required_hits = [min((length - size + 1) // self._stride, 255) for _, length in queries]
        lengths = [len(program) + 1 for program, _ in queries]
        hits_by_offset = np.repeat(required_hits, lengths)[: len(hashes)]
        order = np.argsort(hits_by_offset.astype(np.uint8), kind="stable")[::-1]
        self._table = np.zeros(2**bits, np.uint8)
        self._table[self._get_slots(hashes)[order]] = hits_by_offset[order]

    def find_spans(self, text: bytes) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        required_hits = self._table.take(
            self._get_slots(_hash_ngrams(text, self._size, self._stride))
        )
        edges = np.flatnonzero(np.diff(required_hits > 0, prepend=False, append=False))
        run_starts, run_ends = edges[::2], edges[1::2]
        # A miss underflows to 255, so the gaps between runs do not affect the minimum.
        long_enough = run_ends - run_starts > np.minimum.reduceat(
            required_hits - np.uint8(1), run_starts
        )
        starts = (run_starts[long_enough] - 1) * self._stride + 1
        return starts.clip(0), run_ends[long_enough] * self._stride + self._size - 1

    def _get_slots(self, hashes: Hashes) -> NDArray[np.int64]:
        return (hashes >> self._shift).view(np.int64)


def _get_stride(size: int) -> int:
    """Short n-grams are rarely needed, and are hashed at every offset."""
    return 1 if size <= _WORD_BYTES else _WORD_BYTES


def _hash_ngrams(text: bytes, size: int, stride: int) -> Hashes:
    """Hash the n-gram at every `stride`th offset, by repeated doubling from machine words."""
    width = min(size, _WORD_BYTES)
    count = max(0, (len(text) - width) // stride + 1)
    hashes: Hashes = np.ndarray(count, f"u{width}", text, strides=(stride,)) * _HASH_MULTIPLIER
    while width < size:
        left, right = hashes[: -width // stride], hashes[width // stride :]
        hashes = ((left ^ (left >> np.uint64(29))) * _HASH_MULTIPLIER + right) * _HASH_MULTIPLIER
        width *= 2
    return hashes

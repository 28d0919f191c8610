"""Find each program's longest common substring with the training text, ignoring whitespace.

A suffix array gives exact results, but processes only a few megabytes a second. The training text
is therefore streamed through an n-gram filter, which discards text that cannot improve on any
program's longest match so far. Only the remainder is sorted. Memory use is independent of the size
of the training text.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from codecontests.analysis.ngram_filter import NgramFilter
from codecontests.errors import require_extra

_BLOCK_BYTES = 2**18
_MIN_FLUSH_BYTES = 2**21
"""Candidates are buffered up to this size, or the programs' total size if that is larger."""
_PROGRAM_BYTES = 2**25
"""Each batch of programs of this size takes one pass over the training text."""

_WHITESPACE = b" \t\n\r\f\v"
# The separators differ, so that no match spans two texts.
_PROGRAM_SEPARATOR, _TRAINING_SEPARATOR = b"\n", b" "

type Integers = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class LongestMatch:
    length: int
    """In bytes of UTF-8, without whitespace."""
    share: float
    """`length` as a fraction of the program's length."""
    passage: str


def find_longest_matches(
    programs: Sequence[str], read_training: Callable[[], Iterable[str]]
) -> list[LongestMatch]:
    """Return a match for each of `programs`. `read_training` may be called more than once."""
    require_extra("analyze")
    stripped = list(map(_remove_whitespace, programs))
    matches: dict[bytes, LongestMatch] = {}
    for batch in _batch_by_size(dict.fromkeys(stripped), _PROGRAM_BYTES):
        search = _SubstringSearch(batch)
        for block in _batch_by_size(map(_remove_whitespace, read_training()), _BLOCK_BYTES):
            search.add_block(_TRAINING_SEPARATOR.join(block))
        matches.update(zip(batch, search.collect_matches(), strict=True))
    return [matches[program] for program in stripped]


class _SubstringSearch:
    def __init__(self, programs: list[bytes]) -> None:
        self._programs = programs
        self._longest = [b""] * len(programs)
        self._filter: NgramFilter | None = None
        self._candidates: dict[bytes, None] = {}
        self._buffered_bytes = 0
        self._flush_bytes = max(_MIN_FLUSH_BYTES, sum(map(len, programs)))

    def add_block(self, block: bytes) -> None:
        candidates = self._filter.find_candidates(block) if self._filter else [block]
        new_candidates = dict.fromkeys(
            candidate for candidate in candidates if candidate not in self._candidates
        )
        self._candidates |= new_candidates
        self._buffered_bytes += sum(map(len, new_candidates))
        if self._buffered_bytes >= self._flush_bytes:
            self._flush_candidates()
            pairs = zip(self._programs, map(len, self._longest), strict=True)
            self._filter = NgramFilter(
                [(program, n + 1) for program, n in pairs if n < len(program)]
            )

    def collect_matches(self) -> Iterator[LongestMatch]:
        self._flush_candidates()
        for program, passage in zip(self._programs, self._longest, strict=True):
            fraction = len(passage) / max(len(program), 1)
            yield LongestMatch(len(passage), fraction, passage.decode(errors="ignore"))

    def _flush_candidates(self) -> None:
        if not self._buffered_bytes:
            return
        training = _TRAINING_SEPARATOR.join(self._candidates)
        self._candidates, self._buffered_bytes = {}, 0
        lengths = _compute_match_lengths(_PROGRAM_SEPARATOR.join([*self._programs, b""]), training)
        start = 0
        for index, program in enumerate(self._programs):
            program_lengths = lengths[start : start + len(program) + 1]
            offset = int(program_lengths.argmax())
            if program_lengths[offset] > len(self._longest[index]):
                self._longest[index] = program[offset : offset + program_lengths[offset]]
            start += len(program_lengths)


def _compute_match_lengths(programs: bytes, training: bytes) -> Integers:
    """For each offset in `programs`, return the length of its longest match in `training`."""
    from pydivsufsort import divsufsort, kasai

    text = np.frombuffer(bytearray(programs + training), np.uint8)
    suffixes = divsufsort(text)
    lcp = kasai(text, suffixes)
    lcp[-1] = 0
    is_training = suffixes >= len(programs)
    above = _compute_training_lcp(np.roll(lcp, 1), is_training)
    below = _compute_training_lcp(lcp[::-1], is_training[::-1])[::-1]
    lengths = np.empty(len(programs), np.int64)
    lengths[suffixes[~is_training]] = np.maximum(above, below)
    return lengths


def _compute_training_lcp(lcp: Integers, is_training: NDArray[np.bool_]) -> Integers:
    """Return each program suffix's common prefix length with the preceding training suffix.

    This is a running minimum of `lcp` that restarts at each training suffix. Subtracting an
    increasing offset from each segment computes all segments in one pass.
    """
    program_indices = np.flatnonzero(~is_training)
    offsets = (program_indices - np.arange(len(program_indices))) * len(is_training)
    lengths: Integers = np.minimum.accumulate(lcp[program_indices] - offsets) + offsets
    return lengths


def _remove_whitespace(source: str) -> bytes:
    return source.encode(errors="replace").translate(None, _WHITESPACE)


def _batch_by_size(texts: Iterable[bytes], size: int) -> Iterator[list[bytes]]:
    batch, total = [], 0
    for text in texts:
        batch.append(text)
        total += len(text)
        if total >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch

"""Random values that are the same on every machine and Python version.

The `random` module may change its algorithms between versions. SHAKE-128 cannot.
"""

import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_128

_BUFFER_WORDS = 1024
_MAX_ONE_WORD_SPAN = 2**56
"""Reducing a 64-bit word modulo a larger span would be noticeably biased."""

TREE_SHAPES = ("random", "banded", "deep", "path", "star", "binary", "caterpillar", "broom")


class Random:
    """All ranges include both ends. Vertices are numbered from 1."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._block_count = 0
        self._buffer: list[int] = []

    def draw_int(self, low: int, high: int) -> int:
        span = high - low + 1
        if span < 1:
            raise ValueError(f"the range {low}..{high} is empty")
        value = self._draw_word()
        if span > _MAX_ONE_WORD_SPAN:
            for _ in range(span.bit_length() // 64 + 1):
                value = value << 64 | self._draw_word()
        return low + value % span

    def draw_ints(self, count: int, low: int, high: int) -> list[int]:
        span = high - low + 1
        if not 0 < span <= _MAX_ONE_WORD_SPAN:
            return [self.draw_int(low, high) for _ in range(count)]
        return [low + word % span for word in self._draw_words(count)]

    def draw_log_int(self, low: int, high: int) -> int:
        """An integer whose distance from `low` has a uniformly distributed bit length."""
        bit_count = self.draw_int(0, (high - low).bit_length())
        return low + self.draw_int((1 << bit_count) >> 1, min((1 << bit_count) - 1, high - low))

    def draw_bool(self, probability: float = 0.5) -> bool:
        return self._draw_word() < probability * 2**64

    def draw_element[T](self, options: Sequence[T]) -> T:
        return options[self._draw_word() % len(options)]

    def draw_elements[T](self, count: int, options: Sequence[T]) -> list[T]:
        size = len(options)
        return [options[word % size] for word in self._draw_words(count)]

    def draw_string(self, length: int, alphabet: str) -> str:
        return "".join(self.draw_elements(length, alphabet))

    def draw_shuffled[T](self, elements: Iterable[T]) -> list[T]:
        result = list(elements)
        for index, word in enumerate(self._draw_words(len(result))):
            other = word % (index + 1)
            result[index], result[other] = result[other], result[index]
        return result

    def draw_permutation(self, size: int) -> list[int]:
        return self.draw_shuffled(range(1, size + 1))

    def draw_distinct(self, count: int, low: int, high: int) -> list[int]:
        """`count` different integers, in random order."""
        if count > high - low + 1:
            raise ValueError(f"the range {low}..{high} has fewer than {count} integers")
        if 2 * count > high - low:
            return self.draw_shuffled(range(low, high + 1))[:count]
        values: dict[int, None] = {}
        while len(values) < count:
            values |= dict.fromkeys(self.draw_ints(count - len(values), low, high))
        return list(values)

    def draw_partition(self, total: int, count: int, minimum: int = 1) -> list[int]:
        """`count` integers of at least `minimum` whose sum is `total`."""
        spare = total - count * minimum
        cuts = [0, *sorted(self.draw_ints(count - 1, 0, spare)), spare]
        return [minimum + cuts[index + 1] - cuts[index] for index in range(count)]

    def draw_parents(self, size: int, shape: str = "random") -> list[int]:
        """The parents of vertices 2 to `size`, each below its child. See `TREE_SHAPES`."""
        spine = max(1, size // 2)
        choose_parent = {
            "random": lambda vertex, word: 1 + word % (vertex - 1),
            "banded": lambda vertex, word: max(1, vertex - 1 - word % (1 + size // 256)),
            "deep": lambda vertex, word: max(1, vertex - 1 - word % 4),
            "path": lambda vertex, word: vertex - 1,
            "star": lambda vertex, word: 1,
            "binary": lambda vertex, word: vertex // 2,
            "caterpillar": lambda vertex, word: vertex - 1 if vertex <= spine else 1 + word % spine,
            "broom": lambda vertex, word: min(vertex - 1, spine),
        }[shape]
        return list(map(choose_parent, range(2, size + 1), self._draw_words(size - 1)))

    def draw_tree(self, size: int, shape: str = "random") -> list[tuple[int, int]]:
        """A tree's edges in random order and direction. Vertex 1 is the root of `shape`."""
        labels = [0, 1, *self.draw_shuffled(range(2, size + 1))]
        parents = enumerate(self.draw_parents(size, shape), 2)
        return self._shuffle_edges([(labels[child], labels[parent]) for child, parent in parents])

    def draw_graph(
        self, size: int, edge_count: int, *, connected: bool = False
    ) -> list[tuple[int, int]]:
        """The edges of an undirected graph with no loops and no repeated edges."""
        if not connected * (size - 1) <= edge_count <= size * (size - 1) // 2:
            raise ValueError(f"no such graph has {size} vertices and {edge_count} edges")
        tree = self.draw_tree(size) if connected else []
        edges = {(min(edge), max(edge)): None for edge in tree}
        while missing_count := edge_count - len(edges):
            firsts, seconds = (self.draw_ints(missing_count, 1, size) for _ in range(2))
            pairs = zip(firsts, seconds, strict=True)
            edges |= {(u, v) if u < v else (v, u): None for u, v in pairs if u != v}
        return self._shuffle_edges(list(edges))

    def _shuffle_edges(self, edges: list[tuple[int, int]]) -> list[tuple[int, int]]:
        pairs = zip(self.draw_shuffled(edges), self._draw_words(len(edges)), strict=True)
        return [(v, u) if word & 1 else (u, v) for (u, v), word in pairs]

    def _draw_word(self) -> int:
        if not self._buffer:
            self._buffer += self._draw_words(_BUFFER_WORDS)
        return self._buffer.pop()

    def _draw_words(self, count: int) -> tuple[int, ...]:
        self._block_count += 1
        block = shake_128(f"{self._seed}/{self._block_count}".encode()).digest(8 * count)
        return struct.unpack(f"<{count}Q", block)

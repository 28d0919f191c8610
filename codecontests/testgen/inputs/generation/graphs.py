"""Trees and graphs on the vertices 0..n-1."""

from collections.abc import Callable
from itertools import combinations
from random import Random

type Edge = tuple[int, int]

TREE_SHAPES: dict[str, Callable[[Random, int, int], int]] = {
    "random tree": lambda rng, vertex, n: rng.randrange(0, vertex),
    "path": lambda rng, vertex, n: vertex - 1,
    "star": lambda rng, vertex, n: 0,
    "binary": lambda rng, vertex, n: (vertex - 1) // 2,
    "caterpillar": lambda rng, vertex, n: max(0, vertex - 2 + vertex % 2),
    "broom": lambda rng, vertex, n: min(vertex - 1, n // 2),
    "deep": lambda rng, vertex, n: rng.randrange(max(0, vertex - 3), vertex),
    "spider": lambda rng, vertex, n: max(0, vertex - max(2, int(n**0.5))),
}
"""Functions that return the parent of `vertex`, which is a smaller vertex."""


def generate_tree(rng: Random, shape: str, vertex_count: int) -> list[Edge]:
    get_parent = TREE_SHAPES[shape]
    return [(get_parent(rng, vertex, vertex_count), vertex) for vertex in range(1, vertex_count)]


def generate_graph(
    rng: Random, initial_edges: list[Edge], vertex_count: int, edge_count: int
) -> list[Edge]:
    """Extend `initial_edges` to `edge_count` edges (u < v), distinct while that is possible."""
    edges = dict.fromkeys(initial_edges[:edge_count])
    if 3 * edge_count > vertex_count * (vertex_count - 1) // 2:
        unused = [pair for pair in combinations(range(vertex_count), 2) if pair not in edges]
        for _ in range(min(len(unused), edge_count - len(edges))):
            index = rng.randrange(0, len(unused))
            unused[index], unused[-1] = unused[-1], unused[index]
            edges[unused.pop()] = None
        return [*edges, *rng.choices(list(edges) or [(0, 0)], k=edge_count - len(edges))]
    while len(edges) < edge_count:
        u, v = int(rng.random() * vertex_count), int(rng.random() * vertex_count)
        if u != v:
            edges[(u, v) if u < v else (v, u)] = None
    return list(edges)


def shuffle_graph(rng: Random, edges: list[Edge], vertex_count: int, *, flip: bool) -> list[Edge]:
    """Relabel the vertices and shuffle `edges`. With `flip`, also reverse edges at random."""
    labels = rng.sample(range(vertex_count), vertex_count)
    edges = [
        (labels[v], labels[u]) if flip and rng.random() < 0.5 else (labels[u], labels[v])
        for u, v in edges
    ]
    rng.shuffle(edges)
    return edges


def generate_parents(rng: Random, shape: str, vertex_count: int, root: int | None) -> list[int]:
    """Return 1-based parents, 0 for the root. If `root` is None, parents precede their children."""
    edges, labels = generate_tree(rng, shape, vertex_count), list(range(vertex_count))
    if root is not None:
        labels = [labels.pop(root), *rng.sample(labels, len(labels))]
    parents = [0] * vertex_count
    for parent, child in edges:
        parents[labels[child]] = labels[parent] + 1
    return parents

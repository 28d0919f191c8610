"""Functions of entire columns: order, distinctness, graph structure and element access."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, chain, islice, repeat
from math import isqrt
from typing import Any

from disjoint_set import DisjointSet

type Column = Sequence[Any]

_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def broadcast(value: Any) -> Any:
    """Return `value` if it is a list, else an iterator that repeats it."""
    return value if isinstance(value, list) else repeat(value)


def get_element(values: Any, *positions: Any) -> Any:
    """Index `values` by 1-based `positions`. A list of positions returns a list."""
    if any(type(position) is list for position in positions):
        return [get_element(values, *row) for row in zip(*map(broadcast, positions), strict=False)]
    for position in positions:
        if not position:
            raise IndexError("position 0 is invalid: the first is 1 and the last is -1")
        values = values[position - (position > 0)]
    return values


def concatenate(*columns: Any) -> list[Any]:
    return list(chain.from_iterable(c if type(c) is list else [c] for c in columns))


def _flatten_square_matrix(matrix: Column) -> tuple[Column, int]:
    """Return the cells of a square matrix or character grid, and its row count."""
    cells = "".join(matrix) if matrix and type(matrix[0]) is str else matrix
    if isqrt(len(cells)) ** 2 != len(cells):
        raise ValueError("the matrix is not square")
    return cells, isqrt(len(cells))


def get_diagonal(matrix: Column) -> list[Any]:
    cells, size = _flatten_square_matrix(matrix)
    return list(cells[:: size + 1])


def _is_symmetric(matrix: Column) -> bool:
    cells, size = _flatten_square_matrix(matrix)
    return all(cells[y * size : (y + 1) * size] == cells[y::size] for y in range(size))


def is_prime(number: int) -> bool:
    """Miller-Rabin, exact below 2^64."""
    if number < 2 or any(number % witness == 0 for witness in _WITNESSES):
        return number in _WITNESSES
    exponent = ((number - 1) & (1 - number)).bit_length() - 1
    for witness in _WITNESSES:
        power = pow(witness, (number - 1) >> exponent, number)
        if power != 1 and all(pow(power, 1 << k, number) != number - 1 for k in range(exponent)):
            return False
    return True


def is_balanced(brackets: str) -> bool:
    depths = list(accumulate((1 if bracket in "([{<" else -1 for bracket in brackets), initial=0))
    return min(depths) == 0 == depths[-1]


def _are_distinct(*columns: Column) -> bool:
    return len(set(zip(*columns, strict=True))) == len(columns[0])


def _make_order_predicate(compare: Callable[[Any, Any], bool]) -> Callable[[Column], bool]:
    return lambda column: all(map(compare, column, islice(column, 1, None)))


def _is_simple_graph(sources: Column, targets: Column) -> bool:
    edges = {(min(u, v), max(u, v)) for u, v in zip(sources, targets, strict=True) if u != v}
    return len(edges) == len(sources)


def _count_spanning_edges(sources: Column, targets: Column) -> int:
    """Return the number of edges in a spanning forest of the undirected graph."""
    components = DisjointSet[int]()  # SciPy's takes 0.3 s to import and is slower.
    for u, v in zip(sources, targets, strict=True):
        components.union(u, v)
    vertices = {*sources, *targets}
    return len(vertices) - len(set(map(components.find, vertices)))


def _is_connected(vertex_count: int, sources: Column, targets: Column) -> bool:
    return _count_spanning_edges(sources, targets) == vertex_count - 1


def _is_tree(vertex_count: int, sources: Column, targets: Column) -> bool:
    return len(sources) == vertex_count - 1 and _is_forest(sources, targets)


def _is_forest(sources: Column, targets: Column) -> bool:
    return _count_spanning_edges(sources, targets) == len(sources)


def _is_parent_array(column: Column) -> bool:
    return _is_forest(range(2, len(column) + 2), column)


def _is_rooted_tree(column: Column, root_markers: Any) -> bool:
    rows = enumerate(zip(column, broadcast(root_markers), strict=False), 1)
    edges = {vertex: parent for vertex, (parent, marker) in rows if parent != marker}
    in_range = all(1 <= parent <= len(column) for parent in edges.values())
    return in_range and _is_tree(len(column), list(edges), list(edges.values()))


def _is_acyclic(sources: Column, targets: Column) -> bool:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for u, v in zip(sources, targets, strict=True):
        sorter.add(v, u)
    try:
        sorter.prepare()
    except CycleError:
        return False
    return True


def _has_occurrences(column: Column, value: Any, min_count: int, max_count: int) -> bool:
    is_letter = type(value) is str and len(value) == 1
    count = ("".join(map(str, column)) if is_letter else column).count(value)
    return min_count <= count <= max_count


def _has_occurrences_of_each(
    column: Column, max_value: int, min_count: int, max_count: int
) -> bool:
    counts = Counter(column)
    present = [count for value, count in counts.items() if 1 <= value <= max_value]
    has_all = not min_count or len(present) == max_value
    return has_all and all(min_count <= count <= max_count for count in present)


def _are_separated(lefts: Column, rights: Column, gap: int) -> bool:
    return all(left - right >= gap for left, right in zip(lefts[1:], rights, strict=False))


def _is_subsequence(subsequence: Column, sequence: Column) -> bool:
    remaining = iter(sequence)
    return all(value in remaining for value in subsequence)


ORDERS = {
    "increasing": operator.lt,
    "nondecreasing": operator.le,
    "decreasing": operator.gt,
    "nonincreasing": operator.ge,
}
PREDICATES: dict[str, Callable[..., bool]] = {
    "distinct": _are_distinct,
    "simple": _is_simple_graph,
    "connected": _is_connected,
    "tree": _is_tree,
    "parents": _is_parent_array,
    "acyclic": _is_acyclic,
    "forest": _is_forest,
    "rooted": _is_rooted_tree,
    "occurs": _has_occurrences,
    "each_occurs": _has_occurrences_of_each,
    "apart": _are_separated,
    "symmetric": _is_symmetric,
    "subsequence": _is_subsequence,
    "rearranged": lambda a, b: sorted(a) == sorted(b),
    **{name: _make_order_predicate(compare) for name, compare in ORDERS.items()},
}

"""Computes all distances after each query, and tries every two disjoint pairs of vertices."""

from itertools import combinations, product
from math import inf


def compute_answer(n, weights):
    distances = [[weights.get(frozenset((v + 1, u + 1)), inf) for u in range(n)] for v in range(n)]
    for middle, v, u in product(range(n), repeat=3):
        distances[v][u] = min(distances[v][u], distances[v][middle] + distances[middle][u])
    return min(
        distances[a][b] + distances[c][d]
        for (a, b), (c, d) in combinations(combinations(range(n), 2), 2)
        if len({a, b, c, d}) == 4
    )


n, m = map(int, input().split())
weights = {}
for _ in range(m):
    v, u, w = map(int, input().split())
    weights[frozenset((v, u))] = w
print(compute_answer(n, weights))
for _ in range(int(input())):
    is_addition, v, u, *weight = map(int, input().split())
    weights[frozenset((v, u))] = weight[0] if is_addition else inf
    print(compute_answer(n, weights))

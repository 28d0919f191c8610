"""The Held-Karp algorithm."""

import sys
from functools import cache
from math import dist

n, k, *coordinates = map(int, sys.stdin.read().split())
points = list(zip(coordinates[::2], coordinates[1::2], strict=True))


@cache
def compute_length(current, visited):
    lengths = (
        dist(points[current], points[index]) + compute_length(index, visited | 1 << index)
        for index in range(n)
        if not visited >> index & 1
    )
    return min(lengths, default=0)


print(f"{compute_length(k - 1, 1 << (k - 1)):.9f}")

"""Checks the first point of every query, and later points within MAX_SIMULATION_COST."""

from itertools import pairwise
from math import gcd

from problemlib import require, run_validator

MAX_SIMULATION_COST = 10**6


def compute_cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def normalize_direction(dx, dy):
    divisor = gcd(dx, dy) or 1
    return dx // divisor, dy // divisor


def build_chain(points):
    chain = []
    for point in points:
        while len(chain) > 1 and compute_cross(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain


def validate_rotations(points, pivot, k):
    remaining = set(points)
    for _ in range(k - 1):
        remaining.remove(pivot)
        best, is_tied = None, False
        for point in remaining:
            cross = -1 if best is None else compute_cross(pivot, best, point)
            if cross <= 0:
                best, is_tied = point, cross == 0
        require(not is_tied, f"the rotation around {pivot} reaches two points at once")
        pivot = best


def validate(test):
    points = sorted(test.read_rows(test.read_int(), 2))
    queries = test.read_rows(test.read_int(), 3)
    hull = build_chain(points) + build_chain(points[::-1])[1:]
    tied_directions = {normalize_direction(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(hull)}
    if tied_directions:
        tied_directions.add((0, 0))
    for dx, dy, _ in queries:
        require(normalize_direction(dx, dy) not in tied_directions, "the first point is not unique")
    remaining_cost, validated_counts = MAX_SIMULATION_COST, {}
    for dx, dy, k in queries:
        _, start = min((dx * y - dy * x, (x, y)) for x, y in hull)
        is_new = k > validated_counts.get(start, 1)
        remaining_cost -= len(hull) + is_new * k * len(points)
        if remaining_cost < 0:
            break
        if is_new:
            validate_rotations(points, start, k)
            validated_counts[start] = k


run_validator(validate)

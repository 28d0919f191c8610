"""Simulate every rotation of the line, without convex layers."""


def read_ints():
    return tuple(map(int, input().split()))


def compute_cross(origin, a, b):
    return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0])


def find_last_point(points, dx, dy, k):
    """Return the k-th removed point. All remaining points are to the left of the line."""
    remaining = list(points)
    pivot = min(remaining, key=lambda point: dx * point[1] - dy * point[0])
    for _ in range(k - 1):
        remaining.remove(pivot)
        successor = remaining[0]
        for point in remaining:
            if compute_cross(pivot, successor, point) < 0:
                successor = point
        pivot = successor
    return pivot


points = [read_ints() for _ in range(int(input()))]
for _ in range(int(input())):
    print(points.index(find_last_point(points, *read_ints())) + 1)

"""Visit a prefix of the line that contains the start, then the outlier, then the suffix."""

import sys
from itertools import combinations
from math import dist


def find_outlier(points):
    for (a, b), (c, d) in combinations(list(dict.fromkeys(points))[:3], 2):
        outliers = [(x, y) for x, y in points if (c - a) * (y - b) != (d - b) * (x - a)]
        if len(outliers) == 1:
            return outliers[0]
    raise ValueError("no line contains exactly n - 1 points")


def list_path_lengths(line, start, outlier):
    first, last = line[0], line[-1]
    if start == outlier:
        yield dist(start, first) + dist(first, last)
        return
    for index in range(line.index(start), len(line)):
        end = line[index]
        length = dist(first, end) + min(
            dist(start, first) + dist(end, outlier), dist(start, end) + dist(first, outlier)
        )
        if index + 1 < len(line):
            following = line[index + 1]
            length += dist(following, last) + min(dist(outlier, following), dist(outlier, last))
        yield length


def main():
    _, k, *coordinates = map(int, sys.stdin.buffer.read().split())
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    outlier = find_outlier(points)
    line = sorted(set(points) - {outlier})
    length = min(
        min(list_path_lengths(order, points[k - 1], outlier)) for order in (line, line[::-1])
    )
    print(f"{length:.9f}")


main()

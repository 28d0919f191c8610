from itertools import pairwise

from problemlib import require, run_checker


def has_intersection(first, second):
    """Both arguments are sorted lists of segments."""
    i = j = 0
    while i < len(first) and j < len(second):
        if first[i][1] < second[j][0]:
            i += 1
        elif second[j][1] < first[i][0]:
            j += 1
        else:
            return True
    return False


def evaluate(test, output):
    n, m = test.read_ints(2)
    k = output.read_int(0, n)
    removed = set(output.read_ints(k, 1, n))
    require(len(removed) == k, "a row is removed twice")
    rows = {row: [] for row in range(1, n + 1) if row not in removed}
    for row, left, right in test.read_rows(m, 3):
        if row in rows:
            rows[row].append((left, right))
    for first, second in pairwise(map(sorted, rows.values())):
        require(has_intersection(first, second), "consecutive rows have no common column")
    yield k


run_checker(evaluate)

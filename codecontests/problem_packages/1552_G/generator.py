from itertools import accumulate, pairwise

from problemlib.generator import format_lines

SORTING_NETWORKS = {
    3: [(0, 1), (1, 2), (0, 1)],
    4: [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)],
    5: [(0, 1), (3, 4), (2, 4), (2, 3), (0, 3), (0, 2), (1, 4), (1, 3), (1, 2)],
}


def format_input(n, steps):
    return format_lines((n, len(steps)), *([len(step), *sorted(step)] for step in steps))


def build_block_network(sizes):
    """Return steps that sort pairs of blocks. They are correct if all sizes are equal."""
    blocks = [range(a, b) for a, b in pairwise(accumulate(sizes, initial=1))]
    return [[*blocks[a], *blocks[b]] for a, b in SORTING_NETWORKS[len(sizes)]]


def generate_small(random):
    for n in (1, 2, 40):
        yield format_input(n, [])
        yield format_input(n, [[1]])
        yield format_input(n, [range(1, n + 1)])
    yield format_input(2, [[1], [2]])
    yield format_input(40, [range(1, 40)])
    yield format_input(40, [range(2, 41)])
    for n in random.draw_ints(24, 3, 9):
        sizes = random.draw_ints(random.draw_int(3, 10), n // 2 + 1, n - 1)
        yield format_input(n, [random.draw_distinct(size, 1, n) for size in sizes])


def generate_dense(random):
    for index, n in enumerate(random.draw_ints(20, 31, 40)):
        sizes = random.draw_ints(10, n - 2 - index, n - 1 - index // 2)
        yield format_input(n, [random.draw_distinct(size, 1, n) for size in sizes])


def generate_block_networks(random):
    """Unequal blocks and omitted indexes fail on very few arrays, which sampling misses."""
    for count in (3, 4, 5):
        size = 40 // count
        yield format_input(size * count, build_block_network([size] * count))
        for index in range(count):
            sizes = [size] * count
            sizes[index] -= 1
            yield format_input(sum(sizes), build_block_network(sizes))
            sizes[index - 1] += 1
            yield format_input(sum(sizes), build_block_network(sizes))
            steps = build_block_network([size] * count)
            step = random.draw_element(steps)
            step.remove(random.draw_element(step))
            yield format_input(size * count, steps)


def generate_columns_and_rows(random):
    """Sorted columns restrict the reachable arrays before three overlapping steps."""
    for column_count in (2, 3, 4, 5, 6, 7):
        columns = [range(start, 41, column_count) for start in range(1, column_count + 1)]
        for overlap in (column_count - 2, column_count - 1):
            prefix, suffix = range(1, 21 + overlap), range(21 - overlap, 41)
            yield format_input(40, [*columns, prefix, suffix, prefix])


def generate_maximum(random):
    """Disjoint steps maximize the number of reachable binary arrays."""
    order = random.draw_permutation(40)
    yield format_input(40, [order[start::10] for start in range(10)])
    groups = [order[start:36:9] for start in range(9)]
    yield format_input(40, [*groups, range(1, 41)])
    groups = [order[start::8] for start in range(8)]
    yield format_input(40, [*groups, range(1, 40), range(2, 41)])
    groups = [range(start, start + 5) for start in range(1, 40, 5)]
    yield format_input(40, [*groups, range(1, 37), range(2, 41)])

from itertools import accumulate, pairwise, product

from problemlib.generator import format_lines


def format_input(random, n, subsets):
    labels = random.draw_permutation(n)
    rows = [[len(subset), *sorted(labels[index] for index in subset)] for subset in subsets]
    return format_lines((n, len(rows)), *random.draw_shuffled(rows))


def draw_intervals(random, n, count, max_length):
    lengths = random.draw_ints(count, 2, min(n, max_length))
    starts = [random.draw_int(0, n - length) for length in lengths]
    return [range(start, start + length) for start, length in zip(starts, lengths, strict=True)]


def draw_nested_intervals(random, low, high):
    """A hierarchy of blocks, some of whose siblings are ordered by overlapping intervals."""
    if high - low < 3:
        return []
    block_count = random.draw_int(2, min(5, high - low))
    cuts = list(accumulate(random.draw_partition(high - low, block_count), initial=low))
    intervals = [range(cuts[i], cuts[i + 2]) for i in range(block_count - 1) if random.draw_bool()]
    for start, end in pairwise(cuts):
        if random.draw_bool():
            intervals.append(range(start, end))
        intervals += draw_nested_intervals(random, start, end)
    return intervals


def generate_small(random):
    yield format_input(random, 1, [[0]])
    yield format_input(random, 4, [[0, 1], [0, 2], [0, 3]])
    yield format_input(random, 3, [[0, 1], [0, 2], [1, 2]])
    yield format_input(random, 6, [[0, 1], [2, 3], [4, 5], [0, 2, 4]])
    yield format_input(random, 5, [[0, 1], [2, 3], [0, 1, 2, 3], [1, 2, 4]])
    for n in random.draw_ints(30, 4, 8):
        sizes = random.draw_ints(random.draw_int(3, 4), 2, n - 1)
        yield format_input(random, n, [random.draw_distinct(size, 0, n - 1) for size in sizes])


def generate_feasible(random):
    for n in (8, 15, 40, 100):
        for m in (4, n // 3 + 1, n // 2 + 1, n):
            for max_length in (6, n):
                yield format_input(random, n, draw_intervals(random, n, m, max_length))
    for n in (12, 20, 30, 60, 100, 100, 100, 100):
        yield format_input(random, n, [range(n), *draw_nested_intervals(random, 0, n)][:100])


def generate_nearly_feasible(random):
    """One singer is added to or removed from one interval."""
    for n in (7, 10, 20, 100) * 8:
        subsets = draw_intervals(random, n, random.draw_int(4, max(6, n // 2)), n // 2 + 1)
        subsets[0] = sorted({*subsets[0]} ^ {random.draw_int(0, n - 1)})
        yield format_input(random, n, subsets)


def generate_maximum(random):
    for subsets in (
        [range(100)] * 100,
        [[index] for index in range(100)],
        [range(size) for size in range(1, 101)],
        [[index, index + 1] for index in range(99)],
        [[index, (index + 1) % 100] for index in range(100)],
        [range(index, index + 50) for index in range(51)],
        [[index // 2 * 2, index // 2 * 2 + 1] for index in range(100)],
        [random.draw_distinct(50, 0, 99) for _ in range(100)],
    ):
        yield format_input(random, 100, subsets)


def generate_nested_chains(random):
    """A chain of overlapping pairs is one link of another chain, and its pairs are repeated."""
    for inner_size, outer_size in product((3, 4, 6), (2, 3, 5)):
        n = inner_size + outer_size + random.draw_int(0, 2)
        inner = [[v, v + 1] for v in range(1, inner_size)]
        outer = [[*range(1, inner_size + 1), v] for v in (n, inner_size + 1)]
        outer += [[v, v + 1] for v in range(inner_size + 1, inner_size + outer_size - 1)]
        rows = [[len(subset), *subset] for subset in inner + outer + inner]
        yield format_lines((n, len(rows)), *rows)
    for n in (9, 12, 15, 20, 30, 40) * 2:
        yield format_input(random, n, [range(n), *draw_nested_intervals(random, 0, n) * 3][:100])

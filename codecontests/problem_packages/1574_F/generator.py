from itertools import accumulate, pairwise

from problemlib.generator import format_lines

MAX_SIZE = 3 * 10**5


def format_input(m, k, arrays):
    return format_lines((len(arrays), m, k), *([len(a), *a] for a in arrays))


def draw_chains(random, k, lengths):
    labels = random.draw_permutation(k)
    return [labels[start:end] for start, end in pairwise([0, *accumulate(lengths)])]


def generate_small_structures(random):
    """Loops, cycles, branches, merges, repeated edges and cycles with a tail."""
    yield format_input(1, 1, [[1]])
    yield format_input(2, 1, [[1, 1]])
    for arrays in (
        [[1, 1]],
        [[1, 2], [2, 1]],
        [[1, 2, 1]],
        [[1, 2], [1, 3]],
        [[1, 3], [2, 3]],
        [[1, 2], [1, 2]],
        [[1, 2, 3], [3, 2]],
        [[1, 2, 3], [1, 3]],
        [[2, 3], [1, 2], [3, 4], [2]],
        [[1, 2, 2], [3, 4]],
        [[1, 2, 3], [4, 3]],
        [[1, 2, 3], [2, 4]],
        [[1, 2, 3, 4, 5, 6]],
        [[1, 2, 3, 1], [4, 5]],
    ):
        yield format_input(6, 6, arrays)
    yield format_input(2, 5, [[1, 2], [2, 3], [3, 4]])


def generate_overlapping_chains(random):
    """Overlapping subarrays of disjoint chains, with a few edges that invalidate some chains."""
    for bound in (10, 20, 40, 300) * 14:
        k = random.draw_int(4, bound)
        arrays = []
        for chain in draw_chains(random, k, random.draw_partition(k, random.draw_int(2, k // 2))):
            for _ in range(random.draw_int(1, 4)):
                start, end = sorted(random.draw_distinct(2, 0, len(chain)))
                arrays.append(chain[start:end])
        arrays += [random.draw_ints(2, 1, k) for _ in range(random.draw_int(0, 1 + k // 10))]
        m = max(map(len, arrays)) + random.draw_log_int(0, 3 * bound)
        yield format_input(m, k, random.draw_shuffled(arrays))


def generate_sparse(random):
    """Most values occur in no array, and some arrays repeat a value."""
    for _ in range(12):
        n = random.draw_int(3, 15)
        k = n * random.draw_int(3, 8)
        arrays = [random.draw_ints(random.draw_int(1, 3), 1, k) for _ in range(n)]
        arrays = [[*a, a[0]] if random.draw_bool(0.3) else a for a in arrays]
        yield format_input(random.draw_int(4, 20), k, arrays)


def generate_maximum(random):
    """The most distinct chain lengths; the most chains; the longest chain; the most arrays."""
    k = MAX_SIZE
    yield format_input(k, k, draw_chains(random, k, range(1, 775)))
    yield format_input(k, k, [[k]])
    yield format_input(k, k, draw_chains(random, k, [k]))
    yield format_input(k - 1, k, draw_chains(random, k, random.draw_ints(70000, 1, 5)))
    yield format_input(k, k, [[v, v + 1] for v in range(k // 2, 0, -1)])
    yield format_input(k, 9, [[v] for v in random.draw_ints(k, 1, 9)])

from itertools import batched, pairwise

from problemlib.generator import format_lines


def draw_input(random, n, cuts, ask_count, is_longest_first=False):
    """Split the vertices at cuts, and block all ranges but the last in random order."""
    bounds = sorted({0, 2**n, *(cut for cut in cuts if 0 < cut < 2**n)})
    ranges = random.draw_shuffled((a, b - 1) for a, b in pairwise(bounds))
    if is_longest_first:
        ranges.sort(key=lambda bounds: bounds[1] - bounds[0] < 2**n // len(cuts) // 2)
    queries = []
    for index, count in enumerate(random.draw_partition(ask_count, len(ranges), 0)):
        for _ in range(count):
            endpoints = []
            for _ in range(2):
                left, right = ranges[random.draw_int(index, len(ranges) - 1)]
                endpoints.append(random.draw_element((left, right, random.draw_int(left, right))))
            queries.append(("ask", *endpoints))
        queries.append(("block", *ranges[index]))
    return format_lines((n, len(queries) - 1), *queries[:-1])


def generate_small(random):
    yield format_lines((1, 1), "ask 0 1")
    yield format_lines((1, 3), "ask 1 0", "block 0 0", "ask 1 1")
    yield format_lines((50, 2), ("ask", 0, 2**50 - 1), ("block", 0, 2**50 - 1))
    for n in range(2, 10):
        for count in (n, 3 * n, min(2 ** (n + 1), 150)):
            yield draw_input(random, n, random.draw_ints(count, 1, 2**n), 200)


def generate_wide_ranges(random):
    for n in (20, 31, 32, 33, 49, 50):
        for count in (5, 40):
            cuts = random.draw_ints(count, 1, 2**n)
            yield draw_input(random, n, cuts, 150)
            cuts = [random.draw_log_int(1, 2**n) for _ in range(count)]
            yield draw_input(random, n, cuts, 150)


def generate_narrow_connections(random):
    """Cuts next to multiples of a power of two leave components joined by single edges."""
    for n in (8, 16, 35, 50):
        for bit_count in (2, 3, 5):
            cuts = [
                (prefix << n - bit_count) + offset
                for prefix in range(2**bit_count + 1)
                for offset in random.draw_ints(4, -3, 3)
            ]
            yield draw_input(random, n, cuts, 300, is_longest_first=bit_count != 3)


def draw_sparse_input(random, n, prefix_length, ask_count):
    """Keep short ranges in the subcubes of prefix_length leading bits, and block all others.

    Ranges in adjacent subcubes are connected only if their offsets overlap or differ in one bit.
    """
    suffix_length = n - prefix_length
    base = random.draw_int(0, 2**suffix_length - 16)
    ranges = []
    for prefix in range(2**prefix_length):
        left = (prefix << suffix_length) + base + random.draw_int(0, 13)
        ranges.append((left, left + random.draw_int(0, 2)))
    queries = random.draw_shuffled(
        ("block", first[1] + 1, second[0] - 1)
        for first, second in pairwise([(-1, -1), *ranges, (2**n, 2**n)])
        if first[1] + 1 < second[0]
    )
    ranges = random.draw_shuffled(ranges)
    for count in random.draw_partition(ask_count, len(ranges) - 1, 0):
        for _ in range(count):
            endpoints = [random.draw_int(*bounds) for bounds in random.draw_elements(2, ranges)]
            queries.append(("ask", *endpoints))
        queries.append(("block", *ranges.pop()))
    return format_lines((n, len(queries)), *queries)


def generate_sparse_components(random):
    """Many components of short ranges make both 0 and 1 frequent answers for large n."""
    for n in (12, 31, 33, 50):
        for prefix_length in (3, 5, 7):
            yield draw_sparse_input(random, n, prefix_length, 300)
    yield draw_sparse_input(random, 50, 12, 10000)


def generate_maximum(random):
    yield draw_input(random, 50, random.draw_ints(25000, 1, 2**50), 25000)
    blocks = [
        ("block", left, right)
        for left, right in batched(
            sorted(random.draw_distinct(50000, 1, 2**50 - 2)), 2, strict=True
        )
    ]
    asks = [("ask", block[1] - 1, 2**50 - 1) for block in random.draw_elements(25000, blocks)]
    yield format_lines((50, 50000), *random.draw_shuffled(blocks + asks))

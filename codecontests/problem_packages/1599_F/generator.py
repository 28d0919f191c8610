from problemlib.generator import format_lines

MODULUS = 10**9 + 7


def format_input(a, queries):
    return format_lines((len(a), len(queries)), a, *queries)


def draw_progression(random, n, d):
    start = random.draw_int(0, MODULUS - 1)
    return [(start + d * index) % MODULUS for index in range(n)]


def matches_progression_hash(values, d):
    """Whether values has the sum of squares of the progression with difference d and equal sum."""
    expected = build_progression(values, d)
    return (sum(x * x for x in values) - sum(x * x for x in expected)) % MODULUS == 0


def build_progression(values, d):
    """The progression with difference d that has the same length and sum as values."""
    n = len(values)
    start = (sum(values) - n * (n - 1) // 2 * d) * pow(n, -1, MODULUS)
    return [(start + d * index) % MODULUS for index in range(n)]


def is_excluded_query(values, d):
    """Whether the query is a hash collision, or its answer depends on how duplicates are counted.

    The intended solution hashes with power sums. The statement does not define whether a
    duplicate city is one vertex or several, so a range with duplicates must be "No" in both cases.
    """
    distinct_values = sorted(set(values))
    if len(distinct_values) < len(values):
        return matches_progression_hash(values, d) or matches_progression_hash(distinct_values, d)
    is_progression = distinct_values == sorted(build_progression(values, d))
    return matches_progression_hash(values, d) and not is_progression


def format_filtered_input(a, queries):
    return format_input(
        a, [(i, j, d) for i, j, d in queries if not is_excluded_query(a[i - 1 : j], d)]
    )


def generate_small(random):
    """All ranges of a permuted subset of a progression, which may wrap around the modulus."""
    yield format_input([0], [(1, 1, 0), (1, 1, MODULUS - 1)])
    for index in range(30):
        n = random.draw_int(2, 9)
        d = random.draw_element((1, 2, MODULUS // 2, random.draw_int(1, MODULUS - 1)))
        a = [x * d % MODULUS for x in random.draw_distinct(n, -3, n - 4 + index % 3)]
        steps = [factor * d % MODULUS for factor in (0, 1, -1, 2, 3)]
        yield format_filtered_input(
            a, [(i, j, x) for i in range(1, n + 1) for j in range(i, n + 1) for x in steps]
        )


def generate_zero_difference(random):
    a = [5, 5, 5, 4, 6, 5, 0, 0, MODULUS - 1, MODULUS - 1, 1, 0]
    yield format_filtered_input(a, [(i, j, 0) for i in range(1, 13) for j in range(i, 13)])


def generate_symmetric(random):
    """In a range that is symmetric about 0, every sum of odd powers is 0."""
    a = [x % MODULUS for x in (-7, -5, -3, 3, 5, 7, -4, 0, 4)]
    ranges = ((1, 6), (2, 5), (3, 4), (7, 9), (1, 9))
    yield format_filtered_input(a, [(i, j, d) for i, j in ranges for d in range(9)])


def generate_near_misses(random):
    """Shuffled progressions; half have two terms moved in opposite directions."""
    for max_length in (6, 20, 200):
        a, queries = [], []
        for index in range(200):
            d = random.draw_log_int(1, MODULUS - 1)
            block = random.draw_shuffled(
                draw_progression(random, random.draw_int(3, max_length), d)
            )
            if index % 2:
                delta = random.draw_element((1, d, 1000 * d))
                block[0], block[1] = (block[0] + delta) % MODULUS, (block[1] - delta) % MODULUS
            left, right = len(a) + 1, len(a) + len(block)
            queries += [
                (left, right, d),
                (left, right, MODULUS - d),
                (left + 1, right, d),
                (left, right - 1, d),
            ]
            a += block
        yield format_filtered_input(a, queries)


def generate_maximum(random):
    n = 2 * 10**5
    d = random.draw_int(10**8, MODULUS - 1)
    a = draw_progression(random, n, d)
    for start in range(0, n, 2):
        if random.draw_bool(0.3):
            a[start], a[start + 1] = a[start + 1], a[start]
    columns = (
        random.draw_ints(n, 1, n // 4),
        random.draw_ints(n, n // 2, n),
        random.draw_elements(n, (d, d, MODULUS - d, 1)),
    )
    yield format_input(a, list(zip(*columns, strict=True)))
    yield format_input(
        random.draw_permutation(n), [(1 + i % 3, n - i % 2, 1 + i % 5 // 4) for i in range(n // 2)]
    )

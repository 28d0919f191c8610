from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**18


def format_triples(triples):
    return format_cases(
        format_lines((s, n, k))
        for s, n, k in triples
        if 1 <= n <= s <= MAX_VALUE and 1 <= k <= MAX_VALUE
    )


def list_threshold_triples(s, k):
    """n is next to the most pens that can avoid a segment with sum k."""
    period_count, remainder = divmod(s + 1, 2 * k)
    threshold = period_count * k + min(remainder, k) - 1
    return [(s, n, k) for n in (threshold - 1, threshold, threshold + 1, threshold + 2)]


def generate_small_exhaustive(random):
    yield format_triples(product(range(1, 27), repeat=3))


def generate_threshold(random):
    for bound in (1000, 10**10, MAX_VALUE):
        triples = []
        for s in random.draw_ints(600, 1, bound):
            k = random.draw_element((random.draw_log_int(1, s), random.draw_int(1, s)))
            triples += list_threshold_triples(s, k)
            triples += list_threshold_triples(s // k * k + random.draw_int(-1, 1), k)
        yield format_triples(triples)


def generate_boundaries(random):
    values = [
        base + delta
        for base in (2, 2**32, MAX_VALUE // 3, MAX_VALUE // 2, MAX_VALUE - 1)
        for delta in (-1, 0, 1)
    ]
    yield format_triples(product(values, repeat=3))


def generate_random(random):
    yield format_triples(
        (s, random.draw_int(1, s), random.draw_log_int(1, MAX_VALUE))
        for s in random.draw_ints(3000, 1, MAX_VALUE)
    )


def generate_most_cases(random):
    yield format_triples(
        (s, random.draw_int(1, s), random.draw_log_int(1, s + 9))
        for s in random.draw_ints(10**5, 1, 10**5)
    )

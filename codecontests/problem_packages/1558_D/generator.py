from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 200000


def format_case(n, insertions):
    return format_lines((n, len(insertions)), *insertions)


def draw_case(random, n, m, max_distance):
    sources = sorted(random.draw_distinct(m, 2, n))
    return format_case(n, [(x, random.draw_int(max(1, x - max_distance), x - 1)) for x in sources])


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(n, [(x, y) for x, y in enumerate(targets, 2) if y < x])
        for n in range(2, 8)
        for targets in product(*(range(1, x + 1) for x in range(2, n + 1)))
    )


def generate_random(random):
    cases = [
        draw_case(random, n, random.draw_int(0, min(n - 1, 150)), random.draw_element((2, 6, n)))
        for n in random.draw_ints(400, 8, 200) + random.draw_ints(60, 200, MAX_SIZE)
    ]
    yield format_cases(random.draw_shuffled(cases))


def generate_many_cases(random):
    """The sum of n is not limited, so linear time per case is too slow."""
    sizes = random.draw_ints(100000, MAX_SIZE - 1000, MAX_SIZE)
    yield format_cases(f"{n} 0\n" if n % 4 else f"{n} 1\n{n - 7} {n // 3}\n" for n in sizes)


def generate_maximum(random):
    sources = range(2, MAX_SIZE + 1)
    yield format_cases(
        [draw_case(random, MAX_SIZE, MAX_SIZE - 1, MAX_SIZE), format_case(MAX_SIZE, [])]
    )
    yield format_cases([format_case(MAX_SIZE, [(x, 1) for x in sources])])
    yield format_cases(
        [
            format_case(MAX_SIZE, [(x, x - 1) for x in sources[1::2]]),
            format_case(MAX_SIZE, [(x, x // 2) for x in sources[:100000]]),
        ]
    )

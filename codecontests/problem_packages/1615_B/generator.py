from problemlib.generator import format_cases, format_lines

MAX_VALUE = 2 * 10**5


def format_ranges(pairs):
    return format_cases(format_lines(sorted(pair)) for pair in pairs)


def generate_small_exhaustive(random):
    yield format_ranges((left, right) for right in range(1, 131) for left in range(1, right + 1))


def generate_boundaries(random):
    bases = [2**e for e in range(1, 18)] + [3 * 2**e for e in range(17)] + [MAX_VALUE - 1]
    values = [base + delta for base in bases for delta in (-1, 0, 1)]
    yield format_ranges((x, y) for x in values for y in values if x <= y)


def generate_random(random):
    yield format_ranges(random.draw_ints(2, 1, MAX_VALUE) for _ in range(10**4))
    yield format_ranges(
        (x, min(MAX_VALUE, x + random.draw_log_int(1, 5000) - 1))
        for x in random.draw_ints(5000, 1, MAX_VALUE)
    )


def generate_maximum(random):
    yield format_ranges((1 + i // 100, MAX_VALUE - i % 100) for i in range(10**4))

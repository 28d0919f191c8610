from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(a):
    return format_lines(len(a), a)


def build_segments(k, base, step):
    """Segments of lengths k..1 whose sums are base, base + step, and so on."""
    a = []
    for length in range(k, 0, -1):
        quotient, remainder = divmod(base + (k - length) * step, length)
        a += [quotient + (index < remainder) for index in range(length)]
    return a


def generate_small(random):
    for bound in (2, 3, 5, 10, 30, 1000):
        for max_n in (10, 30):
            yield format_cases(
                format_case(
                    [random.draw_log_int(1, bound) for _ in range(random.draw_int(1, max_n))]
                )
                for _ in range(100)
            )


def generate_planted(random):
    """Tight optimal partitions, with insertions, deletions and decrements that break them."""
    for _ in range(6):
        cases = []
        for _ in range(100):
            k = random.draw_int(2, 14)
            base = random.draw_element((2 * k, 1000, MAX_VALUE - k))
            a = build_segments(k, base, random.draw_element((0, 1, 1, 1)))
            for _ in range(random.draw_int(0, 3)):
                index = random.draw_int(0, len(a) - 1)
                options = ([], [max(1, a[index] - 1)], [a[index], random.draw_int(1, base)])
                a[index : index + 1] = random.draw_element(options)
            cases.append(format_case(a or [1]))
        yield format_cases(cases)


def generate_overflow(random):
    yield format_cases(
        format_case(random.draw_ints(1000, low, MAX_VALUE)) for low in [1, MAX_VALUE // 2] * 50
    )


def generate_maximum(random):
    n = 10**5
    for a in (
        [1] * 319 + build_segments(446, MAX_VALUE - 445, 1),
        build_segments(446, 446, 1),
        random.draw_ints(n, 1, MAX_VALUE),
        range(1, n + 1),
        [MAX_VALUE] * n,
    ):
        yield format_cases([format_case(a)])

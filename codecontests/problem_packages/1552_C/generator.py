from problemlib.generator import format_cases, format_lines


def format_case(n, endpoints):
    return format_lines(
        (n, len(endpoints) // 2), *zip(endpoints[::2], endpoints[1::2], strict=True)
    )


def draw_case(random, n, k):
    return format_case(n, random.draw_distinct(2 * k, 1, 2 * n))


def generate_small(random):
    for bound in (3, 4, 5, 6, 8, 10, 12, 20):
        yield format_cases(
            draw_case(random, n, random.draw_int(0, n)) for n in random.draw_ints(100, 1, bound)
        )


def generate_medium(random):
    for _ in range(2):
        yield format_cases(
            draw_case(random, n, random.draw_log_int(0, n)) for n in random.draw_ints(100, 10, 100)
        )


def generate_structured(random):
    """No chords, adjacent chords, nested chords and diameters."""
    cases = [format_case(n, []) for n in (1, 2, 3, 99, 100)]
    for k in (1, 2, 10, 33, 50, 98, 99, 100):
        cases.append(format_case(100, range(1, 2 * k + 1)))
        cases.append(format_case(100, [x for i in range(1, k + 1) for x in (201 - i, i)]))
        cases.append(format_case(100, [x for i in range(1, k + 1) for x in (i, i + 100)]))
    yield format_cases(cases)


def generate_maximum(random):
    yield format_cases(draw_case(random, 100, k) for k in range(100))

from problemlib.generator import format_cases, format_lines


def generate_small(random):
    yield format_cases(map(format_lines, range(1, 1001)))
    yield format_cases([format_lines(2)])


def generate_random(random):
    yield format_cases(format_lines(random.draw_log_int(1, 10**9)) for _ in range(10**4))
    yield format_cases(map(format_lines, random.draw_ints(10**4, 1, 10**9)))


def generate_maximum(random):
    yield format_cases(format_lines(10**9 - offset) for offset in range(10**4))

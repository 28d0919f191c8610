from problemlib.generator import format_cases, format_lines


def generate_small(random):
    yield format_cases(map(format_lines, range(1, 2001)))


def generate_boundaries(random):
    bases = [10**e for e in range(3, 16)] + [2**e for e in range(10, 54)]
    yield format_cases(format_lines(base + delta) for base in bases for delta in range(-15, 16))


def generate_random(random):
    yield format_cases(format_lines(random.draw_log_int(1, 10**16)) for _ in range(10**4))


def generate_maximum(random):
    yield format_cases(format_lines(10**16 - offset) for offset in range(10**4))

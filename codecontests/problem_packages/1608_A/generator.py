from problemlib.generator import format_cases, format_lines, pack_cases


def generate_small(random):
    yield format_cases([format_lines(1)])
    yield format_cases(map(format_lines, range(1, 101)))
    yield format_cases(map(format_lines, random.draw_ints(100, 1, 10)))


def generate_random(random):
    sizes = random.draw_ints(80, 100, 1000)
    yield from pack_cases(((n, format_lines(n)) for n in sizes), 100, 10**4)


def generate_maximum(random):
    yield format_cases([format_lines(1000)] * 10)
    yield format_cases(map(format_lines, range(991, 1001)))
    yield format_cases([format_lines(100)] * 100)

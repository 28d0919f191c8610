from problemlib.generator import format_cases, format_lines, pack_cases


def generate_exhaustive(random):
    values = random.draw_permutation(1000)
    yield from pack_cases(((1, format_lines(k)) for k in values), 100, 100)


def generate_boundaries(random):
    for values in ([1], [1000], [1000] * 100, range(1, 101), range(1000, 900, -1)):
        yield format_cases(map(format_lines, values))

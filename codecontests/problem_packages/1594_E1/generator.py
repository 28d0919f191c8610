from problemlib.generator import format_lines


def generate_exhaustive(random):
    yield from map(format_lines, range(1, 61))

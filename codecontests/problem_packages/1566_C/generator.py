from itertools import product

from problemlib.generator import format_cases, format_lines

COLUMNS = ("00", "11", "01", "10")
MAX_SIZE = 10**5


def format_case(columns):
    return format_lines(len(columns), *map("".join, zip(*columns, strict=True)))


def generate_small_exhaustive(random):
    cases = [c for n in range(1, 7) for c in product(COLUMNS, repeat=n)]
    cases += [c for n in range(7, 11) for c in product(COLUMNS[:2], repeat=n)]
    yield format_cases(map(format_case, random.draw_shuffled(cases)))


def generate_random(random):
    for count, max_size in ((10000, 10), (300, 200)):
        yield format_cases(
            format_case(random.draw_elements(n, random.draw_elements(6, COLUMNS)))
            for n in random.draw_ints(count, 1, max_size)
        )


def generate_maximum(random):
    yield format_cases([format_case(random.draw_elements(MAX_SIZE, COLUMNS))])
    for period in (["00"], ["11"], ["01"], ["11", "00"]):
        yield format_cases([format_case(period * (MAX_SIZE // len(period)))])

from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

PASSABLE_COLUMNS = ("00", "01", "10")


def format_case(columns):
    top, bottom = map("".join, zip(*columns, strict=True))
    return format_lines(len(columns), "0" + top[1:], bottom[:-1] + "0")


def generate_small_exhaustive(random):
    cases = [
        format_case(c) for n in (3, 4, 5) for c in product((*PASSABLE_COLUMNS, "11"), repeat=n)
    ]
    yield from pack_cases(
        ((1, case) for case in random.draw_shuffled(dict.fromkeys(cases))), 100, 100
    )


def generate_random(random):
    for low, high in ((6, 12), (3, 100), (100, 100)):
        cases = []
        for n in random.draw_ints(100, low, high):
            columns = random.draw_elements(n, random.draw_elements(5, PASSABLE_COLUMNS))
            for _ in range(random.draw_element((0, 0, 0, 1, 1, 2))):
                columns[random.draw_int(1, n - 2)] = "11"
            cases.append(format_case(columns))
        yield format_cases(cases)


def generate_single_barrier(random):
    """Exponentially many paths lead to the blocked column."""
    yield format_cases(format_case(["00"] * i + ["11"] + ["00"] * (99 - i)) for i in range(100))

from itertools import product

from problemlib.generator import format_lines, pack_cases

STRATEGIES = ("random", "mobility", "up", "down", "left", "right", "horizontal", "vertical")


def generate_examples(random):
    yield format_lines(1, (8, 8, "horizontal", 1))


def generate_all_cells(random):
    cases = random.draw_shuffled(product(range(1, 9), range(1, 9), STRATEGIES))
    yield from pack_cases(
        ((1, format_lines((*case, random.draw_int(1, 10**9)))) for case in cases), 60, 60
    )

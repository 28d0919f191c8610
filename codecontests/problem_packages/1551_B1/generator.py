from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def generate_small_exhaustive(random):
    strings = ["".join(s) for n in range(1, 6) for s in product("abyz", repeat=n)]
    yield from pack_cases(((1, format_lines(s)) for s in strings), 1000, 1000)


def generate_random(random):
    for min_length in (1, 1, 50):
        yield format_cases(
            format_lines(
                random.draw_string(
                    random.draw_int(min_length, 50),
                    random.draw_elements(random.draw_int(1, 60), LETTERS),
                )
            )
            for _ in range(1000)
        )


def generate_boundaries(random):
    strings = [letter * n for letter in LETTERS for n in (1, 2, 3, 50)]
    strings += [(LETTERS * 2)[:n] for n in range(1, 51)]
    strings += ["".join(sorted(LETTERS * 2))[-n:] for n in range(1, 51)]
    yield format_cases(map(format_lines, strings))

from itertools import product

from problemlib.generator import format_lines, pack_cases

COMPLEMENT = str.maketrans("01", "10")


def pack_games(games):
    cases = ((len(roles), format_lines((len(roles), adaptive), roles)) for adaptive, roles in games)
    return pack_cases(cases, 100, 2 * 10**4)


def draw_roles(random, n):
    k = random.draw_element(
        (n // 3 + 1, 2 * n // 3 - 1, random.draw_int(n // 3 + 1, 2 * n // 3 - 1))
    )
    return "".join(random.draw_shuffled("0" * k + "1" * (n - k)))


def generate_examples(random):
    yield from pack_games([(0, "001011"), (0, "100110101")])


def generate_small_exhaustive(random):
    strings = ["".join(roles) for n in (6, 9) for roles in product("01", repeat=n)]
    yield from pack_games(
        (0, roles) for roles in strings if len(roles) < 3 * roles.count("0") < 2 * len(roles)
    )


def generate_random(random):
    yield from pack_games(
        (index % 2, draw_roles(random, 3 * random.draw_int(2, 8))) for index in range(400)
    )


def generate_late_majority_change(random):
    """All triples but one have the same majority, which maximizes the queries to find both."""
    games = []
    for count, pattern, adaptive in product((4, 11, 30), ("001", "010", "100"), (0, 1)):
        for roles in (pattern * count + "011", "110" + pattern * count, pattern * count + "111"):
            games += [(adaptive, roles), (adaptive, roles.translate(COMPLEMENT))]
    yield from pack_games(games)


def generate_maximum(random):
    yield from pack_games([(0, draw_roles(random, 9999)), (1, "100" * 3332 + "101")])

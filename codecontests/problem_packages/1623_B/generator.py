from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_games(games):
    return pack_cases(((len(game), format_lines(len(game), *game)) for game in games), 1000, 1000)


def list_games(left, right):
    if left > right:
        return [[]]
    return [
        [(left, right), *first, *second]
        for d in range(left, right + 1)
        for first, second in product(list_games(left, d - 1), list_games(d + 1, right))
    ]


def play_game(n, choose_number):
    ranges = [(1, n)]
    for left, right in ranges:
        d = choose_number(left, right)
        ranges += [(start, end) for start, end in ((left, d - 1), (d + 1, right)) if start <= end]
    return ranges


def generate_small_exhaustive(random):
    yield from pack_games(
        random.draw_shuffled(game) for n in range(1, 8) for game in list_games(1, n)
    )


def generate_random(random):
    sizes = random.draw_ints(100, 1, 60) + random.draw_ints(8, 100, 500)
    yield from pack_games(random.draw_shuffled(play_game(n, random.draw_int)) for n in sizes)


def generate_many_cases(random):
    yield from pack_games([[(1, 1)]] * 1000)


def generate_maximum(random):
    for choose_number in (
        min,
        max,
        random.draw_int,
        lambda left, right: (left + right) // 2,
        lambda left, right: random.draw_element((left, right)),
        lambda left, right: max(left, right - 1),
    ):
        game = play_game(1000, choose_number)
        yield from pack_games([game, random.draw_shuffled(game)])

from itertools import product

from problemlib.generator import format_lines

MODULUS = 998244353
FOURTH_ROOT_OF_UNITY = 86583718


def draw_ranks(random, k, probability=0.5):
    """The first team of each game wins with `probability`."""
    ranks = [1]
    for _ in range(k):
        loser = len(ranks) + 1
        ranks = [
            x
            for rank in ranks
            for x in ((rank, loser) if random.draw_bool(probability) else (loser, rank))
        ]
    return ranks


def format_input(base, ranks):
    total = sum(team * pow(base, rank, MODULUS) for team, rank in enumerate(ranks, 1))
    return format_lines((len(ranks).bit_length() - 1, base, total % MODULUS))


def generate_small_planted(random):
    for base, ranks in product((100, 10**8), ([1, 2], [2, 1])):
        yield format_input(base, ranks)
    for k in (2, 3, 4):
        for probability in (0, 1, 0.5, 0.5, 0.5, 0.5):
            yield format_input(random.draw_log_int(100, 10**8), draw_ranks(random, k, probability))


def generate_small_infeasible(random):
    """Hashes of two champions, of two runners-up, of shuffled ranks, and at the bounds."""
    for k in (1, 2, 3, 4):
        base = random.draw_int(100, 10**8)
        ranks = draw_ranks(random, k)
        yield format_input(base, [1 if rank == 2 else rank for rank in ranks])
        yield format_input(base, [max(rank, 2) for rank in ranks])
        yield format_input(base, random.draw_shuffled(ranks))
        yield format_lines((k, base, k % 2 * (MODULUS - 1)))


def generate_maximum(random):
    for base, probability in (
        (100, 0),
        (10**8, 1),
        (random.draw_int(100, 10**8), 0.5),
        (1337, 0.5),
    ):
        yield format_input(base, draw_ranks(random, 5, probability))
    yield format_lines((5, random.draw_int(100, 10**8), 0))
    yield format_lines((5, random.draw_int(100, 10**8), MODULUS - 1))


def generate_collisions(random):
    """A has order 4, so few hashes are reachable and most of them in many ways."""
    yield format_input(FOURTH_ROOT_OF_UNITY, draw_ranks(random, 5))
    yield format_lines((5, FOURTH_ROOT_OF_UNITY, 123456789))

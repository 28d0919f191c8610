from problemlib import require, run_checker

MODULUS = 998244353


def evaluate(test, output):
    k, base, expected_hash = test.read_ints(3)
    is_impossible = output.read_if("-1")
    yield is_impossible
    if is_impossible:
        return
    ranks = output.read_ints(2**k, 1, 2**k)
    actual_hash = sum(team * pow(base, rank, MODULUS) for team, rank in enumerate(ranks, 1))
    require(actual_hash % MODULUS == expected_hash, "the hash is not h")
    while len(ranks) > 1:
        games = list(zip(ranks[::2], ranks[1::2], strict=True))
        require(
            all(min(game) < max(game) == len(games) + 1 for game in games),
            "a game does not have exactly one loser with the rank of its round",
        )
        ranks = list(map(min, games))


run_checker(evaluate)

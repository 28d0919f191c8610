from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        p = test.read_ints(n)
        votes = test.read_token()
        q = output.read_ints(n, 1, n)
        require(len(set(q)) == n, "q is not a permutation")
        dislike_count = votes.count("0")
        require(
            all((x > dislike_count) == (vote == "1") for x, vote in zip(q, votes, strict=True)),
            "a liked song has a lower rating than a disliked song",
        )
        yield sum(abs(x - y) for x, y in zip(p, q, strict=True))


run_checker(evaluate)

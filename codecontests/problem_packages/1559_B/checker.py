from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        pattern = test.read_token()
        colors = output.read_token("[BR]+")
        require(len(colors) == n, "the string's length is not n")
        require(
            all(p in ("?", c) for p, c in zip(pattern, colors, strict=True)),
            "a painted square has changed",
        )
        yield sum(left == right for left, right in pairwise(colors))


run_checker(evaluate)

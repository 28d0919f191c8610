from itertools import accumulate

from problemlib import require, run_checker


def evaluate(test, output):
    for n in test.read_ints(test.read_int()):
        sequences = [output.read_token(f"[()]{{{2 * n}}}") for _ in range(n)]
        require(len(set(sequences)) == n, "a sequence is repeated")
        for sequence in sequences:
            depths = list(accumulate(1 if bracket == "(" else -1 for bracket in sequence))
            require(min(depths) == depths[-1] == 0, "a sequence is not balanced")


run_checker(evaluate)

from itertools import accumulate

from problemlib import require, run_checker


def evaluate(test, output):
    n, k = test.read_ints(2)
    colors = [0, *test.read_ints(n * k)]
    differences = [0] * (n * k + 2)
    for color, (a, b) in enumerate(output.read_rows(n, 2, 1, n * k), 1):
        require(a < b, "a is not less than b")
        require(colors[a] == colors[b] == color, "an endpoint has the wrong color")
        differences[a] += 1
        differences[b + 1] -= 1
    require(
        max(accumulate(differences)) <= -(-n // (k - 1)),
        "a number is in more than ceil(n / (k - 1)) intervals",
    )


run_checker(evaluate)

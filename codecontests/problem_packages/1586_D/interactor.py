from collections import Counter

from problemlib import require, run_interactor


def interact(test, program):
    n = test.read_int()
    permutation = test.read_ints(n)
    program.send_line(n)
    query_count = 0
    while program.read_keyword("?", "!") == "?":
        query_count += 1
        require(query_count <= 2 * n, "more than 2n queries")
        sums = [p + a for p, a in zip(permutation, program.read_ints(n, 1, n), strict=True)]
        counts = Counter(sums)
        program.send_line(next((k for k, value in enumerate(sums, 1) if counts[value] > 1), 0))
    require(program.read_ints(n, 1, n) == permutation, "wrong permutation")


run_interactor(interact)

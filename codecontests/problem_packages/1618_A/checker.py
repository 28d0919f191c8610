from problemlib import require, run_checker


def evaluate(test, output):
    for b in test.read_rows(test.read_int(), 7):
        x, y, z = output.read_ints(3, 1, 10**9)
        sums = sorted((x, y, z, x + y, x + z, y + z, x + y + z))
        require(sums == list(b), "the subset sums differ from b")


run_checker(evaluate)

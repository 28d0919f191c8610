from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        a = test.read_ints(test.read_int())
        d = output.read_int(0, 10**18)
        if d:
            parities = {(index + (value % d == 0)) % 2 for index, value in enumerate(a)}
            require(len(parities) == 1, "adjacent elements have the same color")
        yield d > 0


run_checker(evaluate)

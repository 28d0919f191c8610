from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        balance = output.read_int(0, 10**12)
        difference = 0
        for (a, b), (x, y) in zip(test.read_rows(n, 2), output.read_rows(n, 2, 0, m), strict=True):
            require(x <= a and y <= b and x + y == m, "expected x <= a, y <= b and x + y == m")
            difference += (a - x) - (b - y)
        require(abs(difference) == balance, "the printed balance differs from the actual balance")
        yield balance


run_checker(evaluate)

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        variety = output.read_int(1, n)
        dishes = set()
        for (a, b, m), (x, y) in zip(test.read_rows(n, 3), output.read_rows(n, 2, 0), strict=True):
            require(x <= a and y <= b and x + y == m, "expected x <= a, y <= b and x + y = m")
            dishes.add((a - x, b - y))
        require(len(dishes) == variety, "the variety differs from the number of distinct dishes")
        yield variety


run_checker(evaluate)

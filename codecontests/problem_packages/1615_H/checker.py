from problemlib import require, run_checker


def evaluate(test, output):
    n, m = test.read_ints(2)
    a = test.read_ints(n)
    b = output.read_ints(n, -(10**15), 10**15)
    for u, v in test.read_rows(m, 2):
        require(b[u - 1] <= b[v - 1], f"b_{u} exceeds b_{v}")
    yield sum(abs(x - y) for x, y in zip(a, b, strict=True))


run_checker(evaluate)

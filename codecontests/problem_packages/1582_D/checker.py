from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        a = test.read_ints(n)
        b = output.read_ints(n, -(10**9), 10**9)
        require(all(b), "b contains 0")
        require(sum(map(abs, b)) <= 10**9, "the sum of |b_i| exceeds 10^9")
        require(sum(x * y for x, y in zip(a, b, strict=True)) == 0, "the sum of a_i * b_i is not 0")


run_checker(evaluate)

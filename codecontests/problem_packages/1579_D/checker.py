from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        a = test.read_ints(n)
        k = output.read_int(0, sum(a) // 2)
        for i, j in output.read_rows(k, 2, 1, n):
            require(i != j, "i equals j")
            a[i - 1] -= 1
            a[j - 1] -= 1
        require(min(a) >= 0, "an index i occurs more than a_i times")
        yield k


run_checker(evaluate)

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        a = test.read_ints(n)
        is_feasible = output.read_yes_no()
        yield is_feasible
        if is_feasible:
            for i in output.read_ints(output.read_int(0, n), 1, n - 2):
                a[i - 1] = a[i] = a[i + 1] = a[i - 1] ^ a[i] ^ a[i + 1]
            require(not any(a), "an element is not 0")


run_checker(evaluate)

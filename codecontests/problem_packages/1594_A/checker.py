from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        left, right = output.read_ints(2, -(10**18), 10**18)
        require(left < right, "l is not less than r")
        require((left + right) * (right - left + 1) == 2 * n, "the sum is not n")


run_checker(evaluate)

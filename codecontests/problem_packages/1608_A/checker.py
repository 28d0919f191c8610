from problemlib import require, run_checker


def evaluate(test, output):
    for n in test.read_ints(test.read_int()):
        a = output.read_ints(n, 1, 10**9)
        for index in range(1, n):
            require(a[index - 1] < a[index], "the array is not increasing")
            require(a[index] % a[index - 1] != 0, "an element is divisible by its predecessor")


run_checker(evaluate)

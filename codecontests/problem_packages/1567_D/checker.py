from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        s, n = test.read_ints(2)
        numbers = output.read_ints(n, 1, s)
        require(sum(numbers) == s, "the sum is not s")
        yield sum(int(str(number), 11) for number in numbers)


run_checker(evaluate)

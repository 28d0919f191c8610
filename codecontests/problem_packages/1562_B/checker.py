from problemlib import require, run_checker


def evaluate(test, output):
    """Every valid n has a non-prime subsequence of at most two digits."""
    for _ in range(test.read_int()):
        test.read_int()
        digits = iter(test.read_token())
        length = output.read_int(1, 2)
        value = output.read_int(10 ** (length - 1), 10**length - 1)
        require(all(digit in digits for digit in str(value)), "not a subsequence of n")
        require(value == 1 or any(value % d == 0 for d in range(2, value)), "the number is prime")
        yield length


run_checker(evaluate)

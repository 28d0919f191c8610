from problemlib import require, run_checker


def evaluate(test, output):
    """Any floor(n / 2) distinct valid pairs are right, so no value is yielded."""
    for _ in range(test.read_int()):
        n = test.read_int()
        values = set(test.read_ints(n))
        pairs = output.read_rows(n // 2, 2, 1, 10**6)
        require(len(set(pairs)) == len(pairs), "a pair is repeated")
        for x, y in pairs:
            require(
                x != y and x in values and y in values, "x and y must be distinct elements of a"
            )
            require(x % y not in values, "x mod y occurs in a")


run_checker(evaluate)

from problemlib import require, run_checker


def evaluate(test, output):
    """Yield the number of replaced characters of each case."""
    for _ in range(test.read_int()):
        s, result = test.read_token(), output.read_token("[ab]+")
        require(len(result) == len(s), "the length differs from the length of s")
        require(result.count("ab") == result.count("ba"), "AB(s) differs from BA(s)")
        yield sum(old != new for old, new in zip(s, result, strict=True))


run_checker(evaluate)

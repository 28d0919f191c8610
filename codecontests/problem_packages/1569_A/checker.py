from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, s = test.read_int(), test.read_token()
        left, right = output.read_ints(2, -1, n)
        has_substring = (left, right) != (-1, -1)
        if has_substring:
            require(1 <= left <= right, "expected 1 <= l <= r")
            substring = s[left - 1 : right]
            require(substring.count("a") == substring.count("b"), "s[l..r] is not balanced")
        yield has_substring


run_checker(evaluate)

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        s = test.read_token()
        ranges = output.read_rows(2, 2, 1, n)
        require(ranges[0] != ranges[1], "the two ranges are equal")
        require(
            all(right - left + 1 >= n // 2 for left, right in ranges),
            "a range is shorter than floor(n / 2)",
        )
        multiple, divisor = (int(s[left - 1 : right], 2) for left, right in ranges)
        require(
            (multiple % divisor if divisor else multiple) == 0, "f(t) is not a multiple of f(w)"
        )


run_checker(evaluate)

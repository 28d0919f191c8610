from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        n = test.read_int()
        ranges = set(test.read_rows(n, 2))
        pending = [(1, n)]
        for left, right in pending:
            require((left, right) in ranges, f"the range [{left}, {right}] is missing")
            d = next(
                (end + 1 for end in range(right - 1, left - 1, -1) if (left, end) in ranges), left
            )
            pending += [
                (start, end) for start, end in ((left, d - 1), (d + 1, right)) if start <= end
            ]


run_validator(validate)

from itertools import accumulate

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        _, q = test.read_ints(2)
        terms = (
            1 if (sign == "+") ^ index % 2 else -1 for index, sign in enumerate(test.read_token())
        )
        prefix_sums = list(accumulate(terms, initial=0))
        for left, right in test.read_rows(q, 2):
            k = output.read_int(0, right - left + 1)
            total, sign, previous = 0, 1, left - 1
            for index in sorted(output.read_ints(k, left, right)):
                require(index > previous, "an index is repeated")
                total += sign * (prefix_sums[index - 1] - prefix_sums[previous])
                sign, previous = -sign, index
            total += sign * (prefix_sums[right] - prefix_sums[previous])
            require(total == 0, "the alternating sum is not 0")
            yield k


run_checker(evaluate)

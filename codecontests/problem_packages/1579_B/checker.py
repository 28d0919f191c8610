from problemlib import require, run_checker


def evaluate(test, output):
    """Any sequence of at most n shifts that sorts the array is right, so no value is yielded."""
    for _ in range(test.read_int()):
        n = test.read_int()
        array = test.read_ints(n)
        for left, right, offset in output.read_rows(output.read_int(0, n), 3, 1, n):
            require(offset <= right - left, "a shift needs l < r and d <= r - l")
            middle = left - 1 + offset
            array[left - 1 : right] = array[middle:right] + array[left - 1 : middle]
        require(array == sorted(array), "the array is not sorted")


run_checker(evaluate)

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        array = test.read_ints(n)
        reversal_count = output.read_int(-1, 5 * n // 2)
        yield reversal_count >= 0
        if reversal_count >= 0:
            for length in output.read_ints(reversal_count, 1, n):
                require(length % 2 == 1, f"the prefix length {length} is even")
                array[:length] = array[length - 1 :: -1]
            require(array == sorted(array), "the array is not sorted")


run_checker(evaluate)

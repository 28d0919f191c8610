from problemlib import require, run_checker


def evaluate(test, output):
    n = test.read_int()
    jump_limits = [0, *test.read_ints(n)]
    slips = [0, *test.read_ints(n)]
    if output.read_if("-1"):
        yield -1
        return
    jump_count = output.read_int(1, n)
    depth = n
    for target in output.read_ints(jump_count, 0, n):
        require(0 <= depth - target <= jump_limits[depth], "a jump's length is not in 0..a[depth]")
        depth = target + slips[target]
    require(depth == 0, "the final depth is not 0")
    yield jump_count


run_checker(evaluate)

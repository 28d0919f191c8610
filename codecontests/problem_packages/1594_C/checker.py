from math import lcm

from problemlib import require, run_checker


def evaluate(test, output):
    """Two operations always suffice. Only multiples of every x keep their letters."""
    for _ in range(test.read_int()):
        n, c, s = test.read_int(), test.read_token(), test.read_token()
        m = output.read_int(0, 2)
        step = lcm(*output.read_ints(m, 1, n))
        require(not s[step - 1 :: step].strip(c), "a letter other than c remains")
        yield m


run_checker(evaluate)

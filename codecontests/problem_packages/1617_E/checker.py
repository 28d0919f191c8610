from problemlib import require, run_checker


def compute_distance(u, v):
    """The distance in the tree that joins each positive value to its only smaller neighbor."""
    distance = 0
    while u != v:
        u, v = max(u, v), min(u, v)
        u = (1 << (u - 1).bit_length()) - u
        distance += 1
    return distance


def evaluate(test, output):
    n = test.read_int()
    a = test.read_ints(n)
    x, y = output.read_ints(2, 1, n)
    m = output.read_int(0, 10**9)
    require(x != y, "x equals y")
    require(m == compute_distance(a[x - 1], a[y - 1]), "m is not the distance from a_x to a_y")
    yield m


run_checker(evaluate)

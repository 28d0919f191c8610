from math import isqrt

from problemlib import require, run_checker


def list_primes(n):
    is_prime = bytearray([1]) * (n + 1)
    for p in range(2, isqrt(n) + 1):
        if is_prime[p]:
            is_prime[p * p :: p] = bytes(len(range(p * p, n + 1, p)))
    return [p for p in range(2, n + 1) if is_prime[p]]


def evaluate(test, output):
    n = test.read_int()
    size = output.read_int(1, n)
    parities = bytearray(n + 2)
    for value in output.read_ints(size, 1, n):
        parities[value] = 1
    require(sum(parities) == size, "an element is repeated")
    # The factor i occurs once in the factorial of each element that is at least i.
    for value in range(n, 0, -1):
        parities[value] ^= parities[value + 1]
    for p in list_primes(n):
        exponent, power = 0, p
        while power <= n:
            exponent += parities[power::power].count(1)
            power *= p
        require(exponent % 2 == 0, f"the prime {p} has an odd exponent in the product")
    yield size


run_checker(evaluate)

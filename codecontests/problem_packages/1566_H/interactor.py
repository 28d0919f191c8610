"""Two sets have equal query answers if and only if their XOR sums agree for every radical."""

from operator import xor

from problemlib import require, run_interactor


def compute_radicals(c):
    """For each integer up to c, the product of its prime divisors; and the primes."""
    radicals, primes = [1] * (c + 1), []
    for p in range(2, c + 1):
        if radicals[p] == 1:
            primes.append(p)
            radicals[p::p] = [radical * p for radical in radicals[p::p]]
    return radicals, primes


def compute_coprime_sums(radical_sums, primes, c):
    """Moebius inversion over XOR: sum over multiples, then over divisors. Indexed by radical."""
    sums = radical_sums[:]
    for p in primes:
        sums[1 : c // p + 1] = map(xor, sums[1 : c // p + 1], sums[p::p])
    for p in primes:
        sums[p::p] = map(xor, sums[p::p], sums[1 : c // p + 1])
    return sums


def interact(test, program):
    c, n = test.read_ints(2)
    radicals, primes = compute_radicals(c)
    radical_sums = [0] * (c + 1)
    for value in test.read_ints(n):
        radical_sums[radicals[value]] ^= value
    coprime_sums = compute_coprime_sums(radical_sums, primes, c)
    program.send_line(c, n)
    queries = program.read_ints(program.read_int(0, (65 * c + 99) // 100), 1, c)
    program.send_line([coprime_sums[radicals[x]] for x in queries])
    elements = program.read_ints(n, 1, c)
    require(len(set(elements)) == n, "duplicate element")
    for value in elements:
        radical_sums[radicals[value]] ^= value
    require(not any(radical_sums), "the sets are not equivalent")


run_interactor(interact)

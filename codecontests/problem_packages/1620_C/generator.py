from itertools import accumulate, product

from problemlib.generator import format_lines, pack_cases

MAX_X = 10**18


def pack_triples(triples):
    return pack_cases(
        ((len(s), format_lines((len(s), k, x), s)) for s, k, x in triples), 2000, 2000
    )


def list_suffix_counts(s, k):
    """The number of strings for each suffix of the asterisk runs, capped at MAX_X."""
    return list(
        accumulate(
            (len(run) * k + 1 for run in reversed(s.split("a"))), lambda a, b: min(MAX_X, a * b)
        )
    )


def draw_triple(random, n, k):
    """x is random, extreme, or next to a carry in the mixed radix representation."""
    letters = random.draw_elements(n, random.draw_element(("a*", "a**", "a*****")))
    letters[random.draw_int(0, n - 1)] = "a"
    s = "".join(letters)
    counts = list_suffix_counts(s, k)
    carry = random.draw_element(counts) * random.draw_int(1, 3) + random.draw_int(0, 1)
    total = counts[-1]
    return (
        s,
        k,
        min(
            total,
            random.draw_element(
                (total, carry, carry, random.draw_int(1, total), random.draw_log_int(1, total))
            ),
        ),
    )


def generate_small_exhaustive(random):
    strings = ["".join(s) for n in range(1, 6) for s in product("a*", repeat=n) if "a" in s]
    yield from pack_triples(
        (s, k, x)
        for s in strings
        for k in range(3)
        for x in range(1, list_suffix_counts(s, k)[-1] + 1)
    )


def generate_medium(random):
    yield from pack_triples(
        draw_triple(random, n, random.draw_log_int(0, 2000)) for n in random.draw_ints(400, 5, 60)
    )


def generate_overflow(random):
    """Products of radices exceed 64 bits, and some are multiples of 2^64."""
    triples = [
        ("*a" * (66 // bit + 1), 2**bit - 1, x)
        for bit in range(1, 11)
        for x in (1, 2, 2**59, 2**59 + 1, MAX_X)
    ]
    triples += [
        draw_triple(random, n, random.draw_int(1000, 2000)) for n in random.draw_ints(200, 15, 50)
    ]
    yield from pack_triples(triples)


def generate_most_cases(random):
    yield from pack_triples(("a", k, 1) for k in range(1, 2001))


def generate_maximum(random):
    yield from pack_triples(
        [
            ("a" + "*" * 1999, 2000, 1999 * 2000 + 1),
            ("*" * 1999 + "a", 2000, 123456),
            ("a*" * 1000, 2000, MAX_X),
            ("*a" * 1000, 1, MAX_X),
            ("*a" * 1000, 0, 1),
            ("a" * 2000, 2000, 1),
            (("*" * 399 + "a") * 5, 2000, MAX_X),
        ]
    )
    yield from pack_triples(draw_triple(random, 2000, k) for k in (1, 7, 100, 2000))

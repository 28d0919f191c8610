from itertools import combinations, product

from problemlib.generator import format_lines, pack_cases

MAX_VALUE = 10**5


def pack_arrays(arrays):
    return pack_cases(((1, format_lines(len(a), a)) for a in arrays), 20, 20)


def draw_signed(random, values):
    return [value * random.draw_element((-1, 1)) for value in random.draw_shuffled(values)]


def draw_independent(random, n, high):
    """At most n values in 1..high whose subset sums are distinct."""
    values, sums = [], 1
    for value in random.draw_ints(20 * n, 1, high):
        if len(values) < n and not sums & sums << value:
            values.append(value)
            sums |= sums << value
    return values


def draw_cycle(random, n, length, high):
    """Independent values and one more that completes a signed zero sum of `length` values."""
    values = draw_independent(random, n - 1, high)
    while True:
        total = sum(draw_signed(random, values[: length - 1]))
        if abs(total) <= MAX_VALUE:
            return draw_signed(random, [*values, total])


def generate_small_exhaustive(random):
    arrays = [a for n in (1, 2) for a in product(range(-2, 3), repeat=n)]
    arrays += [draw_signed(random, a) for n in (3, 4) for a in combinations(range(1, 9), n)]
    yield from pack_arrays(arrays)


def generate_planted(random):
    arrays = []
    for n in range(2, 11):
        for high in (2 ** (n + 1), MAX_VALUE):
            arrays += [draw_cycle(random, n, length, high) for length in (*range(1, n + 1), n, n)]
            arrays += [draw_signed(random, draw_independent(random, n, high)) for _ in range(5)]
    yield from pack_arrays(random.draw_shuffled(arrays))


def generate_boundaries(random):
    arrays = [[MAX_VALUE], [-MAX_VALUE], [MAX_VALUE, -MAX_VALUE], [0] * 10]
    for sign in (-1, 1):
        arrays += [
            [sign * MAX_VALUE] * 10,
            [sign * 2**e for e in range(10)],
            [sign * (MAX_VALUE + 1 - 2**e) for e in range(10)],
            [sign * 511, *(2**e for e in range(9))],
            [sign * (MAX_VALUE - d) for d in range(10)],
        ]
    yield from pack_arrays(arrays)


def generate_maximum(random):
    yield from pack_arrays(
        draw_signed(random, draw_independent(random, 10, MAX_VALUE)) for _ in range(20)
    )
    yield from pack_arrays(draw_cycle(random, 10, 10, MAX_VALUE) for _ in range(20))

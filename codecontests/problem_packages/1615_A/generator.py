from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**7


def format_arrays(arrays):
    return format_cases(format_lines(len(a), a) for a in arrays)


def draw_array(random, n, low, high):
    """The sum is congruent to 0, 1 or -1 modulo n; high must be at least n."""
    array = random.draw_ints(n - 1, low, high)
    residue = random.draw_element((0, 0, 1, -1))
    return random.draw_shuffled([*array, high - (sum(array) + high - residue) % n])


def generate_small_exhaustive(random):
    yield format_arrays(a for n in (2, 3, 4) for a in product(range(1, 6), repeat=n))


def generate_random(random):
    for high in (30, MAX_VALUE):
        yield format_arrays(draw_array(random, n, 1, high) for n in random.draw_ints(500, 2, 30))


def generate_boundaries(random):
    pairs = product((1, 2, MAX_VALUE - 1, MAX_VALUE), repeat=2)
    yield format_arrays([x] * count + [y] for x, y in pairs for count in (1, 2, 6, 98, 99))


def generate_maximum(random):
    lows = random.draw_elements(1000, (1, MAX_VALUE - 100))
    yield format_arrays(draw_array(random, 100, low, MAX_VALUE) for low in lows)

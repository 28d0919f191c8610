from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_SIZE = 2 * 10**5


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 10**4, MAX_SIZE)


def draw_even_sum(random, n, max_run_length):
    array, bit = [], random.draw_int(0, 1)
    while len(array) < n:
        array += [bit] * random.draw_int(1, max_run_length)
        bit ^= 1
    del array[n:]
    array[random.draw_int(0, n - 1)] ^= sum(array) % 2
    return array


def draw_infeasible(random, n):
    """n is even, the sum is even, and every prefix of odd length has an odd sum."""
    return [1, *(bit for bit in random.draw_ints(n // 2 - 1, 0, 1) for _ in range(2)), 1]


def generate_small_exhaustive(random):
    arrays = (a for n in range(3, 14) for a in product((0, 1), repeat=n))
    yield from pack_arrays(a for a in arrays if len(a) < 11 or sum(a) % 2 == 0)


def generate_medium(random):
    arrays = [
        draw_even_sum(random, n, random.draw_int(2, 8)) for n in random.draw_ints(2500, 14, 60)
    ]
    for half in random.draw_ints(800, 7, 30):
        array = draw_infeasible(random, 2 * half)
        if random.draw_bool(0.7):
            index = random.draw_int(0, 2 * half - 2)
            array[index] ^= 1
            array[index + 1] ^= 1
        arrays.append(array)
    yield from pack_arrays(arrays)


def generate_maximum(random):
    yield from pack_arrays(
        [
            draw_even_sum(random, MAX_SIZE, 3),
            draw_infeasible(random, MAX_SIZE),
            [*draw_infeasible(random, MAX_SIZE - 2), 0, 0],
            [1] * (MAX_SIZE - 2) + [0],
            [1] + [0] * (MAX_SIZE - 3) + [1],
        ]
    )

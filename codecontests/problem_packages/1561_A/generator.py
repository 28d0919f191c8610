from itertools import permutations

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 100, 999)


def draw_nearly_sorted(random, n):
    array = list(range(1, n + 1))
    for _ in range(random.draw_int(0, 3)):
        i, j = random.draw_ints(2, 0, n - 1)
        array[i], array[j] = array[j], array[i]
    return array


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in (3, 5) for a in permutations(range(1, n + 1)))


def generate_random(random):
    sizes = [2 * half + 1 for half in random.draw_ints(400, 3, 5) + random.draw_ints(60, 6, 50)]
    yield from pack_arrays(map(random.draw_permutation, sizes))
    yield from pack_arrays(draw_nearly_sorted(random, n) for n in sizes)


def generate_maximum(random):
    identity = list(range(1, 1000))
    yield from pack_arrays(identity[shift:] + identity[:shift] for shift in (0, 1, 499, 998))
    yield from pack_arrays([identity[::-1], [*identity[:-2], 999, 998]])
    yield from pack_arrays(map(random.draw_permutation, (999, 997)))

from itertools import permutations

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 100, 2021)


def interleave_values(odd_values, even_values):
    array = [*odd_values, *even_values]
    array[::2], array[1::2] = odd_values, even_values
    return array


def draw_sortable(random, n):
    return interleave_values(*(random.draw_shuffled(range(start, n + 1, 2)) for start in (1, 2)))


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in (3, 5) for a in permutations(range(1, n + 1)))
    yield from pack_arrays(
        interleave_values(a, b) for a in permutations((1, 3, 5, 7)) for b in permutations((2, 4, 6))
    )


def generate_random(random):
    """One array in six has two adjacent elements swapped, which makes it unsortable."""
    arrays = []
    for half in random.draw_ints(500, 4, 9) + random.draw_ints(100, 10, 60):
        array = draw_sortable(random, 2 * half + 1)
        if random.draw_bool(1 / 6):
            index = random.draw_element((0, 2 * half - 1, random.draw_int(0, 2 * half - 1)))
            array[index], array[index + 1] = array[index + 1], array[index]
        arrays.append(array)
    yield from pack_arrays(arrays)


def generate_maximum(random):
    identity = list(range(1, 2022))
    yield from pack_arrays(
        [
            identity,
            identity[::-1],
            interleave_values(identity[::-2], identity[1::2]),
            [*identity[:-2], 2021, 2020],
            draw_sortable(random, 2021),
            draw_sortable(random, 2019),
        ]
    )

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 1000, 3000)


def draw_colors(random, n, color_count):
    return random.draw_shuffled(random.draw_distinct(color_count, 1, n) * 20)[:n]


def generate_small_exhaustive(random):
    """Every coloring of at most 7 pixels, up to a permutation of the colors."""
    arrays = [[1]]
    for array in arrays:
        if len(array) < 7:
            arrays += [[*array, color] for color in range(1, max(array) + 2)]
    yield from pack_arrays(arrays)


def generate_random(random):
    sizes = random.draw_ints(700, 8, 25) + random.draw_ints(60, 26, 150)
    yield from pack_arrays(
        draw_colors(random, n, random.draw_int(n // 20 + 2, n // 2)) for n in sizes
    )


def generate_many_cases(random):
    yield from pack_arrays(random.draw_ints(3, 1, 3) for _ in range(1000))


def generate_maximum(random):
    palindrome = [*range(1, 1501), *range(1500, 0, -1)]
    yield from pack_arrays(
        [
            draw_colors(random, 3000, 150),
            [index // 40 * 2 + index % 2 + 1 for index in range(3000)],
            [3000 - index % 150 for index in range(3000)],
            random.draw_permutation(3000),
            palindrome,
            [index // 20 + 1 for index in range(2250)],
        ]
    )

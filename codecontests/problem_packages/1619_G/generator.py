from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(random, k, cells, min_timer, max_timer):
    timers = random.draw_ints(len(cells), min_timer, max_timer)
    mines = (f"{x} {y} {timer}" for (x, y), timer in zip(cells, timers, strict=True))
    return "\n" + format_lines((len(cells), k), *mines)


def draw_case(random, n, radius, scale=1):
    side = 2 * radius + 1
    indices = random.draw_distinct(min(n, side * side), 0, side * side - 1)
    cells = [
        ((index // side - radius) * scale, (index % side - radius) * scale) for index in indices
    ]
    k = max(0, random.draw_int(0, radius) * scale - random.draw_bool(0.2))
    return format_case(random, k, cells, 0, random.draw_element((n // 2, n, 2 * n, MAX_VALUE)))


def generate_small(random):
    yield format_cases(
        draw_case(random, n, random.draw_int(1, 3)) for n in random.draw_ints(10**4, 1, 10)
    )


def generate_medium(random):
    yield format_cases(
        draw_case(random, n, random.draw_int(4, 15)) for n in random.draw_ints(300, 15, 150)
    )


def generate_extreme_coordinates(random):
    yield format_cases(
        draw_case(random, random.draw_int(1, 12), radius, MAX_VALUE // radius)
        for radius in random.draw_ints(500, 1, 4)
    )


def generate_maximum(random):
    n = 2 * 10**5
    yield format_cases(
        [format_case(random, MAX_VALUE, [(0, y) for y in random.draw_permutation(n)], 1, 9)]
    )
    yield format_cases(
        [format_case(random, 1, [(index // 2, (index + 1) // 2) for index in range(n)], 0, 9)]
    )
    yield format_cases([format_case(random, 0, [(x, -1) for x in range(n)], n, MAX_VALUE)])
    cells = [divmod(index, 1000) for index in random.draw_distinct(n, 0, 10**6 - 1)]
    yield format_cases([format_case(random, 3, cells, 0, n)])

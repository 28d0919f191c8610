from problemlib.generator import format_lines

MAX_N = 10**6
MAX_VALUE = 5000


def format_input(array):
    return format_lines(len(array), array)


def generate_small(random):
    top_bit = 1 << (MAX_VALUE.bit_length() - 1)
    for array in (
        [0],
        [1],
        [MAX_VALUE],
        [0, 0],
        [1, 1],
        [2, 1],
        [top_bit - 1, top_bit],
        [MAX_VALUE - 1, MAX_VALUE],
    ):
        yield format_input(array)
    for n in range(3, 15):
        for bound in (31, MAX_VALUE):
            yield format_input(random.draw_ints(n, 0, bound))


def generate_repeated_values(random):
    """Few distinct values, so a later occurrence of a value extends more subsequences."""
    for count in range(3, 11):
        for factor in (2, 4):
            values = random.draw_distinct(count, 0, MAX_VALUE)
            yield format_input(random.draw_elements(count * factor, values))


def generate_nearly_decreasing(random):
    """Increasing subsequences are short, so many XOR values are unreachable."""
    for n in (20, 50, 200):
        for insertion_count in (1, 3):
            array = sorted(random.draw_ints(n, 0, MAX_VALUE), reverse=True)
            for value in random.draw_ints(insertion_count, 0, MAX_VALUE):
                array.insert(random.draw_int(0, n), value)
            yield format_input(array)
    yield format_input([*range(MAX_VALUE, -1, -1), MAX_VALUE])
    yield format_input(range(MAX_VALUE + 1))


def generate_maximum(random):
    array = random.draw_ints(MAX_N, 0, MAX_VALUE)
    yield format_input(array)
    yield format_input(sorted(array, reverse=True))
    yield format_input(sorted(array))
    yield format_input([*random.draw_ints(MAX_N - 2, 0, 9), 256, MAX_VALUE])
    yield format_input([*random.draw_elements(MAX_N - 1, range(0, MAX_VALUE, 2)), MAX_VALUE - 1])

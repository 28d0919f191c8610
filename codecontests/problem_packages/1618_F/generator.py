from itertools import product

from problemlib.generator import format_lines

MAX_VALUE = 10**18


def apply_operations(random, x, count):
    for _ in range(count):
        result = int((f"{x:b}" + random.draw_element("011"))[::-1], 2)
        if result <= MAX_VALUE:
            x = result
    return x


def generate_small(random):
    for pair in (
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
        (2, 3),
        (2, 5),
        (3, 1),
        (4, 1),
        (4, 2),
        (4, 5),
        (4, 9),
        (4, 19),
        (4, 12),
        (5, 10),
        (6, 3),
        (6, 11),
        (6, 13),
        (6, 14),
        (8, 5),
        (8, 8),
        (10, 21),
        (11, 13),
        (12, 19),
        (12, 25),
        (5, 21),
        (20, 11),
        (1, 5),
        (7, 3),
        (22, 13),
        (22, 11),
        (22, 45),
        (26, 27),
    ):
        yield format_lines(pair)


def generate_reachable(random):
    for bound in (100, 10**4, 2**40, MAX_VALUE) * 9:
        x = random.draw_int(1, bound // 4) << random.draw_int(0, 2)
        yield format_lines((x, apply_operations(random, x, random.draw_log_int(1, 60))))


def generate_near_misses(random):
    """y has an appended zero, comes from x + 1, or has padding that no operation produces."""
    for bound in (8, 60, 2**10, 2**45) * 3:
        x = (random.draw_int(1, bound) | 1) << random.draw_int(1, 3)
        y = apply_operations(random, x, random.draw_int(1, 6))
        yield format_lines((x, 2 * y))
        yield format_lines((x, apply_operations(random, x + 1, random.draw_int(0, 3))))
        yield format_lines((x, int(f"1{x:b}", 2)))
        yield format_lines((x, int(random.draw_element((f"10{y:b}", f"{y:b}01")), 2)))
        yield format_lines((y, x))


def generate_run_lengths(random):
    """y has the infix of x, or its reverse, between runs of ones whose lengths differ by 0 or 1.

    y either omits the trailing zeros of x, or retains them and appends a one.
    """
    for zero_count, is_reversed, prefix_delta, suffix_delta in product(
        (0, 1, 2), (False, True), (-1, 0, 1), (-1, 0, 1)
    ):
        infix = random.draw_element(("0", "00", "010", "0010", "011010"))
        prefix_length, suffix_length = random.draw_distinct(2, 2, 4)
        zeros = "0" * zero_count
        x = "1" * prefix_length + infix + "1" * suffix_length + zeros
        stem = "1" * (prefix_length + prefix_delta) + infix + "1" * (suffix_length + suffix_delta)
        for y in (stem, stem + zeros + "1") if zeros else (stem,):
            yield format_lines((int(x, 2), int(y[::-1] if is_reversed else y, 2)))


def generate_maximum(random):
    ones = 2**59 - 1
    for pair in (
        (1, ones),
        (ones, 1),
        (1, MAX_VALUE),
        (MAX_VALUE, MAX_VALUE),
        (MAX_VALUE, 5**18),
        (2**59, 1),
        (2**59, ones),
        (2**58, 2**59 + 1),
        (5, ones - 2**30),
        (2, ones - 2),
        (1, MAX_VALUE - 1),
        (MAX_VALUE - 1, MAX_VALUE),
        (2**32 + 5, 5),
    ):
        yield format_lines(pair)
    for _ in range(3):
        x = random.draw_int(2**59, MAX_VALUE) | 1
        reverse = int(f"{x:b}"[::-1], 2)
        yield format_lines((x, reverse if reverse <= MAX_VALUE else x))

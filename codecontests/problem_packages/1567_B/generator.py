from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 3 * 10**5


def format_pairs(pairs):
    return format_cases(format_lines((a, b)) for a, b in pairs if 0 <= b <= MAX_VALUE)


def list_critical_values(a):
    """Values of b at and next to those that change the answer."""
    prefix_xor = (0, a - 1, 1, a)[a % 4]
    return [prefix_xor, prefix_xor ^ a, prefix_xor ^ (a - 1), prefix_xor ^ (a + 1), a, 0, MAX_VALUE]


def generate_small_exhaustive(random):
    yield format_pairs(product(range(1, 66), range(70)))


def generate_critical_values(random):
    values = [*range(MAX_VALUE - 8, MAX_VALUE + 1), *random.draw_ints(300, 1, MAX_VALUE)]
    values += [2**bit + delta for bit in range(2, 19) for delta in range(-2, 3)]
    yield format_pairs((a, b) for a in values for b in list_critical_values(a))


def generate_maximum(random):
    yield format_pairs(
        (
            a,
            random.draw_element([*list_critical_values(a), random.draw_int(0, MAX_VALUE)])
            % (MAX_VALUE + 1),
        )
        for a in random.draw_ints(50000, MAX_VALUE - 20000, MAX_VALUE)
    )

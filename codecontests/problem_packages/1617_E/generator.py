from itertools import product

from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(a):
    return format_lines(len(a), a)


def draw_subtree(random, n, root):
    """Values in one subtree, so the longest path does not pass through 0."""
    values = [root]
    for _ in range(n - 1):
        parent = random.draw_element(values[-4:] + values[:1])
        child = (1 << parent.bit_length() + random.draw_int(1, 3)) - parent
        if child <= MAX_VALUE and child not in values:
            values.append(child)
    return random.draw_shuffled(values)


def generate_small(random):
    for a in (
        [0, 1],
        [1, 0],
        [0, 2],
        [1, 2],
        [3, 1],
        [0, MAX_VALUE],
        [MAX_VALUE, MAX_VALUE - 1],
        [2**29, 0],
        [2**29 + 1, 2**29 - 1],
    ):
        yield format_input(a)
    for n, high in product((2, 3, 5, 9), (8, 16, 100, 5000, MAX_VALUE)):
        yield format_input(random.draw_distinct(n, 0, high))


def generate_subtrees(random):
    for n, root in product((3, 8, 40), (1, 2, 11, 683, 4096)):
        yield format_input(draw_subtree(random, n, root))
    yield format_input([2**bit for bit in range(30)])
    yield format_input([2**bit - 1 for bit in range(30)])


def generate_medium(random):
    for n in (30, 100, 500, 2000):
        yield format_input(random.draw_distinct(n, 0, MAX_VALUE))
    yield format_input(
        [*random.draw_distinct(100, 0, 10**8), 0x15555555, 0x2AAAAAAB, 0x2AAAAAAA, 0x15555556]
    )


def generate_maximum(random):
    n = 2 * 10**5
    yield format_input(random.draw_distinct(n, 0, MAX_VALUE))
    yield format_input(range(n))
    yield format_input(range(MAX_VALUE, MAX_VALUE - n, -1))

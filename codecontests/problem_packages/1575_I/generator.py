from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

MAX_SIZE = 10**5
MAX_VALUE = 10**9


def draw_input(random, n, q, shape, values, update_probability=0.4, update_vertices=None):
    queries = [
        (1, random.draw_element(update_vertices or range(1, n + 1)), random.draw_element(values))
        if random.draw_bool(update_probability)
        else (2, random.draw_int(1, n), random.draw_int(1, n))
        for _ in range(q - 1)
    ]
    array = random.draw_elements(n, values)
    return format_lines((n, q), array, *random.draw_tree(n, shape), *queries, (2, 1, n))


def generate_small(random):
    yield draw_input(random, 2, 1, "path", [0])
    for n in (2, 3, 4, 6, 10):
        for values in (range(-3, 4), (-MAX_VALUE, 0, MAX_VALUE)):
            yield draw_input(random, n, 150, "random", values)


def generate_shapes(random):
    for shape in TREE_SHAPES:
        for n in (20, 300):
            yield draw_input(random, n, 500, shape, range(-MAX_VALUE, MAX_VALUE + 1))


def generate_maximum(random):
    yield draw_input(
        random, MAX_SIZE, MAX_SIZE, "path", (-MAX_VALUE, MAX_VALUE, MAX_VALUE - 1), 0.1
    )
    yield draw_input(random, MAX_SIZE, MAX_SIZE, "caterpillar", range(-999, 1000))
    yield draw_input(random, MAX_SIZE, MAX_SIZE, "star", range(-9, 10), 0.8, [1])

from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

MAX_SIZE = 250000


def format_input(edges):
    return format_lines(len(edges) + 1, *edges)


def generate_small(random):
    for n in (2, 3, 4, 6, 9, 13, 16, 17, 33, 64, 65):
        for shape in ("random", "path", "star"):
            yield format_input(random.draw_tree(n, shape))


def generate_shapes(random):
    for shape, n in zip(TREE_SHAPES, (1023, 1024, 1025, 500, 2048, 2049, 4096, 3000), strict=True):
        yield format_input(random.draw_tree(n, shape))


def generate_maximum(random):
    yield format_input([(v, v + 1) for v in range(1, MAX_SIZE)])
    yield format_input(random.draw_tree(MAX_SIZE))


def generate_distinct_degrees(random):
    """Many distinct child counts follow one count that a large number of vertices share."""
    child_counts = [1] * 125000 + list(range(2, 500))
    parents = [v for v, count in enumerate(child_counts, 1) for _ in range(count)]
    yield format_input(list(enumerate(parents, 2)))

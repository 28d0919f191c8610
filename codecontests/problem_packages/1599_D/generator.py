from itertools import batched, pairwise, product

from problemlib.generator import format_lines

PRIME = 100003
MAX_MULTIPLE = 10**9 // PRIME - 1


def format_input(points, queries):
    return format_lines(len(points), *points, len(queries), *queries)


def draw_points(random, cells, prime=PRIME):
    """Return one point in each cell of the grid with side prime.

    The points lie on a parabola modulo prime, so no three of them are collinear.
    """
    residues = random.draw_distinct(len(cells), 0, prime - 1)
    return [
        (i * prime + x, j * prime + x * x % prime)
        for (i, j), x in zip(cells, residues, strict=True)
    ]


def draw_cells(random, n, bound):
    return list(batched(random.draw_ints(2 * n, -bound, bound), 2, strict=True))


def draw_ray_cells(random, n, bound, rays):
    """Cells along a few rays from the origin give many small convex layers."""
    radii = [1 + (bound - 1) * index // n for index in range(n)]
    cells = [tuple(r * c for c in rays[index % len(rays)]) for index, r in enumerate(radii)]
    return random.draw_shuffled(cells)


def draw_queries(random, n, q, prime):
    """Only dx is a multiple of prime, so no direction is parallel to a pair of points."""
    pairs = zip(draw_cells(random, q, MAX_MULTIPLE), random.draw_ints(q, 1, n), strict=True)
    return [(i * prime, j * prime + 1, k) for (i, j), k in pairs]


def generate_small(random):
    for n, (prime, bound) in product(
        (1, 2, 3, 4, 5, 6, 7, 8, 10, 13), ((13, 0), (17, 1), (PRIME, MAX_MULTIPLE))
    ):
        points = draw_points(random, draw_cells(random, n, bound), prime)
        directions = [
            (dx, dy)
            for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1), *draw_cells(random, 12, 30)]
            if (dx or dy)
            and sum(a == b for a, b in pairwise(sorted(dx * y - dy * x for x, y in points)[:2]))
            == 0
        ]
        yield format_input(points, [(*d, k) for d in directions for k in range(n, 0, -1)])


def generate_medium(random):
    for n in (30, 100, 101, 1000):
        for cells in (
            draw_cells(random, n, 900),
            draw_ray_cells(random, n, 900, [(1, 0), (-1, 1), (-1, -1)]),
            draw_ray_cells(random, n, 900, [(1, 1), (-1, 1), (-1, -1), (1, -1)]),
        ):
            yield format_input(draw_points(random, cells, 1009), draw_queries(random, n, 300, 1009))


def generate_maximum(random):
    cells = draw_ray_cells(random, 10**5, 8, [(1, 0), (-1, 1), (-1, -1)])
    yield format_input(draw_points(random, cells), draw_queries(random, 10**5, 10**5, PRIME))
    cells = draw_ray_cells(random, 10000, 90, [(1, 0), (-1, 1), (-1, -1)])
    yield format_input(draw_points(random, cells, 10007), draw_queries(random, 10000, 20000, 10007))
    points = random.draw_shuffled((x, x * x) for x in range(-1000, 1000))
    yield format_input(points, draw_queries(random, len(points), 20000, PRIME))


def draw_nested_triangles(random, layer_count):
    """Return layer_count homothetic triangles. No edge or tangent contains a third point."""
    vertices = ((3, 1), (-2, 3), (-1, -4))
    scales = range(1, layer_count + 1)
    return random.draw_shuffled((scale * x, scale * y) for scale in scales for x, y in vertices)


def generate_small_nested_triangles(random):
    for layer_count in (2, 3, 10):
        points = draw_nested_triangles(random, layer_count)
        yield format_input(points, draw_queries(random, len(points), 60, PRIME))


def generate_most_layers(random):
    """With n / 3 convex layers, a full scan per layer or per query takes quadratic time."""
    points = draw_nested_triangles(random, 33333)
    yield format_input(points, draw_queries(random, len(points), 10**5, PRIME))

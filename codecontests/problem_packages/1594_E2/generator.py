from problemlib.generator import format_lines

COLORS = ("white", "yellow", "green", "blue", "red", "orange")


def draw_input(random, k, vertices, has_conflict=False):
    """Color the vertices consistently, except for one parent and child if has_conflict."""
    colors = {}
    for v in sorted(set(vertices)):
        parent_color = colors.get(v // 2, -1)
        colors[v] = random.draw_element([c for c in range(6) if c // 2 != parent_color // 2])
    children = [v for v in colors if v // 2 in colors]
    if has_conflict and children:
        colors[children[-1]] = colors[children[-1] // 2] ^ random.draw_int(0, 1)
    return format_lines(
        k, len(colors), *random.draw_shuffled((v, COLORS[c]) for v, c in colors.items())
    )


def draw_subtree(random, k, n):
    """Random vertices of a connected subtree, so that their constraints interact."""
    vertices = [random.draw_int(1, 2 ** (k - 3))]
    for _ in range(3 * n):
        v = random.draw_element(vertices[-30:])
        neighbor = random.draw_element((v // 2, 2 * v, 2 * v + 1))
        if 1 <= neighbor < 2**k:
            vertices.append(neighbor)
    return random.draw_elements(n, vertices)


def generate_small(random):
    for k in range(1, 7):
        size = 2**k - 1
        for n in (1, (size + 3) // 4, (size + 1) // 2, size):
            yield draw_input(random, k, random.draw_distinct(n, 1, size))
        yield draw_input(random, k, range(1, size + 1), has_conflict=True)


def generate_medium(random):
    for index, k in enumerate((7, 8, 10, 15, 20, 29, 30, 31, 32, 33, 34, 40, 50, 54, 59, 60)):
        yield draw_input(random, k, draw_subtree(random, k, 100), has_conflict=index % 5 == 4)
        yield draw_input(random, k, [random.draw_log_int(1, 2**k - 1) for _ in range(20)])


def generate_boundaries(random):
    """Indices adjacent to powers of two expose floating-point depth computations."""
    for v in (1, 2**59 - 1, 2**59, 2**60 - 1):
        yield draw_input(random, 60, [v])
    yield draw_input(random, 60, [2**e - 1 for e in range(1, 61)])
    yield draw_input(random, 60, [2**e - delta for e in range(2, 61, 2) for delta in (1, 2, 3)])


def generate_maximum(random):
    yield draw_input(random, 60, random.draw_distinct(2000, 2**59, 2**60 - 1))
    yield draw_input(random, 60, [2**59 + (i << 48) for i in range(2000)])
    yield draw_input(random, 60, range(2**60 - 2000, 2**60))
    for k in (11, 60):
        yield draw_input(random, k, range(1, 2001))
    yield draw_input(random, 12, random.draw_distinct(2000, 1, 4095))

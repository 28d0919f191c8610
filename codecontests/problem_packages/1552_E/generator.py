from problemlib.generator import format_lines


def format_input(n, k, colors):
    return format_lines((n, k), colors)


def draw_colors(random, n, k, shape):
    labels = random.draw_permutation(n)
    if shape == "periodic":
        return labels * k
    if shape == "blocks":
        return [color for color in labels for _ in range(k)]
    if shape == "rounds":
        return [color for _ in range(k) for color in random.draw_shuffled(labels)]
    if shape == "alternating":
        return ((labels + labels[::-1]) * k)[: n * k]
    if shape == "nested":
        return [color for color in labels for _ in range(k // 2)] + [
            color for color in labels[::-1] for _ in range(k - k // 2)
        ]
    if shape == "clustered":
        keys = [
            (center + offset, color)
            for color in labels
            for center in [random.draw_int(0, 1000)]
            for offset in random.draw_ints(k, 0, random.draw_log_int(1, 2000))
        ]
        return [color for _, color in sorted(keys)]
    return random.draw_shuffled(labels * k)


def generate_small(random):
    for n, k in [
        (1, 3),
        (1, 100),
        (2, 2),
        (2, 3),
        (2, 4),
        (3, 2),
        (3, 4),
        (4, 3),
        (4, 5),
        (5, 3),
        (6, 3),
        (6, 4),
    ]:
        for shape in ("random", "rounds", "random"):
            yield format_input(n, k, draw_colors(random, n, k, shape))


def generate_divisible(random):
    """k - 1 divides n, so the limit on intervals is not rounded up."""
    for shape in ("random", "rounds", "clustered") * 12:
        k = random.draw_log_int(3, 26)
        n = (k - 1) * random.draw_log_int(1, 100 // (k - 1))
        yield format_input(n, k, draw_colors(random, n, k, shape))


def generate_maximum(random):
    for shape in ("random", "periodic", "blocks", "rounds", "alternating", "nested", "clustered"):
        for n, k in [(100, 100), (99, 100), (100, 51), (100, 3), (100, random.draw_int(2, 20))]:
            yield format_input(n, k, draw_colors(random, n, k, shape))
    yield format_input(100, 2, draw_colors(random, 100, 2, "random"))

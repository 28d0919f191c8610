from problemlib.generator import format_lines


def format_input(k, edges):
    return format_lines((len(edges) + 1, k)) + "".join(f"{u} {v}\n" for u, v in edges)


def count_leaves(edges):
    degrees = [0] * (len(edges) + 2)
    for u, v in edges:
        degrees[u] += 1
        degrees[v] += 1
    return degrees[2:].count(1)


def generate_small(random):
    for n, shape in (
        (2, "path"),
        (3, "path"),
        (3, "star"),
        (5, "star"),
        (6, "star"),
        (7, "binary"),
    ):
        for k in range(1, n + 1):
            yield format_input(k, random.draw_tree(n, shape))


def generate_medium(random):
    """k is on each side of the leaf count and of n / 2."""
    for shape in ("random", "deep", "binary", "caterpillar", "broom", "random", "deep", "star"):
        for kind in range(8):
            n = random.draw_log_int(8, 300)
            edges = random.draw_tree(n, shape)
            leaf_count = count_leaves(edges)
            k = (
                1,
                random.draw_int(1, leaf_count),
                leaf_count // 3,
                leaf_count // 2,
                leaf_count - 1,
                leaf_count,
                leaf_count + 1,
                random.draw_int(leaf_count, n),
            )[kind]
            yield format_input(max(k, 1), edges)


def generate_maximum(random):
    """Positive and negative scores exceed 32 bits."""
    n = 2 * 10**5
    for size, shape, k in (
        (n, "path", n),
        (n, "star", 1),
        (n, "caterpillar", 30000),
        (n - 1, "random", 5000),
        (n // 2, "broom", 40000),
    ):
        yield format_input(k, random.draw_tree(size, shape))

from problemlib.generator import format_cases, format_lines
from problemlib.randomness import TREE_SHAPES


def format_case(k, edges):
    return "\n" + format_lines((len(edges) + 1, k), *edges)


def draw_centered_tree(random, n, branch_count, shape):
    """Return branch_count subtrees of similar size attached to one relabelled vertex."""
    edges, offset = [], 1
    for size in random.draw_partition(n - 1, branch_count, (n - 1) // branch_count):
        edges.append((0, offset))
        edges += [(offset + u - 1, offset + v - 1) for u, v in random.draw_tree(size, shape)]
        offset += size
    labels = random.draw_permutation(n)
    return random.draw_shuffled((labels[u], labels[v]) for u, v in edges)


def generate_small(random):
    yield format_cases([format_case(2, [(1, 2)])])
    for n in range(3, 18):
        yield format_cases(
            format_case(random.draw_log_int(2, min(n, 5)), random.draw_tree(size))
            for size in random.draw_ints(10, n, n + 2)
        )


def generate_shapes(random):
    for shape in TREE_SHAPES:
        yield format_cases(
            format_case(k, random.draw_tree(100, shape)) for k in (3, 2, 4, 5, 7, 25, 50, 99, 100)
        )


def generate_modulo(random):
    """Many branches of equal depth give counts above the modulus at several depths."""
    for shape in ("star", "path", "random"):
        for branch_counts in ((3, 15), (16, 33), (30, 60)):
            yield format_cases(
                format_case(
                    random.draw_int(max(3, count // 3), count),
                    draw_centered_tree(random, 100, count, shape),
                )
                for count in random.draw_ints(10, *branch_counts)
            )

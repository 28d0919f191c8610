from itertools import combinations_with_replacement, permutations

from problemlib.generator import format_lines


def list_ranges(n):
    return list(combinations_with_replacement(range(1, n + 1), 2))


def format_input(s, queries):
    return format_lines((len(s), len(queries)), s, *queries)


def draw_blocks(random, block_length):
    """One periodic block for each permutation of the alphabet."""
    patterns = random.draw_shuffled(permutations("abc"))
    return "".join(("".join(pattern) * block_length)[:block_length] for pattern in patterns)


def generate_small(random):
    for s in ("a", "b", "c", "aa", "cb", "aba", "abc", "ccc"):
        yield format_input(s, list_ranges(len(s)))
    for n in range(4, 30):
        yield format_input(random.draw_string(n, "abc"), list_ranges(n))


def generate_medium(random):
    for s in (
        draw_blocks(random, 9),
        draw_blocks(random, 20),
        "a" * 50,
        "bc" * 30,
        random.draw_string(150, "abc"),
    ):
        yield format_input(s, list_ranges(len(s)))


def generate_maximum(random):
    n = 2 * 10**5
    queries = zip(random.draw_ints(n - 1, 1, 99), random.draw_ints(n - 1, n - 9999, n), strict=True)
    yield format_input(random.draw_string(n, "abc"), [(1, n), *queries])
    for s in (draw_blocks(random, n // 6), "c" * n):
        queries = [sorted(random.draw_ints(2, 1, len(s))) for _ in range(5000)]
        yield format_input(s, [*queries, (1, len(s)), (len(s), len(s))])
    yield format_input("b", [(1, 1)] * n)

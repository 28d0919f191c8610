from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 300000


def format_input(a, b):
    """Clamps a[i] to i and b[i] to n - i."""
    n = len(a)
    return format_lines(n, map(min, a, range(1, n + 1)), map(min, b, range(n - 1, -1, -1)))


def draw_solvable(random, n, max_jump, max_slip):
    """Random values with a planted sequence of jumps that reaches depth 0."""
    a, b = random.draw_ints(n, 0, max_jump), random.draw_ints(n, 0, max_slip)
    depth = previous_target = n
    while previous_target:
        target = max(0, min(previous_target - 1, depth - random.draw_int(1, max_jump)))
        a[depth - 1] = max(a[depth - 1], depth - target)
        if target:
            b[target - 1] = random.draw_int(0, min(max_slip, depth - target - 1))
            depth = target + b[target - 1]
        previous_target = target
    return format_input(a, b)


def generate_small(random):
    for a, b in (
        ([0], [0]),
        ([1], [0]),
        ([1, 1], [1, 0]),
        ([1, 1], [0, 0]),
        ([0, 2], [1, 0]),
        ([1, 0], [0, 0]),
    ):
        yield format_input(a, b)
    for n in range(3, 15):
        yield format_input(random.draw_ints(n, 0, 4), random.draw_ints(n, 0, 2))
        yield draw_solvable(random, n, 3, 3)


def generate_medium(random):
    for n, max_jump, max_slip in product((40, 200, 1500), (3, 8, 25), (2, 10, 60)):
        yield draw_solvable(random, n, max_jump, max_slip)


def generate_slip_below_start(random):
    """The only sequence slips to a greater depth before each long jump."""
    for block_count in (1, 3, 20):
        a, b = [0, 0, 1, 0, 0, 0] * block_count, [0] * (6 * block_count)
        for offset in range(0, 6 * block_count, 6):
            a[offset + 4], a[offset + 5], b[offset + 1] = 5, 3, 3
            b[offset + 4] = 1
        yield format_input(a, b)


def generate_maximum(random):
    n = MAX_SIZE
    yield format_input([1] * n, [0] * n)
    yield draw_solvable(random, n, 90, 99)
    # Quadratically many jumps are available, and none reaches depth 0.
    yield format_input(range(n), [0] * n)
    yield format_input([i // 2 + 1 for i in range(n)], [0] * 20 + random.draw_ints(n - 20, 0, 9))

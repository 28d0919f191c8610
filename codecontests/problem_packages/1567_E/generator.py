from itertools import product

from problemlib.generator import format_lines


def draw_input(random, a, q, update_rate=0.5, margin=None):
    """Updates restore or copy initial values, so long runs both split and merge."""
    n, max_value = len(a), max(a)
    margin = margin or n
    operations, changed_indices = [], []
    for left, right in zip(
        random.draw_ints(q - 1, 1, margin), random.draw_ints(q - 1, n + 1 - margin, n), strict=True
    ):
        if not random.draw_bool(update_rate):
            operations.append(f"2 {min(left, right)} {max(left, right)}")
        elif changed_indices and random.draw_bool(0.55):
            x = changed_indices.pop()
            operations.append(f"1 {x} {a[x - 1]}")
        else:
            x = random.draw_int(1, n)
            changed_indices.append(x)
            operations.append(
                f"1 {x} {random.draw_element((a[x - 2], a[x % n], a[left - 1], 1, max_value))}"
            )
    return format_lines((n, q), a, *operations, (2, 1, n))


def generate_small(random):
    yield format_lines((1, 1), 1, (2, 1, 1))
    for n, bound in product((1, 2, 3, 4, 5, 7, 8, 11, 16), (3, 10**9)):
        yield draw_input(random, random.draw_ints(n, 1, bound), 300)


def generate_medium(random):
    for n, bound in product((33, 100, 1000), (2, 20, 10**9)):
        a = random.draw_ints(n, 1, bound)
        yield draw_input(random, a, 1000)
        yield draw_input(random, sorted(a), 1000)


def generate_maximum(random):
    n = 2 * 10**5
    yield draw_input(random, sorted(random.draw_ints(n, 1, 10**9)), n, 0.3)
    yield draw_input(random, random.draw_ints(n, 1, 9), n, 0.3, 1000)
    yield draw_input(random, [1] * n, 1000, 0.1, 1000)

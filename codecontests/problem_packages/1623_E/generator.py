from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5
ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def draw_input(random, k, text, shape):
    """A tree whose in-order string is `text`; `shape` selects each subtree's root."""
    choose_root = {
        "random": random.draw_int,
        "balanced": lambda low, high: (low + high) // 2,
        "left": lambda low, high: high,
        "right": lambda low, high: low,
        "zigzag": lambda low, high: high if (high - low) % 2 else low,
        "deep": lambda low, high: random.draw_element(
            (min(low + 1, high), max(high - 2, low), low, high)
        ),
    }[shape]
    n = len(text)
    vertices = [*random.draw_shuffled(range(2, n + 1)), 1]
    labels, children = [""] * (n + 1), [[0, 0] for _ in range(n + 1)]
    stack = [(0, n - 1, 0, 0)]
    while stack:
        low, high, parent, side = stack.pop()
        index, vertex = choose_root(low, high), vertices.pop()
        labels[vertex], children[parent][side] = text[index], vertex
        if low < index:
            stack.append((low, index - 1, vertex, 0))
        if index < high:
            stack.append((index + 1, high, vertex, 1))
    return format_lines((n, k), "".join(labels)) + "".join(
        f"{left} {right}\n" for left, right in children[1:]
    )


def draw_text(random, n):
    """Sorted runs, in which most duplications reduce the string."""
    alphabet = random.draw_element(("ab", "abz", "abcde", ALPHABET))
    lengths = random.draw_partition(n, random.draw_int(1, max(1, n // 3)))
    return "".join("".join(sorted(random.draw_string(length, alphabet))) for length in lengths)


def generate_small(random):
    for text in ("a", "z", "ab", "ba", "aaa", "aab"):
        for shape in ("left", "right"):
            yield draw_input(random, max(1, len(text) - 1), text, shape)
    for n in random.draw_ints(25, 4, 16):
        yield draw_input(random, random.draw_int(1, n // 2 + 1), draw_text(random, n), "random")


def generate_medium(random):
    for shape in ("random", "random", "balanced", "deep", "zigzag"):
        for n in (25, 60, 150, 600):
            for k in (random.draw_int(2, 7), random.draw_int(5, n // 2)):
                yield draw_input(random, k, draw_text(random, n), shape)
        yield draw_input(random, 200, draw_text(random, 200), shape)


def generate_maximum(random):
    n = MAX_SIZE
    yield draw_input(random, n // 4, random.draw_string(n, ALPHABET), "random")
    yield draw_input(random, n // 2, "a" * (n - 1) + "b", "left")
    yield draw_input(random, n, "".join(sorted(random.draw_string(n, ALPHABET))), "right")

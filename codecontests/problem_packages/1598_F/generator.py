from problemlib.generator import format_lines


def format_input(strings):
    return format_lines(len(strings), *strings)


def draw_pieces(random, n, length, max_depth):
    """Cut a walk with depth in 0..max_depth into n pieces, and shuffle them."""
    characters, depth = [], 0
    for _ in range(length):
        is_opening = depth == 0 or (depth < max_depth and random.draw_bool())
        characters.append("(" if is_opening else ")")
        depth += 1 if is_opening else -1
    pieces, start = [], 0
    for size in random.draw_partition(length, n):
        pieces.append("".join(characters[start : start + size]))
        start += size
    return random.draw_shuffled(pieces)


def generate_small(random):
    for strings in (["("], [")"], ["()"], ["())()"], ["())(()()"], [")(", ")("], ["(", ")()())()"]):
        yield format_input(strings)
    for index in range(40):
        n = 2 + index % 7
        yield format_input([random.draw_string(random.draw_int(1, 9), "()") for _ in range(n)])


def generate_planted(random):
    """Some pieces continue past a negative balance, after which no prefix counts."""
    for index in range(40):
        n = random.draw_int(2, 12)
        pieces = draw_pieces(random, n, n * random.draw_int(3, 30), random.draw_int(2, 6))
        for position in range(index % 3):
            pieces[position] += ")" * random.draw_int(1, 4) + "()" * random.draw_int(0, 9) + "(()"
        yield format_input(pieces)


def generate_maximum(random):
    yield format_input(draw_pieces(random, 20, 400000, 6))
    yield format_input(["()" * 10000] * 20)
    yield format_input(
        ["(" * (20000 - i) for i in range(10)]
        + [")" * (19999 - i) + "(" * (i % 2) for i in range(10)]
    )
    yield format_input(["(" * 19000 + "()" * 400] * 10 + [")()" * 6500] * 10)
    for strings in (
        ["(" * 400000],
        [")" * 400000],
        ["()" * 200000],
        ["(" * 200000, ")" * 200000],
        ["(" * 399990, ")", "()"],
    ):
        yield format_input(strings)

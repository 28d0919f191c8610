from problemlib.generator import format_lines


def format_input(sizes):
    return format_lines(len(sizes), *sizes)


def generate_small(random):
    yield format_input([1])
    yield format_input(range(1, 9))
    yield format_input(random.draw_ints(50, 1, 6))


def generate_maximum(random):
    yield format_input(range(1, 51))
    yield format_input(range(50, 0, -1))
    yield format_input([50] * 50)

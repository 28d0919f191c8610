from problemlib.generator import format_lines


def format_input(sizes):
    return format_lines(len(sizes), *sizes)


def generate_small(random):
    yield format_input([1])
    yield format_input(range(1, 131))
    yield format_input(random.draw_ints(500, 1, 30))


def generate_medium(random):
    yield format_input([random.draw_log_int(131, 3000) for _ in range(30)])


def generate_maximum(random):
    yield format_input([100000, 99999, 50002, 49997, 2])

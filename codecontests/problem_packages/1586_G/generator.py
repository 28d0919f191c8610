from problemlib.generator import format_lines

MAX_N = 2 * 10**5


def format_input(random, intervals, t):
    n = len(intervals)
    rows = "".join(f"{a} {b}\n" for a, b in random.draw_shuffled(intervals))
    return format_lines(n) + rows + format_lines(t, random.draw_distinct(t, 1, n))


def draw_random_intervals(random, n):
    times = random.draw_permutation(2 * n)
    return [sorted(times[index : index + 2]) for index in range(0, 2 * n, 2)]


def draw_nested_intervals(random, n, window, probability):
    """Each time opens an interval with `probability`, or closes one of the last `window` open."""
    intervals, stack = [], []
    for time in range(1, 2 * n + 1):
        if not stack or (len(stack) + len(intervals) < n and random.draw_bool(probability)):
            stack.append(time)
        else:
            intervals.append((stack.pop(-random.draw_int(1, min(window, len(stack)))), time))
    return intervals


def generate_small(random):
    for n in range(1, 15):
        for intervals in (
            draw_random_intervals(random, n),
            draw_nested_intervals(random, n, 2, 0.7),
            draw_nested_intervals(random, n, 3, 0.5),
        ):
            yield format_input(random, intervals, random.draw_int(1, n))


def generate_medium(random):
    for n in (40, 200, 1000):
        for t in (1, n // 4, n):
            yield format_input(random, draw_random_intervals(random, n), t)
            yield format_input(random, draw_nested_intervals(random, n, 3, 0.7), t)
    yield format_input(random, [(i, i + 100) for i in range(1, 101)], 10)
    yield format_input(random, draw_nested_intervals(random, 100, 1, 0), 10)


def generate_maximum(random):
    yield format_input(random, draw_random_intervals(random, MAX_N), MAX_N // 10)
    yield format_input(random, [(i, 2 * MAX_N + 1 - i) for i in range(1, MAX_N + 1)], MAX_N)
    yield format_input(random, draw_nested_intervals(random, MAX_N, 4, 0.7), 1000)

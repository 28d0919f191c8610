from itertools import combinations_with_replacement

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5


def format_case(array):
    return format_lines(len(array), array)


def draw_reachable(random, n, max_deficit):
    """Sorted element i is at most i, so every MEX is reachable."""
    deficits = random.draw_ints(n, 0, max_deficit)
    return random.draw_shuffled(max(0, i - deficit) for i, deficit in enumerate(deficits))


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 8) for a in combinations_with_replacement(range(n + 1), n)]
    yield format_cases(format_case(random.draw_shuffled(a)) for a in random.draw_shuffled(arrays))


def generate_random(random):
    for count, max_size in ((10000, 10), (300, 200)):
        arrays = [
            draw_reachable(random, n, random.draw_log_int(1, n))
            for n in random.draw_ints(count, 1, max_size)
        ]
        for array in arrays[::2]:
            array[0] = random.draw_int(0, len(array))
        yield format_cases(map(format_case, arrays))


def generate_maximum(random):
    n = MAX_SIZE
    for array in (
        [0] * n,
        draw_reachable(random, n, n // 3),
        [*range(n // 2)] * 2,
        [n, *range(n - 1)],
    ):
        yield format_cases([format_case(array)])

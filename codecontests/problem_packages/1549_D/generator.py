from itertools import accumulate, permutations

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**18
MAX_SIZE = 199999


def format_case(values):
    array = list(dict.fromkeys(values))
    return format_lines(len(array), array)


def draw_congruent_runs(random, size, max_run, max_modulus, max_value):
    """Runs of congruent values; each run has its own modulus and overlaps the previous run."""
    array = [random.draw_int(1, max_value)]
    while len(array) < size:
        modulus = random.draw_log_int(2, max_modulus)
        residue = array[-1] % modulus
        factors = random.draw_ints(random.draw_int(1, max_run), 1, max_value // modulus - 1)
        array += [residue + modulus * factor for factor in factors]
    return array[:size]


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(1, 6) for a in permutations(range(1, 8), n))


def generate_random(random):
    yield format_cases(
        format_case(draw_congruent_runs(random, random.draw_int(1, 70), run, modulus, bound))
        for modulus, bound in ((6, 100), (30, 10**4), (10**16, MAX_VALUE))
        for run in (2, 5, 20)
        for _ in range(130)
    )


def generate_overflow(random):
    """Differences that change when truncated to 32 bits or rounded to a double."""
    arrays = [[MAX_VALUE], [1, MAX_VALUE], [MAX_VALUE, 1, MAX_VALUE - 1]]
    for step in (1, 2, 2**31, 2**32, 2**32 + 1, 2**32 - 1, 10**9 + 7, 2**53 + 1):
        for n in range(2, 12):
            array = [MAX_VALUE - step * index for index in range(n)]
            arrays += [array, array[::-1], random.draw_shuffled(array), [*array, array[-1] - 1]]
    yield format_cases(map(format_case, arrays))


def generate_many_cases(random):
    sizes = random.draw_ints(20000, 1, 5)
    yield format_cases(format_case(random.draw_distinct(n, 1, 30)) for n in sizes)


def generate_maximum(random):
    for array in (
        draw_congruent_runs(random, MAX_SIZE, 30000, 10**6, MAX_VALUE),
        range(2, 2 * MAX_SIZE + 1, 2),
        range(MAX_SIZE, 0, -1),
        accumulate([6] * 70000 + [2, 3] + [15] * 70000 + [1] + [7] * 59996),
    ):
        yield format_cases([format_case(array)])

from itertools import permutations

from problemlib.generator import format_cases, format_lines


def format_case(p):
    return format_lines(len(p), p)


def draw_feasible(random, n):
    """The absolute values of two interleaved increasing sequences of signed integers."""
    sequences = [[], []]
    signs = random.draw_element(((1, -1), (1, -1), (1, 1, 1, -1), (1, -1, -1, -1)))
    for value, sign, index in zip(
        range(1, n + 1), random.draw_elements(n, signs), random.draw_ints(n, 0, 1), strict=True
    ):
        sequences[index].append(value * sign)
    iterators = [iter(sorted(sequence)) for sequence in sequences]
    order = random.draw_shuffled([0] * len(sequences[0]) + [1] * len(sequences[1]))
    return [abs(next(iterators[index])) for index in order]


def draw_perturbed(random, n):
    p = draw_feasible(random, n)
    for _ in range(random.draw_int(0, 2)):
        i, j = random.draw_ints(2, 0, n - 1)
        p[i], p[j] = p[j], p[i]
    return p


def generate_small_exhaustive(random):
    yield format_cases(format_case(p) for n in range(1, 8) for p in permutations(range(1, n + 1)))


def generate_medium(random):
    sizes = random.draw_ints(4000, 8, 20) + random.draw_ints(400, 21, 200)
    yield format_cases(format_case(draw_perturbed(random, n)) for n in sizes)


def generate_most_cases(random):
    options = [format_case(p) for n in (1, 2, 3) for p in permutations(range(1, n + 1))]
    yield format_cases(random.draw_elements(2 * 10**5, options))


def generate_maximum(random):
    yield format_cases([format_case(draw_feasible(random, 10**6))])
    n = 10**5
    yield format_cases(
        map(format_case, (range(1, n + 1), range(n, 0, -1), random.draw_permutation(n)))
    )

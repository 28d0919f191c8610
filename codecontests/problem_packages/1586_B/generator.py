from itertools import combinations, permutations

from problemlib.generator import format_cases, format_lines


def format_case(n, restrictions):
    return format_lines((n, len(restrictions)), *restrictions)


def draw_case(random, n, middles):
    restrictions = []
    for b in middles:
        first, second = random.draw_int(1, n - 1), random.draw_int(1, n - 2)
        second += second >= first
        restrictions.append(((b + first - 1) % n + 1, b, (b + second - 1) % n + 1))
    return format_case(n, restrictions)


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(n, restrictions)
        for n in (3, 4)
        for m in range(1, n)
        for restrictions in combinations(permutations(range(1, n + 1), 3), m)
    )


def generate_medium(random):
    cases = []
    for n in random.draw_ints(500, 3, 50):
        cases.append(draw_case(random, n, random.draw_permutation(n)[1:]))
        cases.append(draw_case(random, n, random.draw_ints(random.draw_int(1, n - 1), 1, n)))
    yield format_cases(cases)


def generate_most_cases(random):
    yield format_cases(
        draw_case(random, n, random.draw_permutation(n)[1:]) for n in random.draw_ints(10**4, 3, 7)
    )


def generate_maximum(random):
    n = 10**5
    yield format_cases([draw_case(random, n, random.draw_permutation(n - 1))])
    yield format_cases([draw_case(random, n, [*range(n, 70000, -1), *range(1, 70000)])])
    yield format_cases([draw_case(random, n, [1])])

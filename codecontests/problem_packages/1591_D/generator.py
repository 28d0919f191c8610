from itertools import permutations, product

from problemlib.generator import format_cases, format_lines


def format_case(a):
    return format_lines(len(a), a)


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 6) for a in product(range(1, n + 1), repeat=n)]
    arrays += [a for n in (6, 7) for a in permutations(range(1, n + 1))]
    yield format_cases(map(format_case, random.draw_shuffled(arrays)))


def generate_medium(random):
    cases = []
    for index in range(600):
        a = random.draw_permutation(random.draw_log_int(8, 300))
        if index % 4 == 0:
            source, target = random.draw_distinct(2, 0, len(a) - 1)
            a[target] = a[source]
        cases.append(format_case(a))
    yield format_cases(cases)


def generate_most_cases(random):
    yield format_cases(random.draw_elements(150000, ["1\n1\n"] * 4 + ["2\n2 1\n", "2\n1 2\n"]))


def generate_maximum(random):
    n = 5 * 10**5
    yield format_cases([format_case(random.draw_permutation(n))])
    yield format_cases([format_case([*range(2, n + 1), 1])])
    yield format_cases([format_case(range(200002, 0, -1)), format_case([1] * 200000)])

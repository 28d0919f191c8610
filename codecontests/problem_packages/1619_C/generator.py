from itertools import combinations

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**18


def add_without_carry(a, b):
    pairs = zip(f"{a:019}", f"{b:019}", strict=True)
    return int("".join(str(int(x) + int(y)) for x, y in pairs))


def draw_number(random):
    alphabet = random.draw_element(("0123456789", "0123456789", "01", "019", "0001234", "56789"))
    return max(1, int(random.draw_string(random.draw_int(1, 18), alphabet)))


def generate_small(random):
    yield format_cases(map(format_lines, combinations(range(1, 141), 2)))
    yield format_cases(format_lines(sorted(random.draw_distinct(2, 1, 2000))) for _ in range(10**4))


def generate_planted(random):
    """Valid sums, and sums with one digit replaced, inserted or deleted."""
    for mutation_probability in (0.2, 0.9):
        cases = []
        while len(cases) < 10**4:
            a = draw_number(random)
            digits = str(add_without_carry(a, draw_number(random)))
            if random.draw_bool(mutation_probability):
                index = random.draw_int(0, len(digits) - 1)
                replacement = random.draw_string(random.draw_int(0, 2), "001123456789")
                digits = digits[:index] + replacement + digits[index + 1 :]
            if digits and a < int(digits) <= MAX_VALUE:
                cases.append(format_lines((a, int(digits))))
        yield format_cases(cases)


def generate_boundaries(random):
    values = {
        x
        for e in range(1, 19)
        for x in (10**e, 10**e - 1, 10**e // 9, 10 ** (e - 1) + 1, 9 * 10 ** (e - 1))
    }
    yield format_cases(map(format_lines, combinations(sorted(values), 2)))

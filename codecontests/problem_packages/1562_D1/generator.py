from itertools import batched, combinations_with_replacement, product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 3 * 10**5


def format_case(s, queries):
    return format_lines((len(s), len(queries)), s, *queries)


def list_ranges(n):
    return list(combinations_with_replacement(range(1, n + 1), 2))


def draw_ranges(random, n, q):
    return [sorted(pair) for pair in batched(random.draw_ints(2 * q, 1, n), 2, strict=True)]


def draw_biased(random, n, alphabet):
    """Return a string whose terms in the alternating sum are drawn from alphabet."""
    terms = random.draw_string(n, alphabet)
    return "".join("-+"[(term == "+") ^ index % 2] for index, term in enumerate(terms))


def generate_small_exhaustive(random):
    yield format_cases(
        format_case("".join(s), list_ranges(n))
        for n in range(1, 9)
        for s in product("+-", repeat=n)
    )


def generate_random(random):
    cases = []
    for n in random.draw_ints(1000, 1, 200):
        s = draw_biased(random, n, random.draw_element(("+-", "++-", "+---")))
        cases.append(format_case(s, draw_ranges(random, n, 15)))
    yield format_cases(cases)


def generate_maximum(random):
    s = random.draw_string(MAX_SIZE, "+-")
    yield format_cases([format_case(s, [(1, MAX_SIZE), *draw_ranges(random, MAX_SIZE, 10**5)])])


def generate_long_ranges(random):
    """Prefix sums have a large magnitude, or repeat one value many times."""
    s = draw_biased(random, MAX_SIZE // 2, "+") + "+" * (MAX_SIZE // 2)
    queries = [
        (a, MAX_SIZE + 1 - b) for a, b in batched(random.draw_ints(400000, 1, 999), 2, strict=True)
    ]
    queries += [
        (MAX_SIZE // 2 + a, MAX_SIZE // 2 + b) for a, b in draw_ranges(random, MAX_SIZE // 2, 10**5)
    ]
    yield format_cases([format_case(s, queries)])
    yield format_cases([format_case("-+" * (MAX_SIZE // 2), draw_ranges(random, MAX_SIZE, 1000))])

from itertools import accumulate, product

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_SIZE = 4 * 10**4
MAX_VALUE = 10**9


def format_case(b):
    return format_lines(len(b), b)


def compute_totals(a):
    n, total = len(a), sum(a)
    first = a[0] + sum((n + 1 - i) * a[i] for i in range(1, n))
    return list(accumulate((total - n * value for value in a[1:]), initial=first))


def draw_case(random, n):
    """Totals for a positive array, or for one with a zero, negative or fractional element."""
    high = random.draw_log_int(1, MAX_VALUE // (n * (n + 1) // 2))
    while True:
        a = random.draw_ints(n, 1, high)
        variant, index = random.draw_int(0, 7), random.draw_int(0, n - 1)
        if variant == 0:
            a[index] = random.draw_element((0, 0, -1))
        b = compute_totals(a)
        if variant == 1:
            b[index] += random.draw_element((-1, 1, n))
        elif variant == 2:
            delta = random.draw_element((1, n))
            b[index] += delta
            b[index - 1] -= delta
        elif variant == 3:
            delta = random.draw_element((1, n, n + 1, (n + 1) // 2))
            b = [value + delta for value in b]
        if min(b) >= 1 and max(b) <= MAX_VALUE:
            return format_case(b)


def generate_small_exhaustive(random):
    arrays = [
        b
        for n, values in ((1, range(1, 9)), (2, range(1, 21)), (3, range(5, 17)))
        for b in product(values, repeat=n)
    ]
    yield from pack_cases(((len(b), format_case(b)) for b in arrays), 1000, 2 * 10**5)


def generate_near_feasible(random):
    for count, max_size in ((1000, 5), (1000, 12), (200, 200)):
        yield format_cases(draw_case(random, n) for n in random.draw_ints(count, 1, max_size))


def generate_boundaries(random):
    arrays = [[MAX_VALUE], [1, MAX_VALUE], [MAX_VALUE] * 2, [MAX_VALUE] * 4, [MAX_VALUE - 1] * 2]
    arrays += [compute_totals([MAX_VALUE // (n * (n + 1) // 2)] * n) for n in range(1, 30)]
    yield format_cases(map(format_case, arrays))


def generate_maximum(random):
    n = MAX_SIZE
    with_zero = [1] * n
    with_zero[-1] = 0
    arrays = ([1] * n, random.draw_elements(n, (1,) * 5 + (2,)), with_zero, [1] * (n - 1) + [4000])
    yield format_cases(
        map(format_case, [*map(compute_totals, arrays), random.draw_ints(n, 1, MAX_VALUE)])
    )


def generate_overflow(random):
    """The totals match a positive array only modulo 2^32."""
    arrays = []
    for n in random.draw_ints(300, 2, 150):
        base = (2**32 + random.draw_int(10**8, 9 * 10**8)) // (n * (n + 1) // 2)
        spread = base * random.draw_element((0, 3, 3)) // 4 + 100
        totals = compute_totals(random.draw_ints(n, base - spread, base + spread))
        arrays.append([total - 2**32 for total in totals])
    yield format_cases(format_case(b) for b in arrays if min(b) >= 1 and max(b) <= MAX_VALUE)

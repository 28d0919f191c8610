from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_arrays(cases):
    return pack_cases(((len(a), format_lines((len(a), k), a)) for k, a in cases), 10**4, 3 * 10**5)


def draw_planted(random, n, distance, gap):
    """Only two elements are zero: `distance` and `gap` indices before the end."""
    array = [n] * n
    array[max(0, n - 1 - distance)] = array[max(0, n - 1 - gap)] = 0
    return array


def generate_small_exhaustive(random):
    yield from pack_arrays(
        (k, a) for n in (2, 3, 4) for k in range(1, n + 1) for a in product(range(n + 1), repeat=n)
    )


def generate_random(random):
    cases = []
    for _ in range(1500):
        n = random.draw_log_int(5, 400)
        k = random.draw_element((min(n, 100), random.draw_int(1, min(n, 100))))
        cases.append((k, random.draw_ints(n, random.draw_element((0, 0, n // 2)), n)))
    yield from pack_arrays(cases)


def generate_distant_pair(random):
    """The optimal pair is as far from the end as k permits."""
    cases = []
    for distance in range(1, 125):
        for gap in (0, random.draw_int(0, distance), distance + 1):
            cases.append((100, draw_planted(random, random.draw_int(100, 600), distance, gap)))
    for _ in range(300):
        n = random.draw_int(100, 300)
        array = random.draw_ints(n, n * 3 // 4, n)
        for index in random.draw_ints(3, max(0, n - 130), n - 1):
            array[index] = random.draw_log_int(0, n)
        cases.append((random.draw_int(90, 100), array))
    yield from pack_arrays(cases)


def generate_complementary_suffix(random):
    """The last elements have an OR of 2n - 1, so the optimal pair can start before n - k - 1."""
    cases = []
    for n in (8, 16, 32, 64, 128):
        for _ in range(150):
            k = random.draw_int(2, min(n - 3, 100))
            array = [n] * n
            for index in random.draw_ints(2, n - 3, n - 1):
                array[index] = n - 1
            first = max(0, n - k - random.draw_int(2, 6))
            array[first] = array[n - random.draw_log_int(1, n - first - 1)] = 0
            cases.append((k, array))
    yield from pack_arrays(cases)


def generate_most_cases(random):
    yield from pack_arrays((random.draw_int(1, 8), random.draw_ints(8, 0, 8)) for _ in range(10**4))


def generate_maximum(random):
    n = 10**5
    yield from pack_arrays(
        [
            (100, random.draw_ints(n, 0, n)),
            (1, [0] * n),
            (100, [n] * n),
            (100, draw_planted(random, n, 100, 0)),
            (100, draw_planted(random, 65535, 49, 50)),
            (57, random.draw_ints(46342, 0, 46342)),
            (100, random.draw_elements(65537, (65535, 65536))),
        ]
    )

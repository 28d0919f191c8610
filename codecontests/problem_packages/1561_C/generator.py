from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(caves):
    return format_lines(len(caves), *((len(cave), *cave) for cave in caves))


def draw_case(random, n, max_k, low, high):
    return format_case([random.draw_ints(random.draw_int(1, max_k), low, high) for _ in range(n)])


def generate_small(random):
    yield format_cases(
        draw_case(random, random.draw_int(1, 5), 4, 1, random.draw_int(1, 20)) for _ in range(5000)
    )


def generate_medium(random):
    cases = []
    for index in range(300):
        n, max_k = random.draw_log_int(2, 60), random.draw_log_int(1, 20)
        width = random.draw_int(1, 2 * n * max_k)
        low, high = ((1, width), (MAX_VALUE - width, MAX_VALUE), (1, MAX_VALUE))[index % 3]
        cases.append(draw_case(random, n, max_k, low, high))
    yield format_cases(cases)


def generate_most_cases(random):
    yield format_cases(format_case([[a]]) for a in [MAX_VALUE, *random.draw_ints(99999, 1, 99)])


def generate_maximum(random):
    n = 10**5
    yield format_cases([draw_case(random, n, 1, MAX_VALUE - n, MAX_VALUE)])
    yield format_cases([format_case([[2 * a] for a in range(n, 0, -1)])])
    yield format_cases([format_case([range(MAX_VALUE - 2 * n + 2, MAX_VALUE + 1, 2)])])
    yield format_cases(
        [format_case([random.draw_ints(250, 1, 1000 * i) for i in random.draw_permutation(400)])]
    )

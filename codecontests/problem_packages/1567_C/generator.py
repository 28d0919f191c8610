from problemlib.generator import format_lines, pack_cases

LIMIT = 10**9


def pack_numbers(numbers):
    return pack_cases(((1, format_lines(n)) for n in numbers if 2 <= n <= LIMIT), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_numbers(range(2, 2002))


def generate_boundaries(random):
    yield from pack_numbers(
        d * 10**e + delta for e in range(10) for d in range(1, 10) for delta in range(-2, 3)
    )


def generate_random(random):
    yield from pack_numbers(random.draw_ints(1000, 10**8, LIMIT))
    yield from pack_numbers(
        int(random.draw_string(n, "00199")) for n in random.draw_ints(1000, 4, 9)
    )
    yield from pack_numbers(random.draw_log_int(2000, LIMIT) for _ in range(1000))

from problemlib.generator import format_cases

MAX_N = 10**9


def format_values(values):
    return format_cases(f"{n}\n" for n in values)


def generate_small_exhaustive(random):
    yield format_values(range(10, 3000))


def generate_primorial_multiples(random):
    """n - 1 or n is divisible by all small primes."""
    primorials = (210, 2310, 30030, 510510, 9699690, 223092870)
    yield format_values(
        base * factor + delta
        for base in primorials
        for factor in range(1, 104)
        for delta in (-1, 0, 1, 2)
        if base * factor < MAX_N
    )


def generate_random(random):
    yield format_values(
        [
            *(random.draw_log_int(10, MAX_N) for _ in range(3000)),
            *(2**bit + delta for bit in range(4, 30) for delta in (-1, 0, 1)),
        ]
    )


def generate_maximum(random):
    yield format_values([*range(MAX_N - 49999, MAX_N + 1), *random.draw_ints(50000, 10, MAX_N)])

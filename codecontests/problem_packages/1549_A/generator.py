from problemlib.generator import format_cases, format_lines


def is_prime(value):
    """The Miller-Rabin test with these bases is exact for odd values in 9..3*10^9."""
    shift = ((value - 1) & (1 - value)).bit_length() - 1
    for base in (2, 3, 5, 7):
        powers = [pow(base, (value - 1) >> bit, value) for bit in range(1, shift + 1)]
        if powers[-1] != 1 and value - 1 not in powers:
            return False
    return True


def find_previous_prime(value):
    value -= 1 - value % 2
    while not is_prime(value):
        value -= 2
    return value


def generate_small(random):
    yield format_lines(1, 5)
    primes = [5, 7, *filter(is_prime, range(9, 8000, 2))]
    yield format_cases(map(format_lines, primes[:1000]))


def generate_random(random):
    yield format_cases(
        format_lines(find_previous_prime(random.draw_log_int(11, 10**9))) for _ in range(1000)
    )


def generate_maximum(random):
    primes = [10**9]
    for _ in range(1000):
        primes.append(find_previous_prime(primes[-1] - 1))
    yield format_cases(map(format_lines, primes[1:]))


def generate_safe_primes(random):
    """(P - 1) / 2 is prime, so P - 1 has no small divisor other than 2."""
    candidates = range(999_999_995, 999_900_000, -12)
    yield format_cases(format_lines(p) for p in candidates if is_prime(p) and is_prime(p // 2))

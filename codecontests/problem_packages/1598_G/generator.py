from problemlib.generator import format_lines

DIGITS = "123456789"
MAX_LENGTH = 5 * 10**5
MAX_SUM_LENGTH = 2 * 10**5


def draw_terms(random, long_length, short_length, alphabet):
    """(a, b, a + b). Digits of a are changed where the sum would have a digit 0."""
    long_digits = list(map(int, random.draw_string(long_length, alphabet)))
    short_term = random.draw_string(short_length, alphabet)
    sum_digits, carry = [], 0
    for index, digit in enumerate(map(int, short_term[::-1].ljust(long_length, "0"))):
        if long_digits[index] + digit + carry == 10:
            long_digits[index] = long_digits[index] % 9 + 1
        carry, sum_digit = divmod(long_digits[index] + digit + carry, 10)
        sum_digits.append(sum_digit)
    total = "1" * carry + "".join(map(str, reversed(sum_digits)))
    return "".join(map(str, reversed(long_digits))), short_term, total


def draw_input(random, long_length, short_length, alphabet, padding):
    *terms, total = draw_terms(random, long_length, short_length, alphabet)
    prefix_length = random.draw_element((0, padding, random.draw_int(0, padding)))
    filler = random.draw_string(padding, alphabet)
    return format_lines(
        filler[:prefix_length] + "".join(random.draw_shuffled(terms)) + filler[prefix_length:],
        total,
    )


def generate_small(random):
    for s, x in (
        ("11", 2),
        ("99", 18),
        ("56", 11),
        ("9999", 198),
        ("9912", 111),
        ("192", 21),
        ("219", 21),
        ("1999112", 2111),
        ("1121999", 2111),
        ("12111", 12),
        ("1123", 5),
    ):
        yield format_lines(s, x)
    for length in range(1, 6):
        for short_length in range(1, length + 1):
            for alphabet in ("12", DIGITS, "789"):
                yield draw_input(random, length, short_length, alphabet, random.draw_log_int(0, 12))


def generate_medium(random):
    for length in (10, 19, 70, 500):
        for short_length in (1, length // 2, length - 1, length):
            yield draw_input(
                random,
                length,
                short_length,
                random.draw_element((DIGITS, "19", "1112")),
                3 * length,
            )


def generate_near_solutions(random):
    """Copies of the pair with one changed digit, and x itself, surround the solution."""
    for length, short_length in ((6, 3), (30, 30), (150, 1), (150, 100), (200, 200), (200, 199)):
        *terms, total = draw_terms(random, length, short_length, DIGITS)
        pair = "".join(random.draw_shuffled(terms))
        copies = [
            pair[:i] + str(int(pair[i]) % 9 + 1) + pair[i + 1 :]
            for i in random.draw_ints(30, 0, len(pair) - 1)
        ]
        yield format_lines("".join([total, *copies[:15], pair, *copies[15:], total]), total)


def generate_maximum(random):
    m = MAX_SUM_LENGTH
    for length, short_length, alphabet in (
        (m, m, "1234"),
        (m - 1, m - 1, "56789"),
        (m, m // 3, DIGITS),
        (1000, 999, DIGITS),
    ):
        yield draw_input(random, length, short_length, alphabet, MAX_LENGTH - length - short_length)
    yield format_lines("1" * (MAX_LENGTH - 1) + "8", "1" * (m - 1) + "9")
    yield format_lines("9" * (MAX_LENGTH - 1) + "8", "1" + "9" * (m - 2) + "7")
    yield format_lines("1" * (MAX_LENGTH - 1) + "8", 9)

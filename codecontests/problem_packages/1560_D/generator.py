from problemlib.generator import format_lines, pack_cases

LIMIT = 10**9


def pack_numbers(numbers):
    return pack_cases(((1, format_lines(n)) for n in numbers if 1 <= n <= LIMIT), 10000, 10000)


def generate_small_exhaustive(random):
    yield from pack_numbers(range(1, 2001))


def generate_power_prefixes(random):
    """Prefixes of powers of two, unchanged and with inserted or deleted digits."""
    numbers = [LIMIT, LIMIT - 1, *(int(d * n) for d in "123456789" for n in range(1, 10))]
    for exponent in range(70):
        for length in range(1, 10):
            digits = str(2**exponent)[:length]
            numbers += [int(digits), int(digits) + 1]
            index = random.draw_int(1, len(digits))
            numbers.append(int(digits[:index] + digits[index + 1 :]))
            while len(digits) < 9:
                index = random.draw_int(0, len(digits))
                digits = digits[:index] + random.draw_element("00123456789") + digits[index:]
            numbers.append(int(digits))
    yield from pack_numbers(numbers)


def generate_maximum(random):
    yield from pack_numbers(random.draw_ints(10000, 10**8, LIMIT))

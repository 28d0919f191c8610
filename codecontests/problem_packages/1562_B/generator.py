from itertools import product

from problemlib.generator import format_lines, pack_cases

UNSOLVABLE = {"2", "3", "5", "7", "23", "37", "53", "73"}


def pack_numbers(numbers):
    cases = ((len(n), format_lines(len(n), n)) for n in numbers if n not in UNSOLVABLE)
    return pack_cases(cases, 1000, 10**4)


def generate_small_exhaustive(random):
    yield from pack_numbers("".join(n) for k in (1, 2, 3) for n in product("123456789", repeat=k))


def generate_prime_digits(random):
    numbers = ["".join(n) for k in (3, 4, 5) for n in product("2357", repeat=k)]
    yield from pack_numbers(random.draw_shuffled(numbers))


def generate_random(random):
    yield from pack_numbers(
        random.draw_string(
            random.draw_log_int(1, 50),
            random.draw_element(("123456789", "2357", "37", "23572357239")),
        )
        for _ in range(1500)
    )


def generate_maximum(random):
    """The only non-prime digit is at each index in turn."""
    numbers = [digit * 50 for digit in "123456789"]
    numbers += [a + b * 49 for a, b in product("2357", repeat=2)]
    numbers += [random.draw_string(50, "2357") for _ in range(125)]
    for index, digit in product(range(50), "14689"):
        numbers.append(
            random.draw_string(index, "2357") + digit + random.draw_string(49 - index, "2357")
        )
    yield from pack_numbers(numbers)

from problemlib.generator import format_lines, pack_cases


def pack_values(values):
    return pack_cases(((1, format_lines(n)) for n in values if 1 <= n <= 10**9), 20, 20)


def generate_small_exhaustive(random):
    yield from pack_values(range(1, 81))


def generate_perfect_powers(random):
    """Floating-point roots are inexact at perfect powers and at their predecessors."""
    powers = [base**6 for base in range(2, 32)]
    powers += [base**3 for base in [*range(5, 16), 997, 998, 999, *random.draw_ints(36, 16, 996)]]
    powers += [base**2 for base in [31621, 31622, *random.draw_ints(18, 10, 31620)]]
    yield from pack_values(power + delta for power in powers for delta in (-1, 0, 1))


def generate_random(random):
    yield from pack_values(random.draw_log_int(1, 10**9) for _ in range(40))


def generate_maximum(random):
    yield from pack_values(range(10**9, 10**9 - 20, -1))

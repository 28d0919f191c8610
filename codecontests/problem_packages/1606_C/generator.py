from problemlib.generator import format_cases, format_lines

EXPONENT_SETS = [[0, *(e for e in range(1, 10) if mask >> e & 1)] for mask in range(0, 1024, 2)]


def format_case(k, exponents):
    return format_lines((len(exponents), k), exponents)


def generate_small(random):
    yield format_cases(format_case(k, a) for a in EXPONENT_SETS[:8] for k in range(1, 121))


def generate_boundaries(random):
    """k is next to the number of banknotes at which a denomination is used up."""
    cases = []
    for exponents in EXPONENT_SETS:
        total, totals = 0, [2, 10**9 - 1]
        for index in range(1, len(exponents)):
            total += 10 ** (exponents[index] - exponents[index - 1]) - 1
            totals.append(total)
        cases += [format_case(k + delta, exponents) for k in totals for delta in (-1, 0, 1)]
    yield format_cases(cases[:10000])


def generate_maximum(random):
    yield format_cases(
        format_case(random.draw_log_int(1, 10**9), random.draw_element(EXPONENT_SETS))
        for _ in range(10000)
    )

from itertools import product

from problemlib.generator import format_lines, pack_cases

ROWS = [format_lines([mask >> day & 1 for day in range(5)]) for mask in range(32)]


def pack_surveys(surveys):
    cases = (
        (len(masks), f"{len(masks)}\n" + "".join(ROWS[mask] for mask in masks)) for masks in surveys
    )
    return pack_cases(cases, 10**4, 10**5)


def draw_survey(random, n):
    """Two days cover all students but at most one, and one day suits about n / 2 of them."""
    first, second, *others = random.draw_shuffled((1, 2, 4, 8, 16))
    first_count = max(0, n // 2 + random.draw_int(-1, 1))
    both_count = random.draw_log_int(0, n - first_count)
    masks = (
        [first] * first_count
        + [first | second] * both_count
        + [second] * (n - first_count - both_count)
    )
    if random.draw_bool(0.3):
        masks[random.draw_int(0, n - 1)] = others[0]
    noise = random.draw_elements(n, (0, 0, *others[: random.draw_int(0, 3)]))
    return random.draw_shuffled(mask | extra for mask, extra in zip(masks, noise, strict=True))


def generate_small_exhaustive(random):
    yield from pack_surveys(product(range(1, 32), repeat=2))


def generate_small_random(random):
    sparse = [mask for mask in range(1, 32) if mask.bit_count() <= 2]
    yield from pack_surveys(
        random.draw_elements(2 * random.draw_int(2, 4), random.draw_element((sparse, range(1, 32))))
        for _ in range(10**4)
    )


def generate_planted(random):
    yield from pack_surveys(
        draw_survey(random, 2 * random.draw_log_int(2, 30)) for _ in range(2000)
    )


def generate_maximum(random):
    yield from pack_surveys(
        [[31] * 1000, [16] * 1000, *(draw_survey(random, 1000) for _ in range(98))]
    )

from problemlib.generator import format_lines, pack_cases


def pack_triples(triples):
    return pack_cases(((n * k, format_lines((n, m, k))) for n, m, k in triples), 10**4, 2 * 10**5)


def generate_small_exhaustive(random):
    yield from pack_triples(
        (n, m, k) for n in range(2, 21) for m in range(1, n // 2 + 1) for k in range(1, 11)
    )


def generate_random(random):
    yield from pack_triples(
        (n, random.draw_log_int(1, n // 2), random.draw_log_int(1, 60))
        for n in random.draw_ints(100, 20, 150)
    )


def generate_most_cases(random):
    yield from pack_triples(
        (n, random.draw_int(1, n // 2), random.draw_int(1, 2))
        for n in random.draw_ints(10**4, 2, 8)
    )


def generate_maximum(random):
    yield from pack_triples(
        [(200000, 99999, 1), (2, 1, 10**5), (5, 2, 40000), (66666, 7, 3), (447, 100, 447)]
    )

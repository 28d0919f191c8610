from problemlib.generator import format_lines, pack_cases

MAX_K = 10**9


def pack_values(values):
    return pack_cases(((1, format_lines(k)) for k in values if k <= MAX_K), 100, 100)


def generate_small_exhaustive(random):
    yield from pack_values(range(1, 501))
    yield from pack_values([1])


def generate_layer_boundaries(random):
    """k is next to a square or to a diagonal cell."""
    roots = [31622, 31621, 31623, 4096, 4097, 10000, *random.draw_ints(44, 23, 31622)]
    yield from pack_values(
        k + delta
        for root in roots
        for k in (root * root, root * root + root + 1)
        for delta in (-1, 0, 1)
    )


def generate_random(random):
    yield from pack_values(random.draw_log_int(1, MAX_K) for _ in range(200))


def generate_maximum(random):
    yield from pack_values(range(MAX_K - 99, MAX_K + 1))

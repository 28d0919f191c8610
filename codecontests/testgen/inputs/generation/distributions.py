"""Integer columns: a distribution selects the values, and a shape arranges them."""

from collections.abc import Callable
from itertools import cycle, islice
from random import Random

from codecontests.testgen.inputs.notation.predicates import is_prime

type Distribution = Callable[[Random, int, int, int], list[int]]
"""Called with the random source, the inclusive bounds and the number of values."""
type ShapeFunction = Callable[[Random, list[int]], list[int]]

_POOL_SIZE = 2_000
_COMPOSITES = (2, 6, 12, 60, 360, 5040, 720720, 735134400, 963761198400, 897612484786617600)


def sample_uniform(rng: Random, low: int, high: int, count: int) -> list[int]:
    span = high - low + 1
    if count > 50 and span < 2**40:
        return rng.choices(range(low, high + 1), k=count)
    return [rng.randrange(low, high + 1) for _ in range(count)]


def narrow_toward_zero(low: int, high: int, width: int) -> tuple[int, int]:
    """Return the subrange of `low..high` with the `width` values closest to zero."""
    start = max(low, min(-(width // 2), high - width + 1))
    return start, min(high, start + width - 1)


def _make_narrow_distribution(width: int) -> Distribution:
    return lambda rng, low, high, count: sample_uniform(
        rng, *narrow_toward_zero(low, high, width), count
    )


def _sample_up_to_count(rng: Random, low: int, high: int, count: int) -> list[int]:
    return sample_uniform(rng, *narrow_toward_zero(low, high, max(count, 4)), count)


def _make_pooled_distribution(draw: Callable[[Random, int, int], int]) -> Distribution:
    """Resample long columns from a pool of `draw` results, which is faster and compresses well."""

    def sample_pool(rng: Random, low: int, high: int, count: int) -> list[int]:
        pool = [min(high, max(low, draw(rng, low, high))) for _ in range(min(count, _POOL_SIZE))]
        return pool if count <= _POOL_SIZE else rng.choices(pool, k=count)

    return sample_pool


def _draw_log_uniform(rng: Random, low: int, high: int) -> int:
    width = 1 << rng.randint(1, max(1, (high - low).bit_length()))
    return rng.randint(*narrow_toward_zero(low, high, width))


def _draw_near_power(rng: Random, low: int, high: int) -> int:
    value = _draw_log_uniform(rng, low, high)
    power = (
        10 ** (len(str(abs(value))) - 1) if rng.random() < 0.25 else 1 << value.bit_length() >> 1
    )
    return (power if value >= 0 else -power) + rng.choice((-1, 0, 0, 1))


def _draw_smooth_number(rng: Random, low: int, high: int) -> int:
    value, limit = 1, rng.choice((high, _draw_log_uniform(rng, low, high)))
    while value * (factor := rng.choice((2, 2, 2, 3, 3, 5, 7))) <= limit:
        value *= factor
    return value


def _sample_primes(rng: Random, low: int, high: int, count: int) -> list[int]:
    def find_previous_prime(value: int) -> int:
        return next((v for v in range(value, max(low, 2) - 1, -1) if is_prime(v)), value)

    starts = [high, *(_draw_log_uniform(rng, low, high) for _ in range(min(count, 12)))]
    return rng.choices([find_previous_prime(v) if v < 2**64 else v for v in starts], k=count)


def _sample_multiples(rng: Random, low: int, high: int, count: int) -> list[int]:
    step = rng.choice([factor for factor in (3, 10, *_COMPOSITES) if factor <= high - low] or [1])
    return [step * factor for factor in sample_uniform(rng, -(-low // step), high // step, count)]


def _sample_few_values(rng: Random, low: int, high: int, count: int) -> list[int]:
    pool = [_draw_log_uniform(rng, low, high) for _ in range(rng.randint(2, 3))]
    return rng.choices(pool, k=count)


def _sample_skewed(rng: Random, low: int, high: int, count: int) -> list[int]:
    common = rng.choice((low, high, rng.randint(low, high)))
    outlier_probability = rng.choice((0.3, 0.1, 2 / (count + 2)))
    return [
        rng.randint(low, high) if rng.random() < outlier_probability else common
        for _ in range(count)
    ]


def _sample_consecutive(rng: Random, low: int, high: int, count: int) -> list[int]:
    start = rng.choice((narrow_toward_zero(low, high, count)[0], max(low, high - count + 1)))
    return list(islice(cycle(range(start, high + 1)), count))


DISTRIBUTIONS: dict[str, Distribution] = {
    "uniform": sample_uniform,
    "two values": _make_narrow_distribution(2),
    "three values": _make_narrow_distribution(3),
    "up to 10": _make_narrow_distribution(10),
    "up to 100": _make_narrow_distribution(100),
    "up to n": _sample_up_to_count,
    "any magnitude": _make_pooled_distribution(_draw_log_uniform),
    "few values": _sample_few_values,
    "skewed": _sample_skewed,
    "powers": _make_pooled_distribution(_draw_near_power),
    "smooth": _make_pooled_distribution(_draw_smooth_number),
    "primes": _sample_primes,
    "multiples": _sample_multiples,
    "ramp": _sample_consecutive,
    "near top": lambda rng, low, high, count: sample_uniform(rng, max(low, high - 4), high, count),
    "ends": lambda rng, low, high, count: rng.choices(
        (low, low, min(low + 1, high), max(high - 1, low), high, high), k=count
    ),
    "top": lambda rng, low, high, count: [high] * count,
    "bottom": lambda rng, low, high, count: [low] * count,
}
EXTREME_DISTRIBUTIONS = ("top", "bottom", "near top", "ends")


def _arrange_nearly_sorted(rng: Random, values: list[int]) -> list[int]:
    values = sorted(values)
    for _ in range(rng.randint(1, 2)):
        a, b = rng.randrange(len(values)), rng.randrange(len(values))
        values[a], values[b] = values[b], values[a]
    return values


def _arrange_bitonic(rng: Random, values: list[int]) -> list[int]:
    values = sorted(values, reverse=rng.random() < 0.5)
    return values[::2] + values[1::2][::-1]


def _arrange_zigzag(rng: Random, values: list[int]) -> list[int]:
    ordered, half = sorted(values), (len(values) + 1) // 2
    values = ordered.copy()
    values[::2], values[1::2] = ordered[:half], ordered[half:][::-1]
    return values


def _arrange_rotated(rng: Random, values: list[int]) -> list[int]:
    values, pivot = sorted(values), rng.randrange(len(values))
    return values[pivot:] + values[:pivot]


def _arrange_periodic(rng: Random, values: list[int], period: int) -> list[int]:
    return list(islice(cycle(values[:period]), len(values)))


def _arrange_runs(rng: Random, values: list[int]) -> list[int]:
    max_run_length, runs = max(2, len(values) // rng.randint(1, 6)), list[int]()
    while len(runs) < len(values):
        runs += [values[len(runs)]] * rng.randint(1, max_run_length)
    return runs[: len(values)]


def _arrange_one_outlier(rng: Random, values: list[int]) -> list[int]:
    arranged = values[:1] * len(values)
    arranged[rng.choice((0, -1, rng.randrange(len(values))))] = values[-1]
    return arranged


REORDERINGS: dict[str, ShapeFunction] = {
    "": lambda rng, values: values,
    "sorted": lambda rng, values: sorted(values),
    "reversed": lambda rng, values: sorted(values, reverse=True),
    "nearly sorted": _arrange_nearly_sorted,
    "mountain": _arrange_bitonic,
    "zigzag": _arrange_zigzag,
    "rotated": _arrange_rotated,
}
SHAPES: dict[str, ShapeFunction] = REORDERINGS | {
    "all equal": lambda rng, values: _arrange_periodic(rng, values, 1),
    "alternating": lambda rng, values: _arrange_periodic(rng, values, 2),
    "periodic": lambda rng, values: _arrange_periodic(rng, values, rng.randint(3, 6)),
    "palindrome": lambda rng, v: v[: (len(v) + 1) // 2] + v[: len(v) // 2][::-1],
    "runs": _arrange_runs,
    "one differs": _arrange_one_outlier,
}


def make_distinct(rng: Random, values: list[int], low: int, high: int) -> list[int]:
    """Return distinct values in `low..high` that are closest to `values`, in random order."""
    ordered = sorted(values)
    for index in range(1, len(ordered)):
        ordered[index] = max(ordered[index], ordered[index - 1] + 1)
    ordered = list(map(min, ordered, range(high - len(ordered) + 1, high + 1)))
    rng.shuffle(ordered)
    return ordered


def adjust_sum(rng: Random, values: list[int], low: int, high: int, total: int) -> list[int]:
    """Scale and increment `values` so that they sum to `total`, if `low..high` allows it."""
    current_excess, target_excess = sum(values) - low * len(values), total - low * len(values)
    if target_excess < 0:
        return values
    if current_excess:
        values = [
            min(high, low + (value - low) * target_excess // current_excess) for value in values
        ]
    missing = total - sum(values)
    indices = rng.sample(range(len(values)), len(values)) if missing else []
    for max_increment in (-(-missing // max(1, len(values))), missing):
        for index in indices:
            increment = min(max_increment, missing, high - values[index])
            values[index] += increment
            missing -= increment
    return values

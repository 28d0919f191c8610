from itertools import accumulate
from math import acos, atan2, hypot, tau

from problemlib import require, run_validator

MAX_DIAMETER = 4 * 10**5 + 1e-3


def validate(test):
    """Sweep the direction of the center of the largest permitted circle."""
    n, k = test.read_ints(2)
    initial_count, events = 0, []
    for x, y in test.read_rows(n, 2):
        if x == y == 0:
            initial_count += 1
            continue
        angle, half_width = atan2(y, x), acos(hypot(x, y) / MAX_DIAMETER)
        start, end = (angle - half_width) % tau, (angle + half_width) % tau
        initial_count += start > end
        events += [(start, 1), (end, -1)]
    counts = accumulate((delta for _, delta in sorted(events)), initial=initial_count)
    require(max(counts) >= k, "no circle of radius 2*10^5 contains k points")


run_validator(validate)

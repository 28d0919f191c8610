"""Measure how much slower this machine is than the one that packages' limits are stated for."""

import re
import sys
import time
from functools import cache
from pathlib import Path

from codecontests.execution.result_cache import open_cached_mapping

REFERENCE_SECONDS = 0.0066
"""The workload's CPU time on the reference machine, a 2.45 GHz AMD EPYC of the Milan generation.

It is derived from 0.0145 s on a Xeon on which submissions and generators run 2.2 times slower.
"""

_MAX_FACTOR = 8.0
_REPETITIONS = 9


@cache
def get_machine_factor() -> float:
    """The multiplier of a package's time limits here. It is measured once for each processor."""
    processors = re.findall(r"(?m)^(?:model name|CPU part).*", Path("/proc/cpuinfo").read_text())
    with open_cached_mapping("machine speed", processors[:1], sys.version) as stored:
        if not stored:
            stored["seconds"] = min(_time_workload() for _ in range(_REPETITIONS))
        return round_factor(stored["seconds"] / REFERENCE_SECONDS)


def round_factor(slowdown: float) -> float:
    """A multiple of 0.5, so that similar machines get the same limits. It is never below 1."""
    return min(max(1.0, round(2 * slowdown) / 2), _MAX_FACTOR)


def _time_workload() -> float:
    start = time.thread_time()
    values = [index * 48271 % 2147483647 for index in range(40_000)]
    " ".join(map(str, sorted(values)))
    return time.thread_time() - start

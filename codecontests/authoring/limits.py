"""Derive a problem's limits for each language from its accepted submissions."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from codecontests.authoring.outcomes import TestOutcome
from codecontests.formats.problem_package import LanguageLimits
from judge import Language, Limits

TIME_HEADROOM = 2.5
"""An accepted submission must pass on a machine that is half as fast, with a margin."""
MEMORY_HEADROOM = 1.25

_MIN_TIME_FACTORS = {Language.JAVA: 2.0, Language.PYTHON3: 8.0, Language.PYTHON2: 8.0}
"""Programs that sites accept under PyPy need up to 3.6 times the limit here, before headroom."""
_MIN_MEMORY_FACTORS = {Language.PYTHON3: 2, Language.PYTHON2: 2}
"""PyPy stores the integers of a list unboxed, and CPython does not."""


def get_measuring_limits(stated: Limits, language: Language) -> Limits:
    """Limits that are loose enough to measure an accepted submission."""
    time_factor = 1 + 1.5 * _MIN_TIME_FACTORS.get(language, 1.0)
    memory_bytes = 2 * _MIN_MEMORY_FACTORS.get(language, 1) * stated.memory_bytes
    return replace(stated.scale_time(time_factor), memory_bytes=memory_bytes)


def derive_limits(
    stated: Limits, outcomes: Mapping[Language, Iterable[TestOutcome]], machine_factor: float
) -> dict[Language, LanguageLimits]:
    """The stated limits, raised where the `outcomes` of right programs lack headroom.

    The outcomes come from a machine that is `machine_factor` times slower than the reference.
    """
    limits: dict[Language, LanguageLimits] = {}
    # The published data set stores the sites' "256 megabytes", which are MiB, as 256,000,000.
    megabytes, remainder = divmod(stated.memory_bytes, 10**6)
    min_bytes = stated.memory_bytes if remainder else megabytes * 2**20
    for language in Language:
        # No language is faster than C++, and Python 2 resembles Python 3.
        proxy = Language.PYTHON3 if language is Language.PYTHON2 else Language.CPP
        runs = [*outcomes.get(language, ()), *outcomes.get(proxy, ())]
        seconds = (
            TIME_HEADROOM / machine_factor * max((run.cpu_seconds for run in runs), default=0.0)
        )
        mebibytes = MEMORY_HEADROOM * max((run.memory_bytes for run in runs), default=0) / 2**20
        min_seconds = stated.cpu_seconds * _MIN_TIME_FACTORS.get(language, 1.0)
        limits[language] = LanguageLimits(
            cpu_seconds=max(min_seconds, math.ceil(2 * seconds) / 2),
            memory_bytes=max(
                min_bytes * _MIN_MEMORY_FACTORS.get(language, 1), math.ceil(mebibytes) * 2**20
            ),
        )
    return limits

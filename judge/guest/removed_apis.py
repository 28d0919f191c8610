"""Restore the APIs that contest programs use and newer Python versions removed."""

import collections
import fractions
import math
import random
import sys
import threading
import time

MYPY = False
if MYPY:
    from collections.abc import Iterable, Sequence
    from typing import Any

_factorial, _sample = math.factorial, random.sample


def restore_apis():
    # type: () -> None
    if sys.version_info[0] < 3:
        return
    abc = sys.modules["collections.abc"]
    _add_missing(
        collections, **{name: getattr(abc, name) for name in abc.__all__ if name in vars(abc)}
    )
    _add_missing(fractions, gcd=_gcd)
    _add_missing(time, clock=time.process_time)
    _add_missing(threading.Thread, isAlive=threading.Thread.is_alive)
    vars(math)["factorial"] = _factorial_of_whole_number
    vars(random)["sample"] = _sample_of_collection
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    if "numpy" in sys.modules:
        numpy = sys.modules["numpy"]
        _add_missing(
            numpy, int=int, float=float, bool=bool, object=object, str=str, complex=complex
        )
        _add_missing(numpy, product=numpy.prod, cumproduct=numpy.cumprod, Inf=numpy.inf, math=math)


def _add_missing(owner, **attributes):
    # type: (object, object) -> None
    for name, value in attributes.items():
        if name not in vars(owner):
            setattr(owner, name, value)


def _gcd(a, b):
    # type: (int, int) -> int
    """Unlike `math.gcd`, it takes any numbers and has the sign of `b`."""
    while b:
        a, b = b, a % b
    return a


def _factorial_of_whole_number(n):
    # type: (Any) -> int
    return _factorial(int(n) if isinstance(n, float) and n.is_integer() else n)


def _sample_of_collection(population, k, **options):
    # type: (Sequence[object] | set[object], int, Iterable[int]) -> list[object]
    items = tuple(population) if isinstance(population, (set, frozenset)) else population
    return _sample(items, k, **options)

"""Every field is drawn as an integer: a value, a length, a scaled decimal or an option index."""

import math
from itertools import accumulate
from typing import Any

from codecontests.testgen.inputs.notation.grammar import Field, Real, Text, Word
from codecontests.testgen.inputs.notation.validation import Scope


class GenerationFailure(Exception):
    """The values drawn so far cannot be extended to a valid input."""


def get_integer_bounds(field: Field, scope: Scope) -> tuple[Any, Any]:
    """Return the inclusive bounds of the integer that encodes `field`."""
    if isinstance(field.domain, Word):
        return 0, len(field.domain.options) - 1
    unit = 10**field.domain.digits if isinstance(field.domain, Real) else 1
    low, high = (bound.value.evaluate(scope) for bound in field.bounds)
    low, high = _scale_and_round(low, unit, math.ceil), _scale_and_round(high, unit, math.floor)
    if isinstance(field.domain, Text) and low == 0:
        low = 1  # most input parsers skip an empty line
    return low, high


def _scale_and_round(limit: Any, unit: int, rounding: Any) -> Any:
    if type(limit) is list:
        return [rounding(value * unit) for value in limit]
    return rounding(limit * unit)


def format_values(field: Field, values: list[Any]) -> list[str]:
    if isinstance(field.domain, Real):
        return [f"{value:.{field.domain.digits}f}" for value in values]
    return list(map(str, values))


def split_by_lengths[Sliceable: (str, range)](
    sequence: Sliceable, lengths: list[int]
) -> list[Sliceable]:
    return [sequence[end - n : end] for n, end in zip(lengths, accumulate(lengths), strict=True)]

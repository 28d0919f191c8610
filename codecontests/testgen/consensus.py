"""Group equivalent outputs, and detect inputs that have several valid answers."""

from collections import Counter
from collections.abc import Iterable, Sequence

from judge import Comparison, mismatch

_MIN_DISTINCT_OUTPUTS = 5
_MIN_MINORITY_FRACTION = 0.1


def group_outputs(
    outputs: Sequence[bytes], comparison: Comparison
) -> list[tuple[bytes, list[int]]]:
    """Each group's most precise frequent output and its indices in `outputs`, largest first."""
    counts = Counter(outputs)
    representatives: dict[bytes, bytes] = {}
    groups: dict[bytes, list[int]] = {}
    get_precision = len if comparison.tolerance else lambda _: 0
    for output in sorted(counts, key=lambda output: (-get_precision(output), -counts[output])):
        first_groups = list(groups)[:_MIN_DISTINCT_OUTPUTS]
        matches = (other for other in first_groups if mismatch(output, other, comparison) is None)
        representatives[output] = next(matches, output)
        groups.setdefault(representatives[output], [])
    for index, output in enumerate(outputs):
        groups[representatives[output]].append(index)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def is_divided(group_sizes: Iterable[int]) -> bool:
    """The paper's criterion for several answers: five outputs, or two that several solutions give.

    Among hundreds of solutions a few are always wrong, so at least a tenth must be outside the
    largest group.
    """
    largest, *others = sorted(group_sizes, reverse=True) or [0]
    threshold = max(2, _MIN_MINORITY_FRACTION * (largest + sum(others)))
    return sum(others) >= threshold and (
        1 + len(others) >= _MIN_DISTINCT_OUTPUTS or others[0] >= threshold
    )

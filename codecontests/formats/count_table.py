"""A table of sample counts with one row per problem, for scoring without judging."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.results import ProblemCounts
from codecontests.formats.samples import ID_KEYS
from codecontests.formats.table_reader import (
    get_first_present,
    locate_errors,
    parse_number,
    read_rows,
)

_SAMPLES_KEYS = ("samples", "num_samples", "n_samples", "total", "k", "K")
_PASS_EXAMPLES_KEYS = ("pass_examples", "passed_examples", "e")
_CORRECT_KEYS = ("correct", "num_correct", "n_correct", "passed", "s")
_TOTAL_ROW_NAMES = ("total", "totals", "grand total")
_MODEL_KEYS = ("model", "run")
_MAX_SAMPLES = 10**9 - 1


def read_counts(path: Path) -> tuple[dict[str, list[ProblemCounts]], bool]:
    """Return the counts by model name ("" if none), and whether all rows have `pass_examples`."""
    models: dict[str, dict[str, ProblemCounts]] = defaultdict(dict)
    filter_flags: set[bool] = set()
    for location, row in read_rows(path, ID_KEYS):
        with locate_errors(path, location):
            if not isinstance(row, dict):
                raise InputError("expected task_id, samples, pass_examples and correct")
            if "completion" in row:
                raise InputError(
                    "these are samples, not counts: run evaluate, and score its directory"
                )
            counts = _parse_counts(row)
            if counts.name.lower() in _TOTAL_ROW_NAMES:
                continue
            model_counts = models[str(get_first_present(row, _MODEL_KEYS) or "").strip()]
            if model_counts.setdefault(counts.name, counts) is not counts:
                raise InputError(f"{counts.name!r} has a row already")
            filter_flags.add(any(key in row for key in _PASS_EXAMPLES_KEYS))
    if not models:
        raise InputError(f"{path} holds no counts")
    return {name: list(rows.values()) for name, rows in models.items()}, all(filter_flags)


def _parse_counts(row: dict[str, Any]) -> ProblemCounts:
    name = get_first_present(row, ID_KEYS)
    if name is None:
        raise InputError("'task_id' is missing")
    samples, correct = _parse_count(row, _SAMPLES_KEYS), _parse_count(row, _CORRECT_KEYS)
    has_filter = any(key in row for key in _PASS_EXAMPLES_KEYS)
    pass_examples = _parse_count(row, _PASS_EXAMPLES_KEYS) if has_filter else samples
    if not correct <= pass_examples <= samples <= _MAX_SAMPLES:
        raise InputError(
            f"expected correct <= pass_examples <= samples <= {_MAX_SAMPLES:,}, "
            f"got {correct}, {pass_examples} and {samples}"
        )
    return ProblemCounts(str(name).strip(), samples, pass_examples, correct)


def _parse_count(row: dict[str, Any], keys: tuple[str, ...]) -> int:
    number = parse_number(row, *keys)
    if number < 0 or not number.is_integer():
        raise InputError(f"{keys[0]!r} must be a count, got {number:g}")
    return int(number)

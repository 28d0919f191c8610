"""Load problems for training, and reject validation and test problems."""

import re
from collections.abc import Iterator
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.dataset import (
    Dataset,
    find_single_file,
    list_problems,
    list_splits,
    load_problems,
)
from codecontests.formats.splits import TRAIN, Cutoffs
from codecontests.problem import Problem

_HELD_OUT_NAME = re.compile(r"(?i)(?<![a-z])(test|valid|validation|val|dev|undated)(?![a-z])")
_CONTEST_IN_NAME = re.compile(r"(\d{4})_[A-Z]")
_LATE_CONTESTS = range(1548, 100_000)
"""Codeforces rounds from the first of the published validation split. Gym ids come after."""


def load_training_problems(dataset: Dataset, split: str) -> Iterator[Problem]:
    """Load `split`, checked against held-out splits, or one file, checked by cut-off date."""
    reject_held_out(split)
    if file := find_single_file(dataset):
        _check_file(file)
    else:
        _check_splits(dataset, split)
    return load_problems(dataset, split)


def is_held_out(name: str) -> bool:
    return bool(_HELD_OUT_NAME.search(name))


def reject_held_out(name: str) -> None:
    if is_held_out(name):
        raise InputError(f"{name!r} is a held-out split, by its name, and training refuses it")


def _check_file(file: Path) -> None:
    reject_held_out(file.name)
    cutoffs = Cutoffs()
    for problem in list_problems(file):
        match = _CONTEST_IN_NAME.match(problem.name)
        is_late_contest = (problem.cf_contest_id or int(match[1] if match else 0)) in _LATE_CONTESTS
        if cutoffs.get_split(problem) != TRAIN if problem.date else is_late_contest:
            raise InputError(
                f"{file}: {problem.name!r} is later than {cutoffs.train_until}, so it is held out "
                "and training refuses it. For another cut-off, use a directory built with one"
            )


def _check_splits(dataset: Dataset, split: str) -> None:
    held_out = {
        name: held_out_split
        for held_out_split in filter(is_held_out, list_splits(dataset))
        for problem in list_problems(dataset, held_out_split)
        for name in (problem.name, *problem.aliases)
    }
    for problem in list_problems(dataset, split):
        for name in (problem.name, *problem.aliases):
            if name in held_out:
                raise InputError(
                    f"{dataset}: {problem.name!r} is in '{held_out[name]}' as well as '{split}', "
                    "and training refuses held-out problems"
                )

"""Resolve a task id, in any supported spelling, to a problem."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cached_property
from unicodedata import normalize

from codecontests.errors import InputError
from codecontests.formats.dataset import (
    Dataset,
    find_split,
    list_problems,
    load_problems,
    load_problems_at,
    resolve_dataset,
)
from codecontests.problem import Problem

_LEADING_ID = re.compile(r"\d+_[A-Za-z]\w*(?=\.)|p\d{5}\b")
_SAMPLE_NUMBER = re.compile(r"(?i)[\W_]+(?:(?:sample|seed|run|n|s)[\W_]*)?\d+$")


class ProblemIndex:
    """A split's problems, by index. Names are not unique in the published data set."""

    def __init__(self, dataset: Dataset, split: str | None = None) -> None:
        self.dataset = dataset = resolve_dataset(dataset)
        self._files = find_split(dataset, split)
        self.split = self._files.name
        self.problems = list_problems(dataset, self.split)
        if not self.problems:
            raise InputError(f"{dataset} holds no problems")
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._by_id: dict[str, set[int]] = defaultdict(set)
        for index, problem in enumerate(self.problems):
            self._by_name[problem.name].append(index)
            for spelling in list_spellings(problem):
                self._by_id[normalize_id(spelling)].add(index)

    def find_index(self, task_id: str, *, numbered: bool = False) -> int:
        """Return a problem's index. With `numbered`, a sample number may follow the id."""
        matches = self._find_matches(task_id)
        if not matches and numbered:
            matches = self._find_matches(_SAMPLE_NUMBER.sub("", task_id))
        if len(matches) > 1:
            rows = ", ".join(str(index + 1) for index in sorted(matches))
            raise InputError(f"{task_id!r} is ambiguous: it names rows {rows} of {self.dataset}")
        if not matches:
            close_names = get_close_matches(task_id[:200], self._by_name, n=1)
            hint = f"; did you mean {close_names[0]!r}?" if close_names else ""
            raise InputError(f"unknown problem {task_id[:200]!r}: not in {self.dataset}{hint}")
        return next(iter(matches))

    def load_problems(self, indices: Collection[int]) -> Iterator[tuple[int, Problem]]:
        """Load all columns of the problems at `indices`, in the split's order."""
        requested_indices = set(indices)
        return zip(
            sorted(requested_indices), load_problems_at(self._files, requested_indices), strict=True
        )

    @cached_property
    def statements(self) -> list[str]:
        problems = load_problems(self.dataset, self.split, solutions=False)
        return [problem.description for problem in problems]

    def _find_matches(self, task_id: str) -> Collection[int]:
        return self._by_name.get(task_id) or self._by_id.get(normalize_id(task_id), ())


def list_spellings(problem: Problem) -> Iterator[str]:
    for name in (problem.name, *problem.aliases):
        yield name
        if leading := _LEADING_ID.match(name):
            yield leading[0]
    if problem.cf_contest_id and problem.cf_index:
        yield f"{problem.cf_contest_id}_{problem.cf_index}"


def normalize_id(name: str) -> str:
    """Map `1575_A`, `1575A` and `1575/a` to one key, and `a/b` and `a_b` to another."""
    name = normalize("NFKC", name).strip().lower().replace("/", "_")
    return re.sub(r"^(\d+)[_ -](?=[a-z])", r"\1", name)

"""A data set's problems by name, prepared on first use and kept up to a size limit."""

import threading
from collections.abc import Iterable

from cachetools import LRUCache

from codecontests.formats.dataset import Dataset
from codecontests.formats.suite_options import SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader
from codecontests.grading.prepared_problem import PreparedProblem
from judge import Judge, Test

MAX_CACHED_CHARACTERS = 2**30


class ProblemCache:
    """Thread-safe. A call whose problems are cached never waits for another call's read."""

    def __init__(
        self, problems: Dataset, split: str | None, options: SuiteOptions, judge: Judge
    ) -> None:
        self._loader, self._judge = ProblemLoader(ProblemIndex(problems, split), options), judge
        self._cache = LRUCache[int, PreparedProblem](MAX_CACHED_CHARACTERS, _count_characters)
        self._cache_lock, self._read_lock = threading.Lock(), threading.Lock()

    def __len__(self) -> int:
        return len(self._loader.index.problems)

    def find_problems(self, names: Iterable[str]) -> dict[str, PreparedProblem]:
        """The problems with these names or ids. Those that are not cached are read in one pass."""
        positions = {name: self._loader.index.find_index(name) for name in names}
        requested = set(positions.values())
        problems = self._get_cached(requested)
        if len(problems) < len(requested):
            with self._read_lock:
                problems |= self._get_cached(requested)
                problems |= self._load_problems(requested - problems.keys())
        return {name: problems[position] for name, position in positions.items()}

    def _get_cached(self, positions: set[int]) -> dict[int, PreparedProblem]:
        with self._cache_lock:
            return {key: self._cache[key] for key in positions if key in self._cache}

    def _load_problems(self, positions: set[int]) -> dict[int, PreparedProblem]:
        problems = dict(self._loader.load(positions, self._judge)) if positions else {}
        with self._cache_lock:
            for position, prepared in problems.items():
                if not prepared.setup_error and _count_characters(prepared) <= self._cache.maxsize:
                    self._cache[position] = prepared
        return problems


def _count_characters(prepared: PreparedProblem) -> int:
    """A large input is on disk, and does not count."""
    tests = prepared.suite.tests
    return sum(len(t.output) + (len(t.input) if isinstance(t, Test) else 0) for t in tests)

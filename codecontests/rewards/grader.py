"""Judge one program or a batch, blocking or async, on a persistent worker pool."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Self

from codecontests.errors import InputError
from codecontests.formats.code_extraction import extract_program
from codecontests.formats.dataset import Dataset
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.grading.preparation import prepare_problem
from codecontests.grading.prepared_problem import PreparedProblem, submit_sample
from codecontests.grading.problem_cache import ProblemCache
from codecontests.problem import Problem
from codecontests.rewards.ground_truth import GroundTruth, prepare_ground_truth
from judge import Judge, Judgement, Program, Stop, Suite

type ProgramInput = Program | str
"""A program, its source, or a model's reply that contains one."""
type ProblemInput = str | Problem | Suite | GroundTruth
"""A name or id in the grader's data set, a problem, tests, or a trainer's row."""

_MAX_CACHED_ROWS = 64

type _PreparedPair = tuple[Program | None, PreparedProblem]


class Grader:
    """Gives the verdicts that `evaluate` gives. Any thread or event loop may call it.

    It never forks the caller, and its workers end when it is closed or the caller dies.
    `problems` is needed only to call problems by name.
    """

    def __init__(
        self,
        problems: Dataset | None = None,
        split: str | None = None,
        *,
        workers: int | None = None,
        pypy: bool = False,
        checkers: Path | None = None,
        suite: str = SuiteName.VERIFIED,
        time_factor: float = 1.0,
    ) -> None:
        if checkers and problems is None:
            raise InputError("`checkers` requires `problems`, the data set that names its problems")
        self._options = SuiteOptions(suite, checkers, time_factor)
        self._judge = Judge(workers, pypy=pypy)
        self._problems = (
            None if problems is None else ProblemCache(problems, split, self._options, self._judge)
        )
        prepare_row = partial(prepare_ground_truth, options=self._options, judge=self._judge)
        self._prepare_row = lru_cache(_MAX_CACHED_ROWS)(prepare_row)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Kill the workers. Unfinished calls raise JudgeError."""
        self._judge.close()

    def grade(
        self,
        program: ProgramInput,
        target: ProblemInput,
        *,
        language: str | None = None,
        stop: Stop = Stop.AT_FIRST_FAILURE,
    ) -> Judgement:
        return self.grade_batch([(program, target)], language=language, stop=stop)[0]

    def grade_batch(
        self,
        pairs: Iterable[tuple[ProgramInput, ProblemInput]],
        *,
        language: str | None = None,
        stop: Stop = Stop.AT_FIRST_FAILURE,
    ) -> list[Judgement]:
        """A judgement for each pair, in order. A program repeated on a problem runs once."""
        with self._submit_pairs(self._prepare_pairs(list(pairs), language), stop) as futures:
            return [future.result() for future in futures]

    async def grade_async(
        self,
        program: ProgramInput,
        target: ProblemInput,
        *,
        language: str | None = None,
        stop: Stop = Stop.AT_FIRST_FAILURE,
    ) -> Judgement:
        return (await self.grade_batch_async([(program, target)], language=language, stop=stop))[0]

    async def grade_batch_async(
        self,
        pairs: Iterable[tuple[ProgramInput, ProblemInput]],
        *,
        language: str | None = None,
        stop: Stop = Stop.AT_FIRST_FAILURE,
    ) -> list[Judgement]:
        """Cancelling it drops the programs that have not started."""
        prepared_pairs = await asyncio.to_thread(self._prepare_pairs, list(pairs), language)
        with self._submit_pairs(prepared_pairs, stop) as futures:
            return [await asyncio.wrap_future(future) for future in futures]

    def _prepare_pairs(
        self, pairs: Sequence[tuple[ProgramInput, ProblemInput]], language: str | None
    ) -> list[_PreparedPair]:
        """Validate and load all `pairs` before any program runs."""
        targets = {id(target): target for _, target in pairs}
        named_problems = self._find_problems(
            {target for target in targets.values() if isinstance(target, str)}
        )
        prepared_problems = {
            key: named_problems[target] if isinstance(target, str) else self._prepare_target(target)
            for key, target in targets.items()
        }
        return [
            (_parse_program(program, language), prepared_problems[id(target)])
            for program, target in pairs
        ]

    def _find_problems(self, names: set[str]) -> dict[str, PreparedProblem]:
        if self._problems is not None:
            return self._problems.find_problems(names)
        if names:
            raise InputError(
                f"to judge on {min(names)[:80]!r} by name, pass `problems`, a data set"
            )
        return {}

    @contextmanager
    def _submit_pairs(
        self, prepared_pairs: list[_PreparedPair], stop: Stop
    ) -> Iterator[list[Future[Judgement]]]:
        futures: dict[tuple[Program | None, int], Future[Judgement]] = {}
        try:
            for program, prepared in prepared_pairs:
                if (program, id(prepared)) not in futures:
                    futures[program, id(prepared)] = submit_sample(
                        self._judge, prepared, program, stop
                    )
            yield [futures[program, id(prepared)] for program, prepared in prepared_pairs]
        finally:
            for future in futures.values():
                future.cancel()

    def _prepare_target(self, target: Problem | Suite | GroundTruth) -> PreparedProblem:
        if isinstance(target, Problem):
            return prepare_problem(target, self._options, self._judge)
        if isinstance(target, GroundTruth):
            prepared = self._prepare_row(target)
            if prepared.setup_error:  # the next call tries again
                self._prepare_row.cache_clear()
            return prepared
        limits = target.limits.scale_time(self._options.time_factor)
        return PreparedProblem(replace(target, limits=limits))


def _parse_program(program: ProgramInput, language: str | None) -> Program | None:
    return program if isinstance(program, Program) else extract_program(program, language)

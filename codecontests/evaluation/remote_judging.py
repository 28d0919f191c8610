"""The work that a driver sends to other machines. `beam_jobs` does the sending."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import batched

from codecontests.evaluation.sample_jobs import encode_judgement
from codecontests.execution.verdict_cache import Record, VerdictCache
from codecontests.formats.problem_package import ProblemPackage
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.preparation import ProblemLoader, prepare_problem
from codecontests.grading.prepared_problem import PreparedProblem, submit_sample
from codecontests.problem import Problem
from judge import Judge, JudgeError, Language, Program

type RemoteExecutor[Request] = Callable[[Iterable[Request], VerdictCache], None]
"""Runs requests on other machines, and merges their records into the verdict cache."""
type SampleBatch = dict[bytes, Program]
"""Programs for one problem, by their keys in the verdict cache."""

_TARGET_BATCH_COUNT = 1024
_MIN_BATCH_SIZE, _MAX_BATCH_SIZE = 8, 1024


@dataclass(frozen=True, slots=True)
class PortableProblem:
    """The arguments of `prepare_problem`. Its result refers to local files, so it is not sent."""

    problem: Problem
    options: SuiteOptions
    user_package: ProblemPackage | None
    suite_key: bytes
    """The `key` of the driver's prepared problem."""

    def prepare_suite(self, judge: Judge) -> PreparedProblem:
        """Raises `JudgeError` unless this machine prepares the same suite as the driver."""
        prepared = prepare_problem(
            self.problem, self.options, judge, user_package=self.user_package
        )
        if error := prepared.setup_error or prepared.not_judgeable:
            raise JudgeError(f"a worker cannot prepare {self.problem.name}: {error}")
        if prepared.key != self.suite_key:
            raise JudgeError(
                f"the suite of {self.problem.name} has hash {prepared.key.hex()} on a worker, but "
                f"{self.suite_key.hex()} on the driver. Install the same problem packages on both"
            )
        return prepared


@dataclass(frozen=True, slots=True)
class JudgingRequest:
    problem: PortableProblem
    toolchains: Mapping[str, str]
    """The driver's versions, by language, which the cache keys include."""
    batches: Iterator[SampleBatch]
    """Must be consumed before the next request is read."""


def create_requests(
    programs: Iterable[tuple[int, bytes, Program]],
    loader: ProblemLoader,
    prepared_problems: Mapping[int, PreparedProblem],
    toolchains: Mapping[str, str],
) -> Iterator[JudgingRequest]:
    """Group (problem index, cache key, program) triples by problem, without duplicate keys.

    A temporary database holds them, so that memory does not grow with their number.
    """
    with closing(sqlite3.connect("")) as database:
        database.execute("CREATE TABLE pending (problem, key UNIQUE, program)")
        database.execute("CREATE INDEX by_problem ON pending (problem)")
        rows = (
            (index, key, json.dumps((program.source, program.language)))
            for index, key, program in programs
        )
        row_count = database.executemany(
            "INSERT OR IGNORE INTO pending VALUES (?, ?, ?)", rows
        ).rowcount
        batch_size = min(max(row_count // _TARGET_BATCH_COUNT, _MIN_BATCH_SIZE), _MAX_BATCH_SIZE)
        indices = [index for (index,) in database.execute("SELECT DISTINCT problem FROM pending")]
        for index, problem in loader.index.load_problems(indices) if indices else ():
            package, suite_key = loader.user_packages.get(index), prepared_problems[index].key
            portable = PortableProblem(problem, loader.options, package, suite_key)
            yield JudgingRequest(portable, toolchains, _read_batches(database, index, batch_size))


def judge_batch(batch: SampleBatch, prepared: PreparedProblem, judge: Judge) -> dict[bytes, Record]:
    futures = {key: submit_sample(judge, prepared, program) for key, program in batch.items()}
    return {key: encode_judgement(prepared, future.result()) for key, future in futures.items()}


def _read_batches(
    database: sqlite3.Connection, problem_index: int, batch_size: int
) -> Iterator[SampleBatch]:
    query = "SELECT key, program FROM pending WHERE problem = ? ORDER BY rowid"
    for rows in batched(database.execute(query, [problem_index]), batch_size, strict=False):
        fields = ((key, *json.loads(program)) for key, program in rows)
        yield {key: Program(source, Language(language)) for key, source, language in fields}

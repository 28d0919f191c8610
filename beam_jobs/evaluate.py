"""Judge samples on a Beam runner. The driver merges the verdicts and computes the scores."""

import json
import threading
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from os import PathLike

from cachetools import LRUCache, cached

from beam_jobs.pipeline_run import RunnerOptions
from beam_jobs.remote_judging import StagedValue, check_options, open_judging_run, stage_value
from beam_jobs.shards import ShardMember
from beam_jobs.tasks import TaskContext, Transform
from codecontests.evaluation import runner
from codecontests.evaluation.remote_judging import (
    JudgingRequest,
    PortableProblem,
    SampleBatch,
    judge_batch,
)
from codecontests.execution.keys import compute_key
from codecontests.execution.verdict_cache import Record, VerdictCache
from codecontests.formats.dataset import Dataset
from codecontests.formats.results import RunSummary
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.report.progress import ProgressCallback
from judge import Judge

_MAX_PREPARED_PROBLEMS = 8


@dataclass(frozen=True, slots=True)
class StagedBatch:
    key: str
    problem: StagedValue[PortableProblem]
    programs: StagedValue[SampleBatch]
    languages: Collection[str]


@dataclass(frozen=True, slots=True)
class BatchVerdicts:
    member: ShardMember

    def read_records(self) -> list[tuple[bytes, Record]]:
        records = json.loads(self.member.read_bytes())
        return [(bytes.fromhex(key), record) for key, record in records.items()]


class JudgeSamples(Transform[StagedBatch, BatchVerdicts]):
    name = "judge"

    def process(self, element: StagedBatch, context: TaskContext) -> BatchVerdicts:
        prepared = _prepare_suite(element.problem, context.judge)
        records = judge_batch(element.programs.load_value(), prepared, context.judge)
        content = json.dumps({key.hex(): record for key, record in records.items()})
        return BatchVerdicts(context.shard.add_member(content.encode()))

    def get_key(self, element: StagedBatch) -> object:
        return element.key

    def get_languages(self, element: StagedBatch) -> Collection[str]:
        return element.languages


def evaluate(
    samples: str | PathLike[str],
    problems: Dataset,
    out: str | PathLike[str],
    settings: runner.Settings,
    progress: ProgressCallback = lambda stage, completed, total: None,
    *,
    options: RunnerOptions,
) -> RunSummary:
    """As `codecontests.evaluate`, but the runner in `options` judges the uncached samples."""

    def judge_remotely(requests: Iterable[JudgingRequest], cache: VerdictCache) -> None:
        with open_judging_run(out, options, progress) as run:
            run.pypy, batches = settings.pypy, []
            for request in requests:
                run.toolchains |= request.toolchains
                problem, languages = stage_value(run, request.problem), list(request.toolchains)
                for batch in request.batches:
                    key = compute_key(list(batch)).hex()
                    batches.append(StagedBatch(key, problem, stage_value(run, batch), languages))
            results = run.apply_transform(JudgeSamples(), batches)
            cache.merge_records(pair for verdicts in results for pair in verdicts.read_records())

    check_options(options)
    return runner.evaluate(samples, problems, out, settings, progress, remote=judge_remotely)


@cached(LRUCache(_MAX_PREPARED_PROBLEMS), condition=threading.Condition())
def _prepare_suite(problem: StagedValue[PortableProblem], judge: Judge) -> PreparedProblem:
    """A worker prepares a problem once for all its batches."""
    return problem.load_value().prepare_suite(judge)

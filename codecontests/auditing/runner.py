"""Measure how well a data set's tests separate correct programs from wrong and slow ones."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path

from pydantic import TypeAdapter

from codecontests.auditing.audit_request import AuditRequest
from codecontests.auditing.problem_audit import ProblemAudit
from codecontests.auditing.report import write_audit_page
from codecontests.auditing.summary import AuditSummary, summarize_audits
from codecontests.errors import InputError
from codecontests.evaluation.remote_judging import PortableProblem, RemoteExecutor
from codecontests.evaluation.runner import VERDICT_CACHE
from codecontests.execution.verdict_cache import VerdictCache, open_verdict_cache
from codecontests.file_io import check_output_directory, write_atomically
from codecontests.formats.dataset import Dataset, dataset_hash, load_problems
from codecontests.formats.results import DatasetReference
from codecontests.formats.samples import read_samples
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader, prepare_problem
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.problem import Problem
from codecontests.report.progress import ProgressCallback
from judge import Judge, Program, Suite

SUMMARY = "audit.json"
PAGE = "audit.html"
_AUDIT_ADAPTER = TypeAdapter(ProblemAudit)


@dataclass(frozen=True, slots=True)
class AuditSettings:
    split: str | None = None
    submissions: int = 100
    """The maximum number of correct submissions, and of incorrect ones, for each problem."""
    seed: int = 0
    samples: Path | None = None
    """Model samples, whose false positives are found by judging them again on stronger tests."""
    stronger: Dataset | None = None
    """The same problems with stronger tests. Without it, only the generated tests are stronger."""
    workers: int | None = None
    suite: str = SuiteName.VERIFIED
    checkers: Path | None = None
    """A directory of problem packages."""
    time_factor: float = 1.0


def audit(
    dataset: Dataset,
    out: str | PathLike[str],
    settings: AuditSettings = AuditSettings(),
    progress: ProgressCallback = lambda stage, completed, total: None,
    *,
    remote: RemoteExecutor[AuditRequest] | None = None,
) -> AuditSummary:
    """Audit a split, and write audit.json and audit.html. Calling it again resumes a run.

    `beam_jobs.audit` passes `remote`, which fills the verdict cache from other machines.
    """
    out = Path(out)
    if settings.submissions < 1:
        raise InputError(f"`submissions` must be at least 1, got {settings.submissions}")
    if settings.stronger and not settings.samples:
        raise InputError(
            f"`stronger={str(settings.stronger)!r}` requires `samples`, but `samples` is None"
        )
    check_output_directory(out)
    index = ProblemIndex(dataset, settings.split)
    options = SuiteOptions(settings.suite, settings.checkers, settings.time_factor)
    loader = ProblemLoader(index, options)
    samples = _read_sample_programs(settings.samples, index)
    stronger_problems = _load_stronger_problems(settings.stronger, index, sorted(samples))
    out.mkdir(parents=True, exist_ok=True)
    with (
        Judge(workers=settings.workers) as judge,
        open_verdict_cache(out / VERDICT_CACHE, judge.workers) as cache,
    ):
        run = _AuditRun(judge, loader, settings, samples, stronger_problems)
        pending = run.find_pending(cache, partial(progress, "Preparing" if remote else "Auditing"))
        if remote:
            remote((request for request, _, _ in pending), cache)
        else:
            for request, prepared, stronger in pending:
                problem_audit = request.run_audit(judge, prepared, stronger)
                cache.merge_records([(request.key, asdict(problem_audit))])
        audits = [_AUDIT_ADAPTER.validate_python(cache.get_record(key)) for key in run.keys]
    if not audits:
        raise InputError(f"{dataset} has no problem that can be judged")
    origin = DatasetReference(str(index.dataset), index.split, dataset_hash(dataset, index.split))
    result = replace(
        summarize_audits(audits, origin, run.skipped, run.toolchains), suite=options.suite_name
    )
    write_audit_page(result, out / PAGE)
    write_atomically(out / SUMMARY, json.dumps(asdict(result), indent=1) + "\n")
    return result


@dataclass
class _AuditRun:
    judge: Judge
    loader: ProblemLoader
    settings: AuditSettings
    samples: dict[int, list[Program]]
    stronger_problems: Iterator[Problem]
    """One for each problem that has samples, or none."""
    keys: list[bytes] = field(default_factory=list)
    """The cache key of each judgeable problem's audit."""
    skipped: dict[str, str] = field(default_factory=dict)
    toolchains: dict[str, str] = field(default_factory=dict)

    def find_pending(
        self, cache: VerdictCache, progress: Callable[[int, int], None]
    ) -> Iterator[tuple[AuditRequest, PreparedProblem, PreparedProblem | None]]:
        """Each problem that has no audit in `cache`, with its suite and its stronger suite."""
        index, loader = self.loader.index, self.loader
        for problem_index, problem in enumerate(load_problems(index.dataset, index.split)):
            progress(problem_index, len(index.problems))
            samples = self.samples.get(problem_index, [])
            stronger_problem = next(self.stronger_problems, None) if samples else None
            prepared = loader.prepare(problem_index, problem, self.judge)
            if prepared.not_judgeable:
                self.skipped[problem.name] = prepared.not_judgeable
                continue
            portable_stronger, stronger = (
                self._prepare_stronger(stronger_problem, prepared.suite)
                if stronger_problem
                else (None, None)
            )
            submissions = problem.solutions + problem.incorrect_solutions
            languages = {solution.language for solution in submissions if solution.language}
            languages |= {program.language for program in samples}
            self.toolchains |= self.judge.toolchains(languages)
            languages |= {
                p.language for p in (prepared.suite.checker, prepared.suite.interactor) if p
            }
            package = loader.user_packages.get(problem_index)
            request = AuditRequest(
                PortableProblem(problem, loader.options, package, prepared.key),
                portable_stronger,
                samples,
                self.settings.submissions,
                self.settings.seed,
                self.judge.toolchains(languages),
            )
            self.keys.append(request.key)
            if not cache.get_record(request.key):
                yield request, prepared, stronger
        progress(len(index.problems), len(index.problems))

    def _prepare_stronger(
        self, problem: Problem, rules: Suite
    ) -> tuple[PortableProblem, PreparedProblem]:
        """The stored tests of `problem`. If it has no checker, that of `rules` judges them."""
        problem = replace(
            problem,
            checker=problem.checker or rules.checker,
            interactor=problem.interactor or rules.interactor,
        )
        options = replace(self.loader.options, suite=SuiteName.PUBLISHED)
        prepared = prepare_problem(problem, options, self.judge)
        return PortableProblem(problem, options, None, prepared.key), prepared


def _read_sample_programs(samples: Path | None, index: ProblemIndex) -> dict[int, list[Program]]:
    programs = defaultdict(list)
    for sample in read_samples(samples, index) if samples else ():
        if sample.reply.program:
            programs[sample.problem].append(sample.reply.program)
    return dict(programs)


def _load_stronger_problems(
    stronger: Dataset | None, index: ProblemIndex, problem_indices: Sequence[int]
) -> Iterator[Problem]:
    """The stronger data set's copy of each of these problems, loaded when it is reached."""
    if stronger is None:
        return iter(())
    stronger_problems = ProblemIndex(stronger, index.split)
    stronger_indices = [
        stronger_problems.find_index(index.problems[i].name) for i in problem_indices
    ]
    if stronger_indices == sorted(set(stronger_indices)):
        return (problem for _, problem in stronger_problems.load_problems(set(stronger_indices)))
    return (
        problem
        for stronger_index in stronger_indices
        for _, problem in stronger_problems.load_problems({stronger_index})
    )

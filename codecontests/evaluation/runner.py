"""Judge a file of samples, and write the results, the summary and the report."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

from codecontests.errors import InputError
from codecontests.evaluation.clustering import InputSource, create_clustering_inputs
from codecontests.evaluation.clustering_inputs import read_input_source
from codecontests.evaluation.problem_counts import (
    compute_totals,
    count_result,
    create_attempted_counts,
    create_counts,
    create_result,
)
from codecontests.evaluation.remote_judging import JudgingRequest, RemoteExecutor, create_requests
from codecontests.evaluation.sample_jobs import (
    create_judging_job,
    create_output_job,
    format_excerpt,
    get_answer_text,
)
from codecontests.evaluation.sample_spool import SampleSpool
from codecontests.execution.keys import compute_key
from codecontests.execution.release import RELEASE
from codecontests.execution.verdict_cache import (
    CachedCall,
    Record,
    VerdictCache,
    open_verdict_cache,
)
from codecontests.file_io import add_path_to_errors, check_output_directory
from codecontests.formats.dataset import DEFAULT_DATASET, Dataset, dataset_hash
from codecontests.formats.results import (
    REPORT,
    RESULTS,
    SUMMARY,
    Cluster,
    DatasetReference,
    Failure,
    ProblemCounts,
    RunSummary,
    SampleResult,
    write_summary,
)
from codecontests.formats.samples import Sample, read_samples
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.report.progress import ProgressCallback
from codecontests.report.run import write_report
from codecontests.scoring.public_problem import get_public_view
from codecontests.scoring.scores import choose_metrics, compute_scores, require_supported
from judge import Judge, JudgeError, Language, Program, Verdict

VERDICT_CACHE = "judged.sqlite"


@dataclass(frozen=True, slots=True)
class Settings:
    split: str | None = None
    k: Sequence[int] = ()
    """Default: the powers of ten that every attempted problem supports, and the largest k."""
    n: Sequence[int] = ()
    """Submissions allowed in n@k. Default: 10."""
    workers: int | None = None
    paper: bool = False
    """Compare outputs as AlphaCode did, on the published suite."""
    pypy: bool = False
    checkers: str | PathLike[str] | None = None
    """A directory of problem packages."""
    cluster_inputs: InputSource | str | PathLike[str] | None = None
    """A function or file that gives extra inputs, on which to cluster the samples."""
    suite: str = SuiteName.VERIFIED
    time_factor: float = 1.0


def evaluate(
    samples: str | PathLike[str],
    problems: Dataset = DEFAULT_DATASET,
    out: str | PathLike[str] = "out",
    settings: Settings = Settings(),
    progress: ProgressCallback = lambda stage, completed, total: None,
    *,
    remote: RemoteExecutor[JudgingRequest] | None = None,
) -> RunSummary:
    """Judge every sample and score the run. Calling it again resumes an interrupted run.

    All input is checked before anything is judged or any file in `out` is touched.
    `beam_jobs.evaluate` passes `remote`, which fills the verdict cache from other machines.
    """
    samples, out = Path(samples), Path(out)
    _check_paths(samples, out)
    index = ProblemIndex(problems, settings.split)
    options = SuiteOptions(settings.suite, settings.checkers, settings.time_factor, settings.paper)
    loader = ProblemLoader(index, options)
    source = settings.cluster_inputs
    extra_inputs = (
        source if source is None or callable(source) else read_input_source(Path(source), index)
    )
    with (
        add_path_to_errors(tempfile.gettempdir()),
        tempfile.TemporaryFile("w+") as file,
        Judge(workers=settings.workers, pypy=settings.pypy) as judge,
    ):
        spool = SampleSpool(file)
        spool.extend(read_samples(samples, index))
        run = _EvaluationRun(judge, spool, index, settings, progress)
        run.prepare_problems(loader)
        out.mkdir(parents=True, exist_ok=True)
        with open_verdict_cache(out / VERDICT_CACHE, judge.workers) as cache:
            for stale_name in (SUMMARY, REPORT):
                (out / stale_name).unlink(missing_ok=True)
            if remote:
                remote(run.create_remote_requests(cache, loader), cache)
            run.judge_samples(cache, out / RESULTS)
            run.describe_failures(cache)
            if extra_inputs:
                run.cluster_samples(cache, extra_inputs)
            summary = run.create_summary(samples, options)
            write_report(summary, out / REPORT)
            write_summary(summary, out)
    return summary


def _check_paths(samples: Path, out: Path) -> None:
    if not samples.exists():
        raise InputError(f"{samples}: no such file or directory")
    check_output_directory(out)
    if samples.resolve() in [(out / name).resolve() for name in (RESULTS, SUMMARY)]:
        raise InputError(f"the results would overwrite {samples}; choose another output directory")


@dataclass
class _EvaluationRun:
    judge: Judge
    spool: SampleSpool
    index: ProblemIndex
    settings: Settings
    progress: ProgressCallback
    prepared_problems: dict[int, PreparedProblem] = field(default_factory=dict)
    problem_counts: list[ProblemCounts] = field(default_factory=list)
    toolchains: dict[Language, dict[str, str]] = field(default_factory=dict)
    failures: dict[int, tuple[int, Sample, SampleResult]] = field(default_factory=dict)
    """For each problem, the failure with the highest priority, and its line number."""

    def prepare_problems(self, loader: ProblemLoader) -> None:
        """Load the attempted problems, and raise if the samples cannot support the metrics."""
        self.problem_counts = [create_counts(problem) for problem in self.index.problems]
        languages = set(self.spool.languages)
        self.judge.require(languages)
        for problem_index, prepared in loader.load(self.spool.sample_counts, self.judge):
            self.prepared_problems[problem_index] = prepared
            self.problem_counts[problem_index] = replace(
                create_attempted_counts(prepared), usage=dict(self.spool.usage[problem_index])
            )
            suite = prepared.suite
            languages |= {p.language for p in (suite.checker, suite.interactor) if p}
            self.progress("Preparing", len(self.prepared_problems), len(self.spool.sample_counts))
        planned = [
            replace(counts, samples=self.spool.sample_counts[problem_index])
            for problem_index, counts in enumerate(self.problem_counts)
            if self.spool.sample_counts[problem_index] and not counts.not_judgeable
        ]
        sequential = self.spool.sequential
        metrics = choose_metrics(self.settings.k, self.settings.n, planned, sequential=sequential)
        if planned:
            require_supported(metrics, planned, sequential=sequential)
        self.judge.require(languages - self.spool.languages)
        self.toolchains = {
            language: self.judge.toolchains([language]) for language in sorted(languages)
        }

    def create_remote_requests(
        self, cache: VerdictCache, loader: ProblemLoader
    ) -> Iterator[JudgingRequest]:
        """Requests for the samples that need a judge and have no verdict in `cache`."""
        programs = (
            (sample.problem, job.key, program)
            for sample in self.spool
            if (program := sample.reply.program)
            and not self.prepared_problems[sample.problem].setup_error
            and isinstance(job := self._create_judging_job(sample), CachedCall)
            and not cache.get_record(job.key)
        )
        toolchains = self.judge.toolchains(self.toolchains)
        return create_requests(programs, loader, self.prepared_problems, toolchains)

    def judge_samples(self, cache: VerdictCache, path: Path) -> None:
        total = self.spool.sample_counts.total()
        self.progress("Judging", 0, total)
        with add_path_to_errors(path), path.open("w", buffering=1) as results:
            for line_number, (sample, result) in enumerate(self._get_results(cache), 1):
                results.write(result.to_json_line())
                count_result(self.problem_counts[sample.problem], result)
                previous = self.failures.get(sample.problem)
                if not (result.passed or sample.request_error) and (
                    not previous
                    or _get_failure_priority(result) > _get_failure_priority(previous[2])
                ):
                    self.failures[sample.problem] = line_number, sample, result
                self.progress("Judging", line_number, total)

    def describe_failures(self, cache: VerdictCache) -> None:
        jobs = (
            (problem_index, self._create_excerpt_job(problem_index))
            for problem_index in self.failures
        )
        for problem_index, excerpts in cache.run(jobs):
            line_number, _, result = self.failures[problem_index]
            failure = Failure(line_number, result.verdict, result.detail, **excerpts)
            if (test := result.failed_test) is not None:
                prepared = self.prepared_problems[problem_index]
                test_input = format_excerpt(prepared.suite.tests[test].input)
                failure = replace(failure, test=prepared.get_test_name(test), input=test_input)
            self.problem_counts[problem_index].failure = failure

    def cluster_samples(self, cache: VerdictCache, source: InputSource) -> None:
        problem_indices = [
            problem_index
            for problem_index in self.prepared_problems
            if self.problem_counts[problem_index].pass_examples
        ]
        inputs = {}
        for problem_index in problem_indices:
            inputs[problem_index] = create_clustering_inputs(
                get_public_view(self.prepared_problems[problem_index].problem), source
            )
            self.problem_counts[problem_index].cluster_inputs = inputs[problem_index].key.hex()
            self.progress("Writing inputs", len(inputs), len(problem_indices))
        jobs = (
            (
                (sample.problem, bool(result.passed)),
                inputs[sample.problem].create_job(
                    self.judge, program, self._get_environment(program)
                ),
            )
            for sample, result in self._get_results(cache)
            if result.passed_examples and (program := sample.reply.program)
        )
        cluster_counts: dict[int, dict[str, list[int]]] = defaultdict(
            lambda: defaultdict(lambda: [0, 0])
        )
        total = sum(counts.pass_examples for counts in self.problem_counts)
        for completed_count, ((problem_index, passed), record) in enumerate(cache.run(jobs), 1):
            if record["retry"]:
                raise JudgeError(
                    f"the judge failed while clustering {self.problem_counts[problem_index].name}"
                )
            cluster_counts[problem_index][record["behaviour"]][passed] += 1
            self.progress("Clustering", completed_count, total)
        for problem_index in self.prepared_problems:
            self.problem_counts[problem_index].clusters = tuple(
                Cluster(behaviour, failed_count + passed_count, passed_count)
                for behaviour, (failed_count, passed_count) in cluster_counts[problem_index].items()
            )

    def create_summary(self, samples: Path, options: SuiteOptions) -> RunSummary:
        settings, index, sequential = self.settings, self.index, self.spool.sequential
        metrics = choose_metrics(settings.k, settings.n, self.problem_counts, sequential=sequential)
        scores = compute_scores(self.problem_counts, metrics, sequential=sequential)
        verdicts = sum((Counter(counts.verdicts) for counts in self.problem_counts), Counter())
        return RunSummary(
            scores.metrics,
            scores.attempted,
            scores.refused,
            scores.selection,
            scores.usage_per_sample,
            counts=compute_totals(self.problem_counts),
            verdicts={verdict.value: verdicts[verdict] for verdict in Verdict},
            dataset=DatasetReference(
                str(index.dataset), index.split, dataset_hash(index.dataset, index.split)
            ),
            samples_file=str(samples),
            comparison="paper" if settings.paper else "standard",
            toolchains={
                k: v for toolchain in self.toolchains.values() for k, v in toolchain.items()
            },
            isolation=self.judge.isolation,
            version=RELEASE,
            sequential=sequential,
            problems=tuple(self.problem_counts),
            samples_hash=str(self.spool.hash),
            suite=options.suite_name,
            suite_hash=compute_key(
                [prepared.key for prepared in self.prepared_problems.values()]
            ).hex(),
            time_factor=options.time_factor,
            machine_factor=max(
                (p.machine_factor for p in self.prepared_problems.values()), default=1.0
            ),
        )

    def _get_results(self, cache: VerdictCache) -> Iterator[tuple[Sample, SampleResult]]:
        for sample, record in cache.run(
            (sample, self._create_judging_job(sample)) for sample in self.spool
        ):
            yield sample, create_result(sample, record, self.problem_counts[sample.problem])

    def _create_judging_job(self, sample: Sample) -> CachedCall | Record:
        if sample.request_error:
            detail = f"the request failed: {sample.request_error}"
            return {"verdict": Verdict.JUDGE_ERROR, "detail": detail}
        program = sample.reply.program
        environment = program and self._get_environment(program)
        return create_judging_job(
            self.judge, self.prepared_problems[sample.problem], program, environment
        )

    def _create_excerpt_job(self, problem_index: int) -> CachedCall | Record:
        _, sample, result = self.failures[problem_index]
        prepared, program, test = (
            self.prepared_problems[problem_index],
            sample.reply.program,
            result.failed_test,
        )
        if test is None or program is None or prepared.suite.interactor:
            return {"expected": ""}
        if result.verdict in (Verdict.WRONG_ANSWER, Verdict.UNDECIDED, Verdict.RUNTIME_ERROR):
            return create_output_job(
                self.judge, prepared, program, test, self._get_environment(program)
            )
        return {"expected": format_excerpt(get_answer_text(prepared.suite.tests[test]))}

    def _get_environment(self, program: Program) -> object:
        """What a verdict depends on besides the program and its problem."""
        return RELEASE, self.settings.pypy, self.toolchains[program.language]


def _get_failure_priority(result: SampleResult) -> tuple[bool, ...]:
    """A judge error ranks highest, then a wrong answer that passes the examples."""
    return (
        result.verdict == Verdict.JUDGE_ERROR,
        result.verdict == Verdict.WRONG_ANSWER,
        bool(result.passed_examples),
        result.failed_test is not None,
    )

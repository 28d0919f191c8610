"""Audit problems on a Beam runner. The driver merges the results and computes the rates."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from os import PathLike

from beam_jobs.pipeline_run import RunnerOptions
from beam_jobs.remote_judging import StagedValue, check_options, open_judging_run, stage_value
from beam_jobs.tasks import TaskContext, Transform
from codecontests.auditing import runner
from codecontests.auditing.audit_request import AuditRequest
from codecontests.auditing.problem_audit import ProblemAudit
from codecontests.auditing.summary import AuditSummary
from codecontests.execution.verdict_cache import VerdictCache
from codecontests.formats.dataset import Dataset
from codecontests.report.progress import ProgressCallback


@dataclass(frozen=True, slots=True)
class StagedAudit:
    key: bytes
    request: StagedValue[AuditRequest]
    languages: Collection[str]


class AuditProblem(Transform[StagedAudit, ProblemAudit]):
    name = "audit"

    def process(self, element: StagedAudit, context: TaskContext) -> ProblemAudit:
        request, judge = element.request.load_value(), context.judge
        stronger = request.stronger.prepare_suite(judge) if request.stronger else None
        return request.run_audit(judge, request.problem.prepare_suite(judge), stronger)

    def get_key(self, element: StagedAudit) -> object:
        return element.key.hex()

    def get_languages(self, element: StagedAudit) -> Collection[str]:
        return element.languages


def audit(
    dataset: Dataset,
    out: str | PathLike[str],
    settings: runner.AuditSettings,
    progress: ProgressCallback = lambda stage, completed, total: None,
    *,
    options: RunnerOptions,
) -> AuditSummary:
    """As `codecontests.audit`, but the runner in `options` audits the uncached problems."""

    def audit_remotely(requests: Iterable[AuditRequest], cache: VerdictCache) -> None:
        with open_judging_run(out, options, progress) as run:
            elements = []
            for request in requests:
                run.toolchains |= request.toolchains
                languages = list(request.toolchains)
                elements.append(StagedAudit(request.key, stage_value(run, request), languages))
            results = zip(elements, run.apply_transform(AuditProblem(), elements), strict=True)
            cache.merge_records((element.key, asdict(result)) for element, result in results)

    check_options(options)
    return runner.audit(dataset, out, settings, progress, remote=audit_remotely)

from pathlib import Path
from typing import Annotated

from typer import Option

from codecontests.cli import options
from codecontests.formats.suite_options import SuiteName


def command(
    dataset: options.Dataset,
    out: Annotated[Path, Option(help="The directory for audit.json and audit.html.")],
    split: options.Split = None,
    submissions: Annotated[
        int, Option(min=1, help="The maximum of correct, and of incorrect, submissions a problem.")
    ] = 100,
    seed: Annotated[int, Option(help="Chooses the submissions, where there are more.")] = 0,
    samples: Annotated[Path | None, Option(help="Model samples to audit as well.")] = None,
    stronger: Annotated[
        str | None, Option(help="A data set with stronger tests, to judge the samples again.")
    ] = None,
    workers: options.Workers = None,
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
    beam: options.Beam = None,
    work: options.Work = None,
) -> None:
    """Measure a data set's false positives and negatives. Run it again to resume."""
    from codecontests.auditing.report import print_audit
    from codecontests.auditing.runner import PAGE, AuditSettings, audit
    from codecontests.report.progress import open_progress_bars

    settings = AuditSettings(
        split, submissions, seed, samples, stronger, workers, suite, checkers, time_factor
    )
    with open_progress_bars() as progress:
        if beam or work:
            from beam_jobs.audit import audit as audit_on_runner
            from beam_jobs.pipeline_run import RunnerOptions

            runner = RunnerOptions(workers, beam or (), work)
            result = audit_on_runner(dataset, out, settings, progress, options=runner)
        else:
            result = audit(dataset, out, settings, progress)
    print_audit(result)
    print(f"Report: {out / PAGE}")

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.cli import options
from codecontests.cli.options import Compare, whole_numbers
from codecontests.formats.suite_options import SuiteName
from judge import JudgeError


def command(
    samples: Annotated[Path, Argument(help="A file or directory of programs or model replies.")],
    out: Annotated[Path, Option(help="The directory for results, summary and report.")],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    k: options.Ks = "",
    n: options.Ns = "",
    workers: options.Workers = None,
    compare: options.CompareOption = Compare.STANDARD,
    pypy: options.PyPy = False,
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
    cluster: Annotated[
        bool, Option("--cluster", help="Also select by clustering, on inputs from the statement.")
    ] = False,
    cluster_inputs: Annotated[
        Path | None, Option(help="Cluster on this file's inputs: rows of task_id and input.")
    ] = None,
    beam: options.Beam = None,
    work: options.Work = None,
) -> None:
    """Judge samples and report pass@k and n@k. Run it again to resume."""
    from codecontests.evaluation.clustering_inputs import inputs_from_statement
    from codecontests.evaluation.runner import Settings, evaluate
    from codecontests.formats.results import REPORT, RESULTS
    from codecontests.report.progress import open_progress_bars
    from codecontests.report.terminal import print_summary

    settings = Settings(
        split=split,
        k=whole_numbers("-k", k),
        n=whole_numbers("-n", n),
        workers=workers,
        paper=compare is Compare.PAPER,
        pypy=pypy,
        checkers=checkers,
        suite=suite,
        time_factor=time_factor,
        cluster_inputs=cluster_inputs or (inputs_from_statement if cluster else None),
    )
    with open_progress_bars() as progress:
        if beam or work:
            from beam_jobs.evaluate import evaluate as evaluate_on_runner
            from beam_jobs.pipeline_run import RunnerOptions

            runner = RunnerOptions(workers, beam or (), work)
            summary = evaluate_on_runner(samples, problems, out, settings, progress, options=runner)
        else:
            summary = evaluate(samples, problems, out, settings, progress)
    print_summary(summary)
    print(f"Report: {out / REPORT}")
    if error_count := summary.counts["judge_errors"]:
        raise JudgeError(f"{error_count:,} samples got no verdict; {out / RESULTS} has the causes")

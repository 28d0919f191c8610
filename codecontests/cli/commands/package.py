from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from codecontests.cli import options
from codecontests.errors import InputError


def command(
    directories: Annotated[
        list[Path], Argument(help="Package directories, each named after its problem.")
    ],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="Where to write the submissions that the report names.")
    ] = Path("out/package"),
    accepted: Annotated[int, Option(min=0, help="Accepted submissions in each language.")] = 10,
    rejected: Annotated[int, Option(min=0, help="Rejected submissions in each language.")] = 30,
    workers: options.Workers = None,
) -> None:
    """Build problem packages' tests, and check them against the problems' submissions."""
    from codecontests.authoring.builder import SubmissionCounts, build_package
    from codecontests.authoring.report import format_report
    from codecontests.formats.task_ids import ProblemIndex
    from judge import Judge

    if missing := [directory for directory in directories if not directory.is_dir()]:
        raise InputError(f"{missing[0]} is not a directory")
    index = ProblemIndex(problems, split)
    directories_by_index = {
        index.find_index(path.resolve().name): path.resolve() for path in directories
    }
    counts, error_count = SubmissionCounts(accepted, rejected), 0
    with Judge(workers) as judge:
        for problem_index, problem in index.load_problems(directories_by_index):
            report = build_package(directories_by_index[problem_index], problem, judge, counts)
            print(format_report(report, out), flush=True)
            error_count += len(report.errors)
    raise Exit(1 if error_count else 0)

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from codecontests.cli import options
from codecontests.cli.options import Compare
from codecontests.formats.suite_options import SuiteName
from judge import JudgeError, Stop, Verdict


def command(
    file: Annotated[Path, Argument(help="A source file, or a reply that holds a program.")],
    problem: Annotated[str, Option(help="The problem's name or id, such as 1575_A.")],
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    language: Annotated[str | None, Option(help="Default: from the suffix, or the code.")] = None,
    every_test: Annotated[bool, Option("--all", help="Continue after a failed test.")] = False,
    compare: options.CompareOption = Compare.STANDARD,
    pypy: options.PyPy = False,
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
) -> None:
    """Judge one program, test by test. Exits with 1 unless it is accepted."""
    from codecontests.evaluation.file_judging import judge_file
    from codecontests.report.formatting import sanitize_text

    result = judge_file(
        file,
        problems,
        problem,
        split=split,
        language=language,
        paper=compare is Compare.PAPER,
        pypy=pypy,
        checkers=checkers,
        suite=suite,
        time_factor=time_factor,
        stop=Stop.NEVER if every_test else Stop.AT_FIRST_FAILURE,
    )
    judgement = result.judgement
    for name, test in zip(result.tests, judgement.outcomes, strict=False):
        usage = f"{test.cpu_seconds:7.3f} s {test.memory_bytes / 2**20:7.1f} MiB"
        print(f"{name:<20} {test.verdict:<14} {usage}")
    if judgement.verdict is Verdict.JUDGE_ERROR:
        raise JudgeError(sanitize_text(judgement.detail))
    if judgement.passed:
        print(f"accepted on all {len(result.tests)} tests of the {result.suite} suite")
        return
    location = "" if judgement.failed_test is None else f" on {result.tests[judgement.failed_test]}"
    print(sanitize_text(f"{judgement.verdict}{location}: {judgement.detail}"))
    if result.several_answers and judgement.verdict in (Verdict.WRONG_ANSWER, Verdict.UNDECIDED):
        print("This problem has several answers and no checker, so the output may yet be right.")
    raise Exit(1)

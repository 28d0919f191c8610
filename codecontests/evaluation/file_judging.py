"""Judge one source file on one problem, test by test."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.code_extraction import extract_program
from codecontests.formats.dataset import Dataset
from codecontests.formats.samples import SUFFIXES, read_source
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader
from codecontests.grading.prepared_problem import submit_sample
from judge import Judge, Judgement, Stop


@dataclass(frozen=True, slots=True)
class FileJudgement:
    judgement: Judgement
    tests: tuple[str, ...]
    """The name of each of the problem's tests, such as `example 1`."""
    several_answers: bool
    suite: str


def judge_file(
    file: str | PathLike[str],
    problems: Dataset,
    problem: str,
    *,
    split: str | None = None,
    language: str | None = None,
    paper: bool = False,
    pypy: bool = False,
    checkers: str | PathLike[str] | None = None,
    stop: Stop = Stop.AT_FIRST_FAILURE,
    suite: str = SuiteName.VERIFIED,
    time_factor: float = 1.0,
) -> FileJudgement:
    """A file without a source suffix, such as `.md`, is read as a reply that holds a program."""
    program = read_source(Path(file), language)
    if Path(file).suffix.lower() not in SUFFIXES:
        program = extract_program(program.source, language) or program
    index = ProblemIndex(problems, split)
    options = SuiteOptions(suite, checkers, time_factor, paper)
    loader, problem_index = ProblemLoader(index, options), index.find_index(problem)
    with Judge(workers=1, pypy=pypy) as judge:
        judge.require([program.language])
        ((_, prepared),) = loader.load([problem_index], judge)
        if prepared.not_judgeable:
            raise InputError(f"{prepared.problem.name} is not judgeable: {prepared.not_judgeable}")
        judgement = submit_sample(judge, prepared, program, stop).result()
    test_names = tuple(map(prepared.get_test_name, range(len(prepared.suite.tests))))
    return FileJudgement(judgement, test_names, prepared.several_answers, options.suite_name)

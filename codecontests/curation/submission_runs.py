"""Run a problem's submissions on all of its tests, and keep only what cleaning needs to know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

from codecontests.execution.batch_runs import create_program, judge_programs, run_programs
from codecontests.problem import Problem, Solution
from codecontests.scoring.rules import suite_for
from judge import Comparison, Inputs, Judge, Program, Run, Stop, Suite, Verdict, mismatch

_MAX_DISTINCT_OUTPUTS = 32
"""For one test. The most frequent output is almost always among the first."""
_MAX_PENDING_PER_WORKER = 4
"""Keeps the judge busy while only a few programs' outputs are in memory."""


@dataclass(frozen=True, slots=True)
class SubmissionOutcomes:
    """A submission's result on each test."""

    passed: tuple[bool, ...]
    has_output: tuple[bool, ...]
    has_answer: tuple[bool, ...]
    """It passed, or exited cleanly with another non-empty output."""
    compiles: bool = True

    @classmethod
    def from_compile_error(cls, test_count: int) -> SubmissionOutcomes:
        all_false = (False,) * test_count
        return cls(all_false, all_false, all_false, compiles=False)


@dataclass(frozen=True, slots=True)
class CleaningRuns:
    outcomes: dict[Solution, SubmissionOutcomes]
    outputs: list[Counter[bytes]]
    """For each test, what the correct solutions answered. Empty where a checker decides."""


def run_submissions(
    problem: Problem, correct: Sequence[Solution], incorrect: Sequence[Solution], judge: Judge
) -> CleaningRuns | str:
    """Returns the reason instead, if the problem's own checker fails."""
    suite, solutions = suite_for(problem), [*correct, *incorrect]
    if suite.checker or suite.interactor:
        return _run_with_checker(suite, solutions, judge)
    answers = [test.output.encode() for test in suite.tests]
    result = CleaningRuns({}, [Counter() for _ in answers])
    all_runs = run_on_suite(map(create_program, solutions), suite, judge, problem.name)
    for solution_index, (solution, runs) in enumerate(zip(solutions, all_runs, strict=True)):
        outcomes = result.outcomes[solution] = _summarize_runs(runs, answers, suite.comparison)
        for index, run in enumerate(runs):
            if solution_index < len(correct) and outcomes.has_answer[index]:
                output = answers[index] if outcomes.passed[index] else run.stdout
                _count_output(result.outputs[index], output, suite.comparison)
    return result


def run_on_suite(
    programs: Iterable[Program], suite: Suite, judge: Judge, problem_name: str
) -> Iterator[tuple[Run, ...]]:
    """Each program's runs on the inputs of `suite`, without comparing outputs."""
    texts = tuple(test.input for test in suite.tests)
    inputs = Inputs(texts, suite.limits, suite.input_file, suite.output_file)
    max_pending = _MAX_PENDING_PER_WORKER * judge.workers
    return run_programs(judge, zip(programs, repeat(inputs)), problem_name, max_pending=max_pending)


def _summarize_runs(
    runs: Sequence[Run], answers: Sequence[bytes], comparison: Comparison
) -> SubmissionOutcomes:
    if runs[0].verdict is Verdict.COMPILE_ERROR:
        return SubmissionOutcomes.from_compile_error(len(answers))
    exited_cleanly = [run.verdict is Verdict.ACCEPTED for run in runs]
    has_output = tuple(bool(run.stdout.strip()) for run in runs)
    passed = tuple(
        is_clean and mismatch(run.stdout, answer, comparison) is None
        for is_clean, run, answer in zip(exited_cleanly, runs, answers, strict=True)
    )
    has_answer = tuple(passed[i] or (exited_cleanly[i] and has_output[i]) for i in range(len(runs)))
    return SubmissionOutcomes(passed, has_output, has_answer)


def _count_output(outputs: Counter[bytes], output: bytes, comparison: Comparison) -> None:
    for counted_output in outputs:
        if mismatch(output, counted_output, comparison) is None:
            outputs[counted_output] += 1
            return
    if len(outputs) < _MAX_DISTINCT_OUTPUTS:
        outputs[output] = 1


def _run_with_checker(
    suite: Suite, solutions: Sequence[Solution], judge: Judge
) -> CleaningRuns | str:
    outcomes = {}
    programs, max_pending = map(create_program, solutions), _MAX_PENDING_PER_WORKER * judge.workers
    judgements = judge_programs(judge, programs, suite, Stop.NEVER, max_pending)
    for solution, judgement in zip(solutions, judgements, strict=True):
        verdicts = [outcome.verdict for outcome in judgement.outcomes]
        if Verdict.JUDGE_ERROR in (judgement.verdict, *verdicts):
            return f"its checker or interactor failed: {judgement.detail[:200]}"
        if judgement.verdict is Verdict.COMPILE_ERROR:
            outcomes[solution] = SubmissionOutcomes.from_compile_error(len(suite.tests))
            continue
        passed = tuple(verdict is Verdict.ACCEPTED for verdict in verdicts)
        has_output = tuple(v in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER) for v in verdicts)
        outcomes[solution] = SubmissionOutcomes(passed, has_output, passed)
    return CleaningRuns(outcomes, [])

"""Run a candidate program on the examples and the model's own tests, and score its outputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import eq

from pydantic import TypeAdapter

from codecontests.chat.conversation import Conversation
from codecontests.execution.batch_runs import check_judgement, run_programs
from codecontests.execution.keys import compute_key
from codecontests.grading.checker_verification import create_printer
from codecontests.problem import Problem, Test
from codecontests.scoring.public_problem import PublicProblem
from codecontests.scoring.rules import resolve_comparison
from codecontests.scoring.statement_rules import allows_several_answers
from judge import Inputs, Judge, Program, Run, Suite, Verdict, mismatch

_MAX_EXCERPT_BYTES = 1500
_MAX_CHECKED_BYTES = 2**17
_OUTPUT_BYTES = 8 * 2**20


@dataclass(frozen=True, slots=True)
class TestResult:
    verdict: Verdict
    output: str
    errors: str
    difference: str
    likeness: float
    """The fraction of matching tokens; -1 if the run failed, -2 if compilation failed."""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.ACCEPTED


@dataclass(frozen=True, slots=True)
class CandidateProgram:
    program: Program
    results: dict[Test, TestResult]

    @property
    def passed_tests(self) -> set[Test]:
        return {test for test, result in self.results.items() if result.passed}

    @property
    def score(self) -> tuple[int, float]:
        return len(self.passed_tests), sum(result.likeness for result in self.results.values())


_RESULTS = TypeAdapter(list[TestResult])


class TestRunner:
    """Results are stored in the transcript, since a flaky program would change the next prompt."""

    def __init__(self, problem: PublicProblem, judge: Judge, conversation: Conversation) -> None:
        self._problem, self._judge, self._conversation = problem, judge, conversation
        self._comparison = resolve_comparison(Problem("", problem.statement, problem.examples))
        self._rules = problem.example_rules
        if self._rules:
            self._comparison = self._rules.comparison
        self._several_answers = allows_several_answers(problem.statement)

    def run_tests(self, program: Program, tests: Sequence[Test]) -> CandidateProgram:
        question = {
            "program": program.source,
            "tests": [(test.input, test.output) for test in tests],
            "rules": repr((program.language, self._problem.limits, self._comparison)),
        }
        if self._rules:
            question["example_rules"] = compute_key(self._rules).hex()
        results = self._conversation.chat.transcript.get_or_compute(
            self._conversation.id,
            "trial",
            question,
            _RESULTS,
            lambda: self._compute_results(program, tests),
        )
        return CandidateProgram(program, dict(zip(tests, results, strict=True)))

    def _compute_results(self, program: Program, tests: Sequence[Test]) -> list[TestResult]:
        problem, texts = self._problem, tuple(test.input for test in tests)
        limits = replace((self._rules or problem).limits, output_bytes=_OUTPUT_BYTES)
        inputs = Inputs(texts, limits, problem.input_file, problem.output_file)
        (runs,) = run_programs(self._judge, [(program, inputs)], problem.name)
        return [self._grade_run(run, test) for run, test in zip(runs, tests, strict=True)]

    def _grade_run(self, run: Run, test: Test) -> TestResult:
        if run.verdict is Verdict.COMPILE_ERROR:
            return TestResult(run.verdict, "", _decode(run.stderr[:_MAX_EXCERPT_BYTES]), "", -2.0)
        output = _decode(run.stdout[:_MAX_EXCERPT_BYTES])
        errors = _decode(run.stderr[-_MAX_EXCERPT_BYTES:])
        if run.verdict is not Verdict.ACCEPTED:
            return TestResult(run.verdict, output, errors, "", -1.0)
        answer = test.output.encode(errors="replace")
        # If several answers are valid, the answer of a model-written test cannot reject another.
        has_checker = bool(self._rules and self._rules.checker)
        is_example = test in self._problem.examples
        is_undecidable = (self._several_answers or has_checker) and not is_example
        difference = None if is_undecidable else mismatch(run.stdout, answer, self._comparison)
        if difference and self._rules and has_checker:
            difference = self._run_checker(run.stdout, test, self._rules)
        if not difference:
            return TestResult(Verdict.ACCEPTED, output, errors, "", 1.0)
        actual, expected = run.stdout.split(), answer.split()
        likeness = sum(map(eq, actual, expected)) / max(len(actual), len(expected), 1)
        return TestResult(Verdict.WRONG_ANSWER, output, errors, difference, likeness)

    def _run_checker(self, output: bytes, test: Test, rules: Suite) -> str | None:
        """The checker's reason for rejecting `output`, or None."""
        printer = create_printer(_decode(output[:_MAX_CHECKED_BYTES]))
        judgement = self._judge.judge(printer, replace(rules, tests=(test,)))
        check_judgement(judgement, self._problem.name)
        return None if judgement.passed else judgement.detail


def _decode(data: bytes) -> str:
    return data.decode(errors="replace")

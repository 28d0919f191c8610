"""Audit one problem's tests with the submissions that were not used to generate them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from codecontests.execution.batch_runs import check_judgement, create_program
from codecontests.formats.generation_settings import Settings
from codecontests.formats.results import REDUNDANT
from codecontests.grading.prepared_problem import EXAMPLE, HIDDEN, PreparedProblem, submit_sample
from codecontests.problem import Problem, Solution, Test
from codecontests.scoring.rules import has_several_answers, suite_for
from codecontests.testgen.candidates import can_refute, load_input_model
from codecontests.testgen.comparison_inference import analyze_official_outputs
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.reference_solutions import shuffle_solutions
from judge import FileTest, Judge, Program, Suite, Verdict, mismatch

STRONGER = "stronger"
OFFICIAL = frozenset((EXAMPLE, HIDDEN))
"""Every other kind of test is generated, and is named after its generation method."""


@dataclass(frozen=True, slots=True)
class ProgramAudit:
    """The verdicts of one program."""

    language: str
    failed: dict[str, str]
    """Its verdict on each kind of test that rejects it. After the examples, no more are tried."""
    correct: bool = False
    verdict: str = ""
    """The original site's, where it is known."""
    weight: float = 1.0
    """How many of the problem's submissions with its label it represents."""


@dataclass(frozen=True, slots=True)
class ProblemAudit:
    name: str
    tests: dict[str, int]
    """The number of tests of each kind."""
    submissions: list[ProgramAudit]
    samples: list[ProgramAudit]
    """Model samples, which have no labels: only stronger tests tell which are right."""
    has_stronger: bool
    made_tests: int
    """Submissions excluded because they were used to generate the tests."""
    invalid_tests: int | None
    """Generated tests that violate the input model. None if there is no model."""
    set_aside: int
    several_answers: bool
    has_checker: bool
    """Or a rule that accepts the output in any order."""
    constant_before: bool
    """One output passes every official test."""
    constant_after: bool


def audit_problem(
    problem: Problem,
    prepared: PreparedProblem,
    judge: Judge,
    *,
    max_submissions: int,
    seed: int,
    samples: Sequence[Program] = (),
    stronger: PreparedProblem | None = None,
) -> ProblemAudit:
    """Judge up to `max_submissions` held-out submissions of each label on each kind of test."""
    rules, counts = prepared.suite, dict(Counter(prepared.test_kinds))
    suites = {kind: prepared.select_kind(kind) for kind in counts}
    correct_solutions = _sample_held_out(problem.solutions, max_submissions, seed)
    labelled = [(s, True, weight) for s, weight in correct_solutions]
    # The site never tested what it could not compile, which is often correct in another dialect.
    compiled_solutions = [
        s for s in problem.incorrect_solutions if s.verdict != Verdict.COMPILE_ERROR
    ]
    labelled += [
        (s, False, weight)
        for s, weight in _sample_held_out(compiled_solutions, max_submissions, seed)
    ]
    failures = _find_failures(
        judge, problem.name, [create_program(s) for s, _, _ in labelled], suites
    )
    program_audits = [
        ProgramAudit(str(solution.language), failed, correct, solution.verdict, weight)
        for (solution, correct, weight), failed in zip(labelled, failures, strict=True)
    ]
    if stronger:
        suites[STRONGER] = stronger
    sample_failures = zip(
        samples, _find_failures(judge, problem.name, samples, suites), strict=True
    )
    return ProblemAudit(
        name=problem.name,
        tests=counts,
        submissions=program_audits,
        samples=[
            ProgramAudit(str(program.language), failed) for program, failed in sample_failures
        ],
        has_stronger=stronger is not None,
        made_tests=sum(s.made_tests for s in problem.solutions + problem.incorrect_solutions),
        invalid_tests=_count_invalid_tests(prepared),
        set_aside=sum(n for reason, n in prepared.excluded_tests.items() if reason != REDUNDANT),
        several_answers=bool(prepared.several_answers or rules.checker)
        or (
            not prepared.package
            and _detect_several_answers(
                problem, judge, [s for s, _ in correct_solutions], program_audits
            )
        ),
        has_checker=bool(rules.checker or rules.interactor) or not rules.comparison.order.is_fixed,
        constant_before=_has_constant_output(
            rules.tests[: sum(counts.get(kind, 0) for kind in OFFICIAL)], rules
        ),
        constant_after=_has_constant_output(rules.tests, rules),
    )


def _sample_held_out(
    solutions: Sequence[Solution], max_count: int, seed: int
) -> list[tuple[Solution, float]]:
    used_sources = {solution.source for solution in solutions if solution.made_tests}
    candidates = shuffle_solutions(solutions, seed)
    selected = [solution for solution in candidates if solution.source not in used_sources][
        :max_count
    ]
    return [(solution, len(candidates) / len(selected)) for solution in selected]


def _find_failures(
    judge: Judge,
    problem_name: str,
    programs: Sequence[Program],
    suites: Mapping[str, PreparedProblem],
) -> list[dict[str, str]]:
    failures: list[dict[str, str]] = [{} for _ in programs]
    for kinds in (suites.keys() & {EXAMPLE}, [kind for kind in suites if kind != EXAMPLE]):
        futures = [
            (failed, kind, submit_sample(judge, suites[kind], program))
            for program, failed in zip(programs, failures, strict=True)
            for kind in kinds
            if set(failed.values()) <= {Verdict.UNDECIDED}
        ]
        for failed, kind, future in futures:
            judgement = future.result()
            check_judgement(judgement, problem_name)
            if not judgement.passed:
                failed[kind] = judgement.verdict
    return failures


def _count_invalid_tests(prepared: PreparedProblem) -> int | None:
    problem = prepared.problem
    if prepared.package:  # its validator has excluded the invalid ones
        return 0
    if (model := load_input_model(problem)) and can_refute(model, problem):
        return sum(model.violation(test.input) is not None for test in problem.generated_tests)
    return None


def _detect_several_answers(
    problem: Problem,
    judge: Judge,
    correct: Sequence[Solution],
    program_audits: Sequence[ProgramAudit],
) -> bool:
    """Flagged, stated, or shown by correct solutions that print something else."""
    if has_several_answers(problem):
        return True
    verdicts = [t.failed.get(kind) for t in program_audits if t.correct for kind in OFFICIAL]
    if verdicts.count(Verdict.WRONG_ANSWER) < 2:
        return False
    context = GenerationContext(judge, problem, Settings(), suite_for(problem))
    return analyze_official_outputs(context, correct[: context.settings.solutions])[1]


def _has_constant_output(tests: Sequence[Test | FileTest], rules: Suite) -> bool:
    answers = [] if rules.interactor else [test.output.encode() for test in tests]
    return bool(answers) and all(not mismatch(answers[0], a, rules.comparison) for a in answers)

"""Find the answers that a problem's right programs agree on."""

import math
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from codecontests.authoring.answers import compute_answers, run_reference
from codecontests.authoring.context import BuildContext, NamedTest
from codecontests.authoring.inputs import GeneratedInput
from codecontests.authoring.outcomes import TestOutcome, has_failed
from codecontests.errors import InputError
from codecontests.formats.problem_package import (
    PackageTest,
)
from codecontests.grading.package_tests import convert_test
from judge import Language, Program, Test, Verdict

SMALL_GROUP_PREFIX = "small"
"""A brute-force solution runs only on the groups whose names start with this."""
MIN_AGREEMENT = 2

_EXTRA_SOLUTION_SECONDS = 10.0
"""The CPU time after which a right program stops, unless the answers depend on it."""
_MAX_REFERENCE_ATTEMPTS = 3

type Outcomes = dict[Program, list[TestOutcome]]
type _Votes = dict[Program, tuple[list[PackageTest], list[TestOutcome]]]
"""The tests that each program was given, and its outcomes up to the first failure."""


def select_references(
    build: BuildContext, submissions: list[Program], official: list[NamedTest]
) -> list[Program]:
    """The right programs that pass the official tests, C++ first because it is fastest."""
    build.report.counts["accepted"] = len(submissions)
    references = []
    for program in [*submissions, *build.get_solutions("accepted")]:
        budget = math.inf if program.language is Language.CPP else _EXTRA_SOLUTION_SECONDS
        outcomes = build.judge_right_program(program, [test for _, test in official], budget)
        if has_failed(outcomes):
            build.report_failure(program, official[len(outcomes) - 1], outcomes[-1])
        else:
            references.append(program)
    return sorted(references, key=lambda program: program.language is not Language.CPP)


def agree_on_answers(
    build: BuildContext, references: list[Program], inputs: list[GeneratedInput]
) -> tuple[list[PackageTest], Outcomes]:
    """The first reference's answers that more programs confirm than contradict on each test."""
    errors, candidates = [], references[:_MAX_REFERENCE_ATTEMPTS]
    for reference in candidates:
        tests = compute_answers(
            reference, inputs, build.get_measuring_rules(reference), build.judge
        )
        if isinstance(tests, str):
            errors.append(f"a reference solution gets {tests}")
            continue
        outcomes = _judge_references(build, references, tests)
        votes = {program: (tests, outcomes[program]) for program in references}
        votes |= _judge_brute_force(build, tests)
        agreed, dissented = _count_votes(votes)
        disputed = [t for t in tests if agreed[t.name] < max(MIN_AGREEMENT, dissented[t.name] + 1)]
        if disputed and reference is not candidates[-1] and len(references) > MIN_AGREEMENT:
            continue
        for program, (program_tests, program_outcomes) in votes.items():
            if has_failed(program_outcomes):
                test = program_tests[len(program_outcomes) - 1]
                _report_dissent(build, program, reference, test, program_outcomes[-1])
        if disputed:
            test = disputed[0]
            raise InputError(
                f"{len(disputed)} tests lack an agreed answer; on {test.name}, "
                f"{agreed[test.name]} solutions pass and {dissented[test.name]} fail"
            )
        return [t.model_copy(update={"agreed": agreed[t.name]}) for t in tests], outcomes
    raise InputError("; ".join(errors) or "no accepted solution passes the official tests")


def _judge_references(
    build: BuildContext, references: list[Program], tests: list[PackageTest]
) -> Outcomes:
    judge_tests = list(map(convert_test, tests))

    def judge_reference(index: int) -> list[TestOutcome]:
        budget = math.inf if index < _MAX_REFERENCE_ATTEMPTS else _EXTRA_SOLUTION_SECONDS
        return build.judge_right_program(references[index], judge_tests, budget)

    with ThreadPoolExecutor(build.judge.workers) as executor:
        outcomes = executor.map(judge_reference, range(len(references)))
        return dict(zip(references, outcomes, strict=True))


def _judge_brute_force(build: BuildContext, tests: list[PackageTest]) -> _Votes:
    small = [test for test in tests if test.group.startswith(SMALL_GROUP_PREFIX)]
    return {
        program: (small, build.judge_right_program(program, list(map(convert_test, small))))
        for program in build.get_solutions("brute_force")
    }


def _count_votes(votes: _Votes) -> tuple[Counter[str], Counter[str]]:
    """By test name, how many programs pass, and how many print another answer."""
    pairs = [
        pair for tests, outcomes in votes.values() for pair in zip(tests, outcomes, strict=False)
    ]
    agreed = Counter(test.name for test, run in pairs if run.verdict is Verdict.ACCEPTED)
    dissented = Counter(test.name for test, run in pairs if run.verdict is Verdict.WRONG_ANSWER)
    return agreed, dissented


def _report_dissent(
    build: BuildContext,
    program: Program,
    reference: Program,
    test: PackageTest,
    outcome: TestOutcome,
) -> None:
    """Where the answer is a digest, judge again on the full answer to name the difference."""
    judge_test = convert_test(test)
    if test.answer_digest and outcome.verdict is Verdict.WRONG_ANSWER:
        rules = build.get_measuring_rules(reference)
        answer = run_reference(reference, judge_test.input, rules, build.judge).stdout
        full_test = Test(judge_test.input, answer.decode(errors="replace"))
        (outcome,) = build.judge_right_program(program, [full_test])
    build.report_failure(program, (test.name, judge_test), outcome)

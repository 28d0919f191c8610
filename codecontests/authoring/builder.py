"""Build a package: generate its tests, agree on their answers, and measure them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codecontests.authoring.agreement import Outcomes, agree_on_answers, select_references
from codecontests.authoring.checker_probes import probe_checker
from codecontests.authoring.context import MAX_INLINE_INPUT_LENGTH, BuildContext, raise_errors
from codecontests.authoring.inputs import GeneratedInput, generate_inputs
from codecontests.authoring.limits import derive_limits
from codecontests.authoring.outcomes import TestOutcome, has_failed
from codecontests.authoring.rejections import judge_rejected_programs
from codecontests.authoring.report import BuildReport
from codecontests.errors import InputError
from codecontests.formats.problem_package import (
    EXAMPLE_GROUP,
    FORMAT_VERSION,
    BuiltSuite,
    LanguageLimits,
    PackageTest,
    hash_stored_input,
    hash_text,
    read_package,
    read_solutions,
    write_suite,
)
from codecontests.grading.input_validation import check_input_model, find_violations
from codecontests.grading.machine_speed import get_machine_factor
from codecontests.grading.package_tests import convert_test, get_input_path
from codecontests.problem import Problem, Solution
from codecontests.scoring.rules import get_limits, resolve_comparison
from judge import Judge, JudgeError, Language, Program, Suite

_PROCESS_START_SECONDS = 0.002


@dataclass(frozen=True, slots=True)
class SubmissionCounts:
    """How many of a problem's submissions to judge in each language, in the data set's order."""

    accepted: int = 10
    rejected: int = 30


def build_package(
    directory: Path, problem: Problem, judge: Judge, counts: SubmissionCounts = SubmissionCounts()
) -> BuildReport:
    """Check the package in `directory`, and write its `suite.json` unless it has errors."""
    report = BuildReport(directory.name)
    try:
        package = read_package(directory, built=False)
        check_input_model(package, directory)
        rules = Suite(
            (),
            get_limits(problem),
            package.metadata.comparison or resolve_comparison(problem),
            package.checker,
            package.interactor,
        )
        build = BuildContext(problem, package, read_solutions(directory), rules, judge, report)
        suite = _create_suite(build, counts)
    except (InputError, JudgeError) as error:
        report.errors.append(str(error))
    if not report.errors:
        report.suite = suite
        write_suite(suite, directory)
    return report


def _create_suite(build: BuildContext, counts: SubmissionCounts) -> BuiltSuite:
    problem, rules = build.problem, build.rules
    examples = build.select_stored_tests("example", problem.public_tests)
    hidden = build.select_stored_tests("hidden", problem.private_tests)
    inputs = _generate_inputs(build)
    accepted = _select_programs(problem.solutions, counts.accepted)
    references = select_references(build, accepted, examples + hidden)
    tests, outcomes = agree_on_answers(build, references, inputs)
    limits = _derive_limits(build, outcomes)
    if rules.checker or rules.interactor:
        example = examples[0][1] if examples else convert_test(tests[0])
        checker_tests = build.package.metadata.checker_tests
        build.report.errors.extend(probe_checker(rules, example, checker_tests, build.judge))
    rejected = _select_programs(problem.incorrect_solutions, counts.rejected)
    rejections = judge_rejected_programs(build, rejected, examples, tests, hidden, limits)
    return BuiltSuite(
        format_version=FORMAT_VERSION,
        example_hashes=tuple(hash_stored_input(test.input) for test in problem.public_tests),
        checker_hash=hash_text(rules.checker.source) if rules.checker else None,
        comparison=rules.comparison,
        limits=limits,
        keep_generated_tests=bool(build.report.rejections_by_group["generated"]),
        tests=tuple(map(_inline_input, _order_tests(tests, outcomes, rejections))),
    )


def _select_programs(solutions: Sequence[Solution], count: int) -> list[Program]:
    """The first `count` distinct programs in each language."""
    programs = dict.fromkeys(Program(s.source, s.language) for s in solutions if s.language)
    return [
        program
        for language in Language
        for program in [program for program in programs if program.language is language][:count]
    ]


def _generate_inputs(build: BuildContext) -> list[GeneratedInput]:
    package = build.package
    if package.generator is None:
        raise InputError("the package has no generator.py, so it has no suite to build")
    if package.input_model is None and package.validator is None:
        raise InputError("the package needs an input.model or a validator for its inputs")
    inputs, build.report.generator_seconds = generate_inputs(package.generator, build.judge)
    if not inputs:
        raise InputError("the generator yields no input")
    build.report.input_bytes = sum(generated.byte_count for generated in inputs)
    violations = find_violations(package, [item.read_text() for item in inputs], build.judge)
    raise_errors(
        f"input {generated.name} is invalid: {violation}"
        for generated, violation in zip(inputs, violations, strict=True)
        if violation
    )
    return inputs


def _derive_limits(build: BuildContext, outcomes: Outcomes) -> dict[Language, LanguageLimits]:
    by_language: defaultdict[Language, list[TestOutcome]] = defaultdict(list)
    for program, runs in outcomes.items():
        if not has_failed(runs) and program not in build.solutions.values():
            by_language[program.language] += runs
            totals = build.report.accepted_seconds.setdefault(program.language, [])
            totals.append(sum(run.cpu_seconds for run in runs))
            build.report.counts["accepted_passed"] += 1
    return derive_limits(build.rules.limits, by_language, get_machine_factor())


def _order_tests(
    tests: list[PackageTest], outcomes: Outcomes, rejections: Counter[str]
) -> list[PackageTest]:
    """The examples, then the tests with the most rejections per CPU second."""
    costs: defaultdict[str, float] = defaultdict(float)
    for program_outcomes in outcomes.values():
        for test, outcome in zip(tests, program_outcomes, strict=False):
            costs[test.name] += outcome.cpu_seconds + _PROCESS_START_SECONDS
    return sorted(
        tests,
        key=lambda test: (
            test.group != EXAMPLE_GROUP,
            -rejections[test.name] / costs[test.name],
            round(costs[test.name], 1),
        ),
    )


def _inline_input(test: PackageTest) -> PackageTest:
    path = get_input_path(test.input_hash or "")
    if test.answer_digest or path.stat().st_size > MAX_INLINE_INPUT_LENGTH:
        return test
    return test.model_copy(update={"input": path.read_text(encoding="utf-8"), "input_hash": None})

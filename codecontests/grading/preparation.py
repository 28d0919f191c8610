"""Build a problem's verified or published suite."""

import logging
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from enum import Enum, auto

from codecontests.errors import InputError
from codecontests.formats.problem_package import EXAMPLE_GROUP, ProblemPackage
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.accepted_solutions import (
    restore_answer,
    select_solutions,
    shows_several_answers,
)
from codecontests.grading.checker_verification import UnusableChecker, detect_convention
from codecontests.grading.input_validation import check_user_inputs
from codecontests.grading.machine_speed import get_machine_factor
from codecontests.grading.package_selection import (
    BundledPackage,
    PackageSelection,
    find_bundled_package,
    read_user_packages,
)
from codecontests.grading.package_tests import apply_limits, load_tests
from codecontests.grading.prepared_problem import (
    EXAMPLE,
    GENERATED,
    HIDDEN,
    PACKAGE,
    PreparedProblem,
)
from codecontests.grading.stored_tests import StoredTestFilter, describe_weakness, get_input_model
from codecontests.problem import Problem
from codecontests.scoring.rules import get_unjudgeable_reason, has_several_answers, suite_for
from codecontests.testgen.inputs import InputModel
from judge import (
    FileTest,
    Judge,
    JudgeError,
    Language,
    SandboxUnavailable,
    Suite,
    Test,
    ToolchainMissing,
)

type KindAndTest = tuple[str, Test | FileTest]

_log = logging.getLogger(__name__)


class SuiteDetail(Enum):
    """How much of its package's tests a caller needs."""

    JUDGING = auto()
    """Every test. A long answer may be a digest."""
    EXAMPLES = auto()
    FULL_ANSWERS = auto()
    """Every test whose whole answer can be had, with the problem's submissions."""
    EXPORTED_ROW = auto()
    """As `EXAMPLES` if a row can name the package, and else as `FULL_ANSWERS`."""


class ProblemLoader:
    """Prepares the problems of a data set, each with the user's package for it."""

    def __init__(self, index: ProblemIndex, options: SuiteOptions) -> None:
        self.index, self.options = index, options
        self.user_packages = read_user_packages(options.checkers, index)

    def prepare(
        self,
        position: int,
        problem: Problem,
        judge: Judge,
        detail: SuiteDetail = SuiteDetail.JUDGING,
    ) -> PreparedProblem:
        user_package = self.user_packages.get(position)
        return prepare_problem(problem, self.options, judge, detail, user_package=user_package)

    def load(
        self, positions: Collection[int], judge: Judge, detail: SuiteDetail = SuiteDetail.JUDGING
    ) -> Iterator[tuple[int, PreparedProblem]]:
        """The problems at `positions`, in order. Every worker of `judge` generates tests."""

        def prepare(item: tuple[int, Problem]) -> tuple[int, PreparedProblem]:
            return item[0], self.prepare(*item, judge, detail)

        executor = ThreadPoolExecutor(judge.workers)
        try:
            yield from executor.map(
                prepare, self.index.load_problems(positions), buffersize=2 * judge.workers
            )
        finally:
            executor.shutdown(wait=False, cancel_futures=True)


def prepare_problem(
    problem: Problem,
    options: SuiteOptions,
    judge: Judge,
    detail: SuiteDetail = SuiteDetail.JUDGING,
    *,
    user_package: ProblemPackage | None = None,
    bundled: BundledPackage | None = None,
) -> PreparedProblem:
    """Apply the packages of `problem`, and exclude the stored tests that must not judge.

    `bundled` is found from the problem's id and examples, unless it is given.
    """
    is_verified = options.suite_name is SuiteName.VERIFIED
    bundled = (bundled or find_bundled_package(problem)) if is_verified else None
    packages = PackageSelection(bundled, user_package)
    package = packages.merged
    if detail is SuiteDetail.EXPORTED_ROW:
        detail = SuiteDetail.FULL_ANSWERS if user_package else SuiteDetail.EXAMPLES
    tests = StoredTestFilter(_apply_rules(problem, package))
    model = _apply_safe_defaults(tests, package) if is_verified else None
    package_tests, setup_error = _run_package(tests, packages, detail, judge)
    problem = tests.problem
    suite = suite_for(problem, paper=options.paper)
    usable_tests = _resolve_digests(package_tests, problem, suite, packages.built, detail, judge)
    tests.excluded["no_answer"] = len(package_tests) - len(usable_tests)
    test_kinds, ordered_tests = _order_tests(problem, usable_tests)
    suite, checker_fault = _verify_checker(
        replace(suite, tests=ordered_tests), problem, packages, judge
    )
    has_unloaded_tests = setup_error or (package.suite and detail is SuiteDetail.EXAMPLES)
    not_judgeable = checker_fault or get_unjudgeable_reason(
        problem, has_tests=bool(suite.tests or has_unloaded_tests)
    )
    several_answers = not (not_judgeable or package.suite or _accepts_other_answers(suite)) and (
        has_several_answers(problem)
        or (is_verified and shows_several_answers(problem, suite, judge))
    )
    return PreparedProblem(
        replace(
            suite,
            limits=suite.limits.scale_time(options.time_factor),
            several_answers=several_answers and not options.paper,
        ),
        problem
        if detail is SuiteDetail.FULL_ANSWERS
        else replace(problem, solutions=(), incorrect_solutions=()),
        test_kinds,
        {
            language: apply_limits(
                suite.limits,
                language,
                package.suite.limits if package.suite else {},
                package.metadata,
            ).scale_time(options.time_factor)
            for language in Language
        },
        machine_factor=get_machine_factor() if package.suite else 1.0,
        package=packages.reference,
        excluded_tests=+tests.excluded,
        several_answers=several_answers,
        weak_tests=None
        if package.suite or not_judgeable
        else describe_weakness(problem, package.text_tests, model),
        not_judgeable=not_judgeable,
        setup_error=setup_error,
    )


def _apply_rules(problem: Problem, package: ProblemPackage) -> Problem:
    """A built package decides alone how outputs are judged. Any other adds to the problem."""
    if package.suite:
        problem = replace(problem, comparison=package.suite.comparison, checker=None)
    return replace(
        problem,
        comparison=package.metadata.comparison or problem.comparison,
        checker=package.checker or problem.checker,
        interactor=package.interactor or problem.interactor,
        input_model=package.input_model or problem.input_model,
    )


def _apply_safe_defaults(tests: StoredTestFilter, package: ProblemPackage) -> InputModel | None:
    """Exclude truncated and invalid tests. Returns the input model, unless `package` is built."""
    tests.exclude_truncated()
    model = None if package.suite else get_input_model(tests.problem)
    if model and not (package.input_model or package.validator):
        tests.apply_inferred_model(model)
    return model


def _run_package(
    tests: StoredTestFilter, packages: PackageSelection, detail: SuiteDetail, judge: Judge
) -> tuple[list[KindAndTest], str | None]:
    """Filter `tests` by the package. Returns its own tests, or why one of its programs failed."""
    package = packages.merged
    try:
        if packages.user:
            check_user_inputs(tests.problem, packages.user, package, judge)
        tests.apply_package(package, judge)
        if packages.is_bundled_checker(package.checker):
            tests.exclude_wrong_answers(suite_for(tests.problem), judge)
        return _load_package_tests(package, detail is not SuiteDetail.EXAMPLES, judge), None
    except SandboxUnavailable, ToolchainMissing:
        raise
    except JudgeError as error:
        return [], f"the package of {tests.problem.name}: {error}"


def _load_package_tests(
    package: ProblemPackage, large_tests: bool, judge: Judge
) -> list[KindAndTest]:
    built_tests = package.suite.tests if package.suite else ()
    selected = [test for test in built_tests if large_tests or test.group == EXAMPLE_GROUP]
    kinds = [EXAMPLE if test.group == EXAMPLE_GROUP else PACKAGE for test in selected]
    generated = zip(kinds, load_tests(selected, package.generator, judge), strict=True)
    return [*((PACKAGE, test) for test in package.text_tests), *generated]


def _resolve_digests(
    tests: list[KindAndTest],
    problem: Problem,
    suite: Suite,
    built: ProblemPackage | None,
    detail: SuiteDetail,
    judge: Judge,
) -> list[KindAndTest]:
    """`tests`, with full answers where a digest is unusable. Drops those that then have none.

    A digest is valid only under the checker, or else the comparison, that `built` was built with.
    """
    if not (built and built.suite):
        return tests
    rules = replace(suite, checker=built.checker, comparison=built.suite.comparison)
    has_same_rule = suite.checker == rules.checker if rules.checker else suite == rules
    if has_same_rule and detail is not SuiteDetail.FULL_ANSWERS:
        return tests
    solutions = select_solutions(problem, judge)
    restored = ((kind, restore_answer(test, rules, solutions, judge)) for kind, test in tests)
    usable = [(kind, test) for kind, test in restored if test]
    if len(usable) < len(tests):
        _log.warning(
            "%s: %d of the package's %d tests are excluded, because their answers are stored as "
            "digests and the data set has no accepted solution that reproduces them",
            problem.name,
            len(tests) - len(usable),
            len(tests),
        )
    return usable


def _verify_checker(
    suite: Suite, problem: Problem, packages: PackageSelection, judge: Judge
) -> tuple[Suite, str | None]:
    """`suite` with its checker's convention, and the fault of an unusable stored checker."""
    if not suite.checker or packages.is_bundled_checker(suite.checker):
        return suite, None
    try:
        convention = detect_convention(suite, select_solutions(problem, judge), judge)
    except UnusableChecker as error:
        if packages.merged.checker:
            raise InputError(f"{problem.name}: {error}") from error
        return suite, str(error)
    return replace(suite, checker_convention=convention), None


def _order_tests(
    problem: Problem, package_tests: list[KindAndTest]
) -> tuple[tuple[str, ...], tuple[Test | FileTest, ...]]:
    pairs: list[KindAndTest] = [
        *((EXAMPLE, test) for test in problem.public_tests),
        *((HIDDEN, test) for test in problem.private_tests),
        *package_tests,
        *((test.method.partition(":")[0] or GENERATED, test) for test in problem.generated_tests),
    ]
    pairs.sort(key=lambda pair: pair[0] != EXAMPLE)
    return tuple(kind for kind, _ in pairs), tuple(test for _, test in pairs)


def _accepts_other_answers(suite: Suite) -> bool:
    return bool(suite.checker or suite.interactor) or not suite.comparison.order.is_fixed

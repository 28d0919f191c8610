"""Choose which of a problem's stored tests judge a sample, and say if they are weak."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from codecontests.errors import InputError
from codecontests.formats.problem_package import ProblemPackage, hash_stored_input
from codecontests.formats.results import REDUNDANT
from codecontests.grading.checker_verification import rejects_answer
from codecontests.grading.input_validation import find_violations, is_truncated
from codecontests.problem import GeneratedTest, Problem, Test
from codecontests.testgen.inputs import InputModel, infer_model, parse_model
from judge import Judge, Suite

PACKAGE_METHOD = "package"
"""The `method` of a package's test that was exported into a data set."""
MIN_HIDDEN_TESTS = 5
"""AlphaCode kept a test problem only with this many hidden tests, and two different answers."""

_MIN_LARGE_COUNT = 1000
_SIZE_RATIO = 10
"""Tests are too small if no input has a character for each ten elements that are allowed."""


class StoredTestFilter:
    """Removes tests from `problem`, and counts them by reason."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.excluded = Counter({"marked_invalid": len(problem.invalid_tests)})

    def exclude(self, reason: str, predicate: Callable[[Test], object]) -> None:
        def select[T: Test](tests: Sequence[T]) -> tuple[T, ...]:
            selected = tuple(test for test in tests if not predicate(test))
            self.excluded[reason] += len(tests) - len(selected)
            return selected

        self.problem = replace(
            self.problem,
            public_tests=select(self.problem.public_tests),
            private_tests=select(self.problem.private_tests),
            generated_tests=select(self.problem.generated_tests),
        )

    def exclude_truncated(self) -> None:
        self.exclude("truncated", is_truncated)

    def apply_package(self, package: ProblemPackage, judge: Judge) -> None:
        if suite := package.suite:
            methods = (PACKAGE_METHOD,) if suite.keep_generated_tests else (PACKAGE_METHOD, "")
            self.exclude(
                REDUNDANT,
                lambda test: (
                    package.interactor
                    or (isinstance(test, GeneratedTest) and _get_method(test) in methods)
                ),
            )
        if listed := package.metadata.excluded_tests:
            self.exclude("listed", lambda test: hash_stored_input(test.input) in listed)
        if package.input_model or package.validator:
            inputs = [test.input for test in self.problem.tests]
            violations = dict(zip(inputs, find_violations(package, inputs, judge), strict=True))
            self.exclude("invalid", lambda test: violations[test.input])

    def exclude_wrong_answers(self, rules: Suite, judge: Judge) -> None:
        self.exclude("wrong_answer", partial(rejects_answer, rules=rules, judge=judge))

    def apply_inferred_model(self, model: InputModel) -> None:
        """Every official test satisfies `model`, and its guessed bounds reject nothing."""
        if model.can_refute(len(self.problem.public_tests + self.problem.private_tests)):
            self.exclude(
                "invalid",
                lambda test: isinstance(test, GeneratedTest) and model.violation(test.input),
            )


def get_input_model(problem: Problem) -> InputModel | None:
    """The problem's stored model, or else the one that its statement and official tests imply."""
    if problem.input_model:
        with suppress(InputError):
            return parse_model(problem.input_model)
    return infer_model(problem) if problem.description.strip() else None


def describe_weakness(
    problem: Problem, package_tests: Sequence[Test], model: InputModel | None
) -> str | None:
    """Why a wrong or slow program may pass the tests of `problem` and its package, or None."""
    hidden = (*problem.private_tests, *package_tests, *problem.generated_tests)
    if len(hidden) < MIN_HIDDEN_TESTS:
        return f"only {len(hidden)} hidden tests"
    if len({test.output.strip() for test in hidden}) == 1 and not problem.interactor:
        return "every hidden test has the same answer"
    max_count = model.find_max_count() if model else 0
    max_length = max(len(test.input) for test in (*problem.public_tests, *hidden))
    if max_count >= max(_MIN_LARGE_COUNT, max_length * _SIZE_RATIO):
        return (
            f"no input has over {max_length:,} characters, but {max_count:,} elements are allowed"
        )
    return None


def _get_method(test: GeneratedTest) -> str:
    return test.method.partition(":")[0]

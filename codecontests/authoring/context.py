"""What every step of a package's build reads, and how it reports a disagreement."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from codecontests.authoring.limits import get_measuring_limits
from codecontests.authoring.outcomes import TestOutcome, judge_until_failure
from codecontests.authoring.report import BuildReport, Disagreement
from codecontests.errors import InputError
from codecontests.formats.problem_package import ProblemPackage, hash_stored_input
from codecontests.grading.input_validation import find_violations, is_truncated
from codecontests.grading.machine_speed import get_machine_factor
from codecontests.problem import Problem
from judge import FileTest, Judge, Program, Suite, Test

MAX_INLINE_INPUT_LENGTH = 200
_MAX_LISTED_ERRORS = 4

type NamedTest = tuple[str, Test | FileTest]


@dataclass(frozen=True, slots=True)
class BuildContext:
    problem: Problem
    package: ProblemPackage
    solutions: dict[str, Program]
    """The package's own programs: `accepted*`, `brute_force*` and `rejected*`."""
    rules: Suite
    judge: Judge
    report: BuildReport

    def select_stored_tests(self, kind: str, tests: Sequence[Test]) -> list[NamedTest]:
        """The valid ones of `tests`. An official test that the validator rejects is an error."""
        if self.rules.interactor:
            return []
        excluded = self.package.metadata.excluded_tests
        usable = {
            f"{kind}/{index}": test
            for index, test in enumerate(tests)
            if not is_truncated(test) and hash_stored_input(test.input) not in excluded
        }
        violations = find_violations(self.package, [t.input for t in usable.values()], self.judge)
        invalid = {name: cause for name, cause in zip(usable, violations, strict=True) if cause}
        if invalid and kind != "generated":
            raise_errors(
                f"official test {name} (hash {hash_stored_input(usable[name].input)}) is invalid: "
                f"{cause}; its input is {usable[name].input!r:.150}"
                for name, cause in invalid.items()
            )
        return [(name, test) for name, test in usable.items() if name not in invalid]

    def get_solutions(self, prefix: str) -> list[Program]:
        return [program for name, program in self.solutions.items() if name.startswith(prefix)]

    def get_measuring_rules(self, program: Program) -> Suite:
        limits = get_measuring_limits(self.rules.limits, program.language)
        return replace(self.rules, limits=limits.scale_time(get_machine_factor()))

    def judge_right_program(
        self,
        program: Program,
        tests: Sequence[Test | FileTest],
        max_total_seconds: float = math.inf,
    ) -> list[TestOutcome]:
        rules = self.get_measuring_rules(program)
        return judge_until_failure(program, tests, rules, self.judge, max_total_seconds)

    def report_failure(self, program: Program, named_test: NamedTest, outcome: TestOutcome) -> None:
        name, test = named_test
        is_long = isinstance(test, FileTest) and len(test.input) > MAX_INLINE_INPUT_LENGTH
        location = test.input_path if isinstance(test, FileTest) and is_long else repr(test.input)
        detail = " ".join(outcome.detail.split())[-160:]
        failure = f"gets {outcome.verdict} on {name} ({detail}); input: {location:.200}"
        self.report_disagreement(program, f"labelled accepted, but {failure}")

    def report_disagreement(self, program: Program, description: str) -> None:
        """A wrong verdict on one of the package's own solutions is an error."""
        names = [name for name, solution in self.solutions.items() if solution == program]
        if names:
            self.report.errors.append(f"solutions/{names[0]}: {description}")
        else:
            self.report.disagreements.append(Disagreement(program, description))


def raise_errors(errors: Iterable[str]) -> None:
    if messages := list(errors):
        omitted_count = len(messages) - _MAX_LISTED_ERRORS
        suffix = [f"and {omitted_count} more"] if omitted_count > 0 else []
        raise InputError("\n    ".join(messages[:_MAX_LISTED_ERRORS] + suffix))

"""A problem that is ready for judging, and the one function that judges a sample on it."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from os.path import basename

from codecontests.execution.keys import compute_key
from codecontests.grading.package_selection import PackageReference
from codecontests.problem import Problem
from judge import FileTest, Judge, Judgement, Language, Limits, Program, Stop, Suite, Test, Verdict

EXAMPLE, HIDDEN, PACKAGE, GENERATED = "example", "hidden", "package", "generated"
NO_PROGRAM = Judgement(Verdict.COMPILE_ERROR, detail="the reply holds no program")


@dataclass(frozen=True)
class PreparedProblem:
    suite: Suite
    """The examples, then the hidden, the package's and the generated tests."""
    problem: Problem = field(default_factory=lambda: Problem(""))
    """With only the stored tests that are in the suite. Its submissions are usually dropped."""
    test_kinds: tuple[str, ...] = ()
    """For each test, one of the four kinds, or the method that generated it."""
    limits: Mapping[Language, Limits] = field(default_factory=dict)
    """Replaces the suite's limits for programs in these languages."""
    machine_factor: float = 1.0
    """Multiplies the time limits of `limits` on this machine. It is not part of `key`."""
    package: PackageReference | None = None
    """The bundled package that applies, unless the user's overrides a part of it."""
    excluded_tests: Mapping[str, int] = field(default_factory=dict)
    """Counts by reason."""
    several_answers: bool = False
    """Other outputs are right too, and there is no checker."""
    weak_tests: str | None = None
    not_judgeable: str | None = None
    setup_error: str | None = None
    """Why a program of the package failed. Every sample then gets `judge_error`."""

    @property
    def example_count(self) -> int:
        return self.test_kinds.count(EXAMPLE)

    @cached_property
    def key(self) -> bytes:
        """Changes with any test, limit or rule, and is the same on every machine."""
        tests = list(map(_identify_test, self.suite.tests))
        return compute_key(replace(self.suite, tests=()), tests, self.limits, self.example_count)

    def get_suite(self, language: Language) -> Suite:
        return self._suites.get(language, self.suite)

    def get_limits(self, language: Language | None) -> Limits:
        """The reference machine's limits for `language`, or with None the longest ones."""
        if language:
            return self.limits.get(language, self.suite.limits)
        return max((self.suite.limits, *self.limits.values()), key=attrgetter("cpu_seconds"))

    def get_test_name(self, index: int) -> str:
        """Such as `example 1` or `hidden test 3`."""
        kinds = [
            kind if kind in (EXAMPLE, HIDDEN, PACKAGE) else GENERATED for kind in self.test_kinds
        ]
        label = kinds[index] if kinds[index] == EXAMPLE else f"{kinds[index]} test"
        return f"{label} {kinds[: index + 1].count(kinds[index])}"

    def select_kind(self, kind: str) -> PreparedProblem:
        """The same problem, with only the tests of `kind`."""
        pairs = zip(self.suite.tests, self.test_kinds, strict=True)
        tests = tuple(test for test, test_kind in pairs if test_kind == kind)
        return replace(
            self, suite=replace(self.suite, tests=tests), test_kinds=(kind,) * len(tests)
        )

    def passes_examples(self, judgement: Judgement) -> bool:
        """Whether no example definitely failed."""
        failed_test = judgement.failed_test
        is_past_examples = failed_test is not None and failed_test >= self.example_count
        return is_past_examples or judgement.verdict in (Verdict.ACCEPTED, Verdict.UNDECIDED)

    @cached_property
    def _suites(self) -> dict[Language, Suite]:
        """One object for each language, because a worker keeps the suite that it was last sent."""
        return {
            key: replace(self.suite, limits=limits.scale_time(self.machine_factor))
            for key, limits in self.limits.items()
        }


def submit_sample(
    judge: Judge,
    prepared: PreparedProblem,
    program: Program | None,
    stop: Stop = Stop.AT_FIRST_FAILURE,
) -> Future[Judgement]:
    """Judge `program`, which is None for a reply that holds none."""
    if prepared.not_judgeable:
        judgement = Judgement(
            Verdict.JUDGE_ERROR, detail=f"not judgeable: {prepared.not_judgeable}"
        )
    elif program is None:
        judgement = NO_PROGRAM
    elif prepared.setup_error:
        judgement = Judgement(Verdict.JUDGE_ERROR, detail=prepared.setup_error)
    else:
        return judge.submit(program, prepared.get_suite(program.language), stop)
    future = Future[Judgement]()
    future.set_result(judgement)
    return future


def get_passed(verdict: str) -> bool | None:
    """None for the verdicts that prove a program neither right nor wrong."""
    is_unknown = verdict in (Verdict.JUDGE_ERROR, Verdict.UNDECIDED)
    return None if is_unknown else verdict == Verdict.ACCEPTED


def _identify_test(test: Test | FileTest) -> tuple[str, str]:
    """A large input's file is named by its hash."""
    return (basename(test.input_path) if isinstance(test, FileTest) else test.input), test.output

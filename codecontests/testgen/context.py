"""The immutable inputs of test generation, with methods that run programs under them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from codecontests.execution.batch_runs import check_judgement, judge_programs, run_programs
from codecontests.formats.generation_settings import Settings
from codecontests.problem import Problem
from judge import (
    Inputs,
    Judge,
    Judgement,
    Limits,
    Program,
    Run,
    Stop,
    Suite,
    Test,
    Verdict,
    mismatch,
)

_MAX_OUTPUT_BYTES = 8 * 2**20
"""A longer answer would not fit in a problem's size budget."""


@dataclass(slots=True)
class CpuUsage:
    """Counters that only `GenerationContext` writes."""

    total_seconds: float = 0.0
    seconds_by_source: dict[str, float] = field(default_factory=dict)
    """Has an entry for each program that was judged on tests."""


@dataclass(frozen=True, slots=True)
class GenerationContext:
    judge: Judge
    problem: Problem
    settings: Settings
    rules: Suite
    """The problem's limits, comparison and checker. Its tests are not used."""
    usage: CpuUsage = field(default_factory=CpuUsage)

    @property
    def official_tests(self) -> tuple[Test, ...]:
        return self.problem.public_tests + self.problem.private_tests

    @property
    def is_over_budget(self) -> bool:
        return self.usage.total_seconds >= self.settings.cpu_seconds

    def replace_rules(self, **changes: Any) -> GenerationContext:
        """A copy with these fields of `rules` changed. It shares `usage`."""
        return replace(self, rules=replace(self.rules, **changes))

    def create_inputs(self, inputs: Iterable[str], limits: Limits | None = None) -> Inputs:
        limits = replace(limits or self.rules.limits, output_bytes=_MAX_OUTPUT_BYTES)
        return Inputs(tuple(inputs), limits, self.rules.input_file, self.rules.output_file)

    def run_program(
        self, program: Program, inputs: Iterable[str], limits: Limits | None = None
    ) -> tuple[Run, ...]:
        return self.run_jobs([(program, self.create_inputs(inputs, limits))])[0]

    def run_jobs(
        self, jobs: Iterable[tuple[Program, Inputs]], stop: Stop = Stop.NEVER
    ) -> list[tuple[Run, ...]]:
        results = list(run_programs(self.judge, jobs, self.problem.name, stop))
        for runs in results:
            for run in runs:
                self.usage.total_seconds += run.cpu_seconds
        return results

    def judge_programs(
        self, programs: Sequence[Program], tests: Sequence[Test], stop: Stop = Stop.AT_FIRST_FAILURE
    ) -> list[Judgement]:
        suite = replace(self.rules, tests=tuple(tests))
        judgements = list(judge_programs(self.judge, programs, suite, stop))
        by_source = self.usage.seconds_by_source
        for program, judgement in zip(programs, judgements, strict=True):
            seconds = sum(outcome.cpu_seconds for outcome in judgement.outcomes)
            self.usage.total_seconds += seconds
            by_source[program.source] = by_source.get(program.source, 0) + seconds
            if not self.rules.checker:  # a checker may fail on an answer not yet verified
                check_judgement(judgement, self.problem.name)
        return judgements

    def has_answer(self, run: Run) -> bool:
        """Whether `run` exited cleanly with UTF-8 output, empty only if an official answer is."""
        if run.verdict is not Verdict.ACCEPTED or "\ufffd" in run.stdout.decode(errors="replace"):
            return False
        return bool(run.stdout.strip()) or not all(t.output.strip() for t in self.official_tests)

    def is_match(self, output: bytes, answer: bytes) -> bool:
        return mismatch(output, answer, self.rules.comparison) is None

"""Judge programs test by test through a cache, so that a rebuild runs only what has changed."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

from codecontests.execution.result_cache import open_cached_mapping
from judge import FileTest, Judge, Limits, Program, Suite, Test, Verdict, cache


@dataclass(frozen=True, slots=True)
class TestOutcome:
    verdict: Verdict
    cpu_seconds: float
    memory_bytes: int
    detail: str
    cpu_limit: float
    memory_limit: int

    def holds_under(self, limits: Limits) -> bool:
        """Whether a run under `limits` would have the same verdict."""
        if self.verdict is Verdict.TIME_LIMIT:
            return limits.cpu_seconds <= self.cpu_limit
        if self.verdict is Verdict.MEMORY_LIMIT:
            return limits.memory_bytes <= self.memory_limit
        fits_memory = min(self.memory_bytes, self.memory_limit) <= limits.memory_bytes
        return self.cpu_seconds <= limits.cpu_seconds and fits_memory


def judge_until_failure(
    program: Program,
    tests: Sequence[Test | FileTest],
    rules: Suite,
    judge: Judge,
    max_total_seconds: float = math.inf,
) -> list[TestOutcome]:
    """The outcomes on `tests` up to the first failure, under the limits and checker of `rules`.

    No test is started once the earlier ones have taken `max_total_seconds` of CPU time.
    """
    toolchain = judge.toolchains([program.language])
    identity = (program, rules.checker, rules.interactor, rules.comparison, toolchain)
    with open_cached_mapping(*identity) as stored:
        keys = [cache.compute_content_key(test)[:20] for test in tests]
        outcomes = [_decode_outcome(stored.get(key), rules.limits) for key in keys]
        batch_size = len(tests) if max_total_seconds == math.inf else 1
        while pending := [
            index
            for index in range(_count_reached(outcomes, max_total_seconds))
            if outcomes[index] is None
        ][:batch_size]:
            suite = replace(rules, tests=tuple(tests[index] for index in pending))
            for index, outcome in zip(pending, _run_suite(program, suite, judge), strict=False):
                outcomes[index] = outcome
                if outcome.verdict is not Verdict.JUDGE_ERROR:
                    stored[keys[index]] = astuple(outcome)
    return [
        outcome for outcome in outcomes[: _count_reached(outcomes, max_total_seconds)] if outcome
    ]


def has_failed(outcomes: Sequence[TestOutcome]) -> bool:
    return bool(outcomes) and outcomes[-1].verdict is not Verdict.ACCEPTED


def _run_suite(program: Program, suite: Suite, judge: Judge) -> list[TestOutcome]:
    judgement = judge.judge(program, suite)
    limits = suite.limits.cpu_seconds, suite.limits.memory_bytes
    detail = judgement.detail[-300:]
    return [
        TestOutcome(run.verdict, run.cpu_seconds, run.memory_bytes, detail, *limits)
        if run.verdict is not Verdict.ACCEPTED
        else TestOutcome(run.verdict, run.cpu_seconds, run.memory_bytes, "", *limits)
        for run in judgement.outcomes
    ] or [TestOutcome(judgement.verdict, 0.0, 0, detail, *limits)]


def _decode_outcome(values: list[Any] | None, limits: Limits) -> TestOutcome | None:
    outcome = TestOutcome(Verdict(values[0]), *values[1:]) if values else None
    return outcome if outcome and outcome.holds_under(limits) else None


def _count_reached(outcomes: Sequence[TestOutcome | None], max_total_seconds: float) -> int:
    """The number of tests up to the first that is known to fail or to exhaust the total time."""
    total_seconds = 0.0
    for count, outcome in enumerate(outcomes, 1):
        if outcome:
            total_seconds += outcome.cpu_seconds
            if outcome.verdict is not Verdict.ACCEPTED or total_seconds > max_total_seconds:
                return count
    return len(outcomes)

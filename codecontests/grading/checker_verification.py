"""Try a checker on outputs whose verdict is known, before it judges any sample."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from codecontests.errors import InputError
from codecontests.execution.result_cache import open_cached_mapping
from codecontests.formats.problem_package import hash_text
from judge import CheckerConvention, FileTest, Judge, Language, Program, Suite, Test, Verdict
from judge.checkers import CHECKER_CRASHED

_MAX_PROBED_ANSWER_LENGTH = 100_000
_MAX_PROBED_TESTS = 3
_WRONG_TOKENS = ("-987654321", "987654321")


class _ProbeResult(NamedTuple):
    verdict: str
    crashed: bool


class UnusableChecker(InputError):
    """The checker gives wrong verdicts under every supported convention."""


def detect_convention(
    suite: Suite, solutions: Sequence[Program], judge: Judge
) -> CheckerConvention:
    """The convention under which the checker accepts a stored answer and rejects wrong output.

    Some formats store only what the checker needs as the answer, so one of `solutions` may pass in
    its place. A checker that gives no verdict is left to give each sample a `judge_error`.
    """
    tests = [test for test in suite.tests if _can_probe(test)][:_MAX_PROBED_TESTS]
    if suite.interactor or not tests:
        return CheckerConvention.TESTLIB
    for convention in CheckerConvention:
        rules = replace(suite, checker_convention=convention)
        for test in tests:
            accepts_answer = _probe(test.output, test, rules, judge).verdict == Verdict.ACCEPTED
            if accepts_answer and _rejects_wrong_output(test, rules, judge):
                return convention
    rules = replace(suite, tests=tuple(tests))
    verdict = _probe(tests[0].output, tests[0], rules, judge).verdict
    if verdict == Verdict.WRONG_ANSWER:
        if any(judge.judge(solution, rules).passed for solution in solutions):
            return CheckerConvention.TESTLIB
        fault = "rejects the stored answer"
    elif verdict == Verdict.ACCEPTED:
        empty_verdict = _probe("", tests[0], rules, judge).verdict
        if empty_verdict == Verdict.JUDGE_ERROR:
            return CheckerConvention.TESTLIB
        is_empty_accepted = empty_verdict == Verdict.ACCEPTED
        fault = (
            "accepts empty output" if is_empty_accepted else "accepts any output that it can read"
        )
    else:
        return CheckerConvention.TESTLIB
    raise UnusableChecker(
        f"the checker {fault}. It must follow testlib's convention (`checker input output answer`, "
        "exit code 0 or 1), open-r1's or ScaleBox's"
    )


def rejects_answer(test: Test, rules: Suite, judge: Judge) -> bool:
    """Whether the checker of `rules` rejects the stored answer of `test`."""
    return (
        _can_probe(test) and _probe(test.output, test, rules, judge).verdict == Verdict.WRONG_ANSWER
    )


def _rejects_wrong_output(test: Test | FileTest, rules: Suite, judge: Judge) -> bool:
    """A crash on empty output proves little, so the checker must then reject a readable one too."""
    result = _probe("", test, rules, judge)
    if not result.crashed:
        return result.verdict == Verdict.WRONG_ANSWER
    outputs = (re.sub(r"\S+", token, test.output) for token in _WRONG_TOKENS)
    results = (_probe(output, test, rules, judge) for output in outputs)
    return any(result.verdict == Verdict.WRONG_ANSWER for result in results)


def _probe(output: str, test: Test | FileTest, rules: Suite, judge: Judge) -> _ProbeResult:
    """Judge a program that prints `output` on `test`."""
    with open_cached_mapping("probes", rules.checker, rules.checker_convention) as stored:
        key = hash_text(repr((output, test)))
        if key not in stored:
            judgement = judge.judge(create_printer(output), replace(rules, tests=(test,)))
            if judgement.verdict not in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER):
                return _ProbeResult(Verdict.JUDGE_ERROR, crashed=False)
            stored[key] = judgement.verdict, judgement.detail == CHECKER_CRASHED
        return _ProbeResult(*stored[key])


def create_printer(output: str) -> Program:
    return Program(f"print(end={output!a})", Language.PYTHON3)


def _can_probe(test: Test | FileTest) -> bool:
    is_text = isinstance(test, Test) and len(test.output) <= _MAX_PROBED_ANSWER_LENGTH
    return is_text and bool(test.output.strip())

"""Use a problem's accepted solutions as evidence of what the right outputs are."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from codecontests.execution.result_cache import open_cached_mapping
from codecontests.problem import Problem
from judge import (
    FileTest,
    Inputs,
    Judge,
    Language,
    Program,
    Suite,
    Test,
    ToolchainMissing,
    Verdict,
    cache,
    mismatch,
)

_MAX_SOLUTIONS = 8
_MAX_COMPILED_SOLUTIONS = 4
_MAX_EVIDENCE_TESTS = 12
_MAX_EVIDENCE_INPUT_LENGTH = 2_000
_INTERPRETED = (Language.PYTHON3, Language.PYTHON2)
_RESTORING_TIME_FACTOR = 10


def select_solutions(problem: Problem, judge: Judge) -> list[Program]:
    """A few distinct accepted solutions that this machine can run, preferring uncompiled ones."""
    programs = dict.fromkeys(Program(s.source, s.language) for s in problem.solutions if s.language)
    selected: list[Program] = []
    for language in Language:
        limit = _MAX_SOLUTIONS if language in _INTERPRETED else _MAX_COMPILED_SOLUTIONS
        candidates = [program for program in programs if program.language is language]
        with suppress(ToolchainMissing):
            if candidates and len(selected) < limit and judge.toolchains([language]):
                selected += candidates[: limit - len(selected)]
    return selected


def shows_several_answers(problem: Problem, suite: Suite, judge: Judge) -> bool:
    """Whether two accepted solutions, and a quarter of those tried, print another answer.

    One could be mislabelled. An output with another number of lines does not count, because a
    program that is filed under the wrong problem prints that.
    """
    tests = [
        test
        for test in (*problem.public_tests, *problem.private_tests)
        if len(test.input) <= _MAX_EVIDENCE_INPUT_LENGTH
    ][:_MAX_EVIDENCE_TESTS]
    solutions = select_solutions(problem, judge)
    if len(solutions) < 2 or not tests:
        return False
    with open_cached_mapping("several answers", solutions, tests, suite.comparison) as stored:
        if not stored:
            texts = tuple(test.input for test in tests)
            inputs = Inputs(texts, suite.limits, suite.input_file, suite.output_file)
            futures = [judge.submit_run(program, inputs) for program in solutions]
            stored["differs"] = [
                any(
                    _is_other_answer(run.stdout, test.output.encode(errors="replace"), suite)
                    for run, test in zip(runs, tests, strict=True)
                )
                for runs in (future.result() for future in futures)
                if all(run.verdict is Verdict.ACCEPTED for run in runs)
            ]
        return bool(sum(stored["differs"]) >= max(2, len(stored["differs"]) / 4))


def restore_answer(
    test: Test | FileTest, rules: Suite, solutions: Sequence[Program], judge: Judge
) -> Test | FileTest | None:
    """`test` with a full answer in place of its digest, or None if none of `solutions` passes it.

    `rules` has the checker and the comparison under which the digest was computed.
    """
    if not (isinstance(test, FileTest) and test.is_digest):
        return test
    key = cache.compute_content_key("answer", test, rules.checker, rules.comparison)
    if (answer := cache.load_entry(key)) is None:
        limits = rules.limits.scale_time(_RESTORING_TIME_FACTOR)
        suite = replace(rules, tests=(test,), limits=limits)
        solution = next((s for s in solutions if judge.judge(s, suite).passed), None)
        if solution is None:
            return None
        (run,) = judge.run(solution, Inputs((test.input,), limits))
        if run.verdict is not Verdict.ACCEPTED:
            return None
        cache.store_entry(key, answer := run.stdout)
    return FileTest(test.input_path, answer.decode(errors="replace"))


def _is_other_answer(output: bytes, answer: bytes, suite: Suite) -> bool:
    line_counts = {sum(map(bool, map(bytes.strip, text.splitlines()))) for text in (output, answer)}
    return len(line_counts) == 1 and mismatch(output, answer, suite.comparison) is not None

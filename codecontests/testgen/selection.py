"""Select which verified inputs become tests."""

import zlib
from collections import Counter
from collections.abc import Sequence

from codecontests.execution.batch_runs import create_program
from codecontests.problem import GeneratedTest, Solution, Test
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.inputs import Kind

_MIN_MULTITEST_LINES = 10


def find_first_failures(
    context: GenerationContext, solutions: Sequence[Solution], tests: Sequence[GeneratedTest]
) -> dict[Solution, GeneratedTest]:
    """For each solution that fails one of `tests`, the first test that it fails."""
    judgements = context.judge_programs([*map(create_program, solutions)], tests) if tests else []
    return {
        solution: tests[judgement.failed_test]
        for solution, judgement in zip(solutions, judgements, strict=False)
        if judgement.failed_test is not None
    }


def select_diverse_tests(
    tests: Sequence[GeneratedTest], existing_tests: Sequence[GeneratedTest], count: int
) -> list[GeneratedTest]:
    """Greedily select the test whose answer and generation method are the rarest so far.

    Ties favour inputs with many test cases, which cover more in one run.
    """
    counts = Counter(feature for test in existing_tests for feature in _get_features(test))
    multitests_first = sorted(
        tests, key=lambda test: test.output.count("\n") < _MIN_MULTITEST_LINES
    )
    remaining = {test: _get_features(test) for test in multitests_first}
    selected: list[GeneratedTest] = []
    while remaining and len(selected) < count:
        selected.append(min(remaining, key=lambda test: sum(counts[f] for f in remaining[test])))
        counts.update(remaining.pop(selected[-1]))
    return selected


def get_compressed_size(test: Test) -> int:
    return len(zlib.compress((test.input + test.output).encode(), 1))


def _get_features(test: GeneratedTest) -> tuple[tuple[str, str], ...]:
    """No two exhaustive inputs list the same cases, so each counts as a separate method."""
    method = test.input if test.method.startswith(Kind.EXHAUSTIVE) else test.method
    return ("method", method), ("answer", test.output)

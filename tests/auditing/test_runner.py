import json
from dataclasses import replace

import pytest

from codecontests.auditing.rates import estimate_rate
from codecontests.auditing.runner import AuditSettings, audit
from codecontests.formats.dataset import write_problems
from codecontests.problem import GeneratedTest, Problem, Solution, Test
from codecontests.scoring.intervals import compute_wilson_interval
from judge import Language

READ_INPUT = "n = int(input())\na = list(map(int, input().split()))\nassert len(a) == n\n"
INFINITE_LOOP = "while n == 3: pass\nprint(max(a))"
NO_NEGATIVES = "print(max(0, *a))"


def create_solution(body, **fields):
    """A solution that reads n and the array a, then runs `body`."""
    return Solution(READ_INPUT + body + "\n", Language.PYTHON3, **fields)


@pytest.fixture(scope="module")
def problem():
    """Print the maximum element. The examples contain no negative number."""
    expressions = ("max(a)", "sorted(a)[-1]", "-min(-x for x in a)", "sorted(a, reverse=True)[0]")
    return Problem(
        "1_A. <b>Largest</b>",
        "Print the greatest of the numbers.",
        public_tests=(Test("5\n1 7 2 9 4\n", "9\n"), Test("6\n30 1 1 8 20 5\n", "30\n")),
        solutions=tuple(create_solution(f"print({expression})") for expression in expressions),
        input_model="line n: int 1..50\nline a[n]: int -1000..1000\n",
        time_limit_seconds=0.2,
        generated_tests=(
            GeneratedTest("1\n-4\n", "-4\n", "boundary:bottom"),
            GeneratedTest("1\n5000\n", "5000\n"),
        ),
        incorrect_solutions=(
            create_solution("print(0)", verdict="wrong_answer"),
            create_solution(NO_NEGATIVES, verdict="wrong_answer"),
            create_solution("print(max(a) if n != 2 else 0)", verdict="wrong_answer"),
            create_solution(INFINITE_LOOP, verdict="time_limit"),
            create_solution("print(max(a))  # filed as C++", verdict="compile_error"),
        ),
    )


def get_counts(rate):
    return rate.count, rate.total


def test_rates_before_and_after_generation(problem, tmp_path):
    constant = replace(problem, name="2_A", generated_tests=(), public_tests=(Test("1\n1\n", "1"),))
    constant = replace(constant, solutions=(), incorrect_solutions=())
    write_problems(
        [problem, constant, replace(problem, name="3_A", interactive=True)], tmp_path / "d"
    )
    settings = AuditSettings(suite="published")
    result = audit(tmp_path / "d", tmp_path / "out", settings)
    assert get_counts(result.before.rates.incorrect_accepted) == (3, 4)
    assert get_counts(result.after.rates.incorrect_accepted_past_examples) == (2, 3)
    assert get_counts(result.after.rates.correct_rejected) == (0, 4)
    assert get_counts(result.after.rates.slow_rejected) == (0, 1)
    assert get_counts(result.before.submissions.false_positive) == (2, 7)
    assert get_counts(result.after.submissions.false_positive) == (1, 6)
    assert get_counts(result.after.submissions.false_positive_or_slow) == (2, 6)
    assert get_counts(result.by_kind["boundary"].incorrect_accepted) == (2, 4)
    assert get_counts(result.by_kind["generated"].incorrect_accepted) == (3, 4)
    assert get_counts(result.invalid_tests) == (1, 2)
    assert [summary.constant_output for summary in result.problems] == [False, True]
    assert list(result.skipped) == ["3_A"]
    page = (tmp_path / "out/audit.html").read_text()
    assert "&lt;b&gt;Largest" in page
    assert "<svg" in page
    assert audit(tmp_path / "d", tmp_path / "out", settings) == result
    verified = audit(tmp_path / "d", tmp_path / "out")
    assert (verified.suite, verified.counts["set_aside"]) == ("verified", 1)
    assert get_counts(verified.invalid_tests) == (0, 1)


def test_submissions_used_for_generation_are_excluded(problem, tmp_path):
    first, second, *remaining = problem.incorrect_solutions
    marked = (first, replace(second, made_tests=True), second, *remaining)
    write_problems([replace(problem, incorrect_solutions=marked)], tmp_path / "d")
    result = audit(tmp_path / "d", tmp_path / "out")
    assert get_counts(result.after.rates.incorrect_accepted_past_examples) == (2, 2)


def test_samples_are_judged_again_on_stronger_tests(problem, tmp_path):
    write_problems([problem], tmp_path / "d")
    write_problems(
        [replace(problem, private_tests=(Test("3\n1 2 3\n", "3"),))], tmp_path / "strong"
    )
    bodies = ("print(max(a))", NO_NEGATIVES, INFINITE_LOOP, "print(0)")
    lines = [
        json.dumps({"task_id": "1_A", "completion": create_solution(body).source})
        for body in bodies
    ]
    (tmp_path / "samples.jsonl").write_text("\n".join(lines))
    settings = AuditSettings(samples=tmp_path / "samples.jsonl", stronger=tmp_path / "strong")
    result = audit(tmp_path / "d", tmp_path / "out", settings)
    assert get_counts(result.before.samples.false_positive) == (1, 3)
    assert get_counts(result.after.samples.false_positive) == (0, 2)
    assert get_counts(result.after.samples.false_positive_or_slow) == (1, 2)


def test_intervals_widen_when_programs_fail_together():
    correlated = estimate_rate([[(hit, 1.0)] * 20 for hit in (True, False, False, False)])
    independent = estimate_rate([[(index < 5, 1.0) for index in range(20)]] * 4)
    assert correlated.value == independent.value == 0.25
    assert (independent.low, independent.high) == pytest.approx(
        (compute_wilson_interval(20, 80).low, compute_wilson_interval(20, 80).high)
    )
    assert correlated.high - correlated.low > 3 * (independent.high - independent.low)

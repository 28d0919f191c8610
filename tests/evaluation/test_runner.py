import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from codecontests import InputError, Settings, evaluate, inputs_from_statement, read_summary, score
from codecontests.execution.verdict_cache import open_verdict_cache
from codecontests.scoring.public_problem import PublicProblem
from judge import Limits, Test

CORRECT, SQUARES, WRONG = "print(int(input()) * 2)", "print(int(input()) ** 2)", "print(-1)"
RANDOM_OUTPUT = "import os; print(os.urandom(8).hex())"


def create_problem(name="1_A. Double", hidden=(3, 4), **fields):
    def create_tests(numbers):
        return [{"input": f"{n}\n", "output": f"{n * 2}\n"} for n in numbers]

    return {
        "name": name,
        "public_tests": create_tests([2]),
        "private_tests": create_tests(hidden),
        **fields,
    }


@pytest.fixture
def run_evaluation(tmp_path):
    def run_evaluation(samples, problems=None, **settings):
        rows = [s if isinstance(s, dict) else {"task_id": "1_A", "completion": s} for s in samples]
        for name, lines in (("samples", rows), ("problems", problems or [create_problem()])):
            (tmp_path / f"{name}.jsonl").write_text("".join(json.dumps(x) + "\n" for x in lines))
        files = (tmp_path / name for name in ("samples.jsonl", "problems.jsonl", "out"))
        summary = evaluate(*files, Settings(workers=2, **settings))
        results = (tmp_path / "out/results.jsonl").read_text().splitlines()
        return summary, list(map(json.loads, results))

    return run_evaluation


def get_column(results, key):
    return [result[key] for result in results]


def test_results_and_scores(run_evaluation, tmp_path):
    slow = "sum(range(10**7))\n" + CORRECT
    samples = [slow, SQUARES, WRONG, "print(", "", f"```python\n{CORRECT[:9]}"]
    summary, results = run_evaluation(
        samples, [create_problem(), create_problem("2_A. Untried")], k=[1, 6], n=[1]
    )
    assert (
        get_column(results, "verdict")
        == ["accepted"] + ["wrong_answer"] * 2 + ["compile_error"] * 3
    )
    assert get_column(results, "passed_examples") == [True, True] + [False] * 4
    assert get_column(results, "failed_test") == [None, 1, 0, None, None, None]
    assert get_column(results, "reply") == [None] * 4 + ["empty", "cut_off"]
    values = {name: score.value for name, score in summary.metrics.items()}
    assert values == pytest.approx({"pass@1": 1 / 12, "pass@6": 0.5, "1@1": 1 / 12, "1@6": 0.25})
    assert summary.attempted["pass@6"].value == 1
    failure = summary.problems[0].failure
    assert (failure.test, failure.expected, failure.actual) == ("hidden test 1", "6", "9")
    assert read_summary(tmp_path / "out") == summary


def test_cached_verdict_is_reused_only_for_identical_inputs(run_evaluation):
    """The program prints something new on every run, and the detail quotes it."""

    def get_detail(*arguments, **settings):
        return run_evaluation(*arguments, **settings)[1][-1]["detail"]

    _, results = run_evaluation([RANDOM_OUTPUT] * 30)
    (first,) = set(get_column(results, "detail"))
    assert get_detail([CORRECT, RANDOM_OUTPUT]) == first
    changed = [
        get_detail([RANDOM_OUTPUT + " "]),
        get_detail([RANDOM_OUTPUT], [create_problem(hidden=(3, 5))]),
        get_detail([RANDOM_OUTPUT], [create_problem(time_limit=3)]),
        get_detail([RANDOM_OUTPUT], paper=True),
    ]
    assert len({first, *changed}) == 5


def test_invalid_input_preserves_previous_run(run_evaluation, tmp_path):
    summary, _ = run_evaluation([CORRECT])
    with pytest.raises(InputError, match="line 2: unknown problem '9_Z'"):
        run_evaluation([WRONG, {"task_id": "9_Z", "completion": CORRECT}])
    with pytest.raises(InputError, match=r"k = 2 exceeds the 1 samples of '1_A\. Double'"):
        run_evaluation([WRONG], k=[2])
    assert read_summary(tmp_path / "out") == summary


def test_locked_or_newer_output_directory_is_rejected(run_evaluation, tmp_path):
    run_evaluation([CORRECT])
    with (
        open_verdict_cache(tmp_path / "out/judged.sqlite", 1),
        pytest.raises(InputError, match="another"),
    ):
        run_evaluation([CORRECT])
    with closing(sqlite3.connect(tmp_path / "out/judged.sqlite")) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(InputError, match="upgrade codecontests"):
        run_evaluation([CORRECT])


def write_package_file(directory, name, source):
    (directory / "checkers/1_A").mkdir(parents=True, exist_ok=True)
    (directory / "checkers/1_A" / name).write_text(source)
    return directory / "checkers"


def test_several_answers_are_flagged_until_a_checker_is_supplied(run_evaluation, tmp_path):
    problems = [create_problem(description="Print any number above n.")]
    _, (result,) = run_evaluation([SQUARES], problems)
    assert (result["verdict"], result["several_answers"]) == ("undecided", True)
    checker = (
        "import sys\nn, out = (int(open(f).read()) for f in sys.argv[1:3])\nsys.exit(out <= n)"
    )
    _, results = run_evaluation(
        [SQUARES, WRONG], problems, checkers=write_package_file(tmp_path, "checker.py", checker)
    )
    assert get_column(results, "passed") == [True, False]
    assert not results[0]["several_answers"]


def test_a_cpp_checker_gets_the_bundled_testlib(run_evaluation, tmp_path):
    checker = """#include "testlib.h"
    int main(int count, char** words) {
        registerTestlibCmd(count, words);
        int n = inf.readInt();
        if (ouf.readInt() <= n) quitf(_wa, "too low");
        quitf(_ok, "above");
    }"""
    _, results = run_evaluation(
        [SQUARES, WRONG], checkers=write_package_file(tmp_path, "checker.cpp", checker)
    )
    assert get_column(results, "passed") == [True, False]
    assert "too low" in results[1]["detail"]


def test_interactive_problems_need_an_interactor(run_evaluation, tmp_path):
    problems = [
        create_problem(description="This is an interactive problem."),
        create_problem("2_A. Plain"),
    ]
    samples = [CORRECT, WRONG, {"task_id": "2_A", "completion": CORRECT}]
    summary, results = run_evaluation(samples, problems)
    assert get_column(results, "passed") == [None, None, True]
    assert results[0]["detail"].startswith("not judgeable")
    assert (summary.counts["not_judgeable"], summary.attempted["pass@1"].value) == (2, 1)
    interactor = "import sys\nprint(21, flush=True)\nsys.exit(input() != '42')"
    _, results = run_evaluation(
        samples, problems, checkers=write_package_file(tmp_path, "interactor.py", interactor)
    )
    assert get_column(results, "passed") == [True, False, True]


def test_a_broken_checker_never_lowers_the_score(run_evaluation, tmp_path):
    checkers = write_package_file(tmp_path, "checker.py", "raise SystemExit(3)")
    samples = [SQUARES, {"task_id": "2_A", "completion": CORRECT}]
    summary, results = run_evaluation(
        samples, [create_problem(), create_problem("2_A. Plain")], checkers=checkers
    )
    assert get_column(results, "verdict") == ["judge_error", "accepted"]
    assert (summary.metrics["pass@1"].value, summary.counts["judge_errors"]) == (1, 1)


def test_attempts_that_stop_at_a_success_are_counted_in_order(run_evaluation):
    def create_attempts(*programs):
        return {
            f"iteration_{index}": {"solution": program} for index, program in enumerate(programs)
        }

    document = {"test": {"0": create_attempts(WRONG, CORRECT), "1": create_attempts(CORRECT)}}
    summary, _ = run_evaluation([document], [create_problem(), create_problem("2_A. Plain")])
    assert {name: s.value for name, s in summary.metrics.items()} == {"pass@1": 0.5, "pass@2": 1}


def test_usage_is_averaged_per_sample(run_evaluation):
    usage = {"calls": 4, "prompt_tokens": 100, "completion_tokens": 20}
    summary, _ = run_evaluation([{"task_id": "1_A", "completion": CORRECT, "usage": usage}, WRONG])
    assert summary.usage_per_sample == {"calls": 2, "prompt_tokens": 50, "completion_tokens": 10}


CLUSTERED = [CORRECT, "n = int(input()); print(n + n)", SQUARES, "print(4)", WRONG]


def test_clustering_beats_filtering_when_wrong_programs_differ(run_evaluation, tmp_path):
    (tmp_path / "inputs.jsonl").write_text('{"task_id": "1_A", "inputs": ["7\\n", "1\\n"]}')
    summary, _ = run_evaluation(CLUSTERED, n=[1], k=[5], cluster_inputs=f"{tmp_path}/inputs.jsonl")
    values = {method: score.value for method, score in summary.selection["1@5"].items()}
    assert values == pytest.approx({"random": 0.4, "filtered": 0.5, "clustered": 1, "oracle": 1})


def test_clustering_continues_after_crash_and_stops_at_timeout(run_evaluation):
    def create_program(failure, last_output):
        return f"n = int(input())\nif n == 7: {failure}\nprint({last_output} if n == 99 else n * 2)"

    crash, hang = "1 / 0", "sum(iter(int, 1))"
    samples = [
        create_program(failure, last_output) for failure in (crash, hang) for last_output in (0, 1)
    ]
    summary, _ = run_evaluation(
        samples, [create_problem(time_limit=0.2)], cluster_inputs=lambda _: ["99", "7"]
    )
    assert [cluster.size for cluster in summary.problems[0].clusters] == [1, 1, 2]


def test_runs_with_different_suites_cannot_be_combined(run_evaluation, tmp_path):
    run_evaluation([CORRECT])
    runs = shutil.copytree(tmp_path / "out", tmp_path / "first"), tmp_path / "out"
    assert not score(*runs).cautions
    checker = "import sys; sys.exit(not open(sys.argv[2]).read().strip())"
    run_evaluation([CORRECT], checkers=str(write_package_file(tmp_path, "checker.py", checker)))
    assert score(*runs).cautions == ["These runs were judged on different tests or rules."]
    for option in ("ensemble", "models"):
        with pytest.raises(InputError, match="cannot be combined"):
            score(*runs, **{option: True})


def test_clustering_receives_only_public_fields(run_evaluation):
    public_problems = []

    def record_problem(public):
        public_problems.append(public)
        return ["7\n"]

    secret = {"cf_rating": 3500, "cf_tags": ["secret"], "hidden": (987654,)}
    solutions = {"language": [3], "solution": ["secret = 1"]}
    problems = [create_problem(), create_problem(solutions=solutions, **secret)]
    plain, marked = (
        run_evaluation(CLUSTERED, [problem], cluster_inputs=record_problem)[0]
        for problem in problems
    )
    assert public_problems[0] == public_problems[1]
    assert plain.problems[0].clusters == marked.problems[0].clusters


def test_inputs_from_statement_match_input_format():
    statement = (
        "Input\n\nThe first line contains one integer n (1 ≤ n ≤ 100).\n\n"
        "The second line contains n integers a_1, a_2, …, a_n (1 ≤ a_i ≤ 1000)."
        "\n\nOutput\n\nThe sum."
    )
    examples = (Test("3\n1 9 4\n", "14\n"), Test("4\n7 2 2 8\n", "19\n"))
    public = PublicProblem("Sum", statement, examples, Limits())
    for view in (public, replace(public, statement="")):
        inputs = [text.splitlines() for text in inputs_from_statement(view)]
        assert len(inputs) == 50
        assert all(int(n) == len(row.split()) for n, row in inputs)


def test_failed_requests_are_counted_and_not_scored(run_evaluation):
    samples = [
        CORRECT,
        {"task_id": "1_A", "completion": None, "error": "HTTP 429"},
        {"task_id": "2_A", "completion": "", "finish_reason": "error"},
    ]
    summary, results = run_evaluation(samples, [create_problem(), create_problem("2_A. Twice")])
    assert get_column(results, "passed") == [True, None, None]
    assert get_column(results, "reply") == [None, "failed_request", "failed_request"]
    assert results[1]["detail"] == "the request failed: HTTP 429"
    assert summary.metrics["pass@1"].value == 1
    expected_counts = {"samples": 3, "failed_requests": 2, "judge_errors": 0, "empty": 0}
    assert expected_counts.items() <= summary.counts.items()

"""Problems that have no package."""

from dataclasses import replace

import pytest

from codecontests import InputError, Problem, Reward, Test, compute_score, export, score
from codecontests.formats.dataset import write_problems
from codecontests.grading.input_validation import is_truncated
from codecontests.problem import GeneratedTest
from judge import Language, Program
from tests.package_fixtures import (
    FIRST_MAXIMUM,
    LAST_MAXIMUM,
    MAXIMUM_PROBLEM,
    create_solutions,
)

SUM = "input()\nprint(sum(map(int, input().split())))"
SUM_PROBLEM = Problem(
    "1_A. Sum",
    "Input\n\nThe first line contains one integer n (1 ≤ n ≤ 100000).\n\nThe second line contains "
    "n integers a_1, a_2, …, a_n (1 ≤ a_i ≤ 100).\n\nOutput\n\nPrint the sum.",
    public_tests=(Test("3\n1 2 3\n", "6\n"),),
    private_tests=tuple(Test(f"2\n{x} 1\n", f"{x + 1}\n") for x in range(1, 6)),
)
ANY_DIGIT = Problem(
    "2_A. Digit",
    "Output\nIf several digits satisfy the condition, print one of them.",
    public_tests=(Test("1\n", "0\n"),),
    private_tests=(Test("2\n", "0\n"),),
)


def test_truncated_and_invalid_tests_are_excluded_and_counted(run_evaluation, list_verdicts):
    problem = replace(
        SUM_PROBLEM,
        private_tests=(*SUM_PROBLEM.private_tests, Test("999\n" + "7 " * 254 + "...", "6993\n")),
        generated_tests=(GeneratedTest("2\n4 4 9\n", "8\n"), GeneratedTest("1\n101\n", "0\n")),
    )
    summary, [result] = run_evaluation(problem, SUM)
    assert result["verdict"] == "accepted"
    assert summary.problems[0].excluded_tests == {"truncated": 1, "invalid": 2}
    assert "100,000 elements are allowed" in summary.problems[0].weak_tests
    assert list_verdicts(problem, SUM, suite="published") == ["runtime_error"]


def test_guessed_bound_excludes_nothing(list_verdicts):
    description = SUM_PROBLEM.description.replace(" (1 ≤ a_i ≤ 100)", "")
    tests = (GeneratedTest("1\n100000\n", "100000\n"),)
    problem = replace(SUM_PROBLEM, description=description, generated_tests=tests)
    assert list_verdicts(problem, SUM[:-1] + " % 1000)") == ["wrong_answer"]


def test_grid_that_ends_with_dots_is_not_truncated():
    grid = "30 30\n" + ("#" + "." * 29 + "\n") * 30
    assert not is_truncated(Test(grid, "1\n"))
    assert is_truncated(Test(grid[:511] + "...", "1\n"))
    assert is_truncated(Test("1\n", "No\n" * 128 + "..."))


def test_long_row_of_dots_is_not_truncated():
    assert not is_truncated(Test("1 5000\nL" + "." * 4999 + "\n", "1\n"))
    assert is_truncated(Test("5000\n" + "0.5 " * 1000 + "...", "1\n"))


def test_row_can_mark_a_test_invalid(run_evaluation):
    tests = {"input": ["1\n4\n", "1\n2 3\n"], "output": ["4", "2"], "is_valid_test": [True, False]}
    summary, [result] = run_evaluation({"name": "masked", "generated_tests": tests}, SUM)
    assert (result["passed"], summary.problems[0].excluded_tests) == (True, {"marked_invalid": 1})


def test_run_twice_problem_is_not_judgeable(run_evaluation):
    description = "Your program will be run twice on each test."
    summary, [result] = run_evaluation(replace(SUM_PROBLEM, description=description), SUM)
    assert (result["verdict"], summary.counts["not_judgeable"]) == ("judge_error", 1)


def test_undecided_sample_stays_in_the_denominator(run_evaluation, tmp_path):
    sources = "print(0)", "print(9)", "print(9 // (int(input()) - 2))", "exit(1)"
    summary, results = run_evaluation(ANY_DIGIT, *sources, k=[1])
    assert [(r["verdict"], r["passed"], r["passed_examples"]) for r in results] == [
        ("accepted", True, True),
        ("undecided", None, True),
        ("runtime_error", False, True),
        ("runtime_error", False, False),
    ]
    for scores in (summary, *score(tmp_path / "run", k=[1]).runs.values()):
        metric = scores.metrics["pass@1"]
        assert (metric.value, metric.upper_bound) == pytest.approx((0.25, 0.5))


def test_paper_comparison_is_never_undecided(run_evaluation):
    summary, [result] = run_evaluation(ANY_DIGIT, "print(9)", paper=True)
    assert (result["verdict"], summary.suite) == ("wrong_answer", "published")


def test_accepted_solutions_reveal_several_answers(list_verdicts):
    assert list_verdicts(MAXIMUM_PROBLEM, LAST_MAXIMUM) == ["wrong_answer"]
    solutions = create_solutions(FIRST_MAXIMUM, LAST_MAXIMUM, LAST_MAXIMUM + "\n")
    problem = replace(MAXIMUM_PROBLEM, solutions=solutions)
    assert list_verdicts(problem, LAST_MAXIMUM) == ["undecided"]


def test_undecided_sample_never_stops_training():
    truth = {"inputs": ["1\n"], "outputs": ["0\n"], "several_answers": True}
    replies = ["print(0)", "print(9)", "exit(print(0) or 1)"]
    assert Reward(workers=1).compute_scores(replies, [truth] * 3) == [1, None, 0]
    assert compute_score(solution_strs=replies, ground_truths=[truth] * 3, workers=1) == [1, 0.5, 0]
    assert compute_score(solution_str="print(9)", ground_truth=truth, workers=1) == 0


def test_export_leaves_out_problem_with_only_examples(tmp_path):
    problems = [SUM_PROBLEM, replace(SUM_PROBLEM, name="3_A", private_tests=()), ANY_DIGIT]
    write_problems(problems, tmp_path / "dataset.parquet")
    exported = export(tmp_path / "dataset.parquet", tmp_path / "rows.jsonl")
    assert (exported.row_count, exported.excluded_counts.total()) == (1, 2)
    assert exported.excluded_counts["the problem has no tests but its examples"] == 1


AT_LEAST = "int(open({output}).read() or -1) >= int(open({answer}).read())"


@pytest.mark.parametrize(
    "source",
    [
        f"exit(not {AT_LEAST.format(output='sys.argv[2]', answer='sys.argv[3]')})",
        f"print(int({AT_LEAST.format(output='sys.argv[3]', answer='sys.argv[2]')}))",
        f"exit(not {AT_LEAST.format(output=repr('answer.txt'), answer=repr('stdout.txt'))})",
    ],
    ids=["testlib", "open-r1", "scalebox"],
)
def test_checker_convention_is_detected(list_verdicts, tmp_path, source):
    (tmp_path / "checkers/1_A").mkdir(parents=True)
    (tmp_path / "checkers/1_A/checker.py").write_text(f"import sys\n{source}")
    verdicts = list_verdicts(SUM_PROBLEM, "print(9)", "print(1)", checkers=tmp_path / "checkers")
    assert verdicts == ["accepted", "wrong_answer"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("print('AC')", "accepts empty output"),
        ("print('AC' * int(open('output').read()[-2:]))", "accepts any output"),
        ("exit(1)", "rejects the stored answer"),
    ],
)
def test_checker_of_unknown_convention_is_refused(run_evaluation, tmp_path, source, expected):
    (tmp_path / "checkers/1_A").mkdir(parents=True)
    (tmp_path / "checkers/1_A/checker.py").write_text(source)
    with pytest.raises(InputError, match=expected):
        run_evaluation(SUM_PROBLEM, SUM, checkers=tmp_path / "checkers")
    problem = replace(SUM_PROBLEM, checker=Program(source, Language.PYTHON3))
    assert expected in run_evaluation(problem, SUM)[0].problems[0].not_judgeable


def test_time_factor_scales_the_limit(list_verdicts):
    slow = "import time\nwhile time.process_time() < 0.15: pass\nprint(0)"
    problem = replace(ANY_DIGIT, time_limit_seconds=0.05)
    assert list_verdicts(problem, slow) == ["time_limit"]
    assert list_verdicts(problem, slow, time_factor=20) == ["accepted"]


@pytest.mark.parametrize("settings", [{"suite": "best"}, {"time_factor": 0}])
def test_bad_suite_option_is_named(run_evaluation, settings):
    with pytest.raises(InputError, match=f"`{next(iter(settings))}` must be"):
        run_evaluation(SUM_PROBLEM, SUM, **settings)

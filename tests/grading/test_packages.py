"""Bundled packages and the user's, through each interface that judges."""

import json
from dataclasses import replace

import pytest

from codecontests import (
    AuditSettings,
    Grader,
    InputError,
    Problem,
    Reward,
    Test,
    audit,
    export,
    judge_file,
    load_problems,
)
from codecontests.authoring.builder import build_package
from codecontests.formats.dataset import write_problems
from codecontests.problem import GeneratedTest
from tests.package_fixtures import (
    IGNORES_NEGATIVES,
    LAST_MAXIMUM,
    MAXIMUM_PROBLEM,
    SMALL_ARRAYS_ONLY,
    create_solutions,
)

SOLVE_BANKNOTES = """
for _ in range(int(input())):
    n, k = map(int, input().split())
    a, k, total = [*map(int, input().split()), 30], k + 1, 0
    for low, high in zip(a, a[1:]):
        count = min(k, 10 ** (high - low) - 1)
        k, total = k - count, total + count * 10**low
    print(total)
"""
MISSES_ONE_NOTE = SOLVE_BANKNOTES.replace("print(total)", "print(total - (n == 1))")
BANKNOTES = Problem(
    "1606_C",
    "Find the least amount that needs more than k banknotes.",
    public_tests=(
        Test(
            "4\n3 13\n0 1 2\n2 777\n0 4\n3 255\n0 1 3\n10 1000000000\n0 1 2 3 4 5 6 7 8 9\n",
            "59\n778\n148999\n999999920999999999\n",
        ),
    ),
    solutions=create_solutions(SOLVE_BANKNOTES),
    incorrect_solutions=create_solutions(MISSES_ONE_NOTE),
)
BANKNOTES_SAMPLES = SOLVE_BANKNOTES, MISSES_ONE_NOTE
MAXIMUM_SAMPLES = LAST_MAXIMUM, IGNORES_NEGATIVES, SMALL_ARRAYS_ONLY
MAXIMUM_VERDICTS = ["accepted", "wrong_answer", "wrong_answer"]


@pytest.fixture
def banknotes_dataset(tmp_path):
    write_problems([BANKNOTES], tmp_path / "banknotes.parquet")
    return tmp_path / "banknotes.parquet"


@pytest.fixture
def user_packages(judge, package_directory):
    assert build_package(package_directory, MAXIMUM_PROBLEM, judge).errors == []
    return package_directory.parent


def write_user_file(tmp_path, name, text):
    path = tmp_path / "overrides/1606_C" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return tmp_path / "overrides"


def test_bundled_package_needs_the_id_and_an_example(run_evaluation, list_verdicts):
    summary, results = run_evaluation(BANKNOTES, *BANKNOTES_SAMPLES)
    assert [result["verdict"] for result in results] == ["accepted", "wrong_answer"]
    assert (summary.suite, summary.problems[0].package) == ("verified", "1606_C")
    assert summary.problems[0].failure.test.startswith("package test")
    by_columns = replace(BANKNOTES, name="Banknotes", cf_contest_id=1606, cf_index="C")
    assert list_verdicts(by_columns, MISSES_ONE_NOTE) == ["wrong_answer"]
    other_example = replace(BANKNOTES, public_tests=(Test("1\n2 1\n0 1\n", "2\n"),))
    for problem in (other_example, replace(BANKNOTES, name="1606_Z")):
        assert list_verdicts(problem, MISSES_ONE_NOTE) == ["accepted"]
    assert list_verdicts(BANKNOTES, MISSES_ONE_NOTE, suite="published") == ["accepted"]


def test_package_drops_published_generated_tests_but_not_the_users(run_evaluation):
    problem = replace(
        BANKNOTES,
        private_tests=(Test("1\n2 1\n1 0\n", "0\n"),),
        generated_tests=(
            GeneratedTest("1\n1 5\n0\n", "6\n"),
            GeneratedTest("1\n1 7\n0\n", "0\n", "random"),
        ),
    )
    summary, _ = run_evaluation(problem, SOLVE_BANKNOTES)
    assert summary.problems[0].excluded_tests == {"redundant": 1, "invalid": 1}
    assert summary.problems[0].failure.test == "generated test 1"


def test_lone_checker_keeps_the_bundled_tests(list_verdicts, tmp_path):
    checker = (
        "import sys\noutput, answer = (open(path).read().split() for path in sys.argv[2:])\n"
        "exit([token.lstrip('+') for token in output] != answer)"
    )
    checkers = write_user_file(tmp_path, "checker.py", checker)
    signed = SOLVE_BANKNOTES.replace("print(total)", "print(f'+{total}')")
    verdicts = list_verdicts(BANKNOTES, signed, MISSES_ONE_NOTE, checkers=checkers)
    assert verdicts == ["accepted", "wrong_answer"]


def test_text_test_is_added_to_the_bundled_ones(list_verdicts, tmp_path):
    write_user_file(tmp_path, "tests/extra.in", "\ufeff1\r\n1 4242\r\n0\r\n")
    checkers = write_user_file(tmp_path, "tests/extra.ans", "4243")
    fails_extra = SOLVE_BANKNOTES.replace("print(total)", "print(total % 4243 and total)")
    verdicts = list_verdicts(BANKNOTES, *BANKNOTES_SAMPLES, fails_extra, checkers=checkers)
    assert verdicts == ["accepted", "wrong_answer", "wrong_answer"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"validator.py": "import no_such_module"}, "(?s)rejects every example.*no_such_module"),
        ({"input.model": "line t: integer 1..5"}, "1606_C/input.model: line 1"),
        ({"tests/a.in": "1\n1 5\n7\n", "tests/a.ans": "6\n"}, r"1 5\\n7\\n' is invalid"),
    ],
)
def test_faulty_user_package_is_an_input_error(run_evaluation, tmp_path, files, expected):
    for name, text in files.items():
        checkers = write_user_file(tmp_path, name, text)
    with pytest.raises(InputError, match=expected):
        run_evaluation(BANKNOTES, SOLVE_BANKNOTES, checkers=checkers)


def test_checkers_may_be_one_package(list_verdicts, user_packages):
    verdicts = list_verdicts(MAXIMUM_PROBLEM, *MAXIMUM_SAMPLES, checkers=user_packages / "7_A")
    assert verdicts == MAXIMUM_VERDICTS


def test_comparison_does_not_invalidate_a_checkers_digests(run_evaluation, user_packages):
    (user_packages / "7_A/package.toml").write_text('[comparison]\ncase = "ignored"')
    problem = replace(MAXIMUM_PROBLEM, solutions=())
    summary, [result] = run_evaluation(problem, IGNORES_NEGATIVES, checkers=user_packages)
    assert (result["verdict"], summary.problems[0].excluded_tests) == ("wrong_answer", {})


def test_export_warns_of_answers_that_it_cannot_restore(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path / "cache"))
    write_problems([replace(BANKNOTES, solutions=())], tmp_path / "unsolved.parquet")
    export(tmp_path / "unsolved.parquet", tmp_path / "plain", "dataset")
    assert "1606_C: 3 of the package's 3 tests are excluded" in caplog.text


def test_problem_with_every_test_excluded_is_not_judgeable(run_evaluation, user_packages):
    path = user_packages / "7_A/suite.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tests": []}))
    problem = replace(MAXIMUM_PROBLEM, public_tests=(), private_tests=(Test("1\n0\n", "1\n"),))
    _, [result] = run_evaluation(problem, "pass", checkers=user_packages)
    assert result["detail"] == "not judgeable: the problem has no tests"


def test_text_tests_count_as_hidden_tests(run_evaluation, tmp_path):
    for number in range(5):
        write_user_file(tmp_path, f"tests/{number}.in", f"1\n1 {number + 1}\n0\n")
        checkers = write_user_file(tmp_path, f"tests/{number}.ans", f"{number + 2}\n")
    summary, _ = run_evaluation(BANKNOTES, SOLVE_BANKNOTES, checkers=checkers, suite="published")
    assert summary.problems[0].weak_tests is None


def test_unwritable_cache_names_its_variable(run_evaluation, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path / "file/cache"))
    with pytest.raises(OSError, match="set CODECONTESTS_CACHE to a writable directory"):
        run_evaluation(BANKNOTES, SOLVE_BANKNOTES)


def test_user_package_judges_with_digests(list_verdicts, user_packages):
    assert list_verdicts(MAXIMUM_PROBLEM, *MAXIMUM_SAMPLES, checkers=user_packages) == (
        MAXIMUM_VERDICTS
    )


def test_changed_generator_is_a_judge_error(run_evaluation, user_packages, tmp_path, monkeypatch):
    generator = user_packages / "7_A/generator.py"
    generator.write_text(generator.read_text().replace("-9, 8", "-8, 8"))
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path / "empty-cache"))
    _, [result] = run_evaluation(MAXIMUM_PROBLEM, LAST_MAXIMUM, checkers=user_packages)
    assert (result["verdict"], result["passed"]) == ("judge_error", None)
    assert "does not reproduce test maximum/0" in result["detail"]


def test_damaged_cached_input_is_generated_again(list_verdicts, tmp_path, monkeypatch):
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path / "cache"))
    assert list_verdicts(BANKNOTES, SOLVE_BANKNOTES) == ["accepted"]
    cached_inputs = list((tmp_path / "cache/tests").iterdir())
    for path in cached_inputs:
        path.write_text("9\n")
    assert cached_inputs
    assert list_verdicts(BANKNOTES, SOLVE_BANKNOTES + "\npass") == ["accepted"]


def test_changed_checker_requires_a_rebuild(run_evaluation, user_packages):
    checker = user_packages / "7_A/checker.py"
    checker.write_text(checker.read_text().replace("yield array", "yield -array"))
    with pytest.raises(InputError, match="checker has changed"):
        run_evaluation(MAXIMUM_PROBLEM, LAST_MAXIMUM, checkers=user_packages)


@pytest.mark.parametrize(("suite", "expected"), [("verified", False), ("published", True)])
def test_every_interface_takes_the_suite(banknotes_dataset, tmp_path, suite, expected):
    with Grader(banknotes_dataset, workers=1, suite=suite) as grader:
        assert grader.grade(MISSES_ONE_NOTE, "1606_C").passed is expected
        assert grader.grade(MISSES_ONE_NOTE, BANKNOTES).passed is expected
    reward = Reward(problems=banknotes_dataset, workers=1, suite=suite)
    assert reward.compute_scores([MISSES_ONE_NOTE], ["1606_C"]) == [float(expected)]
    (tmp_path / "wrong.py").write_text(MISSES_ONE_NOTE)
    judged = judge_file(tmp_path / "wrong.py", banknotes_dataset, "1606_C", suite=suite)
    assert (judged.judgement.passed, judged.suite) == (expected, suite)
    result = audit(banknotes_dataset, tmp_path / "audit", AuditSettings(workers=1, suite=suite))
    assert (result.after.rates.incorrect_accepted.count, result.suite) == (expected, suite)


def test_exported_row_names_the_bundled_package(banknotes_dataset, tmp_path):
    export(banknotes_dataset, tmp_path / "rows.jsonl")
    truth = json.loads((tmp_path / "rows.jsonl").read_text())["ground_truth"]
    fields = json.loads(truth)
    assert (fields["package"]["name"], len(fields["inputs"])) == ("1606_C", 1)
    assert Reward(workers=1).compute_scores(BANKNOTES_SAMPLES, [truth] * 2) == [1, 0]


def test_exported_row_holds_the_users_package(maximum_dataset, user_packages, tmp_path):
    export(maximum_dataset, tmp_path / "rows.jsonl", checkers=user_packages)
    truth = json.loads((tmp_path / "rows.jsonl").read_text())["ground_truth"]
    assert "sha256:" not in "".join(json.loads(truth)["outputs"])
    assert Reward(workers=1).compute_scores(MAXIMUM_SAMPLES, [truth] * 3) == [1, 0, 0]


def test_exported_dataset_needs_no_package(list_verdicts, maximum_dataset, user_packages, tmp_path):
    export(maximum_dataset, tmp_path / "plain", "dataset", checkers=user_packages)
    [problem] = load_problems(tmp_path / "plain")
    assert [test.method for test in problem.generated_tests] == ["package"] * 2
    assert list_verdicts(problem, *MAXIMUM_SAMPLES, suite="published") == MAXIMUM_VERDICTS

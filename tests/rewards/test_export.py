import json

import pyarrow.parquet as pq
import pytest

from codecontests import InputError, compute_score, export, load_problems, suite_for
from codecontests.formats.dataset import write_problems
from codecontests.rewards.ground_truth import read_ground_truth


def test_command_writes_verl_rows_and_reports_exclusions(cli, training_problems, tmp_path):
    output_path = tmp_path / "new" / "rows.parquet"
    result = cli("export", training_problems, "--out", output_path, "--format", "verl")
    assert "Wrote 4 rows" in result.stdout
    assert "Left out 1: the problem has several answers" in result.stdout
    assert "Left out 1: the problem is interactive" in result.stdout
    row = pq.read_table(output_path).to_pylist()[0]
    assert row["prompt"][0]["content"].startswith("Double it.\n\nSolve this problem in Python 3.")
    assert row["extra_info"] == {"split": "test", "index": 0, "task_id": "1_A. Double"}
    truth = row["reward_model"]["ground_truth"]
    assert json.loads(truth)["inputs"] == ["0\n", "2\n", "3\n", "4\n"]
    assert compute_score(row["data_source"], "print(2 * int(input()))", truth) == 1.0


def test_jsonl_export_with_language_and_several_answers(training_problems, tmp_path):
    output_path = tmp_path / "rows.jsonl"
    assert (
        export(training_problems, output_path, language="C++", several_answers=True).row_count == 5
    )
    row = json.loads(output_path.read_text().splitlines()[0])
    assert "in C++." in row["prompt"][0]["content"]
    assert read_ground_truth(row["ground_truth"]).language == "cpp"


def test_default_split_is_train(training_problems, tmp_path):
    (tmp_path / "data").mkdir()
    first, second, *_ = load_problems(training_problems)
    write_problems([first], tmp_path / "data/test-0.parquet")
    write_problems([second], tmp_path / "data/train-0.parquet")
    for split, problem in ((None, second), ("test", first)):
        export(tmp_path, tmp_path / "rows.jsonl", split=split)
        assert json.loads((tmp_path / "rows.jsonl").read_text())["task_id"] == problem.name


def test_failed_export_preserves_existing_file(training_problems, tmp_path):
    output_path, broken = tmp_path / "rows.parquet", tmp_path / "broken.jsonl"
    output_path.write_text("old")
    broken.write_text(training_problems.read_text() + '{"name": "x", "public_tests": 5}\n')
    with pytest.raises(InputError, match="line 7"):
        export(broken, output_path)
    broken.write_text('{"name": "x", "public_tests": []}\n')
    with pytest.raises(InputError, match="no problem to train on; 1 left out"):
        export(broken, output_path)
    assert output_path.read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {output_path.name, broken.name}


def test_invalid_output_paths_are_rejected(training_problems, tmp_path):
    with pytest.raises(InputError, match="would overwrite"):
        export(training_problems, training_problems)
    with pytest.raises(InputError, match="parquet or"):
        export(training_problems, tmp_path / "rows.csv")


def test_export_preserves_corpus_suites(corpus, tmp_path):
    problems, output_path = corpus / "contests" / "problems.parquet", tmp_path / "rows.parquet"
    exported = export(problems, output_path, several_answers=True, suite="published")
    truths = {row["task_id"]: row["ground_truth"] for row in pq.read_table(output_path).to_pylist()}
    assert exported.row_count == len(truths) > 75
    for problem in load_problems(problems, names=truths):
        ground_truth, suite = read_ground_truth(truths[problem.name]), suite_for(problem)
        assert (ground_truth.limits, ground_truth.problem.comparison) == (
            suite.limits,
            suite.comparison,
        )
        assert [(test.input, test.output) for test in ground_truth.problem.tests] == [
            (test.input, test.output) for test in suite.tests
        ]

import json

import pytest

from codecontests.formats.dataset import load_problems


def test_demo_produces_documented_score(cli, tmp_path):
    completed_process = cli("demo", cwd=tmp_path)
    assert completed_process.returncode == 0, completed_process.stderr
    output_directory = tmp_path / "out/demo"
    assert json.loads((output_directory / "scores/summary.json").read_text())["metrics"]["pass@1"][
        "value"
    ] == pytest.approx(0.5)
    results = [
        json.loads(line)
        for line in (output_directory / "scores/results.jsonl").read_text().splitlines()
    ]
    hidden_test_verdicts = [
        result["verdict"]
        for result in results
        if result["passed_examples"] and not result["passed"]
    ]
    assert hidden_test_verdicts == ["wrong_answer"] * 3 + ["time_limit"]
    assert [
        bool(problem.generated_tests) for problem in load_problems(output_directory / "dataset")
    ] == [True] * 3
    assert (output_directory / "audit/audit.html").exists()

import json
from dataclasses import replace

import pytest

from codecontests.formats.dataset import load_problems, write_problems


@pytest.fixture
def dataset(largest, tmp_path):
    (tmp_path / "in/data").mkdir(parents=True)
    without_solutions = replace(largest, name="2_A", solutions=(), incorrect_solutions=())
    write_problems([largest], tmp_path / "in/data/valid-0.parquet")
    write_problems([without_solutions], tmp_path / "in/data/train-0.parquet")
    return tmp_path / "in"


def test_edited_input_model_is_used_by_strengthen_before_audit(cli, dataset, tmp_path):
    models, out = tmp_path / "models", tmp_path / "out"
    models.mkdir()
    model_text = cli("inputs", "1_A", "--problems", dataset, "--split", "valid").stdout
    (models / "1_A.txt").write_text(model_text.replace("-1000", "-7"), "utf-8-sig", newline="\r\n")
    process = cli("strengthen", dataset, "--out", out, "--tests", 12, "--input-models", models)
    assert process.returncode == 0, process.stderr
    (problem,) = load_problems(out, "valid")
    assert len(problem.generated_tests) == 12
    assert min(int(token) for test in problem.tests for token in test.input.split()) == -7
    assert [p.name for p in load_problems(out, "train")] == ["2_A"]

    process = cli("audit", out, "--split", "valid", "--out", tmp_path / "audit")
    assert "Correct rejected" in process.stdout, process.stderr
    summary = json.loads((tmp_path / "audit/audit.json").read_text())
    assert (summary["counts"]["held_out"], summary["counts"]["made_tests"]) == (1, 4)


def test_invalid_arguments_are_reported(cli, dataset, tmp_path):
    (tmp_path / "1_A.txt").write_text("line n: int 1..5\nlime a\n")
    for arguments, cause in (
        (("--out", dataset), "would overwrite"),
        (("--out", tmp_path / "out", "--input-models", tmp_path), "1_A.txt: "),
    ):
        process = cli("strengthen", dataset, *arguments)
        assert process.returncode == 2
        assert cause in process.stderr


def test_empty_chat_replies_fall_back_to_mutation(cli, endpoint, largest, tmp_path):
    server, out = endpoint(lambda request: ""), tmp_path / "out"
    write_problems([replace(largest, input_model="")], tmp_path / "d")
    chat = ("--model", "scripted", "--base-url", server.url)
    process = cli("strengthen", tmp_path / "d", "--out", out, "--tests", 4, *chat)
    assert process.returncode == 0, process.stderr
    assert len(server.requests) == 6
    assert len(next(load_problems(out)).generated_tests) == 4
    assert server.url not in (out / "manifest.json").read_text()

import json
import subprocess
import sys
from pathlib import Path

import pytest

from codecontests import InputError, n_at_k, score


@pytest.fixture
def write_table(tmp_path):
    def write_table(name, *rows, header="task_id,samples,pass_examples,correct"):
        (tmp_path / name).write_text("\n".join([header, *rows]))
        return tmp_path / name

    return write_table


def test_count_table_is_scored(write_table):
    counts = write_table("a.csv", 'x,"1,000",200,5', "y,100,0,0", "z,0,0,0", "Total,1100,200,5")
    (scores,) = score(counts).runs.values()
    assert list(scores.metrics) == ["pass@1", "pass@10", "pass@100", "10@100"]
    assert scores.metrics["10@100"].value == pytest.approx(n_at_k(10, 100, 1000, 200, 5) / 3)
    assert scores.attempted["pass@1"].value == pytest.approx(0.0025)


def test_runs_are_paired_by_problem_whatever_their_order(write_table, cli):
    a = write_table("a.csv", *(f"p{index},100,100,{index + 10}" for index in range(80)))
    b = write_table("b.csv", *(f"p{index},100,100,{index}" for index in reversed(range(80))))
    output = json.loads(cli("score", a, b, "-k", "1", "--json").stdout)
    difference = output["differences"][f"{a} - {b}"]["pass@1"]
    assert difference["value"] == pytest.approx(0.1)
    assert 0.05 < difference["low"] < difference["high"] < 0.15


def test_run_directory_is_scored_without_importing_pyarrow():
    run = Path(__file__).parents[1] / "compatibility/fixtures/0.2.0/run"
    code = "import sys, codecontests; codecontests.score('.'); assert 'pyarrow' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=run, check=True)


def test_an_ensemble_pools_samples(write_table):
    a, b = write_table("a.csv", "x,5,2,1", "y,5,0,0"), write_table("b.csv", "x,5,0,0", "y,5,1,1")
    assert score(a, b, k=[10], ensemble=True).runs["ensemble"].metrics["pass@10"].value == 1


def test_models_in_one_table(write_table):
    header = "model,task_id,samples,correct"
    comparison = score(write_table("a.csv", "m,x,10,2", "n,x,10,4", header=header), models=True)
    assert list(comparison.runs) == ["m", "n"]
    assert comparison.over_models["pass@1"].value == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (["x,5,2,3"], {}, "line 2: expected correct <= pass_examples"),
        (["x,1.000,2,1"], {}, "line 2: 'samples' is 1.000, where the point could"),
        (["x,5,,1"], {}, "'pass_examples' is missing"),
        (["x,5,2,1", "x,5,2,1"], {}, "line 3: 'x' has a row already"),
        (["x,5,2,1"], {"k": [6]}, "k = 6 exceeds the 5 samples of 'x'"),
    ],
)
def test_invalid_table_is_rejected(write_table, rows, options, message):
    with pytest.raises(InputError, match=message):
        score(write_table("a.csv", *rows), **options)


def test_runs_on_different_problems_are_refused(write_table):
    with pytest.raises(InputError, match="'y' is in only one"):
        score(write_table("a.csv", "x,1,1,1"), write_table("b.csv", "x,1,1,1", "y,1,1,1"))


def test_n_at_k_needs_the_examples(write_table):
    with pytest.raises(InputError, match="needs a 'pass_examples' column"):
        score(write_table("a.csv", "x,20,1", header="task_id,samples,correct"), n=[10])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("results.jsonl", "", "unfinished"),
        ("summary.json", '{"format_version": 3}', "upgrade codecontests"),
        ("summary.json", "[", "not the summary of a run"),
    ],
)
def test_invalid_run_directory_is_rejected(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        score(tmp_path)


def test_problem_skipped_by_one_run_gives_warning(write_table):
    a, b = write_table("a.csv", "x,5,2,1", "y,5,1,1"), write_table("b.csv", "x,5,2,1", "y,0,0,0")
    assert score(a, b).cautions == ["Problems with judged samples in only some of the runs: 1."]
    assert not score(a, a).cautions


def test_model_mean_requires_two_runs(write_table):
    with pytest.raises(InputError, match="two or more models"):
        score(write_table("a.csv", "x,5,2,1"), models=True)


def test_more_submissions_than_samples_submits_them_all(write_table):
    (scores,) = score(write_table("a.csv", "x,5,2,1"), k=[1, 4], n=[10]).runs.values()
    assert list(scores.metrics) == ["pass@1", "pass@4", "10@4"]
    assert scores.metrics["10@4"].value == pytest.approx(0.8)

import json
import os

import pytest

from codecontests import AnalysisSettings, InputError, Problem, Solution, Test, analyze, evaluate
from codecontests.formats.dataset import write_problems
from judge import Language

COPIED = "print(sum(map(int, input().split())))  # <b>\n"
WITH_DEAD_CODE = "import os\nprint(0)\n"


@pytest.fixture
def files(tmp_path):
    def make_problem(name, **solutions):
        return Problem(name, "Add.", (Test("1 2", "3"),), (Test("2 2", "4"),), **solutions)

    (tmp_path / "set/data").mkdir(parents=True)
    human = Solution("x, y = input().split()\nprint(int(x) + int(y))", Language.PYTHON3)
    training_solution = Solution(COPIED.replace(" ", ""), Language.PYTHON3)
    test_problems = [make_problem("a", solutions=(human,)), make_problem("b")]
    write_problems(test_problems, tmp_path / "set/data/test-0.parquet")
    write_problems(
        [make_problem("t", incorrect_solutions=(training_solution,))],
        tmp_path / "set/data/train-0.parquet",
    )
    rows = (
        {"task_id": "a", "completion": code} for code in (COPIED, "", WITH_DEAD_CODE, "print((")
    )
    (tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "samples.jsonl", tmp_path / "set", tmp_path / "out"


def test_model_and_human_programs_are_reported_separately(files):
    analysis = analyze(*files)
    assert analysis.copying["python3: model"].longest == len(COPIED.replace(" ", "").strip())
    assert analysis.copying["python3: human"].longest == len("input().split()")
    assert analysis.dead_code["python3: model"].share.value == 0.25
    assert analysis.dead_code["python3: human"].share.value == 0
    assert analysis.well_formed["python3"].share.value == pytest.approx(2 / 3)
    rows = [json.loads(line) for line in (files[2] / "analysis.jsonl").read_text().splitlines()]
    assert [(row["number"], row["dead_lines"]) for row in rows[:2]] == [(1, []), (3, [1])]


def test_command_adds_analysis_to_run_report(files, cli):
    samples, problems, output_directory = files
    evaluate(*files)
    completed_process = cli(
        "analyze",
        samples,
        "--problems",
        problems,
        "--out",
        output_directory,
        "--alter",
        "no_examples",
    )
    assert completed_process.returncode == 0, completed_process.stderr
    analysis = json.loads((output_directory / "analysis.json").read_text())
    assert analysis["copying"]["python3: model, correct"]["mean_share"] == 1
    assert analysis["problems_passing_examples"]["value"] == 0.5
    page = (output_directory / "report.html").read_text()
    assert "pass@1" in page and "Dead code" in page
    assert "#&lt;b&gt;" in page and "<b>" not in page
    assert (output_directory / "no_examples/manifest.json").exists()


def test_verdicts_of_other_samples_are_rejected(files):
    samples, problems, output_directory = files
    evaluate(*files)
    moved = samples.with_name("moved.jsonl")
    moved.write_bytes(samples.read_bytes().replace(b"\n", b"\r\n"))
    assert analyze(moved, problems, output_directory).well_formed
    before = samples.stat()
    samples.write_text(samples.read_text().replace("print", "input"))
    os.utime(samples, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(InputError, match="other samples"):
        analyze(*files)


def test_summary_without_hash_is_matched_by_file_name_and_mtime(files):
    samples, problems, output_directory = files
    evaluate(*files)
    summary = json.loads((output_directory / "summary.json").read_text())
    del summary["samples_hash"]
    (output_directory / "summary.json").write_text(json.dumps(summary))
    assert analyze(*files).well_formed
    with pytest.raises(InputError, match="other samples"):
        analyze(samples.rename(samples.with_name("other.jsonl")), problems, output_directory)


def test_overlap_requires_separate_training_data(files):
    samples, problems, output_directory = files
    test_file = problems / "data/test-0.parquet"
    assert not analyze(samples, test_file, output_directory).copying
    assert "--train" in (output_directory / "report.html").read_text()
    with pytest.raises(InputError, match="match itself"):
        analyze(samples, test_file, output_directory, AnalysisSettings(train=test_file))
    write_problems([Problem("t")], problems / "data/train-0.parquet")
    with pytest.raises(InputError, match="no submissions"):
        analyze(*files)

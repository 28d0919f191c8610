import json
import signal
import subprocess
import sys
import time

import pytest

CORRECT = "print(int(input()) * 2)\n"
EVALUATE = ("evaluate", "samples.jsonl", "--problems", "problems.jsonl", "--out", "out")


@pytest.fixture
def directory(tmp_path):
    problem = {
        "name": "1_A. Double",
        "public_tests": [{"input": "2\n", "output": "4\n"}],
        "private_tests": [{"input": "3\n", "output": "6\n"}],
    }
    (tmp_path / "problems.jsonl").write_text(json.dumps(problem))
    return tmp_path


def write_samples(directory, *programs):
    lines = (json.dumps({"task_id": "1_A", "completion": program}) for program in programs)
    (directory / "samples.jsonl").write_text("\n".join(lines))


def test_evaluate_then_score_without_heavy_imports(cli, directory, monkeypatch):
    write_samples(directory, CORRECT, "print(4)")
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPROFILEIMPORTTIME", "1")
        completed_process = cli(*EVALUATE, cwd=directory)
    imported = {line.split("|")[-1].strip() for line in completed_process.stderr.splitlines()}
    assert "pyarrow" in imported
    assert not imported & {"apache_beam", "torch", "datasets", "pandas.core"}
    assert (completed_process.returncode, "50.0%" in completed_process.stdout) == (0, True)
    scored = json.loads(cli("score", "out", "--json", cwd=directory).stdout)
    summary = json.loads((directory / "out/summary.json").read_text())
    assert scored["runs"]["out"]["metrics"] == summary["metrics"]


def test_a_killed_run_resumes(cli, directory):
    random_output = "import os, time; time.sleep(0.1); print(os.urandom(8).hex())"
    write_samples(directory, *(f"{random_output} # {index}" for index in range(12)))
    results = directory / "out/results.jsonl"
    command = [sys.executable, "-m", "codecontests", *EVALUATE, "--workers", "1"]
    with subprocess.Popen(command, cwd=directory) as process:
        while process.poll() is None and not (results.exists() and results.stat().st_size):
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)
    finished = results.read_text().splitlines()
    assert 0 < len(finished) < 12
    assert cli(*EVALUATE, cwd=directory).returncode == 0
    resumed = results.read_text().splitlines()
    assert (len(resumed), resumed[: len(finished)]) == (12, finished)


@pytest.mark.parametrize(
    ("contents", "message"),
    [(None, "samples.jsonl: no such file"), ("\n{", "samples.jsonl, line 2: not JSON")],
)
def test_bad_input_is_one_line(cli, directory, contents, message):
    if contents:
        (directory / "samples.jsonl").write_text(contents)
    completed_process = cli(*EVALUATE, cwd=directory)
    (line,) = completed_process.stderr.splitlines()
    assert (completed_process.returncode, message in line, (directory / "out").exists()) == (
        2,
        True,
        False,
    )


def test_a_missing_compiler_gives_no_score(cli, directory, monkeypatch):
    write_samples(directory, "#include <cstdio>\nint main() {}")
    monkeypatch.setenv("CODECONTESTS_CXX", str(directory / "absent"))
    completed_process = cli(*EVALUATE, cwd=directory)
    (line,) = completed_process.stderr.splitlines()
    assert (completed_process.returncode, "g++" in line, (directory / "out").exists()) == (
        3,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("source", "status", "last_line"),
    [(CORRECT, 0, "accepted on all 2 tests"), ("print(4)", 1, "wrong_answer on hidden test 1")],
)
def test_judge_prints_each_test_and_verdict(cli, directory, source, status, last_line):
    (directory / "a.py").write_text(source)
    completed_process = cli(
        "judge", "a.py", "--problems", "problems.jsonl", "--problem", "1A", cwd=directory
    )
    lines = completed_process.stdout.splitlines()
    assert (completed_process.returncode, len(lines), lines[-1].startswith(last_line)) == (
        status,
        3,
        True,
    )


def test_ctrl_c_is_one_line(directory):
    write_samples(directory, "import time; time.sleep(9)")
    command = [sys.executable, "-m", "codecontests", *EVALUATE]
    with subprocess.Popen(command, cwd=directory, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not (directory / "out/results.jsonl").exists():
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        last_line = process.communicate()[1].splitlines()[-1]
    assert (process.returncode, last_line.startswith("Interrupted. Run the same")) == (130, True)


def test_full_disk_error_names_file_and_rerun_finishes(cli, directory):
    write_samples(directory, CORRECT)
    (directory / "out").mkdir()
    (directory / "out/results.jsonl").symlink_to("/dev/full")
    completed_process = cli(*EVALUATE, cwd=directory)
    assert (
        completed_process.returncode,
        "out/results.jsonl: the disk is full" in completed_process.stderr,
    ) == (2, True)
    (directory / "out/results.jsonl").unlink()
    assert cli(*EVALUATE, cwd=directory).returncode == 0

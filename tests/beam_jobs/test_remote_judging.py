"""`evaluate` and `audit` on a Dask cluster give the results of a local run."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import codecontests
from beam_jobs.evaluate import evaluate
from beam_jobs.pipeline_run import RunnerOptions
from beam_jobs.remote_judging import open_judging_run, stage_value
from beam_jobs.shards import create_shard
from codecontests import AuditSettings, InputError, Problem, Solution, Test
from codecontests.authoring.builder import build_package
from codecontests.evaluation.remote_judging import PortableProblem
from codecontests.execution.verdict_cache import VerdictCache
from codecontests.formats.dataset import write_problems
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.prepared_problem import submit_sample
from judge import JudgeError, Language
from tests.beam_jobs.support import TIMEOUT_SECONDS, kill_busy_worker, start_cluster
from tests.package_fixtures import LAST_MAXIMUM, MAXIMUM_PROBLEM, SMALL_ARRAYS_ONLY

# The sleep keeps a task running for long enough to kill its worker.
CORRECT = "import time\nn = int(input())\ntime.sleep(0.3 * (n == 2))\nprint(n * 2)"
INCORRECT = ("print(4)", "print(-1)", "print(", "1 / 0")
RANDOM_OUTPUT = "import os; print(os.urandom(8).hex())"
DOUBLING_PROBLEMS = [
    Problem(
        f"{index}_A",
        public_tests=(Test("2\n", "4\n"),),
        private_tests=(Test(f"{index + 2}\n", f"{2 * index + 4}\n"),),
        solutions=tuple(Solution(f"{CORRECT} # {copy}", Language.PYTHON3) for copy in range(4)),
        incorrect_solutions=tuple(Solution(source, Language.PYTHON3) for source in INCORRECT),
    )
    for index in range(1, 5)
]
INTERACTIVE_PROBLEM = replace(DOUBLING_PROBLEMS[0], name="9_A", interactive=True)


def write_samples(path, samples):
    rows = ({"task_id": name, "completion": code, "language": "python3"} for name, code in samples)
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def read_results(directory):
    """Without the measurements, which differ between any two runs."""
    results = map(json.loads, (directory / "results.jsonl").read_text().splitlines())
    return [result | {"cpu_seconds": 0, "memory_bytes": 0} for result in results]


def format_flags(beam_flags):
    return [f"--beam={flag}" for flag in beam_flags]


@pytest.fixture
def dataset(tmp_path):
    problems = [*DOUBLING_PROBLEMS, MAXIMUM_PROBLEM, INTERACTIVE_PROBLEM]
    write_problems(problems, tmp_path / "all.parquet")
    return tmp_path / "all.parquet"


@pytest.fixture
def packages(package_directory, judge):
    """A built package, whose large input each worker must generate into its own cache."""
    assert build_package(package_directory, MAXIMUM_PROBLEM, judge).errors == []
    return package_directory.parent


@pytest.fixture
def samples(tmp_path):
    sources = [*(f"{CORRECT} # {copy}" for copy in range(6)), *INCORRECT, "print(4)", ""]
    pairs = [(problem.name, source) for source in sources for problem in DOUBLING_PROBLEMS]
    pairs += [("7_A", LAST_MAXIMUM), ("7_A", SMALL_ARRAYS_ONLY), ("9_A", CORRECT)]
    return write_samples(tmp_path / "samples.jsonl", pairs)


def test_evaluate_with_killed_worker_gives_local_results(
    samples, dataset, packages, tmp_path, monkeypatch
):
    settings = codecontests.Settings(workers=2, checkers=packages)
    expected = codecontests.evaluate(samples, dataset, tmp_path / "local", settings)
    assert expected.counts["passed"] == 25

    def reject_local_judging(judge, prepared, program):
        assert program is None or prepared.not_judgeable
        return submit_sample(judge, prepared, program)

    with start_cluster(tmp_path) as (flags, workers):
        options = RunnerOptions(beam_flags=flags, work=str(tmp_path / "shared"))
        arguments = samples, dataset, tmp_path / "remote", settings
        monkeypatch.setattr(
            "codecontests.evaluation.sample_jobs.submit_sample", reject_local_judging
        )
        future = ThreadPoolExecutor(1).submit(evaluate, *arguments, options=options)
        kill_busy_worker(workers, future, tmp_path / "shared", "*/judge")
        assert future.result(TIMEOUT_SECONDS) == expected
    assert read_results(tmp_path / "remote") == read_results(tmp_path / "local")
    assert not list((tmp_path / "shared").iterdir())
    # Every verdict is cached, so neither kind of run needs the cluster or judges a sample.
    assert evaluate(*arguments, options=options) == codecontests.evaluate(*arguments) == expected


def test_audit_with_killed_worker_gives_local_results(cli, samples, dataset, packages, tmp_path):
    settings = AuditSettings(samples=samples, stronger=dataset, workers=2, checkers=packages)
    codecontests.audit(dataset, tmp_path / "local", settings)
    arguments = ["audit", dataset, "--out", tmp_path / "remote", "--checkers", packages]
    arguments += ["--samples", samples, "--stronger", dataset]
    with start_cluster(tmp_path) as (flags, workers):
        future = ThreadPoolExecutor(1).submit(cli, *arguments, *format_flags(flags))
        kill_busy_worker(workers, future, tmp_path / "remote/.work", "*/audit")
        process = future.result(TIMEOUT_SECONDS)
    assert process.returncode == 0, process.stderr
    local, remote = ((tmp_path / name / "audit.json").read_text() for name in ("local", "remote"))
    assert remote == local


def test_job_fails_when_worker_has_another_toolchain(cli, samples, dataset, tmp_path):
    # This interpreter reports another version, as a different installation would.
    python = tmp_path / "python3"
    python.write_text(f'#!/bin/sh\n{sys.executable} "$@" | sed "s/CPython [0-9.]*/CPython 3.9.99/"')
    python.chmod(0o755)
    with start_cluster(tmp_path, [{"CODECONTESTS_PYTHON3": str(python)}]) as (flags, _):
        for command in (["evaluate", samples, "--problems", dataset], ["audit", dataset]):
            process = cli(*command, "--out", tmp_path / "out", *format_flags(flags))
            last_line = process.stderr.splitlines()[-1]
            assert process.returncode == 3, process.stderr
            assert last_line.startswith("error: toolchains differ: for python3, a worker on")
            assert "has 'CPython 3.9.99', but the job uses 'CPython 3." in last_line
    assert not [*tmp_path.glob("out/*.json"), *tmp_path.glob("out/.work/*/judge/*.zip")]


def test_interrupted_run_reuses_shards_and_deleted_cache_does_not(dataset, tmp_path, monkeypatch):
    samples = write_samples(tmp_path / "samples.jsonl", [("1_A", RANDOM_OUTPUT)] * 20)
    output_directory = tmp_path / "out"

    def get_detail():
        evaluate(
            samples,
            dataset,
            output_directory,
            codecontests.Settings(),
            options=RunnerOptions(workers=1),
        )
        (detail,) = {result["detail"] for result in read_results(output_directory)}
        return detail

    def interrupt_merge(cache, records):
        unmerged.extend(records)
        raise KeyboardInterrupt

    unmerged = []
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(VerdictCache, "merge_records", interrupt_merge)
        get_detail()
    ((_, record),) = unmerged
    assert get_detail() == record["detail"]
    (output_directory / "judged.sqlite").unlink()
    assert get_detail() != record["detail"]


def test_invalid_beam_flags_are_rejected_before_output_is_written(cli, dataset, tmp_path):
    process = cli("audit", dataset, "--out", tmp_path / "out", "--beam=--runner=DaskRunner")
    assert (process.returncode, (tmp_path / "out").exists()) == (2, False)
    assert "--dask_client_address" in process.stderr


def test_worker_rejects_suite_that_differs_from_drivers(judge):
    portable = PortableProblem(DOUBLING_PROBLEMS[0], SuiteOptions(), None, suite_key=b"\x01")
    with pytest.raises(JudgeError, match="on a worker, but 01 on the driver"):
        portable.prepare_suite(judge)


def test_worker_rejects_changed_or_missing_input(tmp_path):
    with open_judging_run(tmp_path, RunnerOptions(1), lambda *_: None) as run:
        staged = stage_value(run, "value")
        with create_shard(staged.member.shard_path) as shard:
            shard.add_member(b"other content")
        with pytest.raises(InputError, match="changed after the driver wrote it"):
            staged.load_value()
    with pytest.raises(InputError, match="name a shared one with --work"):
        staged.load_value()

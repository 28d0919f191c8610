import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import psutil
import pytest

from beam_jobs import build as build_module
from beam_jobs.build import build
from beam_jobs.pipeline_run import RunnerOptions
from codecontests.curation.leakage import LeakError
from codecontests.errors import InputError
from codecontests.formats.dataset import load_problems
from codecontests.formats.recipe import load_recipe
from codecontests.formats.schema import to_row
from codecontests.problem import Problem, Solution, Test
from judge import Language
from tests.beam_jobs.support import (
    TIMEOUT_SECONDS,
    kill_busy_worker,
    start_cluster,
    start_module,
    wait_until,
)

ONE_CORE = RunnerOptions(workers=1)


def create_problem(factor, year):
    """Its solutions sleep a little, so that a build can be interrupted."""
    date = year and datetime(year, 1, 1, tzinfo=UTC)
    tests = tuple(Test(f"{n}\n", f"{n * factor}\n") for n in range(11, 17))
    source = f"import time\nn = int(input())\ntime.sleep(0.4 * (n == 11))\nprint(n * {factor})"
    return Problem(
        f"times {factor}",
        f"Multiply by {factor}.",
        tests[:1],
        tests[1:],
        solutions=(Solution(source, Language.PYTHON3, date=date),),
        incorrect_solutions=(Solution("print('no')", Language.PYTHON3, date=date),),
        source="AIZU",
        date=date,
    )


PROBLEMS = [
    *(create_problem(factor, 2020) for factor in range(2, 8)),
    replace(create_problem(2, 2023), name="doubling"),
    create_problem(8, 2023),
    replace(create_problem(9, 2023), private_tests=(), solutions=()),
    create_problem(10, None),
]


def save_problems(path, problems):
    path.write_text(
        "".join(json.dumps(to_row(problem), default=str) + "\n" for problem in problems)
    )
    return str(path)


def read_published_files(output_directory):
    files = [
        *output_directory.glob("data/*"),
        output_directory / "dropped.jsonl",
        output_directory / "manifest.json",
        output_directory / "README.md",
    ]
    return {file.name: file.read_bytes() for file in files}


def list_clean_shards(output_directory):
    return list(output_directory.glob(".work/clean/*.zip"))


@pytest.fixture(scope="module")
def recipe_file(tmp_path_factory):
    directory = tmp_path_factory.mktemp("source")
    save_problems(directory / "problems.jsonl", PROBLEMS)
    with (directory / "problems.jsonl").open("a") as file:
        file.write("{a corrupt row\n")
    text = (
        'sources.dataset = "problems.jsonl"\ntests = {method = "paper", count = 3, solutions = 1}\n'
    )
    (directory / "recipe.toml").write_text(text)
    return directory / "recipe.toml"


@pytest.fixture(scope="module")
def built_directory(recipe_file, tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("built")
    build(load_recipe(recipe_file), output_directory, RunnerOptions(workers=2))
    return output_directory


def test_build_writes_splits_tests_and_drop_reasons(built_directory):
    train = list(load_problems(built_directory, "train"))
    assert [record.name for record in train] == [f"times {factor}" for factor in range(2, 8)]
    assert (train[0].aliases, len(train[0].solutions)) == (("doubling",), 1)
    assert [int(t.output) / int(t.input) for t in train[1].generated_tests] == [3, 3, 3]
    assert [record.name for record in load_problems(built_directory)] == ["times 8"]
    assert [record.name for record in load_problems(built_directory, "undated")] == ["times 10"]
    dropped = list(map(json.loads, (built_directory / "dropped.jsonl").read_text().splitlines()))
    reasons = {(record["problem"], record["reason"].partition(":")[0]) for record in dropped}
    assert reasons >= {
        ("doubling", "merged into a copy"),
        ("times 2", "later than the cut-off"),
        ("times 3", "passes no test"),
        ("times 9", "too few hidden or generated tests to score on"),
    }
    assert any("problems.jsonl" in record["name"] for record in dropped)


def test_card_has_table_1_and_loadable_recipe(built_directory, recipe_file, tmp_path):
    card = (built_directory / "README.md").read_text()
    assert "| train | 6 | 1.0 | 5.0 | 3.0 | 0 | 1.0 (100%) | 0 |" in card
    assert "CC BY 4.0" in card
    (tmp_path / "again.toml").write_text(re.search(r"```toml\n(.*?)```", card, re.DOTALL)[1])
    assert load_recipe(tmp_path / "again.toml").to_dict() == load_recipe(recipe_file).to_dict()


def test_datasets_library_loads_directory_with_labels(built_directory, tmp_path):
    code = (
        "import sys, datasets; splits = datasets.load_dataset(sys.argv[1]); test = splits['test'];"
        "print(*splits, test.features['source'].int2str(test[0]['source']))"
    )
    environment = os.environ | {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    output = subprocess.check_output([sys.executable, "-c", code, built_directory], env=environment)
    assert output == b"train test undated AIZU\n"


def test_killed_build_opens_no_port_leaves_no_worker_and_resumes(
    built_directory, recipe_file, tmp_path
):
    with start_module(
        "codecontests", "build", recipe_file, "--out", tmp_path, "--workers", 1
    ) as driver:
        wait_until(lambda: list_clean_shards(tmp_path) or driver.poll() is not None)
        assert driver.poll() is None
        workers = driver.children(recursive=True)
        for process in (driver, *workers):
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):  # a sandboxed program
                assert not process.net_connections()
        with pytest.raises(InputError, match="another command is writing"):
            build(load_recipe(recipe_file), tmp_path)
    psutil.wait_procs(workers, 30)
    assert not [worker for worker in workers if worker.is_running() and worker.status() != "zombie"]
    with pytest.raises(InputError, match="unfinished"):
        load_problems(tmp_path)
    finished_count = len(list_clean_shards(tmp_path))
    stages = build(load_recipe(recipe_file), tmp_path, ONE_CORE).stages
    assert [stage.reused_count for stage in stages if stage.name == "clean"] == [finished_count]
    assert read_published_files(tmp_path) == read_published_files(built_directory)


def test_new_problem_recomputes_only_its_own_shards(tmp_path):
    def run_build(problems):
        sources = {"dataset": save_problems(tmp_path / "problems.jsonl", problems)}
        stages = build(
            load_recipe(sources=sources, tests={"count": 0}), tmp_path / "out", ONE_CORE
        ).stages
        return {stage.name: stage.task_count - stage.reused_count for stage in stages}

    run_build(PROBLEMS[:2])
    recomputed_counts = run_build([create_problem(8, 2023), *PROBLEMS[:2]])
    assert [recomputed_counts[stage] for stage in ("merge", "clean", "write")] == [1, 1, 1]


def test_built_dataset_is_resplit_but_never_overwritten(built_directory, tmp_path):
    recipe = load_recipe(
        sources={"dataset": built_directory},
        splits={"train_until": "2019-12-31", "valid_until": "2020-01-01"},
        cleaning={"execute": False},
        tests={"count": 0},
    )
    with pytest.raises(InputError, match="would overwrite"):
        build(recipe, built_directory)
    assert list(build(recipe, tmp_path, ONE_CORE).manifest.splits) == ["valid", "test", "undated"]
    assert list(load_problems(tmp_path, "valid")) == list(load_problems(built_directory, "train"))


@pytest.mark.skipif(not shutil.which("clang-format"), reason="clang-format is not installed")
def test_only_training_problems_get_training_text(tmp_path):
    compact_source = (
        '#include <cstdio>\ntypedef int I;\nint main(){I n;scanf("%d",&n);printf("%d",n*2);}'
    )
    problems = [
        replace(problem, solutions=(Solution(compact_source, Language.CPP, date=problem.date),))
        for problem in (create_problem(2, 2020), create_problem(8, 2023))
    ]
    recipe = load_recipe(
        sources={"dataset": save_problems(tmp_path / "problems.jsonl", problems)},
        cleaning={"execute": False, "rewrite_cpp": True},
        tests={"count": 0},
    )
    build(recipe, tmp_path / "out", ONE_CORE)
    (train,), (test,) = (
        next(load_problems(tmp_path / "out", split)).solutions for split in ("train", "test")
    )
    assert (train.source, test.source, test.training_text) == (compact_source, compact_source, "")
    assert train.training_text.startswith("#include <bits/stdc++.h>\nint main() {\n  int n;\n")


def test_a_leak_fails_the_build(recipe_file, tmp_path, monkeypatch):
    assign_splits = build_module.assign_splits

    def plan_all_as_train(*arguments):
        placements, dropped = assign_splits(*arguments)
        return [replace(problem, split="train") for problem in placements], dropped

    monkeypatch.setattr(build_module, "assign_splits", plan_all_as_train)
    recipe = load_recipe(recipe_file, cleaning={"execute": False}, tests={"count": 0})
    with pytest.raises(LeakError, match="times 8 is in train"):
        build(recipe, tmp_path, ONE_CORE)
    assert not (tmp_path / "data").exists()


def test_invalid_input_prints_one_line_and_preserves_files(cli, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    (tmp_path / "empty").mkdir()
    for output_directory, message in (
        (tmp_path, "would be overwritten"),
        (tmp_path / "out", "found no"),
    ):
        result = cli("build", "--codenet", tmp_path / "empty", "--out", output_directory)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert message in result.stderr
    assert (tmp_path / "README.md").read_text() == "mine"
    (tmp_path / "bad.jsonl").write_text("{\n")
    with pytest.raises(InputError, match=r"bad\.jsonl: no problem could be read"):
        build(load_recipe(sources={"dataset": tmp_path / "bad.jsonl"}), tmp_path / "out", ONE_CORE)


def test_dask_cluster_with_killed_worker_writes_same_files(built_directory, recipe_file, tmp_path):
    output_directory = tmp_path / "out"
    with start_cluster(tmp_path) as (flags, workers):
        arguments = load_recipe(recipe_file), output_directory, RunnerOptions(1, flags)
        future = ThreadPoolExecutor(1).submit(build, *arguments)
        kill_busy_worker(workers, future, output_directory / ".work", "clean")
        future.result(TIMEOUT_SECONDS)
    assert read_published_files(output_directory) == read_published_files(built_directory)

import hashlib
import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pyarrow.parquet as pq
import pytest

from codecontests.errors import InputError
from codecontests.formats.dataset import (
    dataset_hash,
    list_problems,
    load_problems,
    to_table,
    write_problems,
)
from codecontests.formats.recipe import load_recipe
from codecontests.formats.schema import SCHEMA, VERSION_KEY, to_row
from codecontests.formats.task_ids import ProblemIndex
from codecontests.problem import GeneratedTest, Problem, Solution, Test
from codecontests.testgen import Settings
from judge import Case, Comparison, Language, Program

DATE = datetime(2020, 2, 3, 4, 5, tzinfo=UTC)
FULL_PROBLEM = Problem(
    "1_A. Ünïcode",
    "text\u2028",
    (Test("1\r\n", "2\0"),),
    generated_tests=(GeneratedTest("3", "4", "boundary", 30),),
    solutions=(Solution("a", Language.PYTHON2, "accepted", DATE, True), Solution("b", None)),
    incorrect_solutions=(Solution("c", Language.CPP, public_by=DATE, training_text="d"),),
    source="ATCODER",
    time_limit_seconds=1.5,
    date=DATE,
    aliases=("2_C",),
    comparison=Comparison(1e-6, Case.EXACT, relative=False),
    checker=Program("e", Language.CPP, headers=(("testlib.h", "f"),)),
)
PROBLEMS = [FULL_PROBLEM, Problem("bare")]


@pytest.fixture
def parquet(tmp_path):
    write_problems(PROBLEMS, tmp_path / "problems.parquet")
    return tmp_path / "problems.parquet"


def test_all_fields_round_trip_through_parquet_and_json_lines(parquet, tmp_path):
    lines = "".join(json.dumps(to_row(problem), default=str) + "\r\n\r\n" for problem in PROBLEMS)
    (tmp_path / "problems.jsonl").write_text(lines, "utf-8-sig")
    assert list(load_problems(parquet)) == PROBLEMS
    assert list(load_problems(tmp_path / "problems.jsonl")) == PROBLEMS


def test_rows_and_columns_can_be_selected(parquet):
    assert list(load_problems(parquet, names=["bare"])) == PROBLEMS[1:]
    without_solutions = replace(FULL_PROBLEM, solutions=(), incorrect_solutions=())
    assert next(load_problems(parquet, solutions=False)) == without_solutions
    assert [problem.aliases for problem in list_problems(parquet)] == [("2_C",), ()]
    assert dataset_hash(parquet) == hashlib.sha256(parquet.read_bytes()).hexdigest()


def test_published_columns_keep_their_types(corpus):
    published = pq.read_schema(corpus / "contests/problems.parquet")
    assert list(SCHEMA)[: len(published)] == list(published)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{a", "not JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="nested"),
        ('{"task_id": "a"}', "a problem needs 'name'"),
        ('{"name": "a", "public_tests": [{"input": "1"}]}', "'public_tests' lacks 'output'"),
        ('{"name": "a", "public_tests": {"input": ["1"], "output": []}}', "1 of 'input' but 0"),
        ('{"name": "a", "public_tests": [{"input": 1, "output": ""}]}', "expected str"),
        ('{"name": "a", "public_tests": [], "time_limit": -1}', "not a limit"),
    ],
)
def test_invalid_row_error_names_line(tmp_path, line, message):
    (tmp_path / "bad.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(InputError, match=f"bad.jsonl, line 2: .*{message}"):
        list(load_problems(tmp_path / "bad.jsonl"))


def test_invalid_files_and_directories_are_rejected(parquet, tmp_path):
    def assert_rejected(dataset, message, split=None):
        with pytest.raises(InputError, match=message):
            list(load_problems(dataset, split))

    assert_rejected(tmp_path / "absent", "no such file or directory")
    assert_rejected(tmp_path, "not a data set")
    (tmp_path / "data").mkdir()
    parquet.rename(tmp_path / "data/train-0.parquet")
    assert list(load_problems(tmp_path)) == PROBLEMS
    assert_rejected(tmp_path, "no split 'test'; choose one of: train", "test")
    (tmp_path / ".work").mkdir()
    assert_rejected(tmp_path, "unfinished")
    (tmp_path / "manifest.json").write_text('{"format_version": 2}')
    assert_rejected(tmp_path, "format 2.*upgrade")
    pq.write_table(to_table(PROBLEMS).replace_schema_metadata({VERSION_KEY: "2"}), parquet)
    assert_rejected(parquet, "format 2.*upgrade")
    parquet.write_bytes(parquet.read_bytes()[:-20])
    assert_rejected(parquet, "not a readable Parquet file")


def test_recipe_resolves_relative_paths_and_applies_overrides(tmp_path):
    path = tmp_path / "recipe.toml"
    path.write_text(
        'seed = 3\n[sources]\ncodenet = "net"\ndataset = ["a/b"]\n'
        "[splits]\ntrain_until = 2024-05-31\n[tests]\ncount = 9\nsolutions = 4\ncpu_seconds = 5\n"
    )
    recipe = load_recipe(path, seed=None, tests={"count": 7, "solutions": None})
    assert recipe.sources == {"codenet": [str(tmp_path / "net")], "dataset": ["a/b"]}
    assert recipe.generation == Settings(seed=3, tests=7, solutions=4, cpu_seconds=5)
    assert recipe.splits.cutoffs.valid_until == date(2024, 5, 31)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no source is named"),
        ("seed = ", "not UTF-8 TOML"),
        ("version = 2", "version 2 recipe"),
        ('sources.codnet = "x"', "unknown source 'codnet'"),
        ("tests.cuont = 1", "tests.cuont: unknown key"),
        ('splits.train_until = "14/07/2021"', "splits.train_until: .* is not a date"),
        ("splits.train_until = 0", "splits.train_until: '0' is not a date"),
        ("splits.valid_until = 2020-01-01", "valid_until is before train_until"),
    ],
)
def test_invalid_recipe_error_names_cause(tmp_path, text, message):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=f"recipe.toml.*{message}"):
        load_recipe(tmp_path / "recipe.toml")


def test_problems_load_by_index_across_files_and_row_groups(tmp_path):
    (tmp_path / "data").mkdir()
    problems = [Problem(str(number)) for number in range(300)]
    write_problems(problems[:150], tmp_path / "data/test-0.parquet")
    write_problems(problems[150:], tmp_path / "data/test-1.parquet")
    indices = [0, 15, 16, 63, 64, 149, 150, 230, 299]
    assert list(ProblemIndex(tmp_path).load_problems(indices)) == [
        (index, problems[index]) for index in indices
    ]

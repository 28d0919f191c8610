"""Every format that release 0.2.0 stored opens, through the names that its manual documents."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import codecontests
from codecontests.formats.dataset import dataset_hash, list_problems, write_problems
from codecontests.formats.recipe import load_recipe
from codecontests.testgen.inputs import parse_model
from judge import Case, Comparison, Language, Order, Test
from tests.compatibility import writers

pytestmark = pytest.mark.usefixtures("working_copy")


def read_rows(path):
    if Path(path).suffix == ".parquet":
        return pq.read_table(path).to_pylist()
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_dataset_problems_keep_their_values():
    addition, echo, half, larger = codecontests.load_problems("dataset", "train")

    assert (addition.name, addition.aliases) == ("1_A. Sum", ("2_C. Sum",))
    assert addition.description.startswith("Print the sum of two integers.")
    assert (addition.source, addition.difficulty) == ("CODEFORCES", 7)
    assert (addition.cf_contest_id, addition.cf_index, addition.cf_points) == (1, "A", 500)
    assert (addition.cf_rating, addition.cf_tags) == (800, ("math",))
    assert (addition.time_limit_seconds, addition.memory_limit_bytes) == (2, 2**28)
    assert addition.date == datetime(2020, 1, 2, 3, 4, 5, tzinfo=UTC)
    assert addition.input_model == "version 1\nline a: int 1..100; b: int 1..100\n"
    assert addition.public_tests == (Test("1 2\n", "3\n"),)
    assert addition.private_tests == (Test("5 5\n", "10\n"), Test("100 1\n", "101\n"))
    assert [(t.input, t.output, t.method, t.agreed) for t in addition.generated_tests] == [
        ("1 1\n", "2\n", "random:size<=8,powers", 3),
        ("72 1\n", "73\n", "mutation", 3),
        ("100 100\n", "200\n", "boundary:size<=1,top", 3),
        ("5 97\n", "102\n", "maximum:largest,primes", 3),
    ]
    assert [test.input for test in addition.invalid_tests] == ["0 500\n"]
    assert [solution.made_tests for solution in addition.solutions] == [True, True, True, False]
    assert [solution.verdict for solution in addition.incorrect_solutions] == ["wrong_answer"] * 2
    solution = addition.solutions[0]
    assert (solution.source, solution.language) == (writers.CORRECT_PROGRAM, Language.PYTHON3)
    assert solution.date == datetime(2020, 4, 1, tzinfo=UTC)

    assert echo.interactive
    assert echo.interactor.source.endswith("sys.exit(input() != word)\n")

    assert half.comparison == Comparison(0.01, Case.EXACT, Order.ANY_LINES, relative=False)
    assert (half.input_file, half.output_file) == ("in.txt", "out.txt")
    assert (half.is_description_translated, half.untranslated_description) == (True, "Die Hälfte.")
    assert (half.date, half.public_by) == (None, datetime(2019, 1, 1, tzinfo=UTC))

    assert larger.several_answers
    assert larger.checker.source.endswith("sys.exit(printed <= given)\n")


def test_dataset_keeps_its_listing_and_hash():
    assert [p.name for p in list_problems("dataset")] == ["1_A. Sum", "Echo", "Half", "Larger"]
    expected = "b5da715e0fff77e0a090235f0b8835c48e6b5e4681f1021214bc12a97e2e86fd"
    assert dataset_hash("dataset") == expected


def test_dataset_rows_survive_rewriting():
    write_problems(codecontests.load_problems("dataset"), Path("rewritten.parquet"))
    assert read_rows("rewritten.parquet") == read_rows("dataset/data/train-00000-of-00001.parquet")


def test_recipe_keeps_every_key():
    recipe = load_recipe(Path("inputs/recipe.toml"))
    assert (recipe.version, recipe.seed, recipe.exclude) == (1, 7, [])
    assert recipe.sources == {"dataset": ["inputs/problems.jsonl"]}
    splits, cleaning, tests = recipe.splits, recipe.cleaning, recipe.tests
    assert (splits.train_until, splits.valid_until) == (date(2021, 1, 31), date(2021, 6, 30))
    assert (splits.min_tests, splits.min_outputs) == (1, 1)
    assert (cleaning.execute, cleaning.max_submissions, cleaning.rewrite_cpp) == (True, 9, False)
    assert (tests.method, tests.count, tests.solutions, tests.incorrect) == ("model", 4, 3, 2)
    assert (tests.held_out, tests.megabytes, tests.cpu_seconds) == (0.3, 0.5, 60)


def test_recipe_in_manifest_equals_recipe_file():
    recorded = json.loads(Path("dataset/manifest.json").read_text())["origin"]["recipe"]
    assert load_recipe(**recorded) == load_recipe(Path("inputs/recipe.toml"))


def test_run_summary_keeps_its_values():
    summary = codecontests.read_summary("run")
    values = {name: score.value for name, score in summary.metrics.items()}
    assert values == {"pass@1": 0.25, "pass@2": 0.5, "1@1": 0.25, "1@2": 0.375}
    assert summary.attempted["pass@2"].value == 1
    assert summary.selection["1@2"]["clustered"].value == 0.375625
    assert summary.usage_per_sample == {"calls": 1, "prompt_tokens": 10, "completion_tokens": 5}
    assert (summary.counts["samples"], summary.verdicts["accepted"]) == (4, 2)
    assert (summary.dataset.name, summary.dataset.split) == ("inputs/problems.jsonl", "test")
    assert (summary.version, summary.toolchains) == ("0.2.0", {"python3": "CPython 3.14.8"})
    assert [(p.name, p.samples, p.pass_examples, p.correct) for p in summary.problems] == [
        ("1_A. Sum", 2, 2, 1),
        ("Larger", 2, 1, 1),
        ("Half", 0, 0, 0),
        ("Echo", 0, 0, 0),
    ]
    failure, clusters = summary.problems[0].failure, summary.problems[0].clusters
    assert (failure.line, failure.input, failure.expected, failure.actual) == (2, "5 5", "10", "3")
    assert [(c.behaviour, c.size, c.correct) for c in clusters] == [
        ("3bfd798c6756", 1, 1),
        ("9b40505f8ce1", 1, 0),
    ]


def test_run_is_rescored_with_the_same_values():
    scores = codecontests.score("run", k=[1, 2], n=[1]).runs["run"]
    values = {name: score.value for name, score in scores.metrics.items()}
    assert values == pytest.approx({"pass@1": 0.25, "pass@2": 0.5, "1@1": 0.25, "1@2": 0.375})


def test_evaluate_into_stored_run_keeps_verdicts_and_cache_rows():
    """Cache keys include the release and toolchain, so rows may be kept without being reused."""

    def read_cache():
        with closing(sqlite3.connect("run/judged.sqlite")) as database:
            return set(database.execute("SELECT key, record FROM done"))

    def read_verdicts():
        rows = read_rows("run/results.jsonl")
        return [(row["verdict"], row["passed"], row["failed_test"]) for row in rows]

    stored_rows, stored_verdicts = read_cache(), read_verdicts()
    assert len(stored_rows) == 7
    writers.write_run()
    assert read_cache() >= stored_rows
    assert read_verdicts() == stored_verdicts
    assert stored_verdicts == [
        ("accepted", True, None),
        ("wrong_answer", False, 1),
        ("accepted", True, None),
        ("compile_error", False, None),
    ]


# For the rows Sum, Larger (checker), Half (files, tolerance) and Echo (interactor).
CORRECT_PROGRAMS = [
    writers.CORRECT_PROGRAM,
    "print(int(input()) + 9)",
    "open('out.txt', 'w').write(str(int(open('in.txt').read()) / 2 + 0.001))",
    "print(input())",
]


@pytest.mark.parametrize("suffix", ["jsonl", "parquet"])
def test_exported_trl_rows_give_rewards(suffix):
    rows = read_rows(f"exported/trl.{suffix}")
    assert [row["task_id"] for row in rows] == ["1_A. Sum", "Larger", "Half", "Echo"]
    columns = {"ground_truth": [row["ground_truth"] for row in rows]}
    reward = codecontests.Reward(workers=1)
    assert reward(completions=CORRECT_PROGRAMS, **columns) == [1, 1, 1, 1]
    assert reward(completions=["print(0)"] * 4, **columns) == [0, 0, 0, 0]


@pytest.mark.parametrize("suffix", ["jsonl", "parquet"])
def test_exported_verl_rows_give_rewards(suffix):
    truths = [row["reward_model"]["ground_truth"] for row in read_rows(f"exported/verl.{suffix}")]
    rewards = codecontests.compute_score(
        solution_strs=CORRECT_PROGRAMS + ["print(0)"] * 4, ground_truths=truths * 2, workers=1
    )
    assert rewards == [1, 1, 1, 1, 0, 0, 0, 0]


def test_checkpoint_gives_the_same_greedy_sample():
    settings = codecontests.Sampling(
        problem=["1_A"], samples=1, temperature=0, max_tokens=8, device="cpu"
    )
    codecontests.sample("model", "inputs/problems.jsonl", "sampled.jsonl", settings)
    [row] = read_rows("sampled.jsonl")
    assert (row["completion"], row["tags"]) == ("1 b\ufffd them b\ufffd the", "math")


def test_interrupted_training_resumes_from_checkpoint():
    messages = []
    codecontests.train("dataset", "model", writers.TRAINING, messages.append)
    assert "Resuming after step 1 of 2" in messages
    first_step, second_step = read_rows("model/losses.jsonl")
    assert first_step["next_token"] == 6.136002063751221
    assert (second_step["step"], second_step["gold"]) == (2, True)


def test_transcript_replays_without_new_calls_or_program_runs(endpoint):
    """A changed prompt would need a call. A changed key of a program run would add a file."""
    stored_files = set(Path("solve/samples.transcript").rglob("*.json"))
    stored_rows = read_rows("solve/samples.jsonl")
    Path("solve/samples.jsonl").unlink()
    chat = codecontests.ChatSettings("scripted", endpoint(lambda request: "").url, max_calls=0)

    codecontests.solve("inputs/problems.jsonl", "solve/samples.jsonl", chat, writers.SOLVE_SETTINGS)

    assert len(stored_files) == 11
    assert set(Path("solve/samples.transcript").rglob("*.json")) == stored_files
    assert read_rows("solve/samples.jsonl") == stored_rows
    assert stored_rows[0]["completion"] == writers.CORRECT_PROGRAM


def test_inferred_input_model_validates_inputs():
    text = Path("input-models/inferred.txt").read_text()
    model = parse_model(text)
    assert (model.text, model.bounded, model.full) == (text, True, True)
    assert model.violation("100 1\n") is None
    assert "101" in model.violation("101 1\n")


def test_input_model_with_every_statement_validates_inputs():
    text = Path("input-models/notation.txt").read_text()
    model = parse_model(text)
    assert (model.text, model.bounded, model.full) == (text, False, False)
    assert list(model.unread) == ["It is guaranteed that the answer exists."]
    valid_input = "1\n2 2\n1 2\n2 1\nab\n1 2\n1 2\n4 5\nset 0.500\nask e4 12345678901234567890\n"
    assert model.violation(valid_input) is None
    assert "rearranged(b, a)" in model.violation(valid_input.replace("\n2 1\n", "\n2 2\n"))
    assert "apart(l, r, 1)" in model.violation(valid_input.replace("4 5", "2 5"))

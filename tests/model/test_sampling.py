"""From a data set to a score, on two problems small enough to learn in seconds."""

import json
from collections import Counter
from dataclasses import replace

import pytest
import torch

from codecontests import InputError, Sampling, Settings, Training, evaluate, sample, train
from codecontests.formats.dataset import write_problems
from codecontests.model import sampling

SETTINGS = Sampling(samples=6, max_tokens=40, batch=4, device="cpu")


def read_rows(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


@pytest.fixture(scope="module")
def model(toy_dataset, tmp_path_factory):
    settings = Training(steps=50, batch=4, without=["masked-loss"], device="cpu")
    return train(toy_dataset, tmp_path_factory.mktemp("model"), settings)


@pytest.fixture(scope="module")
def samples(model, toy_dataset, cli, tmp_path_factory):
    file = tmp_path_factory.mktemp("samples") / "samples.jsonl"
    completed_process = cli(
        "sample", model.parent, "--problems", toy_dataset, "-k", 20, "--out", file
    )
    assert completed_process.returncode == 0, completed_process.stderr
    return file


def test_trained_model_solves_problems_and_generates_clustering_inputs(
    samples, toy_dataset, tmp_path
):
    generator = train(
        toy_dataset, tmp_path / "generator", Training(task="inputs", steps=60, batch=4)
    )
    inputs = tmp_path / "inputs.jsonl"
    sample(generator, toy_dataset, inputs, replace(SETTINGS, temperature=0.5))
    is_training_input = [row["input"] in ("2 3\n", "4 5\n", "7 1\n") for row in read_rows(inputs)]
    assert sum(is_training_input) > len(is_training_input) / 2

    settings = Settings(k=[1, 20], n=[1], workers=1, cluster_inputs=inputs)
    evaluate(samples, toy_dataset, tmp_path / "run", settings)
    results = read_rows(tmp_path / "run" / "results.jsonl")
    assert {row["task_id"] for row in results if row["passed"]} == {"sum", "product"}
    summary = json.loads((tmp_path / "run" / "summary.json").read_text())
    assert summary["selection"]["1@20"]["clustered"]["value"] == pytest.approx(1)


def test_metadata_is_sampled_independently_of_problem(samples):
    sum_rows = [row for row in read_rows(samples) if row["task_id"] == "sum"]
    assert {row["tags"] for row in sum_rows} == {"math", "dp,math"}
    ratings = {row["rating"] for row in sum_rows}
    assert len(ratings) > 10 and ratings <= set(range(800, 3600, 100))


def test_per_prompt_samples_share_metadata(model, toy_dataset, tmp_path):
    settings = replace(
        SETTINGS, samples=60, per_prompt=3, max_tokens=1, batch=None, problem=["sum"]
    )
    sample(model, toy_dataset, tmp_path / "s.jsonl", replace(settings, languages=["cpp,python3"]))
    metadata = [
        (row["language"], row["rating"], row["tags"]) for row in read_rows(tmp_path / "s.jsonl")
    ]
    assert len(metadata) == 60 and metadata[0::3] == metadata[1::3] == metadata[2::3]
    assert (
        min(Counter(language for language, _, _ in metadata)[name] for name in ("cpp", "python3"))
        > 12
    )
    assert {row["finish_reason"] for row in read_rows(tmp_path / "s.jsonl")} == {"length"}


def test_rerun_resumes_and_output_is_independent_of_batch_size(model, toy_dataset, tmp_path):
    def interrupt(line):
        raise KeyboardInterrupt

    settings, lines = replace(SETTINGS, temperature=1.0), []
    with pytest.raises(KeyboardInterrupt):
        sample(model, toy_dataset, tmp_path / "a.jsonl", settings, interrupt)
    assert not (tmp_path / "a.jsonl").exists()
    sample(model, toy_dataset, tmp_path / "a.jsonl", settings, lines.append)
    assert lines[0].startswith("1/2 batches")

    sample(model, toy_dataset, tmp_path / "b.jsonl", replace(settings, batch=7))
    assert read_rows(tmp_path / "a.jsonl") == read_rows(tmp_path / "b.jsonl")
    assert len({row["completion"] for row in read_rows(tmp_path / "a.jsonl")}) > 6
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.jsonl", "b.jsonl"]


def test_smaller_batch_resumes_after_out_of_memory(model, toy_dataset, tmp_path, monkeypatch):
    batches, lines, original_generate = [], [], sampling.generate_tokens

    def fail_second_batch(*arguments):
        batches.append(arguments)
        if len(batches) == 2:
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.")
        return original_generate(*arguments)

    settings = replace(SETTINGS, temperature=1.0)
    monkeypatch.setattr(sampling, "generate_tokens", fail_second_batch)
    with pytest.raises(InputError, match=r"CUDA out of memory.*smaller --batch"):
        sample(model, toy_dataset, tmp_path / "a.jsonl", replace(settings, batch=5))
    sample(model, toy_dataset, tmp_path / "a.jsonl", replace(settings, batch=3), lines.append)
    assert lines[0].startswith("1/3 batches")
    sample(model, toy_dataset, tmp_path / "b.jsonl", settings)
    assert read_rows(tmp_path / "a.jsonl") == read_rows(tmp_path / "b.jsonl")


def test_invalid_arguments_raise_input_error(model, toy_dataset, toy_problems, tmp_path):
    with pytest.raises(InputError, match="unknown problem 'summ'"):
        sample(model, toy_dataset, tmp_path / "s.jsonl", replace(SETTINGS, problem=["summ"]))
    with pytest.raises(InputError, match="the model writes 256"):
        sample(model, toy_dataset, tmp_path / "s.jsonl", replace(SETTINGS, max_tokens=257))
    with pytest.raises(InputError, match="would be overwritten"):
        sample(model, toy_dataset, toy_dataset, SETTINGS)
    write_problems([replace(toy_problems[0], description="")], tmp_path / "blank.parquet")
    with pytest.raises(InputError, match="'sum' has no description"):
        sample(model, tmp_path / "blank.parquet", tmp_path / "s.jsonl", SETTINGS)
    write_problems([], tmp_path / "none.parquet")
    with pytest.raises(InputError, match="no problems"):
        sample(model, tmp_path / "none.parquet", tmp_path / "s.jsonl", SETTINGS)


def test_train_command_rejects_held_out_split(cli, toy_dataset, tmp_path):
    completed_process = cli("train", toy_dataset, "--split", "valid", "--out", tmp_path)
    assert completed_process.returncode == 2
    assert "'valid' is a held-out split" in completed_process.stderr

import json
import subprocess
import sys
from collections import Counter

import pytest

from codecontests import Problem, Solution, Test, evaluate, load_problems
from codecontests.errors import InputError
from codecontests.formats.dataset import find_split, list_splits, to_table, write_problems
from codecontests.model.corpus import read_corpus
from codecontests.model.leakage_check import load_training_problems
from codecontests.sources import list_source, read_reference
from judge import Language

datasets = pytest.importorskip("datasets")

PROBLEMS = [
    Problem(
        f"{number}_A. Print",
        "Print the number.",
        (Test("", f"{number}\n"),),
        solutions=(Solution(f"print({number})", Language.PYTHON3),),
    )
    for number in range(1, 4)
]


@pytest.fixture(autouse=True)
def isolate_datasets(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)


def create_dataset(problems=PROBLEMS, split=None):
    return datasets.Dataset(to_table(problems), split=split)


def test_dataset_object_round_trips_and_respects_selection():
    dataset = create_dataset()
    assert list(load_problems(dataset)) == PROBLEMS
    assert list(load_problems(dataset.select([2, 0]))) == [PROBLEMS[2], PROBLEMS[0]]
    assert list(load_problems(dataset.with_format("numpy"))) == PROBLEMS


def test_dataset_object_is_converted_once():
    dataset = create_dataset()
    [path] = find_split(dataset).files
    inode = path.stat().st_ino
    assert find_split(dataset).files[0].stat().st_ino == inode


def test_overwritten_saved_dataset_is_converted_again(tmp_path):
    for problems in (PROBLEMS, PROBLEMS[:1]):
        create_dataset(problems).save_to_disk(tmp_path / "saved")
        assert list(load_problems(tmp_path / "saved")) == problems


def test_saved_dataset_dict_has_splits(tmp_path):
    splits = {"train": create_dataset(PROBLEMS[:2]), "test": create_dataset(PROBLEMS[2:])}
    datasets.DatasetDict(splits).save_to_disk(saved := tmp_path / "saved")
    assert list_splits(saved) == ["train", "test"]
    assert list(load_problems(saved)) == PROBLEMS[2:]
    assert len(list((tmp_path / "cache").rglob("*.parquet"))) == 1
    assert list(read_corpus(saved, "train", Counter())) == ["print(1)", "print(2)"]
    with pytest.raises(InputError, match="no split 'valid'; choose one of: train, test"):
        find_split(saved, "valid")
    references = list_source("dataset", saved, tmp_path / "scratch").references
    problems = [problem for reference in references for problem in read_reference(reference)]
    assert sorted(problems, key=lambda problem: problem.name) == PROBLEMS


def test_saved_dataset_is_a_table_source(tmp_path):
    row = {"question": "Print 1.", "url": "https://codeforces.com/problemset/problem/7/B"}
    datasets.Dataset.from_list([row]).save_to_disk(tmp_path / "saved")
    [reference] = list_source("apps", tmp_path / "saved", tmp_path / "scratch").references
    assert [problem.name for problem in read_reference(reference)] == ["7_B"]


def test_evaluate_accepts_dataset_object(tmp_path):
    samples = tmp_path / "samples.jsonl"
    samples.write_text(json.dumps({"task_id": "2_A", "completion": "print(2)"}))
    summary = evaluate(samples, problems=create_dataset(), out=tmp_path / "run")
    assert summary.verdicts["accepted"] == 1
    assert list(load_problems(summary.dataset.name)) == PROBLEMS


def test_training_rejects_dataset_object_of_held_out_split():
    assert list(load_training_problems(create_dataset(split="train"), "train")) == PROBLEMS
    with pytest.raises(InputError, match="held-out split"):
        load_training_problems(create_dataset(split="test"), "train")


def test_invalid_datasets_are_rejected(tmp_path):
    with pytest.raises(InputError, match="got DatasetDict; pass one split"):
        load_problems(datasets.DatasetDict(test=create_dataset()))
    with pytest.raises(InputError, match="a problem needs 'name'"):
        list(load_problems(datasets.Dataset.from_dict({"text": ["a"]})))
    create_dataset().save_to_disk(tmp_path / "saved")
    next(tmp_path.glob("saved/*.arrow")).unlink()
    with pytest.raises(InputError, match="saved is not a readable saved data set"):
        load_problems(tmp_path / "saved")


def test_local_file_does_not_import_datasets(tmp_path):
    write_problems(PROBLEMS, tmp_path / "problems.parquet")
    code = """
import sys, codecontests.evaluation.runner
assert len(list(codecontests.load_problems("problems.parquet", names=["2_A. Print"]))) == 1
assert "datasets" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)

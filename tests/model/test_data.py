import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from codecontests.errors import InputError
from codecontests.formats.dataset import write_problems
from codecontests.model.batches import IGNORE_INDEX, mask_tokens, sample_example, split_at_pivot
from codecontests.model.corpus import read_corpus
from codecontests.model.leakage_check import load_training_problems
from codecontests.model.presets import PRESETS
from codecontests.model.prompts import PromptMetadata, format_solution_prompt
from codecontests.model.settings import Feature, Training
from codecontests.model.tasks import read_pairs
from codecontests.model.tokenized_dataset import TokenizedDataset, prepare_dataset
from codecontests.model.tokenizer import END, MASK, START, train_tokenizer
from codecontests.model.training_config import resolve_config
from judge import Language

TINY = PRESETS["tiny"].shape
CODE = "for i in range(10):\n    if i:\n        print(i)\n"


@pytest.fixture(scope="module")
def tokenizer():
    return train_tokenizer([CODE] * 20, 400)


@given(st.text() | st.text(" \t\r\n\u2581a"))
@example("  a  \r\n\t\0 \u2581\u2581 <s></s><unk><mask><0x41> \ufeff\ufffd \ufb01 \u2047 \n\n ")
def test_tokenizer_is_lossless(tokenizer, text):
    assert tokenizer.decode(tokenizer.encode(text)) == text


def test_tokenizer_compresses_training_text(tokenizer):
    assert len(tokenizer.encode(CODE)) < len(CODE) / 2


def test_tokenizer_handles_alphabet_larger_than_vocabulary():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 1500)))
    tokenizer = train_tokenizer([text, CODE], TINY.vocabulary)
    assert len(tokenizer) <= TINY.vocabulary
    assert tokenizer.decode(tokenizer.encode(text)) == text


def test_prompt_matches_paper_format():
    statement = "word " * 16 + "\r\n\r\nInput\n"
    metadata = PromptMetadata(Language.CPP, 3100, "binary search,math", correct=False)
    assert format_solution_prompt(statement, metadata, list(Feature)) == (
        "// RATING: 3100\n// TAGS: binary search,math\n// LANGUAGE IS cpp\n// INCORRECT SOLUTION\n"
        f"//{' word' * 15}\n// word\n//\n// Input\n\n\n"
    )
    assert (
        format_solution_prompt("Hi", PromptMetadata(Language.PYTHON3), [])
        == "# LANGUAGE IS python3\n# Hi\n\n\n"
    )


def test_corpus_applies_paper_filters(tmp_path):
    files = {
        "a.py": b"\xef\xbb\xbfx = 1\r\n",
        "b/again.rs": b"x=1",
        "edge.go": b"x" * 1000 + b"\n",
        "long.js": b"x" * 1001,
        "large.cpp": b"x\n" * 500_001,
        "binary.java": b"\xff\xfe",
        "notes.txt": b"prose",
        ".git/hook.py": b"hidden",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    dropped = Counter()
    assert list(read_corpus(tmp_path, "train", dropped)) == ["x = 1\n", "x" * 1000 + "\n"]
    assert dropped == Counter(
        ["duplicate", "a line over 1,000 characters", "over 1 MB", "not UTF-8"]
    )


def test_corpus_reads_tables(tmp_path, toy_dataset):
    pq.write_table(pa.table({"content": ["a", "b"]}), tmp_path / "0.parquet")
    (tmp_path / "1.jsonl").write_text('{"code": "c"}\n')
    assert list(read_corpus(tmp_path, "train", Counter())) == ["a", "b", "c"]
    assert len(list(read_corpus(toy_dataset, "train", Counter()))) == 3
    (tmp_path / "2.jsonl").write_text('{"path": "d.py"}\n')
    with pytest.raises(InputError, match=r"2\.jsonl, line 1: a source file needs text"):
        list(read_corpus(tmp_path, "train", Counter()))


def test_corpus_excludes_held_out_tables(tmp_path):
    (tmp_path / "validation").mkdir()
    for name in ("train-0.jsonl", "test-0.jsonl", "validation/0.jsonl"):
        (tmp_path / name).write_text(json.dumps({"content": name}))
    assert list(read_corpus(tmp_path, "train", Counter())) == ["train-0.jsonl"]
    for data, split in ((tmp_path / "test-0.jsonl", "train"), (tmp_path, "test")):
        with pytest.raises(InputError, match="held-out"):
            read_corpus(data, split, Counter())


def test_pivot_is_uniform():
    rng, file = np.random.default_rng(0), np.arange(10, 20)
    short_shape = replace(TINY, encoder_tokens=4, decoder_tokens=5)
    splits = [split_at_pivot(file, short_shape, rng) for _ in range(2000)]
    pivots = Counter(after[0] for _, after in splits)
    assert sorted(pivots) == list(file) and all(150 < count < 250 for count in pivots.values())
    sides = {after[0]: (list(before), list(after)) for before, after in splits}
    assert sides[11] == ([10], [11, 12, 13, 14, 15])
    assert sides[18] == ([15, 16, 17], [18, 19, END])


def test_masking_follows_bert():
    tokens = np.array([START, 500] * 20_000)
    masked, masked_labels = mask_tokens(tokens, 0.15, 1000, np.random.default_rng(0))
    is_selected = masked_labels != IGNORE_INDEX
    assert (masked[~is_selected] == tokens[~is_selected]).all()
    assert (masked_labels[is_selected] == 500).all()
    fractions = [
        is_selected[1::2].mean(),
        (masked[is_selected] == MASK).mean(),
        (masked[is_selected] == 500).mean(),
    ]
    assert fractions == pytest.approx([0.15, 0.8, 0.1], abs=0.015)


def decode_epoch(toy_dataset, directory, **settings):
    """Return (prompt, target text, whether any token is masked) for each example."""
    config = resolve_config(Training(**settings), None)
    shape = replace(TINY, encoder_tokens=200)
    prepare_dataset(
        directory,
        "key",
        lambda statistics: read_pairs(toy_dataset, "train", config, statistics),
        shape,
        None,
    )
    dataset = TokenizedDataset(directory)
    examples = [sample_example(dataset, index, config, shape) for index in range(len(dataset.rows))]

    def decode_tokens(tokens):
        return dataset.tokenizer.decode(tokens.tolist())

    return [
        (
            decode_tokens(
                np.where(
                    example.masked_labels == IGNORE_INDEX, example.source, example.masked_labels
                )
            ),
            decode_tokens(example.target),
            (example.masked_labels != IGNORE_INDEX).any(),
        )
        for example in examples
    ]


def test_incorrect_programs_are_targets_only_with_value_conditioning(toy_dataset, tmp_path):
    full = decode_epoch(toy_dataset, tmp_path / "a")
    assert sorted(("INCORRECT" in prompt, "a - b" in text) for prompt, text, _ in full) == (
        [(False, False)] * 2 + [(True, True)] * 2
    )
    assert any("# RATING: 1200\n# TAGS: dp,math\n" in prompt for prompt, _, _ in full)
    assert any(masked for _, _, masked in full)

    unconditioned = decode_epoch(toy_dataset, tmp_path / "b", without=["value-conditioning"])
    assert sorted(bool(text) for _, text, _ in unconditioned) == [False, False, True, True]

    baseline = decode_epoch(toy_dataset, tmp_path / "c", without=list(Feature))
    assert sorted((prompt, text[-7:], masked) for prompt, text, masked in baseline) == [
        ("# LANGUAGE IS python3\n# Add two numbers.\n\n\n", "a + b)\n", False),
        ("# LANGUAGE IS python3\n# Multiply them.\n\n\n", "a * b)\n", False),
    ]


def write_dataset(root, **splits):
    (root / "data").mkdir()
    for split, problems in splits.items():
        write_problems(problems, root / "data" / f"{split}-0.parquet")
    return root


@pytest.mark.parametrize("split", ["valid", "test"])
def test_held_out_splits_are_rejected(toy_problems, tmp_path, split):
    directory = write_dataset(tmp_path, train=toy_problems[:1], **{split: toy_problems[1:]})
    assert [problem.name for problem in load_training_problems(directory, "train")] == ["sum"]
    with pytest.raises(InputError, match="held-out"):
        load_training_problems(directory, split)
    with pytest.raises(InputError, match="held-out"):
        list(read_corpus(directory / "data" / f"{split}-0.parquet", "train", Counter()))


def test_test_problem_in_train_split_is_rejected(toy_problems, tmp_path):
    renamed = replace(toy_problems[1], name="times", aliases=("product",))
    directory = write_dataset(tmp_path, train=[renamed], test=toy_problems)
    with pytest.raises(InputError, match="'times' is in 'test' as well as 'train'"):
        load_training_problems(directory, "train")


@pytest.mark.parametrize(
    "late",
    [
        {"date": datetime(2021, 7, 15, tzinfo=UTC).isoformat()},
        {"cf_contest_id": 1575},
        {"name": "1575_A. Another Sorting Problem"},
    ],
)
def test_single_file_with_problem_after_cutoff_is_rejected(tmp_path, late):
    file = tmp_path / "train.jsonl"
    file.write_text(json.dumps({"name": "a", "public_tests": [], **late}))
    with pytest.raises(InputError, match="later than 2021-07-14"):
        load_training_problems(file, "train")


def test_published_test_problems_are_rejected(corpus):
    with pytest.raises(InputError, match="held out"):
        load_training_problems(corpus / "contests" / "problems.parquet", "train")

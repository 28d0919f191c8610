import json
import resource
import signal
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from codecontests import InputError, Training, train
from codecontests.file_io import lock_directory
from codecontests.formats.dataset import write_problems
from codecontests.model.checkpoint import Checkpoint

SETTINGS = Training(steps=6, batch=4, pre_gold_steps=4, save_every=2, device="cpu")


def read_losses(run):
    return [json.loads(line) for line in (run / "losses.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def reference_run(toy_dataset, tmp_path_factory):
    """The directory of an uninterrupted run."""
    return train(toy_dataset, tmp_path_factory.mktemp("whole"), SETTINGS).parent


def make_failing_logger(text):
    def log(line):
        if line.startswith(text):
            raise SystemError

    return log


def test_run_writes_loss_history_and_chart(reference_run):
    assert [row["gold"] for row in read_losses(reference_run)] == [False] * 4 + [True] * 2
    assert (
        read_losses(reference_run)[-1]["next_token"] < read_losses(reference_run)[0]["next_token"]
    )
    assert len(ElementTree.parse(reference_run / "losses.svg").findall("{*}polyline")) == 3


def test_resume_is_exact_after_interrupt_and_crash(toy_dataset, reference_run, tmp_path):
    def interrupt(line):
        if line.startswith("1/6"):
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        train(toy_dataset, tmp_path, SETTINGS, interrupt)
    assert Checkpoint(tmp_path).metadata.step == 1
    with pytest.raises(SystemError):
        train(toy_dataset, tmp_path, SETTINGS, make_failing_logger("6/6"))
    assert Checkpoint(tmp_path).metadata.step == 4

    train(toy_dataset, tmp_path, SETTINGS)
    for name in ("checkpoint.safetensors", "losses.jsonl"):
        assert (tmp_path / name).read_bytes() == (reference_run / name).read_bytes()


def test_full_disk_preserves_last_checkpoint(toy_dataset, tmp_path):
    with pytest.raises(SystemError):
        train(toy_dataset, tmp_path, SETTINGS, make_failing_logger("Saved step 2"))
    before = sorted(tmp_path.iterdir())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, limits[1]))
    try:
        with pytest.raises(OSError, match="cannot write"):
            train(toy_dataset, tmp_path, SETTINGS, lambda line: None)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Checkpoint(tmp_path).metadata.step == 2
    assert sorted(tmp_path.iterdir()) == before


def test_save_removes_stale_temporary_files_and_respects_umask(toy_dataset, tmp_path):
    (tmp_path / ".saving").mkdir()
    (tmp_path / ".saving" / ".tmpAbCdEf").write_text("half a checkpoint")
    file = train(toy_dataset, tmp_path, replace(SETTINGS, steps=1, pre_gold_steps=0))
    assert not (tmp_path / ".saving").exists()
    assert file.stat().st_mode == (tmp_path / "losses.jsonl").stat().st_mode


def test_problem_without_description_is_dropped(toy_problems, tmp_path):
    write_problems([replace(toy_problems[0], description="")], tmp_path / "blank.parquet")
    with pytest.raises(InputError, match="dropped 1: a problem with no description"):
        train(tmp_path / "blank.parquet", tmp_path / "run", SETTINGS)


def test_gradient_accumulation_preserves_losses(toy_dataset, reference_run, tmp_path):
    train(toy_dataset, tmp_path, replace(SETTINGS, micro_batch=3))
    for row, expected in zip(read_losses(tmp_path), read_losses(reference_run), strict=True):
        assert row == pytest.approx(expected, rel=1e-3)


def test_mixed_precision_keeps_float32_weights_and_similar_losses(
    toy_dataset, reference_run, tmp_path, device
):
    file = train(toy_dataset, tmp_path, replace(SETTINGS, precision="bfloat16", device=device.type))
    assert load_file(file)["network.head.weight"].dtype is torch.float32
    actual, expected = (
        [row["next_token"] for row in read_losses(run)] for run in (tmp_path, reference_run)
    )
    assert actual != expected
    assert actual == pytest.approx(expected, rel=0.02)


def test_fine_tuning_starts_from_pre_training(toy_dataset, tmp_path):
    (tmp_path / "code").mkdir()
    (tmp_path / "code" / "a.py").write_text("print(sum(map(int, input().split())))\n")
    pretrained = train(tmp_path / "code", tmp_path / "pre", replace(SETTINGS, task="pretrain"))
    assert all(row["value"] == 0 and not row["gold"] for row in read_losses(pretrained.parent))

    fine_tuned = train(
        toy_dataset, tmp_path / "tuned", replace(SETTINGS, init=str(pretrained), learning_rate=0.0)
    )
    before, after = load_file(pretrained), load_file(fine_tuned)
    for name in ("tokenizer", "network.decoder.0.feed_in.weight"):
        assert torch.equal(before[name], after[name])
    assert "value.head.weight" in after.keys() - before.keys()


def test_different_run_is_never_overwritten(toy_dataset, toy_problems, reference_run, tmp_path):
    with pytest.raises(InputError, match="holds a run with seed 0, not 1"):
        train(toy_dataset, reference_run, replace(SETTINGS, seed=1))
    write_problems(toy_problems[:1], tmp_path / "fewer.parquet")
    with pytest.raises(InputError, match="trained on other data"):
        train(tmp_path / "fewer.parquet", reference_run, SETTINGS)
    with (
        lock_directory(reference_run, ".training"),
        pytest.raises(InputError, match="another command is writing"),
    ):
        train(toy_dataset, reference_run, SETTINGS)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"without": ["glod"]}, "--without takes masked-loss, .* not 'glod'"),
        ({"preset": "2B"}, "--preset takes tiny"),
        ({"batch": 0}, "--batch must be 1 or more"),
        ({"pre_gold_steps": 6}, "leaves none of the 6 steps"),
        ({"split": "test"}, "held-out split"),
        ({"languages": ["java"]}, "nothing to train on; dropped 4: in another language"),
        ({"init": "nowhere"}, "no such checkpoint"),
        ({"shard": True}, "torchrun"),
        ({"device": "cuda:99"}, "no cuda:99"),
        ({"learning_rate": 1e30}, "diverged at step"),
    ],
)
def test_invalid_settings_raise_input_error(toy_dataset, tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        train(toy_dataset, tmp_path, replace(SETTINGS, **change))


def test_damaged_and_newer_checkpoints_are_rejected(reference_run, tmp_path):
    valid_path, invalid_path = (
        reference_run / "checkpoint.safetensors",
        tmp_path / "checkpoint.safetensors",
    )
    invalid_path.write_bytes(valid_path.read_bytes()[:-100])
    with pytest.raises(InputError, match="damaged"):
        Checkpoint(tmp_path)
    metadata = json.loads(safe_open(valid_path, "pt").metadata()["codecontests"])
    save_file({}, invalid_path, {"codecontests": json.dumps(metadata | {"format_version": 2})})
    with pytest.raises(InputError, match=r"checkpoint format 2.*upgrade"):
        Checkpoint(tmp_path)

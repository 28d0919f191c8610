"""Two CPU processes, in an environment that holds five packages and their own requirements."""

import json
import os
import socket
import subprocess
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
import torch
from packaging.requirements import Requirement
from safetensors.torch import load_file

import codecontests
from codecontests import Sampling, Training, sample, train
from codecontests.model.checkpoint import Checkpoint

SETTINGS = Training(steps=4, batch=4, pre_gold_steps=2, save_every=2, device="cpu")
OPTIONS = "--steps 4 --batch 4 --pre-gold-steps 2 --micro-batch 1 --device cpu"
COMMAND_SCRIPT = """
import importlib.util, sys, torch.distributed
from codecontests.model.__main__ import main

assert not any(map(importlib.util.find_spec, ["typer", "rich", "pydantic", "scipy"]))
torch.distributed.init_process_group("gloo")
for command in sys.argv[1:]:
    sys.argv[1:] = command.split()
    main()
torch.distributed.destroy_process_group()
"""


def collect_distributions(*names):
    distributions, pending = {}, list(names)
    while pending:
        if (name := pending.pop()) not in distributions:
            distributions[name] = distribution(name)
            requirements = map(Requirement, distributions[name].requires or ())
            pending += [
                n.name for n in requirements if not n.marker or n.marker.evaluate({"extra": ""})
            ]
    return distributions.values()


def create_minimal_environment(root):
    venv.create(root, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": root}))
    for package in collect_distributions(
        "torch", "sentencepiece", "safetensors", "numpy", "pyarrow"
    ):
        for top_level_name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site / top_level_name).exists():
                (site / top_level_name).symlink_to(package.locate_file(top_level_name))
    for name in ("codecontests", "judge"):
        (site / name).symlink_to(Path(codecontests.__file__).parents[1] / name)
    return root / "bin" / "python"


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def runs(toy_dataset, tmp_path_factory):
    """Train in one process, replicated, sharded, and sharded from one process's checkpoint."""

    def interrupt_after_save(line):
        if line.startswith("Saved"):
            raise KeyboardInterrupt

    root = tmp_path_factory.mktemp("runs")
    (root / "toys.parquet").symlink_to(toy_dataset)
    train(toy_dataset, root / "single", SETTINGS)
    with pytest.raises(KeyboardInterrupt):
        train(toy_dataset, root / "resumed", SETTINGS, interrupt_after_save)
    (root / "commands.py").write_text(COMMAND_SCRIPT)
    commands = [
        f"train toys.parquet --out replicated {OPTIONS}",
        f"train toys.parquet --out sharded --shard {OPTIONS}",
        f"train toys.parquet --out resumed --shard {OPTIONS}",
        "sample single --problems toys.parquet --out shared.jsonl --samples 3 --batch 2 "
        "--max-tokens 5 --device cpu",
    ]
    torchrun = [
        create_minimal_environment(root / "bare"),
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
    ]
    torchrun += ["--master-addr=127.0.0.1", f"--master-port={find_free_port()}"]
    completed_process = subprocess.run(
        [*torchrun, "commands.py", *commands],
        cwd=root,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert completed_process.returncode == 0, completed_process.stderr
    return root


@pytest.mark.parametrize("name", ["replicated", "sharded", "resumed"])
def test_distributed_training_matches_single_process(runs, name):
    assert Checkpoint(runs / name).metadata == Checkpoint(runs / "single").metadata
    actual, expected = (
        load_file(runs / run / "checkpoint.safetensors") for run in (name, "single")
    )
    torch.testing.assert_close(actual, expected, atol=2e-4, rtol=1e-3)
    lines = ((runs / run / "losses.jsonl").read_text().splitlines() for run in (name, "single"))
    for actual_line, expected_line in zip(*lines, strict=True):
        assert json.loads(actual_line) == pytest.approx(json.loads(expected_line), rel=1e-3)


def test_distributed_sampling_matches_single_process(runs, toy_dataset):
    settings = Sampling(samples=3, batch=2, max_tokens=5, device="cpu")
    sample(runs / "single", toy_dataset, runs / "single.jsonl", settings)
    assert (runs / "shared.jsonl").read_text() == (runs / "single.jsonl").read_text()

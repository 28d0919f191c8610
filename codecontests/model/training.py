"""`train`: prepare the data, start or resume, run the steps and save checkpoints."""

import json
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

import torch

from codecontests.errors import InputError
from codecontests.file_io import lock_directory
from codecontests.formats.dataset import Dataset, find_split, hash_file, resolve_dataset
from codecontests.model import loss_history
from codecontests.model.batches import sample_example
from codecontests.model.checkpoint import (
    CHECKPOINT_FILE,
    Checkpoint,
    CheckpointMetadata,
    write_checkpoint,
)
from codecontests.model.corpus import list_corpus_files
from codecontests.model.data_key import compute_data_key
from codecontests.model.distributed import (
    DistributedContext,
    init_distributed,
    translate_out_of_memory,
)
from codecontests.model.presets import PRESETS
from codecontests.model.progress import LogFunction, ProgressLogger, log_to_stderr
from codecontests.model.settings import Training, TrainingTask
from codecontests.model.tasks import read_pairs
from codecontests.model.tokenized_dataset import TokenizedDataset, describe_drops, prepare_dataset
from codecontests.model.trainer import Trainer
from codecontests.model.training_config import TrainingConfig, resolve_config

TOKENIZED_DIRECTORY = "tokenized"
_LOCK_FILE = ".training"
_OUT_OF_MEMORY_ADVICE = (
    "Run it again with a smaller --micro-batch, which gives the same weights, or with --shard on "
    "several GPUs. It resumes from the last checkpoint."
)


@dataclass(frozen=True, slots=True)
class _TrainingRun:
    directory: Path
    settings: Training
    config: TrainingConfig
    context: DistributedContext
    log: LogFunction


def train(
    data: Dataset,
    out: str | os.PathLike[str],
    settings: Training | None = None,
    report: LogFunction = log_to_stderr,
) -> Path:
    """Train into the directory `out`, resuming from its checkpoint. Return the checkpoint's path.

    SIGINT and SIGTERM are deferred until the current step is finished and saved.
    """
    settings, out = settings or Training(), Path(out)
    init = Checkpoint(settings.init) if settings.init else None
    config = resolve_config(settings, init.metadata.plan if init else None)
    with (
        init_distributed(settings.device, settings.precision) as context,
        translate_out_of_memory(_OUT_OF_MEMORY_ADVICE),
    ):
        if config.batch % context.world_size:
            raise InputError(
                f"--batch {config.batch} does not divide among {context.world_size} processes"
            )
        log = report if context.is_rank_zero else lambda line: None
        run = _TrainingRun(out, settings, config, context, log)
        with lock_directory(out, _LOCK_FILE) if context.is_rank_zero else nullcontext():
            resumed = Checkpoint(out) if (out / CHECKPOINT_FILE).exists() else None
            if context.is_rank_zero:
                _prepare_data(run, data, init, resumed)
            context.wait_for_ranks()
            _run_steps(run, TokenizedDataset(out / TOKENIZED_DIRECTORY), init, resumed)
    return out / CHECKPOINT_FILE


def _prepare_data(
    run: _TrainingRun, data: Dataset, init: Checkpoint | None, resumed: Checkpoint | None
) -> None:
    config, split = run.config, run.settings.split
    if resumed:
        _check_same_config(run, resumed.metadata.plan)
    run.log(f"Reading {resolve_dataset(data)}")
    files = (
        list_corpus_files(data, split)
        if config.task == TrainingTask.PRETRAIN
        else find_split(data, split).files
    )
    shape = init.metadata.shape if init else PRESETS[config.preset].shape
    init_metadata = init and asdict(init.metadata)
    key = compute_data_key(
        [*map(hash_file, files)],
        init_metadata,
        asdict(shape),
        config.task,
        config.features,
        config.languages,
    )
    if resumed and resumed.metadata.data.key != key:
        raise InputError(
            f"{run.directory} was trained on other data or another --init: choose another --out"
        )
    checkpoint = resumed or init
    read_data = partial(read_pairs, data, split, config)
    tokenizer = checkpoint.tokenizer if checkpoint else None
    prepare_dataset(run.directory / TOKENIZED_DIRECTORY, key, read_data, shape, tokenizer)
    loss_history.truncate_history(run.directory, resumed.metadata.step if resumed else 0)


def _check_same_config(run: _TrainingRun, saved_config: TrainingConfig) -> None:
    current = json.loads(json.dumps(asdict(run.config)))
    for name, saved_value in asdict(saved_config).items():
        if saved_value != current[name]:
            raise InputError(
                f"{run.directory} holds a run with {name} {saved_value}, not {current[name]}: "
                "repeat its options to resume it, or choose another --out, with --init to start "
                "from its weights"
            )


def _run_steps(
    run: _TrainingRun,
    dataset: TokenizedDataset,
    init: Checkpoint | None,
    resumed: Checkpoint | None,
) -> None:
    config, context, summary, checkpoint = run.config, run.context, dataset.summary, resumed or init
    preset, completed_steps = PRESETS[config.preset], resumed.metadata.step if resumed else 0
    shape = (
        checkpoint.metadata.shape
        if checkpoint
        else replace(preset.shape, vocabulary=len(dataset.tokenizer))
    )
    run.log(f"{summary.examples:,} examples{describe_drops(summary.dropped)}")
    trainer = Trainer(shape, config, context, checkpoint, shard=run.settings.shard)
    if resumed:
        trainer.restore_optimizer(resumed)
        run.log(f"Resuming after step {completed_steps:,} of {config.steps:,}")
    logger = ProgressLogger(run.log, completed_steps, config.steps, "tokens")
    with _defer_signals() as pending_signals:
        for step_index in range(completed_steps, config.steps):
            first_index = step_index * config.batch + context.rank
            example_indices = range(first_index, first_index + config.batch, context.world_size)
            batch = [sample_example(dataset, index, config, shape) for index in example_indices]
            metrics = trainer.train_step(
                step_index, batch, run.settings.micro_batch or preset.micro_batch
            )
            if context.is_rank_zero:
                loss_history.append_step(run.directory, metrics)
            logger.advance(metrics.step, metrics.tokens, f"steps, loss {metrics.next_token:.3f}")
            stop_signal = int(context.all_reduce(torch.tensor(max(pending_signals, default=0))))
            if (
                stop_signal
                or metrics.step == config.steps
                or metrics.step % run.settings.save_every == 0
            ):
                _save_checkpoint(
                    run, trainer, CheckpointMetadata(shape, config, summary, metrics.step), dataset
                )
            if stop_signal:
                pending_signals[:] = pending_signals or [signal.SIGTERM]
                break


def _save_checkpoint(
    run: _TrainingRun, trainer: Trainer, metadata: CheckpointMetadata, dataset: TokenizedDataset
) -> None:
    tensors = trainer.gather_state()
    if run.context.is_rank_zero:
        write_checkpoint(run.directory / CHECKPOINT_FILE, metadata, dataset.tokenizer, tensors)
        loss_history.write_chart(run.directory)
    run.context.wait_for_ranks()
    run.log(f"Saved step {metadata.step:,} in {run.directory / CHECKPOINT_FILE}")


@contextmanager
def _defer_signals() -> Iterator[list[int]]:
    """Collect SIGINT and SIGTERM, and raise the first of them on exit."""
    pending_signals: list[int] = []
    on_main_thread = threading.current_thread() is threading.main_thread()
    handlers = {
        signal_number: signal.signal(
            signal_number, lambda signal_number, frame: pending_signals.append(signal_number)
        )
        for signal_number in ((signal.SIGINT, signal.SIGTERM) if on_main_thread else ())
    }
    try:
        yield pending_signals
    finally:
        for signal_number, handler in handlers.items():
            signal.signal(signal_number, handler)
    if pending_signals:
        signal.raise_signal(pending_signals[0])

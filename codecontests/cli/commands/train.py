from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.errors import require_extra
from codecontests.model.presets import PRESETS
from codecontests.model.settings import Feature, Training, TrainingTask


def command(
    data: Annotated[str, Argument(help="A data set; for pretrain, also source files.")],
    out: Annotated[Path, Option(help="The directory for the checkpoint and the loss curves.")],
    task: Annotated[
        TrainingTask, Option(help="What the model learns to write.")
    ] = TrainingTask.SOLUTIONS,
    preset: Annotated[str | None, Option(help=f"{', '.join(PRESETS)}. Default: tiny.")] = None,
    init: Annotated[str | None, Option(metavar="RUN", help="Start from its weights.")] = None,
    split: Annotated[str, Option(help="Held-out splits are rejected.")] = "train",
    languages: Annotated[
        list[str] | None, Option(help="Such as python3,cpp. Default: all.")
    ] = None,
    without: Annotated[list[str] | None, Option(help=f"Any of {', '.join(Feature)}.")] = None,
    steps: Annotated[int | None, Option(help="Default: the preset's; a tenth with --init.")] = None,
    pre_gold_steps: Annotated[int | None, Option(help="How many of them precede GOLD.")] = None,
    batch: Annotated[int | None, Option(help="Examples a step, over all processes.")] = None,
    learning_rate: Annotated[float | None, Option(help="The peak; defaults like --steps.")] = None,
    seed: Annotated[int, Option(help="Seeds initial weights, order and masks.")] = 0,
    micro_batch: Annotated[int | None, Option(help="Examples in memory at once.")] = None,
    save_every: Annotated[int, Option(help="Steps between checkpoints.")] = Training().save_every,
    shard: Annotated[bool, Option("--shard", help="Under torchrun, shard the weights.")] = False,
    device: Annotated[str | None, Option(help="cpu or cuda[:N]. Default: a GPU, if any.")] = None,
    precision: Annotated[str | None, Option(help="bfloat16 (default on GPUs) or float32.")] = None,
) -> None:
    """Pre-train or fine-tune the baseline model. Run it again to resume."""
    require_extra("train")
    from codecontests.model.training import train

    settings = Training(
        task=task,
        preset=preset,
        init=init,
        split=split,
        languages=languages or (),
        without=without or (),
        steps=steps,
        pre_gold_steps=pre_gold_steps,
        batch=batch,
        learning_rate=learning_rate,
        seed=seed,
        micro_batch=micro_batch,
        save_every=save_every,
        shard=shard,
        device=device,
        precision=precision,
    )
    train(data, out, settings)

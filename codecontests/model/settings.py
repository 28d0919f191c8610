"""Settings of `train` and `sample`. Each field is an option of its command."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from codecontests.errors import InputError


class TrainingTask(StrEnum):
    PRETRAIN = "pretrain"
    SOLUTIONS = "solutions"
    INPUTS = "inputs"


class Feature(StrEnum):
    """The parts of the paper's ablation."""

    MASKED_LOSS = "masked-loss"
    TEMPERING = "tempering"
    METADATA = "metadata"
    VALUE_CONDITIONING = "value-conditioning"
    VALUE_PREDICTION = "value-prediction"
    PRE_GOLD = "pre-gold"
    GOLD = "gold"


class Precision(StrEnum):
    FLOAT32 = "float32"
    BFLOAT16 = "bfloat16"


@dataclass(frozen=True, slots=True, kw_only=True)
class Training:
    """A field that is None takes its default from the preset or the hardware."""

    task: str = TrainingTask.SOLUTIONS
    preset: str | None = None
    init: str | None = None
    split: str = "train"
    languages: Sequence[str] = ()
    without: Sequence[str] = ()
    steps: int | None = None
    pre_gold_steps: int | None = None
    batch: int | None = None
    learning_rate: float | None = None
    seed: int = 0
    micro_batch: int | None = None
    save_every: int = 500
    shard: bool = False
    device: str | None = None
    precision: str | None = None

    def __post_init__(self) -> None:
        _check_minimum(self, 1, "steps", "batch", "micro_batch", "save_every")
        _check_minimum(self, 0, "pre_gold_steps", "learning_rate", "seed")


@dataclass(frozen=True, slots=True, kw_only=True)
class Sampling:
    """A field that is None takes its default from the checkpoint or the hardware."""

    split: str | None = None
    problem: Sequence[str] = ()
    samples: int = 100
    per_prompt: int = 1
    languages: Sequence[str] = ()
    temperature: float | None = None
    max_tokens: int | None = None
    seed: int = 0
    batch: int | None = None
    device: str | None = None
    precision: str | None = None

    def __post_init__(self) -> None:
        _check_minimum(self, 1, "samples", "per_prompt", "max_tokens", "batch")
        _check_minimum(self, 0, "temperature", "seed")


def parse_choice[Choice: StrEnum](enum_class: type[Choice], option: str, name: str) -> Choice:
    try:
        return enum_class(name.strip())
    except ValueError:
        raise InputError(f"{option} takes {', '.join(enum_class)}, not {name!r}") from None


def parse_choices[Choice: StrEnum](
    enum_class: type[Choice], option: str, names: Sequence[str]
) -> list[Choice]:
    """Parse `names`, each of which may be a comma-separated list, into sorted members."""
    joined = names if isinstance(names, str) else ",".join(names)
    return sorted(
        {parse_choice(enum_class, option, name) for name in joined.split(",") if name.strip()}
    )


def _check_minimum(settings: object, minimum: int, *names: str) -> None:
    for name in names:
        value = getattr(settings, name)
        if value is not None and not minimum <= value < math.inf:
            raise InputError(f"--{name.replace('_', '-')} must be {minimum} or more, not {value}")

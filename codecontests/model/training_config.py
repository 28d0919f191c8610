"""The resolved settings that determine a run's weights. Checkpoints store the field names."""

import math
from dataclasses import dataclass

from codecontests.errors import InputError
from codecontests.model.presets import PRESETS
from codecontests.model.settings import Feature, Training, TrainingTask, parse_choice, parse_choices
from judge import Language

TEMPERING_TEMPERATURE = 0.2

_WARM_UP_STEPS = 1000
_INITIAL_LEARNING_RATE = 1e-9


@dataclass(frozen=True, slots=True)
class TrainingConfig:
    task: str
    preset: str
    features: list[str]
    languages: list[str]
    steps: int
    pre_gold_steps: int
    batch: int
    learning_rate: float
    seed: int

    @property
    def temperature(self) -> float:
        """The divisor of the logits in the next-token loss."""
        return TEMPERING_TEMPERATURE if Feature.TEMPERING in self.features else 1.0

    @property
    def sampling_temperature(self) -> float:
        """The paper's 0.25 with GOLD and 0.12 with tempering alone; in proportion without."""
        if self.task != TrainingTask.SOLUTIONS:
            return 1.0
        return (
            (0.25 if Feature.GOLD in self.features else 0.12)
            * self.temperature
            / TEMPERING_TEMPERATURE
        )

    def uses_gold(self, step: int) -> bool:
        return Feature.GOLD in self.features and step >= self.pre_gold_steps

    def get_learning_rate(self, step: int) -> float:
        """Warm up linearly, then decay by a cosine to a tenth of the peak. `step` is 0-based."""
        warm_up = min(_WARM_UP_STEPS, self.steps // 10)
        if step < warm_up:
            return (
                _INITIAL_LEARNING_RATE
                + (self.learning_rate - _INITIAL_LEARNING_RATE) * step / warm_up
            )
        progress = (step - warm_up) / max(1, self.steps - 1 - warm_up)
        return self.learning_rate * (0.55 + 0.45 * math.cos(math.pi * progress))


def resolve_config(settings: Training, init_config: TrainingConfig | None) -> TrainingConfig:
    """Fill in defaults. With `init_config`, steps and rate default to a tenth of the preset's."""
    task = parse_choice(TrainingTask, "--task", settings.task)
    name = _resolve_preset_name(settings.preset, init_config)
    preset, divisor = PRESETS[name], 10 if init_config else 1
    steps = settings.steps or preset.steps // divisor
    disabled = parse_choices(Feature, "--without", settings.without)
    available = list(Feature) if task is TrainingTask.SOLUTIONS else [Feature.MASKED_LOSS]
    features: list[str] = [feature for feature in available if feature not in disabled]
    pre_gold_steps = settings.pre_gold_steps
    if not {Feature.GOLD, Feature.PRE_GOLD} <= set(features):
        pre_gold_steps = 0
    elif pre_gold_steps is None:
        pre_gold_steps = int(steps * preset.pre_gold_fraction)
    elif pre_gold_steps >= steps:
        raise InputError(
            f"--pre-gold-steps {pre_gold_steps} leaves none of the {steps} steps for GOLD"
        )
    learning_rate = settings.learning_rate
    return TrainingConfig(
        task=task,
        preset=name,
        features=features,
        languages=list(parse_choices(Language, "--languages", settings.languages) or Language),
        steps=steps,
        pre_gold_steps=pre_gold_steps,
        batch=settings.batch or preset.batch,
        learning_rate=preset.learning_rate / divisor if learning_rate is None else learning_rate,
        seed=settings.seed,
    )


def _resolve_preset_name(requested: str | None, init_config: TrainingConfig | None) -> str:
    name = requested or (init_config.preset if init_config else "tiny")
    if name not in PRESETS:
        raise InputError(f"--preset takes {', '.join(PRESETS)}, not {name!r}")
    if init_config and name != init_config.preset:
        raise InputError(f"--preset is {name}, but the --init checkpoint is {init_config.preset}")
    return name

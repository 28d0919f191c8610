"""Sample training examples. Each depends only on the seed and its index, so no state is saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from codecontests.model.attention import PackedLayout
from codecontests.model.presets import ModelShape
from codecontests.model.settings import Feature
from codecontests.model.tokenized_dataset import NO_PROMPT, TokenizedDataset
from codecontests.model.tokenizer import END, FIRST_TEXT_TOKEN, MASK, START
from codecontests.model.training_config import TrainingConfig

IGNORE_INDEX = -100
MASK_PROBABILITY = 0.15

type Tokens = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class TrainingExample:
    source: Tokens
    """The encoder's input, after masking."""
    masked_labels: Tokens
    """The original token at each position of the masked loss, and IGNORE_INDEX elsewhere."""
    decoder_input: Tokens
    target: Tokens
    correct: bool


@dataclass(frozen=True, slots=True)
class Batch:
    source: Tensor
    source_layout: PackedLayout
    masked_indices: Tensor
    masked_tokens: Tensor
    decoder_input: Tensor
    target: Tensor
    target_layout: PackedLayout
    correct: Tensor


def sample_example(
    dataset: TokenizedDataset, example_index: int, config: TrainingConfig, shape: ModelShape
) -> TrainingExample:
    epoch, index = divmod(example_index, len(dataset.rows))
    prompt_id, text_id, correct = dataset.rows[
        _get_epoch_permutation(config.seed, epoch, len(dataset.rows))[index]
    ]
    rng = np.random.default_rng([config.seed, epoch, index, 1])
    if prompt_id == NO_PROMPT:
        source, target = split_at_pivot(dataset.get_tokens(text_id), shape, rng)
    else:
        source, target = dataset.get_tokens(prompt_id), np.append(dataset.get_tokens(text_id), END)
    probability = MASK_PROBABILITY if Feature.MASKED_LOSS in config.features else 0.0
    source, masked_labels = mask_tokens(
        np.append(START, source), probability, shape.vocabulary, rng
    )
    decoder_input = np.append(START, target[:-1])
    if not correct and Feature.VALUE_CONDITIONING not in config.features:
        # The prompt does not label it as incorrect, so it trains only the value head.
        target = np.full_like(target, IGNORE_INDEX)
    return TrainingExample(source, masked_labels, decoder_input, target, bool(correct))


def split_at_pivot(
    file: Tokens, shape: ModelShape, rng: np.random.Generator
) -> tuple[Tokens, Tokens]:
    """Split `file` at a uniform pivot and truncate both sides, reserving a position for START."""
    pivot = int(rng.integers(len(file)))
    before = file[max(0, pivot - shape.encoder_tokens + 1) : pivot]
    return before, np.append(file[pivot:], END)[: shape.decoder_tokens]


def mask_tokens(
    tokens: Tokens, probability: float, vocabulary: int, rng: np.random.Generator
) -> tuple[Tokens, Tokens]:
    """Mask as in BERT: 80% of selected tokens become MASK, 10% random and 10% stay unchanged."""
    uniforms = np.where(tokens >= FIRST_TEXT_TOKEN, rng.random(len(tokens)), 1.0)
    random_tokens = rng.integers(FIRST_TEXT_TOKEN, vocabulary, len(tokens))
    masked = np.where(
        uniforms < 0.8 * probability,
        MASK,
        np.where(uniforms < 0.9 * probability, random_tokens, tokens),
    )
    return masked, np.where(uniforms < probability, tokens, IGNORE_INDEX)


def count_loss_terms(examples: Sequence[TrainingExample]) -> list[int]:
    """Return the term counts of the next-token, masked and value losses, and the token count."""
    return [
        sum(int((example.target != IGNORE_INDEX).sum()) for example in examples),
        sum(int((example.masked_labels != IGNORE_INDEX).sum()) for example in examples),
        len(examples),
        sum(len(example.source) + len(example.target) for example in examples),
    ]


def collate_batch(examples: Sequence[TrainingExample], device: torch.device) -> Batch:
    def concatenate_arrays(parts: list[Tokens]) -> Tensor:
        return torch.from_numpy(np.concatenate(parts)).to(device)

    masked_labels = np.concatenate([example.masked_labels for example in examples])
    masked_indices = np.flatnonzero(masked_labels != IGNORE_INDEX)
    return Batch(
        source=concatenate_arrays([example.source for example in examples]),
        source_layout=PackedLayout([len(example.source) for example in examples], device),
        masked_indices=concatenate_arrays([masked_indices]),
        masked_tokens=concatenate_arrays([masked_labels[masked_indices]]),
        decoder_input=concatenate_arrays([example.decoder_input for example in examples]),
        target=concatenate_arrays([example.target for example in examples]),
        target_layout=PackedLayout([len(example.target) for example in examples], device),
        correct=torch.tensor([float(example.correct) for example in examples], device=device),
    )


@lru_cache(maxsize=2)
def _get_epoch_permutation(seed: int, epoch: int, example_count: int) -> NDArray[np.int64]:
    return np.random.default_rng([seed, epoch]).permutation(example_count)

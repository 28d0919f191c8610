"""The paper's losses. Each is a sum, so the losses of micro-batches add up to the batch's."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, linear

from codecontests.model.batches import IGNORE_INDEX, Batch
from codecontests.model.network import Network, ValueHead
from codecontests.model.presets import ModelShape
from codecontests.model.settings import Feature
from codecontests.model.training_config import TrainingConfig

GOLD_EXPONENT = 0.5
GOLD_FLOOR = 0.05


def compute_token_losses(logits: Tensor, targets: Tensor, temperature: float = 1.0) -> Tensor:
    """Return each target's negative log-likelihood, with `logits` divided by `temperature`."""
    tempered = logits.float() if temperature == 1 else logits.float() / temperature
    return cross_entropy(tempered, targets, ignore_index=IGNORE_INDEX, reduction="none")


def compute_gold_loss(losses: Tensor) -> Tensor:
    """Weight each token's loss by max(p^0.5, 0.05), with no gradient through the weight."""
    weights = torch.exp(-GOLD_EXPONENT * losses.detach()).clamp(min=GOLD_FLOOR)
    return (weights * losses).sum()


def compute_value_loss(logits: Tensor, correct: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits.float(), correct, reduction="sum")


class TrainingModel(nn.Module):
    """The network, with the value head and the losses."""

    def __init__(self, shape: ModelShape, config: TrainingConfig) -> None:
        super().__init__()
        self.config = config
        self.network = Network(shape)
        self.value = ValueHead(shape) if Feature.VALUE_PREDICTION in config.features else None

    def forward(self, batch: Batch, step: int) -> tuple[Tensor, Tensor]:
        """Return the next-token, masked and value losses, with and without GOLD's weights."""
        network = self.network
        memory = network.encode(batch.source, batch.source_layout)
        states = network.decode(
            batch.decoder_input, batch.target_layout, memory, batch.source_layout
        )
        losses = compute_token_losses(network.head(states), batch.target, self.config.temperature)
        masked_logits = linear(memory[batch.masked_indices], network.embedding.weight)
        masked = compute_token_losses(masked_logits, batch.masked_tokens).sum()
        value = torch.zeros_like(masked)
        if self.value:
            value = compute_value_loss(self.value(states, batch.target_layout), batch.correct)
        unweighted = losses.sum()
        optimised = compute_gold_loss(losses) if self.config.uses_gold(step) else unweighted
        reported = torch.stack([unweighted, masked, value]).detach()
        return torch.stack([optimised, masked, value]), reported

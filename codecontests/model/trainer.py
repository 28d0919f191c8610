"""Weights and optimizer state: in one process, replicated, or sharded across processes."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, distribute_tensor
from torch.nn.parallel import DistributedDataParallel

from codecontests.errors import InputError
from codecontests.model.batches import TrainingExample, collate_batch, count_loss_terms
from codecontests.model.checkpoint import Checkpoint
from codecontests.model.distributed import DistributedContext
from codecontests.model.losses import TrainingModel
from codecontests.model.network import create_initial_value
from codecontests.model.presets import PRESETS, ModelShape
from codecontests.model.training_config import TrainingConfig

WEIGHT_DECAY = 0.1
MAX_GRADIENT_NORM = 1.0

_MOMENTS = ("exp_avg", "exp_avg_sq")


@dataclass(frozen=True, slots=True)
class StepMetrics:
    """One line of losses.jsonl. Each loss is a mean; `next_token` is without GOLD's weights."""

    step: int
    next_token: float
    masked: float
    value: float
    gold: bool
    learning_rate: float
    gradient_norm: float
    tokens: int


class Trainer:
    def __init__(
        self,
        shape: ModelShape,
        config: TrainingConfig,
        context: DistributedContext,
        checkpoint: Checkpoint | None,
        *,
        shard: bool = False,
    ) -> None:
        """Parameters absent from `checkpoint`, such as a new value head, are initialized."""
        self._config, self._context = config, context
        with torch.device("meta"):
            model = TrainingModel(shape, config)
        if shard:
            _shard_model(model, context)
        self._parameters = dict(model.to_empty(device=context.device).named_parameters())
        for name, parameter in self._parameters.items():
            if checkpoint and name in checkpoint.tensor_names:
                _copy_into(parameter, checkpoint[name])
            else:
                _copy_into(
                    parameter, create_initial_value(name, parameter.shape, shape, config.seed)
                )
        self._model: nn.Module = model
        if context.barrier_group and not shard:
            self._model = DistributedDataParallel(model, gradient_as_bucket_view=True)
        matrices = [tensor for tensor in self._parameters.values() if tensor.dim() > 1]
        vectors = [tensor for tensor in self._parameters.values() if tensor.dim() == 1]
        groups: list[dict[str, object]] = [{"params": matrices}]
        groups.append({"params": vectors, "weight_decay": 0.0})
        self._optimizer = torch.optim.AdamW(
            groups,
            betas=(0.9, PRESETS[config.preset].beta2),
            weight_decay=WEIGHT_DECAY,
            fused=True,
        )

    def restore_optimizer(self, checkpoint: Checkpoint) -> None:
        for name, parameter in self._parameters.items():
            state = self._optimizer.state[parameter]
            state["step"] = torch.tensor(
                float(checkpoint.metadata.step), device=self._context.device
            )
            for moment in _MOMENTS:
                state[moment] = _copy_into(
                    torch.empty_like(parameter), checkpoint[f"{moment}.{name}"]
                )

    def gather_state(self) -> dict[str, Tensor]:
        """Return the checkpoint's tensors on rank 0, and none elsewhere. Every rank calls it."""
        full_tensors = (
            (name, _gather_tensor(tensor.detach())) for name, tensor in self._iterate_state()
        )
        return {name: tensor.cpu() for name, tensor in full_tensors if self._context.is_rank_zero}

    def train_step(
        self, step_index: int, examples: Sequence[TrainingExample], micro_batch: int
    ) -> StepMetrics:
        """Update the weights from this rank's part of the batch. `step_index` counts from 0."""
        context = self._context
        term_counts = context.all_reduce(torch.tensor(count_loss_terms(examples)))
        weights = 1 / term_counts[:3].clamp(min=1)
        sums = self._accumulate_gradients(step_index, examples, micro_batch, weights)
        losses = context.all_reduce(sums) * weights
        norm = _gather_tensor(
            nn.utils.clip_grad_norm_(self._parameters.values(), MAX_GRADIENT_NORM)
        )
        if not norm.isfinite():
            raise InputError(f"training diverged at step {step_index + 1}: lower --learning-rate")
        learning_rate = self._config.get_learning_rate(step_index)
        for group in self._optimizer.param_groups:
            group["lr"] = learning_rate
        self._optimizer.step()
        self._optimizer.zero_grad()
        next_token, masked, value = losses.tolist()
        gold = self._config.uses_gold(step_index)
        return StepMetrics(
            step_index + 1,
            next_token,
            masked,
            value,
            gold,
            learning_rate,
            float(norm),
            int(term_counts[3]),
        )

    def _accumulate_gradients(
        self,
        step_index: int,
        examples: Sequence[TrainingExample],
        micro_batch: int,
        weights: Tensor,
    ) -> Tensor:
        context = self._context
        starts = range(0, len(examples), micro_batch)
        batches = [
            collate_batch(examples[start : start + micro_batch], context.device) for start in starts
        ]
        sums = torch.zeros(3, device=context.device)
        for batch in batches:
            with self._get_sync_context(batch is batches[-1]):
                with torch.autocast(
                    context.device.type, context.dtype, context.dtype != torch.float32
                ):
                    optimised, unweighted = self._model(batch, step_index)
                # Gradients are averaged over the ranks; scale them to get the sum.
                ((optimised * weights).sum() * context.world_size).backward()
            sums += unweighted
        return sums

    def _get_sync_context(self, is_last: bool) -> AbstractContextManager[None]:
        """Replicas synchronize gradients once a step; shards do so for every micro-batch."""
        if isinstance(self._model, DistributedDataParallel) and not is_last:
            return self._model.no_sync()
        return nullcontext()

    def _iterate_state(self) -> Iterator[tuple[str, Tensor]]:
        for name, parameter in self._parameters.items():
            yield name, parameter
            for moment in _MOMENTS:
                yield f"{moment}.{name}", self._optimizer.state[parameter][moment]


def _shard_model(model: TrainingModel, context: DistributedContext) -> None:
    if not context.barrier_group:
        raise InputError("--shard needs several processes: start the command with torchrun")
    mesh = init_device_mesh(context.device.type, (context.world_size,))
    network = model.network
    for module in (*network.encoder, *network.cross_pairs, *network.decoder, model):
        fully_shard(module, mesh=mesh)


def _copy_into(tensor: Tensor, full_tensor: Tensor) -> Tensor:
    if isinstance(tensor, DTensor):
        full_tensor = distribute_tensor(
            full_tensor, tensor.device_mesh, tensor.placements, src_data_rank=None
        )
    with torch.no_grad():
        return tensor.copy_(full_tensor)


def _gather_tensor(tensor: Tensor) -> Tensor:
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor

"""The rank, device and precision of this process, with or without `torchrun`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
import torch.distributed as dist
from torch import Tensor

from codecontests.errors import InputError
from codecontests.model.settings import Precision, parse_choice

_BARRIER_TIMEOUT = timedelta(days=2)
"""Rank 0 may tokenize the data for hours while the other ranks wait."""


@dataclass(frozen=True, slots=True)
class DistributedContext:
    device: torch.device
    dtype: torch.dtype
    rank: int = 0
    world_size: int = 1
    barrier_group: dist.ProcessGroup | None = None
    """None outside `torchrun`."""

    @property
    def is_rank_zero(self) -> bool:
        return self.rank == 0

    def all_reduce(self, values: Tensor) -> Tensor:
        """Return the sum of `values` over all ranks."""
        values = values.to(self.device)
        if self.world_size > 1:
            dist.all_reduce(values)
        return values

    def wait_for_ranks(self) -> None:
        if self.world_size > 1:
            dist.barrier(self.barrier_group)


@contextmanager
def init_distributed(
    device_name: str | None, precision: str | None
) -> Iterator[DistributedContext]:
    device = _select_device(device_name)
    dtype = _select_dtype(precision, device)
    if not dist.is_torchelastic_launched():
        yield DistributedContext(device, dtype)
        return
    owns_default_group = not dist.is_initialized()
    if owns_default_group:
        dist.init_process_group("nccl" if device.type == "cuda" else "gloo")
    barrier_group = dist.new_group(backend="gloo", timeout=_BARRIER_TIMEOUT)
    assert isinstance(barrier_group, dist.ProcessGroup)  # the group includes every rank
    yield DistributedContext(device, dtype, dist.get_rank(), dist.get_world_size(), barrier_group)
    dist.destroy_process_group(None if owns_default_group else barrier_group)


@contextmanager
def translate_out_of_memory(advice: str) -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError as error:
        cause = ". ".join(str(error).split(". ")[:3])  # the rest is about the allocator
        raise InputError(f"{cause.rstrip('.')}. {advice}") from error


def _select_device(name: str | None) -> torch.device:
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    if name == "cpu":
        return torch.device(name)
    device_type, _, device_index = name.partition(":")
    device_index = device_index or os.environ.get("LOCAL_RANK", "0")
    if device_type != "cuda" or not device_index.isdecimal():
        raise InputError(f"--device takes cpu, cuda or cuda:N, not {name!r}")
    if int(device_index) >= (device_count := torch.cuda.device_count()):
        raise InputError(f"there is no cuda:{device_index}: torch sees {device_count} GPUs")
    torch.cuda.set_device(int(device_index))
    return torch.device(device_type, int(device_index))


def _select_dtype(precision: str | None, device: torch.device) -> torch.dtype:
    on_gpu = device.type == "cuda"
    supports_bfloat16 = on_gpu and torch.cuda.is_bf16_supported(including_emulation=False)
    default = Precision.BFLOAT16 if supports_bfloat16 else Precision.FLOAT32
    if parse_choice(Precision, "--precision", precision or default) is Precision.FLOAT32:
        return torch.float32
    if on_gpu and not supports_bfloat16:
        raise InputError(f"{torch.cuda.get_device_name(device)} has no bfloat16")
    return torch.bfloat16

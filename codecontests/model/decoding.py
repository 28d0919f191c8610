"""Batched autoregressive decoding.

Each prompt is encoded once, and its samples share its keys and values. Decoding runs in chunks of
steps with fixed tensor shapes, so a GPU replays one CUDA graph. Between chunks, finished rows and
their prompts are removed and the cache grows.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain

import numpy as np
import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from codecontests.model.attention import KeyValues, PackedLayout, attend_padded, group_by_head
from codecontests.model.network import CrossAttention, Network
from codecontests.model.tokenizer import END, START

_CHUNK_STEPS = {"cpu": 8, "cuda": 32}
_ENCODER_BATCH_SIZE = {"cpu": 4, "cuda": 64}
# Excludes cuDNN's kernel, which is recompiled for every shape.
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@torch.inference_mode()
def generate_tokens(
    network: Network,
    prompts: Sequence[Sequence[int]],
    counts: Sequence[int],
    uniforms: Tensor,
    temperature: float,
) -> list[list[int]]:
    """Return `counts[i]` samples of each `prompts[i]`, in order. A finished sample ends with END.

    `uniforms` has a row for each sample, with a random number in [0, 1) for each token.
    """
    state = _DecodingState(network, prompts, counts, uniforms, temperature)
    device, max_tokens = state.device, uniforms.shape[1]
    repeat_step = _GraphReplayer(device) if device.type == "cuda" else _repeat_step
    samples: dict[int, list[int]] = {}
    with sdpa_kernel(_KERNELS):
        for start in range(0, max_tokens, _CHUNK_STEPS[device.type]):
            stop = min(max_tokens, start + _CHUNK_STEPS[device.type])
            repeat_step(state.prepare_chunk(start + _CHUNK_STEPS[device.type]), stop - start)
            samples |= state.drop_finished(drop_all=stop == max_tokens)
            if len(samples) == len(uniforms):
                break
    return [samples[row] for row in range(len(uniforms))]


def sample_next_tokens(logits: Tensor, uniforms: Tensor, temperature: float) -> Tensor:
    """Select each row's token by inverse transform sampling with `uniforms`, (rows, 1)."""
    if temperature == 0:
        return logits.argmax(1, keepdim=True)
    cumulative = (logits.float() / temperature).softmax(1).cumsum(1)
    next_tokens = torch.searchsorted(cumulative, uniforms * cumulative[:, -1:], right=True)
    return next_tokens.clamp(max=logits.shape[1] - 1)


class _DecodingState:
    """The tokens and the key-value cache of the unfinished samples."""

    def __init__(
        self,
        network: Network,
        prompts: Sequence[Sequence[int]],
        counts: Sequence[int],
        uniforms: Tensor,
        temperature: float,
    ) -> None:
        shape, weight = network.shape, network.head.weight
        self._network, self._temperature, self.device = network, temperature, weight.device
        self._row_indices = torch.arange(len(uniforms))
        self._prompt_indices = torch.repeat_interleave(torch.tensor(counts))
        self._prompt_lengths = torch.tensor([len(prompt) for prompt in prompts])
        self._cross_key_values = _encode_prompts(network, prompts)
        self._uniforms = uniforms.to(self.device)
        self._tokens = torch.full((len(uniforms), uniforms.shape[1] + 1), START, device=self.device)
        self._position = torch.zeros(1, dtype=torch.long, device=self.device)
        empty = weight.new_zeros(len(uniforms), 0, 2, shape.key_heads, shape.head_size)
        self._cache = [empty] * shape.decoder_blocks

    def prepare_chunk(self, capacity: int) -> Callable[[], None]:
        """Grow the cache to `capacity` tokens, and return a function that decodes one token."""
        for block, key_values in enumerate(self._cache):
            extension = key_values.new_zeros(
                len(key_values), capacity - key_values.shape[1], *key_values.shape[2:]
            )
            self._cache[block] = torch.cat([key_values, extension], 1)
        source_layout = PackedLayout(self._prompt_lengths.tolist(), self.device)
        query_layout = PackedLayout(self._prompt_indices.bincount().tolist(), self.device)
        cross_attention = [
            partial(KeyValues(projected, source_layout).attend, layout=query_layout)
            for projected in self._cross_key_values
        ]
        return partial(
            self._decode_step, cross_attention, torch.arange(capacity, device=self.device)
        )

    def drop_finished(self, *, drop_all: bool) -> dict[int, list[int]]:
        """Remove the rows that contain END, or all rows, and return their tokens by row index."""
        is_finished = (self._tokens == END).any(1).cpu() | drop_all
        if not is_finished.any():
            return {}
        row_indices, token_rows = (
            self._row_indices[is_finished].tolist(),
            self._tokens[is_finished, 1:].tolist(),
        )
        self._retain_rows(torch.nonzero(~is_finished)[:, 0])
        return {
            row_index: row[: row.index(END) + 1] if END in row else row
            for row_index, row in zip(row_indices, token_rows, strict=True)
        }

    def _retain_rows(self, rows: Tensor) -> None:
        self._row_indices = self._row_indices[rows]
        prompts, self._prompt_indices = torch.unique(
            self._prompt_indices[rows], return_inverse=True
        )
        rows = rows.to(self.device)
        self._tokens, self._uniforms = self._tokens[rows], self._uniforms[rows]
        _select_rows_in_place(self._cache, rows)
        if len(prompts) < len(self._prompt_lengths):
            is_retained = torch.isin(torch.arange(len(self._prompt_lengths)), prompts).to(
                self.device
            )
            token_indices = is_retained.repeat_interleave(
                self._prompt_lengths.to(self.device)
            ).nonzero()[:, 0]
            _select_rows_in_place(self._cross_key_values, token_indices)
            self._prompt_lengths = self._prompt_lengths[prompts]

    def _decode_step(
        self, cross_attention: Sequence[CrossAttention], cache_positions: Tensor
    ) -> None:
        network, position = self._network, self._position
        mask = (cache_positions <= position).to(self._cache[0].dtype).log()[None, None, None]
        self_attention = [
            partial(self._attend_cached, key_values, mask) for key_values in self._cache
        ]
        last_tokens = self._tokens.index_select(1, position)[:, 0]
        logits = network.head(
            network.run_decoder(last_tokens, position, self_attention, cross_attention)
        )
        next_tokens = sample_next_tokens(
            logits, self._uniforms.index_select(1, position), self._temperature
        )
        position += 1
        self._tokens.index_copy_(1, position, next_tokens)

    def _attend_cached(
        self, past: Tensor, mask: Tensor, queries: Tensor, key_values: Tensor
    ) -> Tensor:
        keys, values = group_by_head(past.index_copy_(1, self._position, key_values[:, None]))
        return attend_padded(queries[:, None], keys, values, mask)[:, 0]


def _select_rows_in_place(tensors: list[Tensor], rows: Tensor) -> None:
    """Replace one tensor at a time, to limit peak memory."""
    for index, tensor in enumerate(tensors):
        tensors[index] = tensor.index_select(0, rows)


def _encode_prompts(network: Network, prompts: Sequence[Sequence[int]]) -> list[Tensor]:
    device = network.head.weight.device
    memory = []
    for start in range(0, len(prompts), _ENCODER_BATCH_SIZE[device.type]):
        batch = prompts[start : start + _ENCODER_BATCH_SIZE[device.type]]
        tokens = torch.from_numpy(np.fromiter(chain(*batch), np.int64)).to(device)
        memory.append(
            network.encode(tokens, PackedLayout([len(prompt) for prompt in batch], device))
        )
    return network.project_memory(torch.cat(memory))


def _repeat_step(step: Callable[[], None], step_count: int) -> None:
    for _ in range(step_count):
        step()


class _GraphReplayer:
    """Repeats a step as a CUDA graph, which avoids hundreds of separate kernel launches."""

    def __init__(self, device: torch.device) -> None:
        self._stream = _get_capture_stream(device)
        self._previous_graph: torch.cuda.CUDAGraph | None = None

    def __call__(self, step: Callable[[], None], step_count: int) -> None:
        graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(self._stream):
            if not self._previous_graph:  # lazy initialization cannot be captured
                step()
                step_count -= 1
            graph.capture_begin(self._previous_graph.pool() if self._previous_graph else None)
            step()
            graph.capture_end()
            _repeat_step(graph.replay, step_count)
        torch.cuda.synchronize()
        self._previous_graph = graph


@cache
def _get_capture_stream(device: torch.device) -> torch.cuda.Stream:
    """Return one stream per device, because cuBLAS retains a workspace for every stream."""
    return torch.cuda.Stream(device)  # type: ignore[no-untyped-call]

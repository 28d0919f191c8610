"""The asymmetric encoder-decoder. Hidden states are (tokens, width): see `PackedLayout`.

The attribute names of modules are the tensor names in checkpoints.
"""

import math
import zlib
from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm

from codecontests.model.attention import KeyValues, PackedLayout
from codecontests.model.presets import PRESETS, ModelShape

type SelfAttention = Callable[[Tensor, Tensor], Tensor]
"""Maps the queries, and the stacked keys and values, to the attention output."""
type CrossAttention = Callable[[Tensor], Tensor]

_ROTARY_BASE = 10_000


class RotaryEmbedding:
    """Rotary position embedding: rotates each pair of a head's features at its own frequency."""

    def __init__(self, positions: Tensor, head_size: int, dtype: torch.dtype) -> None:
        half = head_size // 2
        frequencies = _ROTARY_BASE ** -(torch.arange(half, device=positions.device) / half)
        angles = positions[:, None, None] * frequencies
        self._cos = angles.cos().repeat(1, 1, 2).to(dtype)
        self._sin = torch.cat([-angles.sin(), angles.sin()], 2).to(dtype)

    def rotate_heads(self, heads: Tensor) -> Tensor:
        swapped = torch.unflatten(heads, 2, (2, -1)).flip(2).flatten(2)
        return torch.addcmul(heads * self._cos, swapped, self._sin)


class LayerNorm(nn.Module):
    """Layer normalization that keeps its input's dtype, which autocast would promote."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(width))

    def forward(self, x: Tensor) -> Tensor:
        with torch.autocast(x.device.type, enabled=False):
            return layer_norm(x, self.weight.shape, self.weight.to(x.dtype))


class TransformerBlock(nn.Module):
    def __init__(self, shape: ModelShape, *, has_cross_attention: bool = False) -> None:
        super().__init__()
        width, self.shape = shape.width, shape
        self.self_norm = LayerNorm(width)
        self.self_in = nn.Linear(width, width + _get_key_value_width(shape), bias=False)
        self.self_out = nn.Linear(width, width, bias=False)
        if has_cross_attention:
            self.cross_norm = LayerNorm(width)
            self.cross_in = nn.Linear(width, width, bias=False)
            self.cross_out = nn.Linear(width, width, bias=False)
        self.feed_norm = LayerNorm(width)
        self.feed_in = nn.Linear(width, shape.fan_out * width, bias=False)
        self.feed_out = nn.Linear(shape.fan_out * width, width, bias=False)

    def forward(
        self,
        x: Tensor,
        rotary: RotaryEmbedding,
        self_attention: SelfAttention,
        cross_attention: CrossAttention | None = None,
    ) -> Tensor:
        shape = self.shape
        heads = self.self_in(self.self_norm(x)).unflatten(1, (-1, shape.head_size))
        queries_and_keys, values = heads.split(
            [shape.query_heads + shape.key_heads, shape.key_heads], 1
        )
        queries, keys = torch.split(
            rotary.rotate_heads(queries_and_keys), [shape.query_heads, shape.key_heads], 1
        )
        x = x + self.self_out(self_attention(queries, torch.stack([keys, values], 1)).flatten(1))
        if cross_attention:
            queries = self.cross_in(self.cross_norm(x)).unflatten(1, (-1, shape.head_size))
            x = x + self.cross_out(cross_attention(queries).flatten(1))
        return torch.add(x, self.feed_out(gelu(self.feed_in(self.feed_norm(x)))))


class Network(nn.Module):
    def __init__(self, shape: ModelShape) -> None:
        super().__init__()
        width, self.shape = shape.width, shape
        # Uninitialized: sampling normal values on the meta device imports torch's compiler.
        embedding_weight = torch.empty(shape.vocabulary, width)
        self.embedding = nn.Embedding(shape.vocabulary, width, _weight=embedding_weight)
        self.encoder = nn.ModuleList(TransformerBlock(shape) for _ in range(shape.encoder_blocks))
        self.encoder_norm = LayerNorm(width)
        self.cross_pairs = nn.ModuleList(
            nn.Linear(width, _get_key_value_width(shape), bias=False)
            for _ in range(shape.decoder_blocks)
        )
        self.decoder = nn.ModuleList(
            TransformerBlock(shape, has_cross_attention=True) for _ in self.cross_pairs
        )
        self.decoder_norm = LayerNorm(width)
        self.head = nn.Linear(width, shape.vocabulary)

    def encode(self, tokens: Tensor, layout: PackedLayout) -> Tensor:
        x, rotary = self._embed_tokens(tokens, layout.positions)
        for block in self.encoder:
            x = block(x, rotary, partial(_attend_bidirectionally, layout))
        memory: Tensor = self.encoder_norm(x)
        return memory

    def project_memory(self, memory: Tensor) -> list[Tensor]:
        """Project the encoder's output to the keys and values of each decoder block."""
        heads = (2, self.shape.key_heads, self.shape.head_size)
        return [project(memory).unflatten(1, heads) for project in self.cross_pairs]

    def decode(
        self, tokens: Tensor, layout: PackedLayout, memory: Tensor, source_layout: PackedLayout
    ) -> Tensor:
        """Return the final hidden states of complete sequences; `head` maps them to logits."""
        self_attention = [partial(_attend_causally, layout)] * len(self.decoder)
        cross_attention = [
            partial(KeyValues(key_values, source_layout).attend, layout=layout)
            for key_values in self.project_memory(memory)
        ]
        return self.run_decoder(tokens, layout.positions, self_attention, cross_attention)

    def run_decoder(
        self,
        tokens: Tensor,
        positions: Tensor,
        self_attention: Sequence[SelfAttention],
        cross_attention: Sequence[CrossAttention],
    ) -> Tensor:
        x, rotary = self._embed_tokens(tokens, positions)
        for block, *attentions in zip(self.decoder, self_attention, cross_attention, strict=True):
            x = block(x, rotary, *attentions)
        states: Tensor = self.decoder_norm(x)
        return states

    def _embed_tokens(self, tokens: Tensor, positions: Tensor) -> tuple[Tensor, RotaryEmbedding]:
        """Under autocast, convert the embeddings so that all later activations have its dtype."""
        x, device = self.embedding(tokens), tokens.device.type
        if torch.is_autocast_enabled(device):
            x = x.to(torch.get_autocast_dtype(device))
        return x, RotaryEmbedding(positions, self.shape.head_size, x.dtype)


class ValueHead(nn.Module):
    """A transformer of one block and one head, which predicts whether a program is correct."""

    def __init__(self, shape: ModelShape) -> None:
        super().__init__()
        self.narrow = nn.Linear(shape.width, shape.head_size, bias=False)
        self.block = TransformerBlock(ModelShape(shape.head_size, 1, 1, 0, 0, shape.fan_out))
        self.norm = LayerNorm(shape.head_size)
        self.head = nn.Linear(shape.head_size, 1)

    def forward(self, states: Tensor, layout: PackedLayout) -> Tensor:
        rotary = RotaryEmbedding(layout.positions, self.block.shape.head_size, states.dtype)
        x = self.block(self.narrow(states), rotary, partial(_attend_bidirectionally, layout))
        logits: Tensor = self.head(self.norm(x[layout.offsets[1:] - 1]))
        return logits[:, 0]


def count_parameters(preset: str) -> int:
    """Return the parameter count of the network of `preset`, without allocating it."""
    with torch.device("meta"):
        return sum(parameter.numel() for parameter in Network(PRESETS[preset].shape).parameters())


def create_initial_value(name: str, size: torch.Size, shape: ModelShape, seed: int) -> Tensor:
    """Return a parameter's initial value, which depends only on the arguments."""
    if len(size) == 1:
        return torch.zeros(size) if name.endswith("bias") else torch.ones(size)
    deviation = math.sqrt(0.4 / shape.width)
    if name.endswith("_out.weight"):
        deviation /= math.sqrt(3 * shape.decoder_blocks)
    if name.endswith("embedding.weight"):
        deviation *= 4
    if name.endswith("head.weight"):
        deviation *= 0.2  # so that even tempered logits start small
    generator = torch.Generator().manual_seed(zlib.crc32(f"{seed} {name}".encode()))
    return torch.empty(size).normal_(0, deviation, generator=generator)


def _attend_bidirectionally(layout: PackedLayout, queries: Tensor, key_values: Tensor) -> Tensor:
    return KeyValues(key_values, layout).attend(queries, layout)


def _attend_causally(layout: PackedLayout, queries: Tensor, key_values: Tensor) -> Tensor:
    return KeyValues(key_values, layout).attend_causally(queries)


def _get_key_value_width(shape: ModelShape) -> int:
    return 2 * shape.key_heads * shape.head_size

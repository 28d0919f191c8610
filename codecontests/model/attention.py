"""Multi-query attention over packed sequences, which are concatenated without padding."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention


class PackedLayout:
    """The offset of each sequence in a tensor whose first dimension is tokens."""

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        counts = torch.tensor(lengths)
        self.sequence_count, self.max_length = len(lengths), max(lengths)
        is_token = torch.arange(self.max_length) < counts[:, None]
        self.mask = None if min(lengths) == self.max_length else is_token[:, None, None].to(device)
        self.offsets = pad(counts.cumsum(0), (1, 0)).to(device, torch.int32)
        self._padded_indices = is_token.flatten().nonzero()[:, 0].to(device)
        self.positions = self._padded_indices % self.max_length

    def to_padded(self, packed: Tensor) -> Tensor:
        if self.mask is not None:
            zeros = packed.new_zeros(self.sequence_count * self.max_length, *packed.shape[1:])
            packed = zeros.index_copy_(0, self._padded_indices, packed)
        return torch.unflatten(packed, 0, (self.sequence_count, self.max_length))

    def to_packed(self, padded: Tensor) -> Tensor:
        flat = padded.flatten(0, 1)
        return flat if self.mask is None else flat.index_select(0, self._padded_indices)


class KeyValues:
    """Keys and values, (tokens, 2, key heads, head size), in the kernel's layout.

    FlashAttention reads packed sequences. Other kernels need padded ones.
    """

    def __init__(self, key_values: Tensor, layout: PackedLayout) -> None:
        self._layout, self._key_heads = layout, key_values.shape[2]
        self._uses_flash = key_values.is_cuda and key_values.dtype is torch.bfloat16
        arranged = (
            key_values.transpose(0, 1)
            if self._uses_flash
            else group_by_head(layout.to_padded(key_values))
        )
        self._keys, self._values = arranged.unbind()

    def attend(self, queries: Tensor, layout: PackedLayout) -> Tensor:
        """Attend from each sequence of `queries`, (tokens, heads, head size), to all its keys."""
        if not self._uses_flash:
            padded = layout.to_padded(queries)
            return layout.to_packed(
                attend_padded(padded, self._keys, self._values, self._layout.mask)
            )
        group_size = queries.shape[1] // self._key_heads
        folded = _fold_query_heads(queries, self._key_heads)
        output = self._flash_attend(
            folded, layout.offsets * group_size, layout.max_length * group_size, False
        )
        return _unfold_query_heads(output, group_size)

    def attend_causally(self, queries: Tensor) -> Tensor:
        """Attend from each token to itself and earlier tokens, which excludes the padding."""
        layout = self._layout
        if self._uses_flash:
            return self._flash_attend(queries, layout.offsets, layout.max_length, True)
        padded = layout.to_padded(queries).transpose(1, 2)
        output = scaled_dot_product_attention(
            padded, self._keys, self._values, is_causal=True, enable_gqa=True
        )
        return layout.to_packed(output.transpose(1, 2))

    def _flash_attend(
        self, queries: Tensor, offsets: Tensor, max_length: int, causal: bool
    ) -> Tensor:
        # The operator under torch.nn.attention.varlen, whose own signature changes by release.
        output: Tensor = torch.ops.aten._flash_attention_forward(
            *(queries, self._keys, self._values),
            *(offsets, self._layout.offsets, max_length, self._layout.max_length),
            dropout_p=0.0,
            is_causal=causal,
            return_debug_mask=False,
        )[0]
        return output


def group_by_head(key_values: Tensor) -> Tensor:
    """Permute (rows, tokens, 2, key heads, head size) to (2, rows, key heads, tokens, size)."""
    return key_values.permute(2, 0, 3, 1, 4)


def attend_padded(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None) -> Tensor:
    """`queries` is (rows, tokens, heads, head size); `keys` is from `group_by_head`."""
    folded = _fold_query_heads(queries, keys.shape[1]).transpose(1, 2)
    output = scaled_dot_product_attention(folded, keys, values, mask).transpose(1, 2)
    return _unfold_query_heads(output, queries.shape[2] // keys.shape[1])


def _fold_query_heads(queries: Tensor, key_heads: int) -> Tensor:
    """Reshape the heads that share a key head into tokens, so that its keys are read once."""
    return torch.unflatten(queries, -2, (key_heads, -1)).transpose(-3, -2).flatten(-4, -3)


def _unfold_query_heads(output: Tensor, group_size: int) -> Tensor:
    return torch.unflatten(output, -3, (-1, group_size)).transpose(-3, -2).flatten(-3, -2)

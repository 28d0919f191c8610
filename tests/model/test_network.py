import pytest
import torch

from codecontests.model.attention import KeyValues, PackedLayout
from codecontests.model.network import count_parameters

PRECISIONS = [(torch.float32, 1e-5), (torch.bfloat16, 2e-2)]


@pytest.mark.parametrize(
    ("preset", "published", "rounding"),
    [
        ("300M", 284e6, 0.5e6),
        ("1B", 1.1e9, 0.05e9),
        ("3B", 2.8e9, 0.05e9),
        ("9B", 8.7e9, 0.05e9),
        ("41B", 41.1e9, 0.05e9),
    ],
)
def test_presets_have_published_parameter_counts(preset, published, rounding):
    assert abs(count_parameters(preset) - published) <= max(0.02 * published, rounding)


def compute_reference_attention(queries, key_values, causal):
    group_size = queries.shape[1] // key_values.shape[2]
    keys, values = key_values.repeat_interleave(group_size, 2).unbind(1)
    scores = torch.einsum("qhd,khd->hqk", queries, keys) / queries.shape[2] ** 0.5
    if causal:
        scores = scores + torch.full_like(scores, -torch.inf).triu(1)
    return torch.einsum("hqk,khd->qhd", scores.softmax(2), values)


def compute_relative_error(actual, expected):
    return float((actual.detach() - expected.detach()).norm() / expected.detach().norm())


@pytest.mark.parametrize(("dtype", "tolerance"), PRECISIONS)
@pytest.mark.parametrize("key_heads", [1, 2])
@pytest.mark.parametrize(
    ("query_lengths", "key_lengths", "causal"),
    [([3, 1, 9], [7, 12, 2], False), ([4, 4], [6, 6], False), ([5, 1, 11], [5, 1, 11], True)],
)
def test_attention_and_gradients_match_reference(
    device, dtype, tolerance, key_heads, query_lengths, key_lengths, causal
):
    torch.manual_seed(0)
    queries = torch.randn(
        sum(query_lengths), 6, 32, device=device, dtype=torch.double
    ).requires_grad_()
    key_values = queries.new_empty(sum(key_lengths), 2, key_heads, 32).normal_().requires_grad_()
    sequences = zip(queries.split(query_lengths), key_values.split(key_lengths), strict=True)
    expected = torch.cat([compute_reference_attention(*sequence, causal) for sequence in sequences])

    keys = KeyValues(key_values.to(dtype), PackedLayout(key_lengths, device))
    if causal:
        actual = keys.attend_causally(queries.to(dtype))
    else:
        actual = keys.attend(queries.to(dtype), PackedLayout(query_lengths, device))

    assert compute_relative_error(actual, expected) < tolerance
    direction = torch.randn_like(expected)
    gradients = [
        torch.autograd.grad(y.double(), (queries, key_values), direction)
        for y in (actual, expected)
    ]
    assert max(map(compute_relative_error, *gradients)) < tolerance


def test_decoder_attends_only_to_prompt_and_previous_tokens(network, device):
    source, target = PackedLayout([4, 6], device), PackedLayout([5, 3], device)

    def compute_states(prompts, texts):
        return network.decode(texts, target, network.encode(prompts, source), source)

    def find_changed_positions(prompts, texts):
        difference = compute_states(prompts, texts) - compute_states(all_prompts, all_texts)
        return difference.abs().amax(1).gt(1e-4).nonzero()[:, 0].tolist()

    all_prompts, all_texts = torch.arange(10, device=device), torch.arange(8, device=device)
    assert find_changed_positions(all_prompts, all_texts.where(all_texts != 2, 30)) == [2, 3, 4]
    assert find_changed_positions(all_prompts.where(all_prompts != 9, 30), all_texts) == [5, 6, 7]

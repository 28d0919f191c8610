import pytest
import torch

from codecontests.model.attention import PackedLayout
from codecontests.model.decoding import generate_tokens, sample_next_tokens
from codecontests.model.tokenizer import END, START

PROMPTS = [[START, *range(5, 30)], [START, 9], [START, *range(39, 20, -1)], [START, 7, 7, 8]]
COUNTS = [5, 1, 3, 3]
ROW_PROMPTS = [prompt for prompt, count in zip(PROMPTS, COUNTS, strict=True) for _ in range(count)]
MAX_TOKENS = 75


@pytest.fixture
def uniforms():
    return torch.rand(sum(COUNTS), MAX_TOKENS, generator=torch.Generator().manual_seed(1))


@torch.no_grad()
def compute_uncached_logits(network, prompt, sample):
    """Return the logits of each token of `sample`, computed as in training."""
    device = network.head.weight.device
    source, target = PackedLayout([len(prompt)], device), PackedLayout([len(sample)], device)
    memory = network.encode(torch.tensor(prompt, device=device), source)
    decoder_input = torch.tensor([START, *sample[:-1]], device=device)
    return network.head(network.decode(decoder_input, target, memory, source)).float().cpu()


@pytest.mark.parametrize("temperature", [0, 1.5])
def test_cached_and_uncached_decoding_agree(network, uniforms, temperature):
    samples = generate_tokens(network, PROMPTS, COUNTS, uniforms, temperature)
    for prompt, sample, row in zip(ROW_PROMPTS, samples, uniforms, strict=True):
        logits = compute_uncached_logits(network, prompt, sample)
        assert (
            sample_next_tokens(logits, row[: len(sample), None], temperature)[:, 0].tolist()
            == sample
        )
        assert END not in sample[:-1]
        assert sample[-1] == END or len(sample) == MAX_TOKENS
    if temperature:
        lengths = sorted(map(len, samples))
        assert lengths[0] < 32 and lengths[-1] == MAX_TOKENS, "some rows must finish early"


def test_bfloat16_decoding_differs_only_by_rounding(network, uniforms):
    samples = generate_tokens(network.bfloat16(), PROMPTS, COUNTS, uniforms, 1.5)
    for prompt, sample, row in zip(ROW_PROMPTS, samples, uniforms, strict=True):
        probabilities = (compute_uncached_logits(network.float(), prompt, sample) / 1.5).softmax(1)
        tokens = torch.tensor(sample)[:, None]
        high = probabilities.cumsum(1).gather(1, tokens)[:, 0]
        low = high - probabilities.gather(1, tokens)[:, 0]
        assert (row[: len(sample)] - high).max() < 0.05
        assert (low - row[: len(sample)]).max() < 0.05


def test_prompts_are_encoded_once_and_finished_rows_are_removed(network, uniforms):
    encoded, decoded = [], []
    network.encoder[0].register_forward_hook(lambda _, __, x: encoded.append(len(x)))
    network.decoder[0].register_forward_hook(lambda _, __, x: decoded.append(len(x)))
    samples = generate_tokens(network, PROMPTS, COUNTS, uniforms, 1.5)
    assert sum(encoded) == sum(map(len, PROMPTS))
    assert decoded[0] == len(samples)
    assert decoded[-1] <= sum(len(sample) > 64 for sample in samples) < len(samples)


def test_tokens_are_sampled_in_proportion_to_tempered_probabilities():
    logits = torch.tensor([1.0, 0.0, 2.0, 3.0]).log().expand(1400, 4)
    quantiles = (torch.arange(1400)[:, None] + 0.5) / 1400
    tokens = sample_next_tokens(logits, quantiles, 0.5)[:, 0]
    assert tokens.bincount().tolist() == [100, 0, 400, 900]

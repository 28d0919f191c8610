"""Sampling and training speed beside transformers' BART, on one device in one run.

Both models have the same width, blocks, query heads, vocabulary and precision. BART has no
multi-query attention, so its feed-forward layers are narrowed until the parameters are equal.
Weights and tokens are random and seeded. After a warm-up, sampling is timed once and training
three times, for the median.
Usage: python benchmarks/model_speed.py PRESET sample ROWS... | PRESET train BATCH
"""

import math
import statistics
import sys
import time
from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import torch
import transformers
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils.rnn import pad_sequence

from codecontests.model.batches import IGNORE_INDEX, MASK_PROBABILITY, TrainingExample, mask_tokens
from codecontests.model.decoding import generate_tokens
from codecontests.model.distributed import init_distributed
from codecontests.model.network import Network, count_parameters, create_initial_value
from codecontests.model.presets import PRESETS
from codecontests.model.settings import Feature, Training
from codecontests.model.tokenizer import END, FIRST_TEXT_TOKEN, START, UNKNOWN
from codecontests.model.trainer import Trainer
from codecontests.model.training_config import resolve_config

TRAINING_STEPS = 5


def build_bart(preset, device):
    shape = PRESETS[preset].shape

    def build_model(hidden_size):
        config = transformers.BartConfig(
            vocab_size=shape.vocabulary,
            d_model=shape.width,
            encoder_layers=shape.encoder_blocks,
            decoder_layers=shape.decoder_blocks,
            encoder_attention_heads=shape.query_heads,
            decoder_attention_heads=shape.query_heads,
            encoder_ffn_dim=hidden_size,
            decoder_ffn_dim=hidden_size,
            max_position_embeddings=max(shape.encoder_tokens, shape.decoder_tokens + 1),
            dropout=0.0,
            pad_token_id=UNKNOWN,
            decoder_start_token_id=START,
            eos_token_id=END,
            forced_eos_token_id=None,
            attn_implementation="sdpa",
        )
        return transformers.BartForConditionalGeneration(config)

    with torch.device("meta"):
        base, wider = build_model(64).num_parameters(), build_model(128).num_parameters()
    with device:
        model = build_model(64 * (1 + round((count_parameters(preset) - base) / (wider - base))))
    print(f"Parameters: ours {count_parameters(preset):,}, BART {model.num_parameters():,}")
    return model


def measure_rate(run_workload, device, repeats=3):
    """Return the median of `run_workload`'s result per second, in CPU time on a CPU."""
    clock = time.perf_counter if device.type == "cuda" else time.process_time
    rates = []
    for _ in range(repeats + 1):
        start = clock()
        count = run_workload()
        if device.type == "cuda":
            torch.cuda.synchronize()
        rates.append(count / (clock() - start))
    return statistics.median(rates[1:])


def select_kernels(device):
    """Torch's default choice on a GPU may be cuDNN, which suits only shapes that repeat."""
    if device.type != "cuda":
        return nullcontext()
    return sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION])


def generate_sequences(count, max_length, rng, vocabulary, *, varied):
    """Varied lengths are log-normal, with a median of 40% of the longest."""
    lengths = (
        rng.lognormal(math.log(0.4 * max_length), 0.5, count) if varied else [max_length] * count
    )
    return [rng.integers(FIRST_TEXT_TOKEN, vocabulary, int(min(n, max_length))) for n in lengths]


def pad_sequences(texts, value, device):
    return pad_sequence(list(map(torch.from_numpy, texts)), True, value).to(device)


def compare_sampling(preset, context, batch_sizes):
    shape, device = PRESETS[preset].shape, context.device
    bart_model = build_bart(preset, device).to(context.dtype).eval()
    network = Network(shape).requires_grad_(False)
    for name, parameter in network.named_parameters():
        parameter.copy_(create_initial_value(name, parameter.shape, shape, 0))
    network.to(device, context.dtype)
    for row_count in batch_sizes:
        for case, prompt_count, ends_randomly in (
            ("one prompt", 1, False),
            ("a prompt each", row_count, False),
            ("a prompt each, samples end at random", row_count, True),
        ):
            result = compare_batch(network, bart_model, row_count, prompt_count, ends_randomly)
            print(f"{row_count} rows, {case}: {result}", flush=True)
            torch.cuda.empty_cache()


def compare_batch(network, bart_model, row_count, prompt_count, ends_randomly):
    """Samples take a third of the decoder: exactly, or on average if they end at random."""
    shape, device, rng = network.shape, bart_model.device, np.random.default_rng(0)
    length = shape.decoder_tokens // 3
    max_tokens, probability = (
        (shape.decoder_tokens, 1 / length) if ends_randomly else (length, 1e-30)
    )
    set_end_probability(network.head, network.head.bias, probability)
    set_end_probability(bart_model.lm_head, bart_model.final_logits_bias[0], probability)
    prompts = generate_sequences(
        prompt_count, shape.encoder_tokens, rng, shape.vocabulary, varied=True
    )
    ids, prompt_lists = (
        pad_sequences(prompts, UNKNOWN, device),
        [prompt.tolist() for prompt in prompts],
    )
    uniforms = torch.from_numpy(rng.random((row_count, max_tokens), np.float32))
    mean_lengths = {}

    def sample_model():
        samples = generate_tokens(
            network, prompt_lists, [row_count // prompt_count] * prompt_count, uniforms, 1.0
        )
        mean_lengths["ours"] = sum(map(len, samples)) / row_count
        return row_count

    def sample_bart():
        with select_kernels(device):
            samples = bart_model.generate(
                input_ids=ids,
                attention_mask=ids != UNKNOWN,
                do_sample=True,
                top_k=0,
                max_new_tokens=max_tokens,
                num_return_sequences=row_count // prompt_count,
            )
        mean_lengths["bart"] = int((samples[:, 1:] != UNKNOWN).sum()) / row_count
        return row_count

    model_rate = measure_rate(sample_model, device, 1)
    line = f"ours {model_rate:.1f} samples/s ({mean_lengths['ours']:.0f} tokens each)"
    try:
        bart_rate = measure_rate(sample_bart, device, 1)
    except torch.OutOfMemoryError:
        return f"{line}, BART out of memory"
    ratio = model_rate / bart_rate
    return f"{line}, BART {bart_rate:.1f} ({mean_lengths['bart']:.0f}), ratio {ratio:.2f}"


@torch.no_grad()
def set_end_probability(head, bias, probability):
    """Random weights give nearly normal logits, so their mean exponential is known."""
    variance = head.weight.float().square().sum(1).mean()
    head.weight[END] = 0
    bias[END] = math.log(probability * len(bias)) + variance / 2


def compare_training(preset, context, batch):
    shape, device = PRESETS[preset].shape, context.device
    bart_model = build_bart(preset, device).train()
    all_losses_config = resolve_config(Training(preset=preset, batch=batch, pre_gold_steps=0), None)
    next_token_config = replace(all_losses_config, features=[])
    for case, varied in (("full-length", False), ("varied", True)):
        rng = np.random.default_rng(0)
        steps = [
            [
                generate_sequences(batch, max_length, rng, shape.vocabulary, varied=varied)
                for max_length in (shape.encoder_tokens, shape.decoder_tokens)
            ]
            for _ in range(TRAINING_STEPS)
        ]
        bart_rate = measure_rate(make_bart_workload(bart_model, context, steps, varied), device)
        if device.type == "cuda":
            with select_kernels(device):
                bart_rate = max(
                    bart_rate,
                    measure_rate(make_bart_workload(bart_model, context, steps, varied), device),
                )
        for losses, config in (
            ("next-token loss", next_token_config),
            ("all losses", all_losses_config),
        ):
            model_rate = measure_rate(
                make_model_workload(Trainer(shape, config, context, None), config, steps, rng),
                device,
            )
            print(
                f"{batch} {case} examples, {losses}: ours {model_rate:,.0f} tokens/s, "
                f"BART {bart_rate:,.0f}, ratio {model_rate / bart_rate:.2f}",
                flush=True,
            )


def make_bart_workload(model, context, steps, varied):
    optimizer = torch.optim.AdamW(model.parameters(), 1e-5, weight_decay=0.1, fused=True)

    def train_step(sources, targets):
        ids, labels = (
            pad_sequences(sources, UNKNOWN, context.device),
            pad_sequences(targets, IGNORE_INDEX, context.device),
        )
        with torch.autocast(context.device.type, context.dtype, context.dtype != torch.float32):
            loss = model(ids, ids != UNKNOWN if varied else None, labels=labels).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        return sum(map(len, sources + targets))

    return lambda: sum(train_step(*batch) for batch in steps)


def make_model_workload(trainer, config, steps, rng):
    probability = MASK_PROBABILITY if Feature.MASKED_LOSS in config.features else 0
    vocabulary = PRESETS[config.preset].shape.vocabulary

    def make_example(source, target):
        masked = mask_tokens(source, probability, vocabulary, rng)
        return TrainingExample(*masked, np.append(START, target[:-1]), target, True)

    return lambda: sum(
        trainer.train_step(0, list(map(make_example, *step)), config.batch).tokens for step in steps
    )


def main(preset, mode, *sizes):
    transformers.logging.set_verbosity_error()
    torch.manual_seed(0)
    with init_distributed(None, None) as context:
        name = torch.cuda.get_device_name() if context.device.type == "cuda" else "CPU"
        versions = f"torch {torch.__version__}, transformers {transformers.__version__}"
        print(f"{name}, {context.dtype}, {versions}")
        if mode == "sample":
            compare_sampling(preset, context, list(map(int, sizes)))
        else:
            compare_training(preset, context, int(sizes[0]))


if __name__ == "__main__":
    main(*sys.argv[1:])

from dataclasses import replace
from math import exp, log, sqrt

import numpy as np
import pytest
import torch
from pytest import approx

from codecontests.model.batches import IGNORE_INDEX, TrainingExample, collate_batch
from codecontests.model.losses import (
    TrainingModel,
    compute_gold_loss,
    compute_token_losses,
    compute_value_loss,
)
from codecontests.model.presets import ModelShape
from codecontests.model.settings import Feature, Training
from codecontests.model.tokenizer import MASK, START
from codecontests.model.training_config import resolve_config

PROBABILITIES = [0.64, 0.3596, 0.0004]


def test_tempering_divides_the_logits():
    losses = compute_token_losses(torch.tensor([[0.2, 0.0], [0.4, 0.0]]), torch.tensor([0, 1]), 0.2)
    assert losses.tolist() == approx([log(1 + exp(-1)), log(1 + exp(2))])


def test_gold_weight_is_square_root_of_probability_with_floor():
    logits = torch.tensor([PROBABILITIES] * 3).log().requires_grad_()
    loss = compute_gold_loss(compute_token_losses(logits, torch.tensor([0, 2, IGNORE_INDEX])))
    assert loss.item() == approx(-0.8 * log(0.64) - 0.05 * log(0.0004))
    loss.backward()
    expected_gradient = [
        [0.8 * -0.36, 0.8 * 0.3596, 0.8 * 0.0004],
        [0.05 * 0.64, 0.05 * 0.3596, 0.05 * -0.9996],
        [0, 0, 0],
    ]
    assert logits.grad.numpy() == approx(np.array(expected_gradient), rel=1e-4)


def test_value_loss_is_logistic():
    loss = compute_value_loss(torch.tensor([log(3), log(3)]), torch.tensor([1.0, 0.0]))
    assert loss.item() == approx(-log(0.75) - log(0.25))


def compute_model_losses(step, without):
    """Use fixed weights that give logits of 0.2 for token 5 and 0 for the other seven.

    The blocks output zero, so the encoder returns MASK's embedding, (1, -1), whose product with the
    embeddings is 2 for MASK, -1 for token 6 and 0 for the other six.
    """
    config = resolve_config(Training(steps=10, pre_gold_steps=4, without=without), None)
    model = TrainingModel(ModelShape(2, 1, 1, 1, 1, vocabulary=8), config).requires_grad_(False)
    for parameter in model.parameters():
        parameter.zero_()
    network = model.network
    network.head.bias[5] = 0.2
    network.encoder_norm.weight.fill_(1)
    network.embedding.weight[[MASK, 6]] = torch.tensor([[1, -1], [0, 1.0]])
    if model.value:
        model.value.head.bias.fill_(log(3))
    example = TrainingExample(
        *map(np.array, ([START, MASK], [IGNORE_INDEX, 6], [START, 5], [5, 7])), correct=False
    )
    optimised, _ = model(collate_batch([example], torch.device("cpu")), step)
    return optimised.tolist()


def compute_expected_loss(logit, *, gold):
    probabilities = [exp(logit) / (exp(logit) + 7), 1 / (exp(logit) + 7)]
    return sum(
        -(sqrt(probability) if gold else 1) * log(probability) for probability in probabilities
    )


@pytest.mark.parametrize(
    ("step", "without", "expected", "value"),
    [
        (3, [], compute_expected_loss(1, gold=False), log(4)),
        (4, [], compute_expected_loss(1, gold=True), log(4)),
        (0, ["pre-gold"], compute_expected_loss(1, gold=True), log(4)),
        (9, ["gold"], compute_expected_loss(1, gold=False), log(4)),
        (9, ["tempering"], compute_expected_loss(0.2, gold=True), log(4)),
        (9, ["gold,tempering", "value-prediction"], compute_expected_loss(0.2, gold=False), 0),
    ],
)
def test_training_model_applies_enabled_features(step, without, expected, value):
    masked = log(exp(2) + exp(-1) + 6) + 1
    assert compute_model_losses(step, without) == approx([expected, masked, value], rel=1e-4)


def test_schedules_and_sampling_temperatures_match_paper():
    pretraining = resolve_config(Training(task="pretrain", preset="1B", steps=11_001), None)
    rates = [pretraining.get_learning_rate(step) for step in (0, 1000, 6000, 11_000)]
    assert rates == approx([1e-9, 1e-4, 5.5e-5, 1e-5])
    assert pretraining.features == [Feature.MASKED_LOSS]

    fine_tuning = resolve_config(Training(), pretraining)
    assert [
        fine_tuning.get_learning_rate(1000),
        fine_tuning.get_learning_rate(fine_tuning.steps - 1),
    ] == approx([1e-5, 1e-6])
    assert fine_tuning.sampling_temperature == approx(0.25)
    assert replace(fine_tuning, features=[Feature.TEMPERING]).sampling_temperature == approx(0.12)

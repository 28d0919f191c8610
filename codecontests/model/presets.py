"""The paper's five sizes, and two small ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ModelShape:
    width: int
    query_heads: int
    key_heads: int
    encoder_blocks: int
    decoder_blocks: int
    fan_out: int = 6
    vocabulary: int = 8000
    encoder_tokens: int = 1536
    decoder_tokens: int = 768

    @property
    def head_size(self) -> int:
        return self.width // self.query_heads


@dataclass(frozen=True, slots=True)
class Preset:
    """A model shape, and the hyperparameters for training it from random weights."""

    shape: ModelShape
    steps: int
    batch: int
    micro_batch: int
    learning_rate: float = 1e-4
    beta2: float = 0.999
    pre_gold_fraction: float = 0.1


PRESETS = {
    "tiny": Preset(
        ModelShape(
            128, 4, 1, 1, 2, fan_out=4, vocabulary=1024, encoder_tokens=64, decoder_tokens=256
        ),
        steps=4000,
        batch=8,
        micro_batch=8,
        learning_rate=2e-3,
        beta2=0.95,
        pre_gold_fraction=0.8,
    ),
    "small": Preset(
        ModelShape(512, 4, 1, 2, 10),
        steps=20_000,
        batch=64,
        micro_batch=32,
        learning_rate=5e-4,
        beta2=0.95,
        pre_gold_fraction=0.8,
    ),
    "300M": Preset(ModelShape(768, 6, 1, 4, 24), steps=600_000, batch=256, micro_batch=32),
    "1B": Preset(ModelShape(1408, 11, 1, 5, 30), steps=1_000_000, batch=256, micro_batch=16),
    "3B": Preset(ModelShape(2048, 16, 1, 6, 36), steps=700_000, batch=512, micro_batch=4),
    "9B": Preset(
        ModelShape(3072, 24, 4, 8, 48), steps=530_000, batch=1024, micro_batch=2, beta2=0.95
    ),
    "41B": Preset(
        ModelShape(6144, 48, 16, 8, 56), steps=205_000, batch=2048, micro_batch=1, beta2=0.95
    ),
}

"""A lossless SentencePiece tokenizer."""

import io
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

import sentencepiece

UNKNOWN, START, END, MASK = range(4)
FIRST_TEXT_TOKEN = 4

_SPACE_MARK = "\u2581"
_BYTE_TOKEN_COUNT = 256
_CHUNK_CHARACTERS = 1000
_MAX_CHUNKS = 50_000


class Tokenizer:
    def __init__(self, model: bytes) -> None:
        self.model = model
        self._processor = sentencepiece.SentencePieceProcessor(model_proto=model)
        self._space_mark_tokens = [
            self._processor.piece_to_id(f"<0x{byte:02X}>") for byte in _SPACE_MARK.encode()
        ]

    def __len__(self) -> int:
        return len(self._processor)

    def encode(self, text: str) -> list[int]:
        """Tokenize `text`. U+2581 is encoded as bytes, as SentencePiece decodes it to a space."""
        tokens: list[int] = []
        for part in text.split(_SPACE_MARK):
            tokens += self._space_mark_tokens + self._processor.encode(
                part.encode(errors="replace")
            )
        return tokens[len(self._space_mark_tokens) :]

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._processor.decode([token for token in tokens if token >= FIRST_TEXT_TOKEN]))


def train_tokenizer(texts: Iterable[str], vocabulary: int) -> Tokenizer:
    """Train up to `vocabulary` pieces on a uniform sample of at most 50 MB of `texts`."""
    model = io.BytesIO()
    coverage = 0.98 if vocabulary < 4000 else 0.9995
    max_characters = (vocabulary - FIRST_TEXT_TOKEN - _BYTE_TOKEN_COUNT) // 2
    chunks = _limit_alphabet(_sample_chunks(texts), max_characters, coverage)
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(chunk.encode(errors="replace") for chunk in chunks),
        model_writer=model,
        model_type="bpe",
        vocab_size=vocabulary,
        hard_vocab_limit=False,
        character_coverage=coverage,
        byte_fallback=True,
        normalization_rule_name="identity",
        add_dummy_prefix=False,
        remove_extra_whitespaces=False,
        allow_whitespace_only_pieces=True,
        split_digits=True,
        control_symbols=["<mask>"],
        minloglevel=2,
    )
    return Tokenizer(model.getvalue())


def _limit_alphabet(chunks: list[str], max_characters: int, coverage: float) -> list[str]:
    """Remove all but the most frequent characters, since each covered one needs its own piece."""
    counts = Counter(chain.from_iterable(chunks))
    rare = counts.most_common()[max_characters:]
    if sum(count for _, count in rare) <= (1 - coverage) * counts.total():
        return chunks
    removed = dict.fromkeys(ord(character) for character, _ in rare)
    return [chunk.translate(removed) for chunk in chunks]


def _sample_chunks(texts: Iterable[str]) -> list[str]:
    chunks = (
        text[start : start + _CHUNK_CHARACTERS]
        for text in texts
        for start in range(0, len(text), _CHUNK_CHARACTERS)
    )
    rng = random.Random(0)
    reservoir: list[str] = []
    for index, chunk in enumerate(chunks):
        if index < _MAX_CHUNKS:
            reservoir.append(chunk)
        elif (slot := rng.randrange(index + 1)) < _MAX_CHUNKS:
            reservoir[slot] = chunk
    return reservoir

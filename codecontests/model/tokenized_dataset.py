"""Training data, tokenized once into a directory that every process memory-maps."""

import json
from array import array
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from codecontests.errors import InputError
from codecontests.file_io import write_atomically
from codecontests.model.presets import ModelShape
from codecontests.model.tasks import CorpusStatistics, TextPair
from codecontests.model.tokenizer import Tokenizer, train_tokenizer

NO_PROMPT = -1
MAX_TAG_COMBINATIONS = 50

_SUMMARY_FILE, _TOKENIZER_FILE = "summary.json", "tokenizer.model"
_TOKENS_FILE, _OFFSETS_FILE, _ROWS_FILE = "tokens.u16", "offsets.i64", "rows.i64"
_MAX_PIECE_LENGTH = 16
_PROMPT_CACHE_SIZE = 16


@dataclass(frozen=True, slots=True)
class DatasetStatistics:
    key: str
    """A hash of the data, and of the settings that affect tokenization and prompts."""
    examples: int
    dropped: dict[str, int]
    languages: list[str]
    tags: list[str]
    """The most frequent tag combinations, from which sampling selects."""
    rated: bool


class TokenizedDataset:
    def __init__(self, directory: Path) -> None:
        self.summary = DatasetStatistics(**json.loads((directory / _SUMMARY_FILE).read_bytes()))
        self.tokenizer = Tokenizer((directory / _TOKENIZER_FILE).read_bytes())
        self.rows = np.memmap(directory / _ROWS_FILE, np.int64, "r").reshape(-1, 3)
        """One row per example: prompt id, text id, and whether the text is correct."""
        self._tokens = np.memmap(directory / _TOKENS_FILE, np.uint16, "r")
        self._offsets = np.memmap(directory / _OFFSETS_FILE, np.int64, "r")

    def get_tokens(self, text_id: int) -> NDArray[np.int64]:
        return np.array(self._tokens[self._offsets[text_id] : self._offsets[text_id + 1]], np.int64)


def prepare_dataset(
    directory: Path,
    key: str,
    read_pairs: Callable[[CorpusStatistics], Iterator[TextPair]],
    shape: ModelShape,
    tokenizer: Tokenizer | None,
) -> None:
    """Tokenize into `directory`, unless it already has `key`. Train `tokenizer` if it is None."""
    summary_file = directory / _SUMMARY_FILE
    if summary_file.exists() and json.loads(summary_file.read_bytes())["key"] == key:
        return
    tokenizer = tokenizer or train_tokenizer(
        _iterate_tokenizer_texts(_read_nonempty(read_pairs)), shape.vocabulary
    )
    directory.mkdir(exist_ok=True)
    summary_file.unlink(missing_ok=True)
    (directory / _TOKENIZER_FILE).write_bytes(tokenizer.model)
    statistics = CorpusStatistics()
    example_count = _write_examples(
        directory, read_pairs(statistics), tokenizer, shape, statistics.dropped
    )
    if not example_count:
        raise _create_empty_error(statistics)
    tags = [tags for tags, _ in statistics.tags.most_common(MAX_TAG_COMBINATIONS)]
    summary = DatasetStatistics(
        key,
        example_count,
        dict(statistics.dropped),
        sorted(statistics.languages),
        tags,
        statistics.rated,
    )
    write_atomically(summary_file, json.dumps(asdict(summary)))


def encode_prompt(prompt: str, tokenizer: Tokenizer, shape: ModelShape) -> list[int]:
    """Tokenize `prompt`, truncated to the encoder's length less one position for START."""
    max_tokens = shape.encoder_tokens - 1
    return tokenizer.encode(prompt[: max_tokens * _MAX_PIECE_LENGTH])[:max_tokens]


def _read_nonempty(
    read_pairs: Callable[[CorpusStatistics], Iterator[TextPair]],
) -> Iterator[TextPair]:
    statistics = CorpusStatistics()
    pairs = read_pairs(statistics)
    if first := next(pairs, None):
        return chain([first], pairs)
    raise _create_empty_error(statistics)


def _create_empty_error(statistics: CorpusStatistics) -> InputError:
    return InputError(f"the data holds nothing to train on{describe_drops(statistics.dropped)}")


def describe_drops(dropped: Mapping[str, int]) -> str:
    return "".join(f"; dropped {count:,}: {reason}" for reason, count in dropped.items())


def _iterate_tokenizer_texts(pairs: Iterable[TextPair]) -> Iterator[str]:
    """Yield every text, but no recently seen prompt, so that statements do not outweigh code."""
    recent: deque[str] = deque(maxlen=_PROMPT_CACHE_SIZE)
    for pair in pairs:
        if pair.prompt and pair.prompt not in recent:
            recent.append(pair.prompt)
            yield pair.prompt
        yield pair.text


def _write_examples(
    directory: Path,
    pairs: Iterable[TextPair],
    tokenizer: Tokenizer,
    shape: ModelShape,
    dropped: Counter[str],
) -> int:
    offsets, rows = array("q", [0]), array("q")
    with (directory / _TOKENS_FILE).open("wb") as file:

        def store_tokens(tokens: list[int]) -> int:
            array("H", tokens).tofile(file)
            offsets.append(offsets[-1] + len(tokens))
            return len(offsets) - 2

        @lru_cache(_PROMPT_CACHE_SIZE)
        def store_prompt(prompt: str) -> int:
            return store_tokens(encode_prompt(prompt, tokenizer, shape))

        for pair in pairs:
            if pair.prompt is None:
                rows.extend([NO_PROMPT, store_tokens(tokenizer.encode(pair.text)), True])
                continue
            tokens = tokenizer.encode(pair.text[: shape.decoder_tokens * _MAX_PIECE_LENGTH])
            if len(tokens) < shape.decoder_tokens:
                rows.extend([store_prompt(pair.prompt), store_tokens(tokens), pair.correct])
            else:
                dropped["longer than the decoder"] += 1
    (directory / _OFFSETS_FILE).write_bytes(offsets)
    (directory / _ROWS_FILE).write_bytes(rows)
    return len(rows) // 3

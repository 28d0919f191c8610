"""Features that identify a problem independently of how its statement is rendered."""

import hashlib
import html
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from codecontests.problem import Problem, Test
from codecontests.scoring.rules import has_several_answers
from codecontests.scoring.statement_rules import strip_examples

_TEX_COMMAND = re.compile(r"\\[a-zA-Z]+|<image>")
_WORD = re.compile(r"[^\W\d_\u3040-\u9fff]{3,}|[\u3040-\u9fff]")
_THOUSANDS = re.compile(r"(?<=\d)(?:\\[,; !]|\{,\}|[, ~])(?=\d{3}(?!\d))")
_POWER = re.compile(r"(?<=\d)[ }$]*\^[ {(]*(?=\d)|(?<=\b10) (?=\d\d?\b)")
_NUMBER = re.compile(r"(?<![a-z\d])(?:[1-9]\d+|[3-9])")
_REAL = re.compile(r"-?\d+\.\d+")
_CODEFORCES_ID = re.compile(r"(\d+)[_/]([A-Z]\d*|\d\d)(?:\. .*)?")
_CODENET_ID = re.compile(r"(p\d{5})(?: .*)?")
_TITLE = re.compile(r"(?:\d+_\w+\. |p\d{5} (?:.* - )?|(?=.* ))(.+)")
_LEVELS = {
    **dict.fromkeys(("easy", "easier", "simple", "simplified", "small"), "easy"),
    **dict.fromkeys(("hard", "harder", "large"), "hard"),
    "medium": "medium",
    "extreme": "extreme",
}
_VERSION_WORD = re.compile(rf"{'|'.join(_LEVELS)}|version|edition|\d+|ii+|iv")
_MAX_HIDDEN_TESTS = 64

# Statements that share half of their phrases share a band with probability 0.995.
_BANDS, _ROWS = 40, 3
_MULTIPLIERS = np.frombuffer(hashlib.shake_128().digest(8 * _BANDS * _ROWS), "<u8") | np.uint64(1)


class Signature(BaseModel):
    """The few kilobytes of a problem that deduplication and split assignment need."""

    model_config = ConfigDict(frozen=True)

    name: str
    date: datetime | None
    public_by: datetime | None
    ids: list[str]
    """Its own id on its site and those of its aliases, such as `1575_A` and `p02971`."""
    title: str
    """In lower case; empty if the name holds none."""
    text: int
    """A hash of the statement, whitespace aside."""
    wording: int
    """A hash of the letters and digits before the examples, markup aside."""
    phrases: str
    """Hashes of its word trigrams, sorted and packed in hexadecimal."""
    numbers: dict[str, int]
    """The frequency of each number above 2. Constraints distinguish versions."""
    negations: int
    examples: list[int]
    example_tokens: int
    open_inputs: int | None = None
    """A hash of the examples' inputs, where several answers are right and copies may differ."""
    hidden: list[int]

    @property
    def phrase_count(self) -> int:
        return len(self.phrases) // 8

    @property
    def level(self) -> str:
        """The difficulty level in the title, such as `easy` or `hard`."""
        return " ".join(_LEVELS[word] for word in self.title.split() if word in _LEVELS)

    @property
    def stem(self) -> str:
        """The title without words that name a version."""
        return " ".join(word for word in self.title.split() if not _VERSION_WORD.fullmatch(word))

    @property
    def slots(self) -> list[tuple[str, str]]:
        """Contest and index of each Codeforces id."""
        return [(id_.partition("_")[0], id_.partition("_")[2]) for id_ in self.ids if "_" in id_]

    def get_phrase_hashes(self) -> NDArray[np.uint32]:
        return np.frombuffer(bytes.fromhex(self.phrases), "<u4")

    def compute_bands(self) -> NDArray[np.uint64]:
        """MinHash bands: keys that similar statements are likely to share."""
        minima = (self.get_phrase_hashes().astype(np.uint64)[:, None] * _MULTIPLIERS).min(axis=0)
        keys: NDArray[np.uint64] = minima.reshape(_BANDS, _ROWS).sum(axis=1)
        return keys


def compute_signature(problem: Problem) -> Signature:
    body = unicodedata.normalize("NFKC", html.unescape(strip_examples(problem.description)))
    normalized_text = _TEX_COMMAND.sub(" ", _POWER.sub("", _THOUSANDS.sub("", body))).lower()
    words = _WORD.findall(normalized_text)
    phrases = {
        zlib.crc32(" ".join(words[index : index + 3]).encode()) for index in range(len(words) - 2)
    }
    numbers = Counter(_NUMBER.findall(normalized_text))
    inputs = " ".join(token for test in problem.public_tests for token in test.input.split())
    title = _TITLE.fullmatch(problem.name)
    return Signature(
        name=problem.name,
        date=problem.date,
        public_by=problem.public_by,
        ids=_extract_ids(problem),
        title=" ".join(re.findall(r"\w+|\+", title[1].lower())) if title else "",
        text=_hash_text("".join(problem.description.split())),
        wording=_hash_text(re.sub(r"[\W_]+", "", normalized_text)),
        phrases=np.array(sorted(phrases), "<u4").tobytes().hex(),
        numbers=numbers,
        negations=sum(word in ("not", "cannot") for word in words),
        examples=_hash_tests(problem.public_tests),
        example_tokens=sum(len(f"{t.input} {t.output}".split()) for t in problem.public_tests),
        open_inputs=_hash_text(inputs) if inputs and has_several_answers(problem) else None,
        hidden=_hash_tests(problem.private_tests[:_MAX_HIDDEN_TESTS]),
    )


def _extract_ids(problem: Problem) -> list[str]:
    names = [problem.name, *problem.aliases]
    if problem.cf_contest_id and problem.cf_index:
        names[0] = f"{problem.cf_contest_id}_{problem.cf_index}"
    matches = (_CODEFORCES_ID.fullmatch(name) or _CODENET_ID.fullmatch(name) for name in names)
    return list(dict.fromkeys("_".join(match.groups()) for match in matches if match))


def _hash_tests(tests: Sequence[Test]) -> list[int]:
    def get_tokens(test: Test) -> Iterable[str]:
        answer = _REAL.sub(lambda real: f"{float(real[0]):.4g}", test.output.lower())
        return (*test.input.split(), "\n", *answer.split())

    return sorted({_hash_text(" ".join(get_tokens(test))) for test in tests})


def _hash_text(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])

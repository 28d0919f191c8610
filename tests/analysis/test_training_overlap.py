from difflib import SequenceMatcher
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codecontests.analysis import training_overlap
from codecontests.analysis.ngram_filter import NgramFilter
from codecontests.analysis.training_overlap import find_longest_matches


def search_naively(program, training):
    program = "".join(program.split())
    matchers = (SequenceMatcher(None, program, "".join(t.split()), False) for t in training)
    return max((matcher.find_longest_match().size for matcher in matchers), default=0)


def find_match_lengths(programs, training):
    return [match.length for match in find_longest_matches(programs, lambda: training)]


def test_match_ignores_whitespace_and_includes_passage():
    (match,) = find_longest_matches(["q = 1\nprint(a +\tb)"], lambda: ["x", "z=2; print(a+b); y"])
    assert (match.passage, match.length, match.share) == ("print(a+b)", 10, 10 / 13)


def test_match_never_spans_two_texts():
    assert find_match_lengths(["abcdef", "abc", "def", "abcdef!", ""], ["abc", "def"]) == [
        3,
        3,
        3,
        3,
        0,
    ]


@given(*[st.lists(st.text("ab\0 \n", max_size=40), max_size=6)] * 2)
def test_lengths_equal_naive_search(programs, training):
    assert find_match_lengths(programs, training) == [
        search_naively(text, training) for text in programs
    ]


@pytest.mark.parametrize("seed", range(2))
def test_filter_keeps_match_that_is_one_byte_longer(seed, monkeypatch):
    """With minimal buffers, nearly all of the training text passes through the filter."""
    monkeypatch.setattr(training_overlap, "_BLOCK_BYTES", 1)
    monkeypatch.setattr(training_overlap, "_MIN_FLUSH_BYTES", 1)
    monkeypatch.setattr(training_overlap, "_PROGRAM_BYTES", 1000)
    rng = Random(seed)
    programs = ["".join(rng.choices("abcdefgh", k=400)) for _ in range(5)]
    match_lengths = [rng.randrange(low, 2 * low) for low in (6, 15, 30, 70, 200)]
    training = ["#" * 2000]
    for program, longest in zip(programs, match_lengths, strict=True):
        for length in (longest - 1, longest):
            start = rng.randrange(len(program) - length + 1)
            training += ["#" * rng.randrange(9) + program[start : start + length]] * 2
            training.append(program[: length // 2].join("#" * 200))
    assert find_match_lengths(programs, training) == [
        search_naively(text, training) for text in programs
    ]


@pytest.mark.parametrize("length", [1, 2, 3, 7, 8, 22, 23, 24, 38, 39, 47, 71, 135, 263, 2500])
def test_filter_keeps_match_at_every_offset(length):
    program = bytes(Random(0).choices(b"abcdefghijklmnop", k=3000))
    ngram_filter = NgramFilter([(program, length), (b"xyz" * 900, length + 9)])
    for offset in range(9):
        for passage in (program[:length], program[-length:]):
            for after in (b"", b"#" * 300):
                candidates = list(ngram_filter.find_candidates(b"#" * offset + passage + after))
                assert any(passage in candidate for candidate in candidates)
    assert not list(ngram_filter.find_candidates(b"#" * 300))

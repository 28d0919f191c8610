"""Classify two problems as copies, versions of one another, or unrelated.

Text similarity alone is insufficient. Easy and hard versions differ in one number, "Balls and Boxes
8" and "11" differ in one "not" and share their examples, while two renderings of one statement
differ in dozens of tokens. The rules therefore combine ids, titles, examples, constraints and text.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from codecontests.curation.signature import Signature

_MIN_DISTINCTIVE_PHRASES = 20
"""A shorter statement is mostly formulas, pictures or stock phrases, and identifies nothing."""
_MIN_DISTINCTIVE_EXAMPLE_TOKENS = 40


@dataclass(frozen=True, slots=True)
class Similarity:
    a: Signature
    b: Signature
    jaccard: float
    """The shared phrases as a fraction of the phrases in either statement."""
    containment: float
    """The shared phrases as a fraction of the shorter statement's phrases."""

    @classmethod
    def from_signatures(cls, a: Signature, b: Signature) -> Similarity:
        shared = len(
            np.intersect1d(a.get_phrase_hashes(), b.get_phrase_hashes(), assume_unique=True)
        )
        union_size, min_size = (
            a.phrase_count + b.phrase_count - shared,
            min(a.phrase_count, b.phrase_count),
        )
        return cls(a, b, shared / (union_size or 1), shared / (min_size or 1))

    @property
    def strength(self) -> tuple[float, ...]:
        """A copy that resembles several versions joins the one with the greatest strength."""
        a, b = self.a, self.b
        hidden = len({*a.hidden} & {*b.hidden}) / (len({*a.hidden, *b.hidden}) or 1)
        same_digit = _get_version_digits(a) == _get_version_digits(b)
        return (self._same_id, a.numbers == b.numbers, hidden, self.jaccard, same_digit)

    @property
    def is_same_problem(self) -> bool:
        a, b = self.a, self.b
        if self._same_id:
            return True
        if are_distinct(a, b):
            return False
        if a.text == b.text and (a.name == b.name or self._equal_examples):
            return True
        if a.title and b.title and a.title != b.title:
            return self._same_under_another_title
        if self._is_distinctive and a.wording == b.wording:
            return self._same_title or self._shared_tests or not (a.examples and b.examples)
        if not (a.examples and b.examples):
            return self._is_distinctive and self.jaccard >= 0.9 and self._equal_constraints
        if not self._is_distinctive:
            return self._equal_examples and a.wording == b.wording
        is_similar = self.containment >= 0.75 and self.jaccard >= 0.4
        return is_similar and self._mostly_equal_examples and not self._differs_by_negation

    @property
    def are_versions(self) -> bool:
        """Whether training on one problem would leak the other."""
        a, b = self.a, self.b
        if _get_version_letters(a) & _get_version_letters(b):
            return True
        if self._equal_examples and a.example_tokens >= _MIN_DISTINCTIVE_EXAMPLE_TOKENS:
            return True
        same_stem = bool(a.stem) and a.stem == b.stem
        if same_stem and a.level != b.level:
            return (
                _are_parallel_rounds(a, b)
                or self.jaccard >= 0.4
                or a.text == b.text
                or self._shared_tests
            )
        return self._is_distinctive and self.jaccard >= 0.5 and (same_stem or self._shared_tests)

    @property
    def _same_under_another_title(self) -> bool:
        a, b = self.a, self.b
        if not self._is_distinctive:
            return False
        if a.text == b.text:
            return self._shared_tests or not (a.examples and b.examples)
        is_near_identical = a.wording == b.wording or (self.jaccard >= 0.9 and a.stem != b.stem)
        return is_near_identical and self._equal_examples and self._equal_constraints

    @property
    def _same_id(self) -> bool:
        return not set(self.a.ids).isdisjoint(self.b.ids)

    @property
    def _same_title(self) -> bool:
        return bool(self.a.title) and self.a.title == self.b.title

    @property
    def _is_distinctive(self) -> bool:
        return min(self.a.phrase_count, self.b.phrase_count) >= _MIN_DISTINCTIVE_PHRASES

    @property
    def _equal_examples(self) -> bool:
        a, b = self.a, self.b
        equal_inputs = a.open_inputs is not None and a.open_inputs == b.open_inputs
        return bool(a.examples) and (a.examples == b.examples or equal_inputs)

    @property
    def _mostly_equal_examples(self) -> bool:
        a, b = set(self.a.examples), set(self.b.examples)
        return self._equal_examples or 2 * len(a & b) >= min(len(a), len(b))

    @property
    def _shared_tests(self) -> bool:
        a, b = self.a, self.b
        if self._equal_examples:
            return True
        return not {*a.examples}.isdisjoint(b.examples) or len({*a.hidden} & {*b.hidden}) >= 5

    @property
    def _equal_constraints(self) -> bool:
        return self.a.numbers == self.b.numbers and self.a.negations == self.b.negations

    @property
    def _differs_by_negation(self) -> bool:
        """The same phrases nearly throughout, yet a negation was added."""
        return self.jaccard >= 0.9 and self.a.negations != self.b.negations


def are_distinct(a: Signature, b: Signature) -> bool:
    """Whether they have different indices in one contest, levels of difficulty or constraints."""
    if not set(a.ids).isdisjoint(b.ids):
        return False
    if {contest for contest, _ in a.slots} & {contest for contest, _ in b.slots}:
        return True
    if a.title and b.title and a.level != b.level and a.stem == b.stem:
        return True
    if a.wording == b.wording or a.numbers == b.numbers:
        return False
    # A rendering may omit a formula with its numbers, but never substitutes other numbers.
    a_numbers, b_numbers = Counter(a.numbers), Counter(b.numbers)
    if (a_numbers - b_numbers and b_numbers - a_numbers) or (a.ids and b.ids):
        return True
    return 2 * len({*a.hidden} & {*b.hidden}) < min(len(a.hidden), len(b.hidden))


def _are_parallel_rounds(a: Signature, b: Signature) -> bool:
    return any(abs(int(first) - int(second)) <= 2 for first, _ in a.slots for second, _ in b.slots)


def _get_version_letters(signature: Signature) -> set[tuple[str, str]]:
    """Contest and letter of indexes such as `A1`, which Codeforces gives to versions."""
    slots = signature.slots
    return {(contest, index[0]) for contest, index in slots if index[0].isalpha() and index[1:]}


def _get_version_digits(signature: Signature) -> list[str]:
    return [index[1:] for _, index in signature.slots[:1]]

"""The input model: a validator and a generator for one problem's input."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from codecontests.testgen.inputs.generation import input_categories
from codecontests.testgen.inputs.generation.input_categories import Candidate, Kind
from codecontests.testgen.inputs.generation.multitest import CasePacker
from codecontests.testgen.inputs.notation import validation
from codecontests.testgen.inputs.notation.expressions import EVALUATION_ERRORS, Expression
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    InputLine,
    Integer,
    Mix,
    Repeat,
    Text,
    get_fields,
    walk_nodes,
)
from codecontests.testgen.inputs.notation.text_format import format_notation, parse_notation

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_MIN_CONFIRMING_TESTS = 5


@dataclass(frozen=True, slots=True)
class InputModel:
    body: Body
    unread: tuple[str, ...] = ()
    """Guarantees in the statement that the model does not express."""

    @property
    def text(self) -> str:
        return format_notation(self.body, self.unread)

    @property
    def bounded(self) -> bool:
        """Whether every token has a stated range, alphabet or list of words."""
        return not any(field.guessed for field in get_fields(self.body))

    @property
    def full(self) -> bool:
        """Whether the model is bounded and `unread` is empty, so generated inputs are valid."""
        return self.bounded and not self.unread

    def violation(self, input_text: str) -> str | None:
        """Return why `input_text` is invalid, or None. Ignore guessed bounds and whitespace."""
        return validation.find_violation(self.body, input_text)

    def can_refute(self, official_test_count: int) -> bool:
        """Whether an input that violates the model is certainly invalid.

        A model with guessed bounds may be overfitted to the examples, so it needs several official
        tests.
        """
        return self.bounded or official_test_count >= _MIN_CONFIRMING_TESTS

    def find_max_count(self) -> int:
        """Return the maximum length of an array, string or block under the stated bounds."""
        maxima: dict[str, Any] = {}
        counts: list[Expression | None] = []
        for node in walk_nodes(self.body):
            if isinstance(node, Repeat | Mix):
                counts.append(node.count)
            for field in node.fields if isinstance(node, InputLine) else ():
                counts.append(field.count)
                if isinstance(field.domain, Text) and not field.domain.high.guessed:
                    counts.append(field.domain.high.value)
                elif isinstance(field.domain, Integer) and not field.domain.high.guessed:
                    maxima[field.name] = _evaluate_count(field.domain.high.value, maxima)
        return max((_evaluate_count(count, maxima) for count in counts if count), default=0)

    def candidates(
        self, kind: Kind, *, seed: int, count: int, max_bytes: int
    ) -> Iterator[Candidate]:
        """Yield up to `count` distinct valid inputs, determined by the arguments alone."""
        packer = CasePacker.from_body(self.body)
        return islice(input_categories.generate_candidates(packer, kind, seed, max_bytes), count)

    def strategy(self, max_bytes: int = 10_000) -> SearchStrategy[str]:
        """Return a Hypothesis strategy for valid inputs of at most `max_bytes`."""
        candidates = input_categories.build_strategy(CasePacker.from_body(self.body), max_bytes)
        return candidates.map(lambda candidate: candidate.text if candidate else "").filter(bool)


def parse_model(text: str) -> InputModel:
    """Parse the text format. Raise InputError with the line number if `text` is invalid."""
    return InputModel(*parse_notation(text))


def _evaluate_count(expression: Expression, values: dict[str, Any]) -> int:
    try:
        return int(expression.evaluate(values))
    except EVALUATION_ERRORS:
        return 0

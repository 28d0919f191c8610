"""Constraints on the slots of a layout, and the context that their extractors share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import product

from codecontests.testgen.inputs.inference.formulas import NAME, SHORT_WORDS
from codecontests.testgen.inputs.inference.layout import (
    Layout,
    LayoutRow,
    QueryLines,
    RepeatedLines,
    Slot,
    TokensBySlot,
    strip_subscript,
    walk_rows,
)
from codecontests.testgen.inputs.inference.sections import (
    StatementSections,
    blank_permissive_clauses,
    split_sentences,
)
from codecontests.testgen.inputs.inference.token_types import is_string_slot
from codecontests.testgen.inputs.notation.expressions import INDEX
from codecontests.testgen.inputs.notation.validation import INTEGER

CONSUMED = "§"
"""Replaces each character of text that has been converted to constraints."""

_LENGTH_NAME = re.compile(
    r"(?:of (?:the same )?length|length is(?: equal to)?|consist\w+ of|…,? ?[a-z]_?"
    r"|of(?= \w (?:\([^()]*\) )?(?:\w+ ){0,3}(?:letter|char|digit|symbol))) ?([A-Za-z])\b"
)


class ConstraintKind(Enum):
    LOW = auto()
    HIGH = auto()
    ALPHABET = auto()
    WORDS = auto()
    SHAPES = auto()
    RULE = auto()
    """A condition on each value."""
    LIST_RULE = auto()
    """A condition on an array, or on a column of the innermost block."""
    BLOCK_RULE = auto()
    """A condition on all the values in the innermost block, such as the cells of a grid."""
    FILE_RULE = auto()
    """A condition on all the values in the file."""


RULE_KINDS = (
    ConstraintKind.RULE,
    ConstraintKind.LIST_RULE,
    ConstraintKind.BLOCK_RULE,
    ConstraintKind.FILE_RULE,
)


@dataclass(frozen=True, slots=True)
class Constraint:
    kind: ConstraintKind
    slot: Slot
    text: str
    source: str = ""
    """The text to report as unread if a test violates the constraint; empty for a heuristic."""


@dataclass(slots=True)
class InferenceContext:
    statement: StatementSections
    layout: Layout
    tests: list[str]
    tokens: TokensBySlot
    slots: list[Slot] = field(init=False)
    rows: dict[Slot, LayoutRow] = field(init=False)
    paths: dict[Slot, tuple[RepeatedLines | QueryLines, ...]] = field(init=False)
    string_slots: set[Slot] = field(init=False)
    """The slots whose values are strings."""
    remaining_text: str = field(init=False)
    """The Input section, with parsed text replaced by `CONSUMED`."""
    constraints: list[Constraint] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Reasons, other than unread guarantees, why the model is not full."""
    aliases: dict[str, Slot] = field(default_factory=dict)
    length_names: dict[str, Slot] = field(default_factory=dict)
    """Names for the length of a string that are not tokens of the input."""

    def __post_init__(self) -> None:
        entries = [(slot, row, path) for row, path in walk_rows(self.layout) for slot in row.slots]
        self.slots = [slot for slot, _, _ in entries]
        self.rows = {slot: row for slot, row, _ in entries}
        self.paths = {slot: path for slot, _, path in entries}
        self.remaining_text = self.statement.input
        self.string_slots = {slot for slot in self.slots if self._is_string(slot)}

        self._find_lengths()
        self._find_aliases()

    def _find_lengths(self) -> None:
        full_text = f"{self.statement.input} {self.statement.story}"
        for match in _LENGTH_NAME.finditer(full_text):
            nearby = self.find_slots_at(match.start()) or self.slots
            strings = [slot for slot in nearby if slot in self.string_slots]
            if match[1] != "a" and strings and not self.resolve_name(match[1]):
                unassigned = [slot for slot in strings if slot not in self.length_names.values()]
                self.length_names.setdefault(match[1], (unassigned or strings)[0])

    def _find_aliases(self) -> None:
        """Give each unnamed slot the first unbound name in the formulas of its description."""
        for slot in self.slots:
            if slot.name or slot.keywords:
                continue
            groups = re.findall(
                rf"[≤<] ?\|?((?:{NAME}, ?)*{NAME})|\|({NAME})\|", self.get_description(slot)
            )
            names = re.findall(NAME, " ".join(a or b for a, b in groups))
            unbound = [
                name for name in names if not self.is_name(name) and name not in ("min", "max")
            ]
            if unbound:
                self.aliases[unbound[0]] = slot

    @property
    def case_count(self) -> Slot | None:
        counts = [
            node.count for node in self.layout if isinstance(node, RepeatedLines) and node.cases
        ]
        return next((slot for slot in self.slots if slot.id in counts), None)

    @property
    def numeric_slots(self) -> list[Slot]:
        return [slot for slot in self.slots if slot not in self.string_slots]

    def add_constraint(self, kind: ConstraintKind, slot: Slot, text: str, source: str = "") -> None:
        self.constraints.append(Constraint(kind, slot, text, source))

    def add_lower_bound(self, slot: Slot, text: str, source: str = "") -> None:
        self.add_constraint(ConstraintKind.LOW, slot, text, source)

    def add_upper_bound(self, slot: Slot, text: str, source: str = "") -> None:
        self.add_constraint(ConstraintKind.HIGH, slot, text, source)

    def add_rule(self, slot: Slot, text: str, source: str = "") -> None:
        self.add_constraint(ConstraintKind.RULE, slot, text, source)

    def add_list_rule(self, slot: Slot, text: str, source: str = "") -> None:
        self.add_constraint(ConstraintKind.LIST_RULE, slot, text, source)

    def add_index_bounds(self, count: str, *slots: Slot) -> None:
        """Add the missing bounds 1..`count`, or 0..`count` - 1 if a test contains 0."""
        first = int(not any("0" in self.tokens.get(slot, ()) for slot in slots))
        for slot in slots:
            if not self.get_upper_bounds(slot):
                self.add_upper_bound(slot, count if first else f"{count} - 1")
            if not self.get_lower_bounds(slot):
                self.add_lower_bound(slot, str(first))

    def replace_text(self, start: int, end: int, replacement: str) -> None:
        """Replace `remaining_text[start:end]`, padding `replacement` to preserve offsets."""
        text = self.remaining_text
        self.remaining_text = text[:start] + replacement.ljust(end - start) + text[end:]

    def consume_span(self, start: int, end: int) -> None:
        self.replace_text(start, end, CONSUMED * (end - start))

    def consume_match(self, start: int, match: re.Match[str]) -> None:
        """Consume `match`, whose offsets are relative to `start`."""
        self.consume_span(start + match.start(), start + match.end())

    def remove_constraints(self, kind: ConstraintKind, slot: Slot) -> None:
        self.constraints = [c for c in self.constraints if c.kind is not kind or c.slot is not slot]

    def get_constraints(self, kind: ConstraintKind, slot: Slot) -> list[str]:
        return [c.text for c in self.constraints if c.kind is kind and c.slot is slot]

    def get_lower_bounds(self, slot: Slot) -> list[str]:
        return self.get_constraints(ConstraintKind.LOW, slot)

    def get_upper_bounds(self, slot: Slot) -> list[str]:
        return self.get_constraints(ConstraintKind.HIGH, slot)

    def get_bounded_term(self, slot: Slot) -> str:
        """Return the term that the bounds of `slot` apply to: its value, or a string's length."""
        return f"len({slot.id})" if slot in self.string_slots else slot.id

    def is_unbounded(self, slot: Slot) -> bool:
        """Whether `slot` has no upper bound yet."""
        kinds = (ConstraintKind.HIGH, ConstraintKind.WORDS, ConstraintKind.SHAPES)
        stated = any(self.get_constraints(kind, slot) for kind in kinds)
        return not (stated or slot.keywords or slot.length)

    def get_span(self, slot: Slot) -> tuple[int, int]:
        """Return the span of the description of `slot`, which ends where the next line's starts."""
        later = [other.span[0] for other in self.slots if other.span[0] > slot.span[0]]
        return slot.span[0], min(later, default=self.statement.input_end)

    def get_description(self, slot: Slot) -> str:
        return self.statement.input[slice(*self.get_span(slot))]

    def find_slots_at(self, offset: int) -> list[Slot]:
        return [slot for slot in self.slots if offset in range(*self.get_span(slot))]

    def is_list(self, slot: Slot) -> bool:
        """Whether `slot` has several values in one test case."""
        return bool(slot.count or self.get_block(slot))

    def get_block(self, slot: Slot) -> RepeatedLines | QueryLines | None:
        """Return the innermost block that contains `slot`, other than the test cases."""
        path = self.paths[slot]
        block = path[-1] if path else None
        return None if isinstance(block, RepeatedLines) and block.cases else block

    def get_aggregate_kind(self, slot: Slot) -> ConstraintKind:
        """Return the kind of a rule over all the values of `slot` in one test case."""
        return ConstraintKind.BLOCK_RULE if self.get_block(slot) else ConstraintKind.RULE

    def get_length(self, slot: Slot) -> str:
        """Return the number of values of `slot` as a term; empty if it is not a list."""
        block = self.get_block(slot)
        return slot.count or (block.count if isinstance(block, RepeatedLines) else "")

    def is_square(self, slot: Slot) -> bool:
        """Whether the slot holds the rows of a square matrix or grid."""
        block = self.get_block(slot)
        widths = (
            slot.count,
            slot.length,
            *self.get_upper_bounds(slot) * (slot in self.string_slots),
        )
        return bool(block and block.count in widths and len(self.rows[slot].slots) == 1)

    def is_real(self, slot: Slot) -> bool:
        if slot in self.string_slots:
            return False
        real = r"real(?:-valued)? (?:number|value)|floating|decimal point|fractional"
        description = self.get_description(slot)
        stated = re.search(real, description) and not re.search("integer", description)
        return bool(stated) or not all(map(INTEGER.fullmatch, self.tokens.get(slot, ())))

    def resolve_name(self, word: str, offset: int = -1) -> list[Slot]:
        """Return the slots that `word` refers to at `offset`. `#id` refers to a slot by its id."""
        if word.startswith("#"):
            return [slot for slot in self.slots if slot.id == word[1:]]
        if other := self.length_names.get(word) or self.aliases.get(word):
            return [other]
        if word in SHORT_WORDS:
            return []
        key = word.replace("_", "")
        slots = [slot for slot in self.slots if slot.name.replace("_", "") == key]
        if not slots and not self._is_product(word):
            generic = re.search(r"(?:_\(?|(?<=.))(?:ij|[ijk])\)?$", word)
            stems = {strip_subscript(word)}
            if generic or re.fullmatch(r"\w[nm]", word):
                stems.add(word[:-1])
            slots = [
                slot
                for slot in self.slots
                if slot.name
                and strip_subscript(slot.name) in stems
                and (generic or self._takes_subscript(slot, word))
            ]
        if not slots and (len(word) == 1 or word[1:2] == "_") and word not in "aAiI":
            swapped = word[0].swapcase()
            slots = [s for s in self.slots if s.name[:2] == swapped + word[1:2]]
        return [slot for slot in slots if slot in self.find_slots_at(offset)] or slots

    def is_name(self, word: str) -> bool:
        return word in ("i", "j") or bool(self.resolve_name(word))

    def find_mentioned_slots(self, text: str, offset: int) -> list[Slot]:
        words = re.findall(
            rf"(?<![\w'-])(?!a [a-z]{{3}}(?<!and)|A [a-z]{{3}}(?<!and)){NAME}(?!-th)", text
        )
        return list(
            dict.fromkeys(slot for word in words for slot in self.resolve_name(word, offset))
        )

    def bind_names(self, term: str, offset: int) -> Iterator[tuple[str, list[Slot]]]:
        """Yield `term` in the model's names, with its slots, for each resolution of its names."""
        words = list(dict.fromkeys(re.findall(r"\{(.*?)\}", term)))
        candidates = {word: self.resolve_name(word, offset) for word in words}
        for index in {"i", "j"} & candidates.keys():
            candidates[index] = [s for s in candidates[index] if offset < 0 or s.span[0] <= offset]
        words = [word for word in words if word not in ("i", "j") or candidates[word]]
        for selected in product(*(candidates[word] for word in words)):
            text = term
            for word, slot in zip(words, selected, strict=True):
                if word in self.length_names:
                    text = text.replace(f"{{{word}}}", f"len({slot.id})")
                if slot in self.string_slots:
                    text = text.replace(f"abs({{{word}}})", f"len({slot.id})")
                text = text.replace(f"{{{word}}}", slot.id)
            if self._can_coexist(list(selected)):
                yield text, list(selected)

    def get_last_slot(self, slots: list[Slot]) -> Slot:
        return max(slots, key=self.slots.index)

    def get_index_term(self, slot: Slot) -> str:
        """Return the term for the statement's index `i` of `slot`."""
        shift = slot.first_index - 1
        return f"({INDEX} + {shift})" if shift else INDEX

    def iter_sentences(self) -> Iterator[tuple[int, str]]:
        """Yield (offset, sentence) for each sentence of `remaining_text`."""
        for start, sentence in split_sentences(self.statement.input):
            yield start, self.remaining_text[start : start + len(sentence)]

    def iter_assertions(self) -> Iterator[tuple[int, str]]:
        """Like `iter_sentences`, with the permissive clauses blanked."""
        return ((start, blank_permissive_clauses(text)) for start, text in self.iter_sentences())

    def get_story_assertions(self) -> list[str]:
        """Return the sentences of the story, with the permissive clauses blanked."""
        return [blank_permissive_clauses(text) for _, text in split_sentences(self.statement.story)]

    def get_source(self, start: int, sentence: str) -> str:
        """Return the original text of `sentence`, which is at offset `start`."""
        return self.statement.input[start : start + len(sentence)]

    def _is_product(self, word: str) -> bool:
        """Whether `word` is a product of two scalars, such as `nk`."""
        scalars = {slot.name for slot in self.slots if not self.is_list(slot) and not slot.length}
        return len(word) == 2 and set(word) <= scalars and word[0] != word[1]

    def _takes_subscript(self, slot: Slot, word: str) -> bool:
        """Whether `word` can be an element of `slot`: `an` can, but the product `nm` cannot."""
        if strip_subscript(word) != strip_subscript(slot.name):
            return self.is_list(slot) or bool(slot.length)
        return bool(self.paths[slot] or slot.count or slot.length or word == strip_subscript(word))

    def _can_coexist(self, slots: list[Slot]) -> bool:
        """Slots of different query formats never occur on one line."""
        query_slots = [slot for slot in slots if isinstance(self.get_block(slot), QueryLines)]
        return len({id(self.rows[slot]) for slot in query_slots}) < 2

    def _is_string(self, slot: Slot) -> bool:
        alone = len(self.rows[slot].slots) == 1 and not slot.count
        tokens = self.tokens.get(slot, [])
        return is_string_slot(slot, tokens, alone, self.get_description(slot), self.statement.input)

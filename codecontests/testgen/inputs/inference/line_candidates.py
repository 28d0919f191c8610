"""The interpretations of a passage as a line of input. A higher cost means less plausible."""

import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from codecontests.testgen.inputs.inference.layout import LayoutRow, Slot, strip_subscript
from codecontests.testgen.inputs.inference.segmentation import Passage
from codecontests.testgen.inputs.inference.variables import DECLARED, MENTIONED, Mention
from codecontests.testgen.inputs.notation.expressions import INDEX
from codecontests.testgen.inputs.notation.validation import REAL

_MAX_SCALARS_PER_LINE = 12
_LIST_PREFIX = re.compile(r"(?:(?:array|sequence) |(?:arrays|sequences) (?:\w+ and )?)$")


@dataclass(frozen=True, slots=True)
class SymbolTable:
    visible: tuple[Slot, ...] = ()
    """The scalars in scope, which a count can refer to."""
    declared: tuple[Slot, ...] = ()

    def resolve_term(self, term: str) -> str:
        """Translate `term` to the model's names. Return "" if a name is not in scope."""
        ids = {"i": INDEX} | {strip_subscript(slot.name): slot.id for slot in self.visible}
        ids |= {slot.name.replace("_", ""): slot.id for slot in self.visible}
        ids = {name.swapcase(): slot_id for name, slot_id in ids.items()} | ids

        def resolve_name(match: re.Match[str]) -> str:
            product = "*".join(ids.get(letter, "?") for letter in match[1])
            return (
                ids.get(match[1].replace("_", "")) or ids.get(strip_subscript(match[1])) or product
            )

        text = re.sub(r"\{(.*?)\}", resolve_name, term).replace("+ -", "- ")
        return "" if "?" in text else text

    def create_slot(self, mention: Mention, span: tuple[int, int]) -> Slot:
        base = re.sub(r"_?(?<=.)(?:ij|i)$|[^A-Za-z0-9_]", "", mention.name) or "x"
        base += "_" * (keyword.iskeyword(base) or base == INDEX)
        used_ids = {slot.id for slot in self.declared}
        numbered = (f"{base}_{number}" for number in range(2, len(used_ids) + 3))
        unique = next(name for name in (base, *numbered) if name not in used_ids)
        return Slot(unique, mention.name, span, mention.offset, first_index=mention.first_index)

    def with_slots(self, *slots: Slot) -> SymbolTable:
        scalars = tuple(slot for slot in slots if not slot.count)
        return SymbolTable(self.visible + scalars, self.declared + slots)

    def find_new_mentions(self, passage: Passage) -> list[Mention]:
        """Return the mentions in `passage` that are not yet declared."""
        in_passage = [slot for slot in self.declared if slot.span[1] == passage.span[1]]
        known_names = {slot.name.replace("_", "") for slot in (*self.visible, *in_passage)}
        earlier = {strip_subscript(slot.name) for slot in self.declared}
        return [
            mention
            for mention in passage.mentions
            if not any(s.offset == mention.offset and s.name == mention.name for s in in_passage)
            and (mention.count or mention.name.replace("_", "") not in known_names)
            and (mention.rank < MENTIONED or strip_subscript(mention.name) not in earlier)
        ]

    def guess_counts(self) -> Iterator[tuple[float, str]]:
        for slot in self.visible[-6:]:
            yield 0, slot.id
            yield 1.2, f"{slot.id} // 2"
            yield from ((0.5, f"{slot.id} - 1"), (1, f"{slot.id} + 1"), (1, f"2*{slot.id}"))


def propose_rows(
    passage: Passage, symbols: SymbolTable, line: list[str], text: str
) -> Iterator[tuple[float, LayoutRow]]:
    """Yield (cost, row) for each interpretation of `passage` that may match the test `line`."""
    new_mentions = symbols.find_new_mentions(passage)
    new_mentions = [
        replace(m, count="") if m.is_string and not symbols.resolve_term(m.count) else m
        for m in new_mentions
    ]
    scalars = [mention for mention in new_mentions if not mention.count]
    arrays = [mention for mention in new_mentions if mention.count]
    if 0 < len(line) <= _MAX_SCALARS_PER_LINE:
        yield _propose_scalar_row(passage, symbols, scalars, line, bool(arrays))
    for index, array in enumerate(arrays[:3]):
        before = [m for m in scalars if m.offset <= array.offset and m.rank < MENTIONED]
        after = [m for m in scalars if m.offset > array.offset and m.rank == DECLARED]
        if row := _build_row([array], passage, symbols):
            cost = index * 0.3 + 0.6 * any(mention.rank == DECLARED for mention in before)
            yield cost + 0.2 * array.is_string, row
            string = replace(row.slots[0], count="", length=row.slots[0].count)
            yield cost + 0.8 * (not array.is_string), LayoutRow((string,))
        for selected in ([*before, array], [*before[-1:], array], [*before, array, *after]):
            if len(selected) > 1 and (row := _build_row(selected, passage, symbols)):
                yield 0.1 + 0.2 * (selected[-1] is not array), row
    unnamed = Mention("", passage.span[0])
    passage_text = text[passage.span[0] : passage.span[1]]
    list_mentions = [
        m for m in scalars if _LIST_PREFIX.search(text, max(0, m.offset - 25), m.offset)
    ]
    slot = symbols.create_slot(
        min(arrays or list_mentions or scalars or [unnamed], key=lambda m: m.rank), passage.span
    )
    describes_list = bool(
        re.search("array|sequence|permutation|integers|numbers|elements|list", passage_text)
    )
    penalty = 2.5 if not describes_list or _is_mixed(line) else 0.7 if list_mentions else 1.2
    for cost, count in symbols.guess_counts():
        yield cost + penalty, LayoutRow((replace(slot, count=count),))
    if len(line) > 1:
        cost = 1.6 + 2 * (len(line) != passage.value_count)
        yield cost, LayoutRow((replace(slot, count=str(len(line))),))
        counter = symbols.create_slot(scalars[0] if scalars else unnamed, passage.span)
        elements = symbols.with_slots(counter).create_slot(
            (arrays or scalars[1:] or [unnamed])[0], passage.span
        )
        yield 2.4, LayoutRow((counter, replace(elements, count=counter.id)))
    if re.search(r"\bspaces?\b(?![ -]sep)|sentence|words|text", passage_text):
        allows_spaces = re.search(r"(?:,|and|or) spaces?\b(?![ -]sep| between)", passage_text)
        yield -0.1 if allows_spaces else 3, LayoutRow((replace(slot, fills_line=True),))


def _propose_scalar_row(
    passage: Passage,
    symbols: SymbolTable,
    scalars: list[Mention],
    line: list[str],
    has_arrays: bool,
) -> tuple[float, LayoutRow]:
    width = len(line)
    word_indices = [index for index, token in enumerate(line) if not REAL.fullmatch(token)]
    named_count = sum(m.rank < MENTIONED for m in scalars)
    only_numbers_named = _is_mixed(line) and named_count == width - len(word_indices)
    max_named = width - len(word_indices) * only_numbers_named
    selected = sorted(scalars, key=lambda mention: mention.rank)[:max_named]
    selected.sort(key=scalars.index)
    declared_count = sum(mention.rank == DECLARED for mention in scalars)
    unnamed_count = width - len(selected)
    is_expected = passage.value_count == width or declared_count == width or only_numbers_named
    cost = 0 if is_expected else 0.5 if passage.value_count is None and not declared_count else 1.2
    cost += bool(unnamed_count) * (0.4 if is_expected else 1) + 0.2 * sum(
        m.rank >= MENTIONED for m in selected
    )
    cost += any(re.search(r"\w_?ij$", mention.name) for mention in selected) and bool(unnamed_count)
    cost += has_arrays * (0.3 if selected and selected[0].rank == DECLARED else 1.5)
    for index in word_indices if only_numbers_named else range(len(selected), width):
        selected.insert(index, Mention("", passage.span[0]))
    row = _build_row(selected, passage, symbols)
    assert row
    return cost, row


def _is_mixed(line: list[str]) -> bool:
    return len({bool(REAL.fullmatch(token)) for token in line}) > 1


def _build_row(selected: list[Mention], passage: Passage, symbols: SymbolTable) -> LayoutRow | None:
    slots = []
    for mention in selected:
        count = symbols.resolve_term(mention.count)
        if mention.count and not count:
            return None
        slots.append(replace(symbols.create_slot(mention, passage.span), count=count))
        symbols = symbols.with_slots(slots[-1])
    return LayoutRow(tuple(slots))

"""Bounds that a statement only implies: "in the same format", "numbered from 1 to n"."""

import re
from collections.abc import Iterator

from codecontests.testgen.inputs.inference.constraint_validation import add_if_consistent
from codecontests.testgen.inputs.inference.constraints import (
    RULE_KINDS,
    Constraint,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import parse_term
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import LENGTH_SUFFIX

_NUMBERED = re.compile(
    r"(?:numbered|indexed|numerated)[a-z ]* ([01]) (?:to|through) (\w)\b( ?- ?1|)"
)
_INDEX_WORDS = re.compile(r"numbers of|ind(?:ex|ic)|numbered|\bids?\b")
_INDEXED_NOUN = re.compile(
    r"(?:numbers|indices|indexes|ids) of (?:the )?(\w+s)\b"
    r"|(?:—|,|representing|denoting) (?:the )?(\w+s) (?:with|where|that|which|belonging)"
)
_GRID = re.compile(r"grid|table|matrix|field|board|map|maze|column|width|length|picture")
_WIDTH_PREFIX = re.compile(
    r"length (?:of the \w+ )?(?:is |of |equals )?(?:exactly |equal to )?"
    r"|(?:\b(?:of|exactly|contains?|and|with|is|has)|,) (?:an? )?(?:positive )?"
)
_WIDTH_UNIT = re.compile(r"[ -](?:[\w-]+ ){0,3}?(?:char|letter|digit|symbol|zero)")
_SAME_FORMAT = re.compile(r"same (?:form|way|manner)|similar|analog|likewise")


def copy_analogous_bounds(context: InferenceContext) -> None:
    """Give each unbounded slot the bounds of a slot with its name, or of an analogous line."""
    for slot in filter(context.is_unbounded, context.slots):
        if not (counterpart := _find_counterpart(context, slot)):
            continue
        pairs = zip(context.rows[counterpart].slots, context.rows[slot].slots, strict=False)
        renamed = {source.id: target.id for source, target in pairs}
        for constraint in [
            c for c in context.constraints if c.slot is counterpart and c.kind not in RULE_KINDS
        ]:
            is_bound = constraint.kind in (ConstraintKind.LOW, ConstraintKind.HIGH)
            tokens = re.split(r"(\w+)", constraint.text) if is_bound else []
            context.add_constraint(
                constraint.kind, slot, "".join(renamed.get(w, w) for w in tokens) or constraint.text
            )


def _find_counterpart(context: InferenceContext, slot: Slot) -> Slot | None:
    row = context.rows[slot].slots
    candidates = [s for s in context.slots if slot.name and s.name == slot.name and s not in row]
    if _SAME_FORMAT.search(context.get_description(slot)):
        earlier = [context.rows[s].slots for s in context.slots[: context.slots.index(row[0])]]
        candidates += [other[row.index(slot)] for other in earlier[::-1] if len(other) == len(row)]
    is_string = slot in context.string_slots
    return next((s for s in candidates if (s in context.string_slots) == is_string), None)


def extract_index_bounds(context: InferenceContext) -> None:
    """Bound the indices of items that are `numbered from 1 to n`, or of which there are n."""
    for slot in filter(context.is_unbounded, context.slots):
        if slot in context.string_slots or not context.tokens.get(slot) or context.is_real(slot):
            continue
        for first, last in _propose_index_ranges(context, slot):
            if _add_range(context, slot, first, last):
                break


def _add_range(context: InferenceContext, slot: Slot, low: str, high: str) -> bool:
    bounds = Constraint(ConstraintKind.LOW, slot, low), Constraint(ConstraintKind.HIGH, slot, high)
    return add_if_consistent(context, *bounds)


def _propose_index_ranges(context: InferenceContext, slot: Slot) -> Iterator[tuple[str, str]]:
    description = context.get_description(slot)
    full_text = f"{context.statement.input} {context.statement.story}"
    if not context.is_list(slot) or any(slot.id == other.count for other in context.slots):
        return
    earlier = [s for s in context.slots[: context.slots.index(slot)] if not context.is_list(s)]
    numberings = set(_NUMBERED.findall(full_text))
    if len(numberings) == 1 and _INDEX_WORDS.search(description):
        [(first, last, decrement)] = numberings
        yield from (
            (first, size.id + decrement) for size in context.resolve_name(last) if size in earlier
        )
    for match in _INDEXED_NOUN.finditer(description):
        noun = match[1] or match[2]
        for size in earlier:
            if _is_count_of(context, size, noun):
                yield from (("1", size.id), ("0", f"{size.id} - 1"))


def _is_count_of(context: InferenceContext, size: Slot, noun: str) -> bool:
    """Whether the statement describes `size` as the number of `noun`."""
    row = context.rows[size].slots
    description = context.get_description(size)
    nouns = re.findall(r"(?:number|amount) of (?:the )?(\w+)", description)[: len(row)]
    if len(nouns) == len(row):
        return bool(nouns[row.index(size)] == noun)
    return bool(
        size.name and re.search(rf"\b{re.escape(size.name)} {noun}\b", context.statement.story)
    )


def extract_string_lengths(context: InferenceContext) -> None:
    """Give each unbounded string a length from its description, or that of an earlier size."""
    for slot in filter(context.is_unbounded, context.slots):
        if slot not in context.string_slots or not context.tokens.get(slot):
            continue
        guesses = [size.id for size in _find_length_candidates(context, slot)]
        for width in [*_find_stated_lengths(context, slot), *guesses]:
            if _add_range(context, slot, width, width):
                break


def _find_stated_lengths(context: InferenceContext, slot: Slot) -> Iterator[str]:
    yield from (size.id for size in context.slots if size.name == slot.name + LENGTH_SUFFIX)
    start, end = context.get_span(slot)
    for prefix in _WIDTH_PREFIX.finditer(context.statement.input, start, end):
        term = parse_term(context.statement.input, prefix.end(), context.is_name)
        if not term or term.text == "{a}":
            continue
        if "length" in prefix[0] or _WIDTH_UNIT.match(context.statement.input, term.end):
            for text, slots in context.bind_names(term.text, start):
                if (
                    all(context.slots.index(s) < context.slots.index(slot) for s in slots)
                    and text != "1"
                ):
                    yield text


def _find_length_candidates(context: InferenceContext, slot: Slot) -> list[Slot]:
    earlier = context.slots[: context.slots.index(slot)]
    sizes = [s for s in earlier if not context.is_list(s) and s not in context.string_slots]
    block = context.get_block(slot)
    height = next((size for size in sizes if block and size.id == block.count), None)
    if not height:
        sizes = [size for size in sizes if size is not context.case_count]
        return [
            s for s in sizes[::-1] if re.search("length|size|number of", context.get_description(s))
        ]
    if not _GRID.search(context.statement.full_text) or any(
        f"len({slot.id})" in constraint.text for constraint in context.constraints
    ):
        return []
    return [*(s for s in context.rows[height].slots[:2] if s in sizes and s is not height), height]

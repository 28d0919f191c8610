"""Limits on sums: `the sum of n over all test cases`, `the total length of the strings`."""

import re

from codecontests.testgen.inputs.inference.comparisons import COMPARISONS
from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.formulas import Term, parse_term
from codecontests.testgen.inputs.inference.layout import RepeatedLines, Slot

SUM = re.compile(r"\b(?:sums?|total|summary|overall|altogether)\b", re.I)
_OVER_CASES = re.compile(r"test|cases|data ?sets|sets of|in (?:the|one) (?:input|file)|all queries")
_LENGTH = re.compile(r"length|long|character|letter|symbol|digits|size")
_OF_ELEMENTS = re.compile(
    r" of (?:all )?(?:the |these )?(?:given )?"
    r"(?:numbers|elements|integers|values|(?!len|size)(?:[a-z]+ )?[a-z]+s (?:is|do))"
)
_STOP_WORDS = {"over", "test", "cases", "number", "does", "input"}


def extract_sum_limit(
    context: InferenceContext, before: str, sign: str, limit: Term, offset: int, source: str
) -> bool:
    """`before` is the text that precedes `limit`. Return False if it names nothing to sum."""
    parsed = False
    explicit_terms = _find_explicit_terms(context, before, offset)
    for term in explicit_terms or _find_described_terms(context, before, offset):
        for text, slots in context.bind_names(
            f"sum({term}) {COMPARISONS[sign]} {limit.text}", offset
        ):
            summed = [s for s in slots if re.search(rf"\b{s.id}\b", text.rsplit(")", 1)[0])]
            if summed and (context.paths[summed[0]] or summed[0].count):
                over_file = _OVER_CASES.search(source) or not any(map(context.is_list, summed))
                kind = ConstraintKind.FILE_RULE if over_file else ConstraintKind.LIST_RULE
                context.add_constraint(kind, context.get_last_slot(slots), text, source)
                parsed = True
    return parsed or (offset > context.statement.input_end and _is_duplicate(context, limit))


def _is_duplicate(context: InferenceContext, limit: Term) -> bool:
    """Whether a sum rule already has `limit`, as when the story repeats the Input section."""
    ending = "<=" + re.sub("[{} ]", "", limit.text)
    sums = (c.text for c in context.constraints if c.text.startswith("sum("))
    return any(text.replace(" ", "").endswith(ending) for text in sums)


def _find_explicit_terms(context: InferenceContext, before: str, offset: int) -> list[str]:
    phrase = SUM.split(before, maxsplit=1)[-1]
    terms, end = [], 0
    for word in re.finditer(r"(?<![^\s(])(?!a [a-z]{3}(?<!and)(?<!ove))[\w|(]", phrase):
        term = word.start() >= end and parse_term(phrase, word.start(), context.is_name)
        if term and term.names:
            slots = {slot for name in term.names for slot in context.resolve_name(name, offset)}
            is_string = slots & context.string_slots and term.text[0] == "{"
            terms.append(f"abs({term.text})" if is_string else term.text)
            end = term.end
    return terms


def _find_described_terms(context: InferenceContext, before: str, offset: int) -> list[str]:
    phrase, nearby = SUM.split(before, maxsplit=1)[-1], context.find_slots_at(offset)
    strings = [
        s for s in context.slots if s in context.string_slots and (context.paths[s] or s.count)
    ]
    if strings and _LENGTH.search(phrase):
        strings = [slot for slot in strings if slot in nearby] or strings
        lengths = [f"len({slot.reference})" for slot in strings]
        same_block = len(strings) > 1 and len({context.paths[slot] for slot in strings}) == 1
        return lengths + [" + ".join(lengths)] * same_block
    lists = [slot for slot in nearby if context.is_list(slot) and slot not in context.string_slots]
    lists = [slot for slot in lists if slot.count] or lists
    if len(lists) == 1 and _OF_ELEMENTS.match(phrase):
        return [lists[0].reference]
    if len(lists) == 1 and _LENGTH.search(before) and context.paths[lists[0]]:
        return [slot.reference for slot in context.resolve_name(f"#{lists[0].count}")]
    counters = _find_count_slots(context, set(re.findall(r"[a-z]{4,}", phrase)) - _STOP_WORDS)
    return [" + ".join(slot.reference for slot in counters)] if counters else []


def _find_count_slots(context: InferenceContext, nouns: set[str]) -> list[Slot]:
    """Return the first repeated slot that counts one of `nouns`, and others with its name."""
    patterns = [rf"(?:number|length|size) of (?:the )?{noun[:-1]}" for noun in nouns]
    slots = [
        slot
        for slot in context.numeric_slots
        if any(isinstance(block, RepeatedLines) for block in context.paths[slot])
        and any(re.search(pattern, context.get_description(slot)) for pattern in patterns)
    ]
    same_name = [slot for slot in slots[1:] if slot.name and slot.name == slots[0].name]
    return slots[:1] + [
        slot for slot in same_name if context.get_length(slot) == context.get_length(slots[0])
    ]

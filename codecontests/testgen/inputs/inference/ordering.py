"""Extraction of order constraints within a list, and between two lists or strings."""

import re

from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.formulas import NAME
from codecontests.testgen.inputs.inference.reference_resolution import resolve_lists

_ORDER = re.compile(
    r"(?<!for )(?<!by )(non-? ?|not |strictly )?"
    r"(increas(?:ing|e\b)|ascending|decreas(?:ing|e\b)|descending)"
    r"|(?<!not )\bsorted|chronological"
)
_TIME = re.compile(r"\b(?:time|moment|day|minute|second|year)s?\b(?! line)")
_BINARY_RELATION = re.compile(
    rf"({NAME}) (?:is|will be) (?:an? |strictly )?"
    r"(permutation of|subsequence of|lexicographically (?:less|smaller) than|not equal to"
    rf"|different from) (?:the )?(?:string |array |sequence )?({NAME})"
)
_RULES = {
    "permutation": "rearranged({}, {})",
    "subsequence": "subsequence({}, {})",
    "lexicographically": "{} < {}",
    "not": "{} != {}",
    "different": "{} != {}",
}


def extract_ordering(context: InferenceContext) -> None:
    for start, sentence in context.iter_assertions():
        _extract_list_order(context, start, sentence)
        if match := re.search(r"(?:is|be) symmetric", sentence):
            for slot in filter(context.is_square, context.find_slots_at(start)):
                context.add_constraint(
                    ConstraintKind.BLOCK_RULE, slot, f"symmetric({slot.id})", match[0]
                )
                context.consume_match(start, match)
        for match in _BINARY_RELATION.finditer(sentence):
            _extract_binary_relation(context, start, match)


def _extract_list_order(context: InferenceContext, start: int, sentence: str) -> None:
    match = max(_ORDER.finditer(sentence), key=lambda occurrence: bool(occurrence[2]), default=None)
    if not match or (match[0].endswith("e") and not match[1]) or re.search(r"\b[Ii]f\b", sentence):
        return
    slots = resolve_lists(context, start, sentence, match.start())
    counts = {slot.count for slot in slots}
    slots = [
        s for s in slots if s not in context.string_slots and not s.keywords and s.id not in counts
    ]
    source = context.get_source(start, sentence)
    if match[0] == "chronological":
        slots, source = [slot for slot in slots if _TIME.search(context.get_description(slot))], ""
    elif "order of" in sentence:
        source = ""
    if slots:
        slot = min(slots, key=lambda s: (not s.count, s.id[0] != "t" or "time" not in sentence))
        context.add_list_rule(slot, f"{_get_order_predicate(match, sentence)}({slot.id})", source)
        for occurrence in _ORDER.finditer(sentence):
            context.consume_match(start, occurrence)


def _get_order_predicate(match: re.Match[str], sentence: str) -> str:
    prefix, word = match[1] or "", match[2] or "ascending"
    ascending = word.startswith(("in", "as"))
    if prefix.startswith("no"):
        return "nonincreasing" if ascending else "nondecreasing"
    if prefix or (word == "increasing" and "order" not in sentence):
        return "increasing" if ascending else "decreasing"
    return "nondecreasing" if ascending else "nonincreasing"


def _extract_binary_relation(context: InferenceContext, start: int, match: re.Match[str]) -> None:
    rule = _RULES[match[2].split()[0]].format(f"{{{match[1]}}}", f"{{{match[3]}}}")
    for text, slots in context.bind_names(rule, start):
        last = context.get_last_slot(slots)
        if len(slots) == 2 and not (last.count and "(" not in text):
            if text.startswith("rearranged"):
                text = f"rearranged({last.id}, {slots[slots[0] is last].id})"
            context.add_rule(last, text, match[0])
            context.consume_match(start, match)

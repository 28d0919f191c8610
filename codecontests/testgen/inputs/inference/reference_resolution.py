"""Resolution of the lists that a sentence refers to."""

import re

from codecontests.testgen.inputs.inference.constraints import InferenceContext
from codecontests.testgen.inputs.inference.layout import Slot

_STOP_WORDS = {"line", "lines", "contains", "integers", "that", "guaranteed", "given", "input"}


def resolve_lists(context: InferenceContext, start: int, sentence: str, offset: int) -> list[Slot]:
    """Return the lists that `sentence` names, or those with the most similar description."""
    nearby = [slot for slot in context.find_slots_at(start + offset) if context.is_list(slot)]
    if nearby and start <= nearby[0].offset + 5 and nearby[0].span[0] <= start + offset:
        window = sentence[max(0, offset - 25) :][:70]
        named_slots = [s for s in context.find_mentioned_slots(window, start) if s in nearby]
        has_verb = re.search(r"\b(?:are|is)\b", sentence[offset - 25 : offset])
        return named_slots if named_slots and has_verb else nearby
    if named_slots := list(filter(context.is_list, context.find_mentioned_slots(sentence, start))):
        return named_slots
    words = set(re.findall(r"[a-z]{4,}", sentence)) - _STOP_WORDS
    lists = [slot for slot in context.slots if context.is_list(slot)]

    def compute_similarity(slot: Slot) -> float:
        description = context.get_description(slot).replace(context.get_source(start, sentence), "")
        return sum(word[:5] in description for word in words) + 0.5 * (slot in nearby)

    best = max(lists, key=compute_similarity, default=None)
    return [slot for slot in lists if best and context.rows[slot] is context.rows[best]]

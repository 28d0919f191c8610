"""Bounds given in words: `does not exceed 100`, `from 1 to n`, `positive`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from codecontests.testgen.inputs.inference.comparisons import add_comparison
from codecontests.testgen.inputs.inference.constraints import (
    CONSUMED,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import Term, parse_term
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import split_sentences
from codecontests.testgen.inputs.inference.sum_constraints import SUM, extract_sum_limit

_NOT = r"(?:n[o']t|no|never|cannot|none of [\w ]+?|neither [\w ]+?) (?:be )?"
_LIMIT = re.compile(
    rf"(?P<most>(?:{_NOT}(?:exceeding|exceeds?|(?:greater|more|larger|longer|bigger"
    r"|higher) th(?:[ae]n|at))"
    r"|at most|up to|(?:less|smaller)(?: than)? or equals?(?: to| than)?|maximum of|limited by"
    r"|bounded by|is ≤))"
    rf"|(?P<least>{_NOT}(?:less|smaller|shorter|fewer) th[ae]n|at least|greater"
    r"(?: than)? or equal(?: to)?)"
    r"|(?P<equal>(?:is|are|be) (?:equal to|exactly)(?= \S+ ?(?:[.,]|$))|equals(?: to)?)"
    r"|(?P<below>(?:less|smaller|fewer) than)|(?P<above>(?:greater|more|larger) than)"
    r"|(?P<range>\bfrom|\bbetween|range(?: of)? ?\[?(?! ?(?:from|between))|(?:interval|segment) \[)"
    r"|(?P<exact>\b(?:of (?:the )?(?:same )?(?:length|size)|length (?:is|of(?= \d)|equals)"
    r"(?: equal to| exactly)?"
    r"|exactly|(?:with|has|have|having) (?:the |a )?length(?: of)?|"
    r"(?:consist(?:s|ing)? of|contains?|has)(?= \S+ (?:\S+ ){0,3}(?:char|letter|digit|symbol))))"
)
_RANGE_SEPARATOR = re.compile(r" ?(?:(?:and |up )?to|and|through|,|;|\.\.|…) ?(?:\d, …, ?|…, ?)?")
_SIGNED = re.compile(r"\b(non-? ?negative|positive|natural)\b(?! or)")
_SIGNS = {"most": "≤", "least": "≥", "below": "<", "above": ">", "exact": "=", "equal": "="}
_CONJUNCTION = re.compile(r",? ?(?:and|but)? (?:is |are )?")
_NUMBERING = re.compile(r"(?:numbered|indexed|numerated)[\w ]*$")
_IN_LETTERS = re.compile(r"(?: [\w/-]+){0,5} (?:character|letter|symbol|digit)")
_OF_LENGTH = re.compile(r"[Ll]ength|\blong|number of (?:letters|char|digits|symbols)")
_OF_LETTERS = re.compile(r"(?:digit|letter|character|code|number|integer)s? (?:\S+ )?\(?$")
"""`digits from 0 to 9` limits the alphabet of a string, and not its length."""
_OF_ALL_STRINGS = re.compile(
    r"\blengths\b|their length|of each (?:line|string|word)"
    r"|(?:[Aa]ll|[Bb]oth) (?:the )?(?:lines|names)"
)
_EVERY = re.compile(r"\b(?:all|each|every|both|any)\b", re.I)


@dataclass(frozen=True, slots=True)
class _TextualBound:
    start: int
    end: int
    relations: tuple[tuple[str, Term], ...]
    """Each sign and term that the subject is compared with."""
    is_exact_length: bool = False


def extract_textual_bounds(context: InferenceContext) -> None:
    for start, sentence in context.iter_sentences():
        subject_start = previous_end = 0
        for limit in _find_limits(context, sentence):
            if not _CONJUNCTION.fullmatch(sentence[previous_end : limit.start]):
                subject_start = previous_end
            before, after = sentence[subject_start : limit.start], sentence[limit.end :]
            is_sum = SUM.search(before) or re.match(r" \w+ in total", after)
            parsed = False
            for sign, term in limit.relations if is_sum and not limit.is_exact_length else ():
                source = context.get_source(start, sentence)
                parsed |= extract_sum_limit(
                    context, before, sign, term, start + limit.start, source
                )
            if not is_sum or (not parsed and len(context.slots) == 1):
                parsed = _add_limit(context, limit, before, after, start)
            if parsed:
                context.consume_span(start + limit.start, start + limit.end)
                previous_end = limit.end
    _extract_signs(context)
    _extract_equal_lengths(context)


def extract_story_lengths(context: InferenceContext) -> None:
    """Extract the lengths that only the story gives, as in `a string s of length n`."""
    unbounded = set(filter(context.is_unbounded, context.string_slots))
    for _, sentence in split_sentences(context.statement.story) if unbounded else ():
        for limit in _find_limits(context, sentence):
            for slot in context.find_mentioned_slots(sentence[: limit.start], -1):
                if limit.is_exact_length and slot in unbounded:
                    length = limit.relations[0][1].text
                    add_comparison(context, f"abs({slot.reference})", "=", length, -1, "")


def _find_limits(context: InferenceContext, sentence: str) -> Iterator[_TextualBound]:
    for match in _LIMIT.finditer(sentence):
        term = parse_term(sentence, match.end(), context.is_name)
        if not term or term.text in ("{a}", "{i}", "{j}"):
            continue
        if sign := _SIGNS.get(match.lastgroup or ""):
            yield _TextualBound(
                match.start(), term.end, ((sign, term),), match.lastgroup == "exact"
            )
            continue
        separator = _RANGE_SEPARATOR.match(sentence, term.end)
        last = separator and parse_term(sentence, separator.end(), context.is_name)
        if not last or term.names[1:] or (term.is_variable and last.is_variable):
            continue
        if not _NUMBERING.search(sentence[: match.start()]):
            yield _TextualBound(match.start(), last.end, (("≥", term), ("≤", last)))


def _add_limit(
    context: InferenceContext, limit: _TextualBound, before: str, after: str, start: int
) -> bool:
    offset = start + limit.start
    phrase = context.statement.input[offset : start + limit.end]
    if re.match(r" (?:\w+ )?(?:digits?|places|characters) after| decimal (?:digits|places)", after):
        return True
    if re.match(r" (?:times|lines|test|data ?sets|queries|of)\b", after):
        return False
    is_length = bool(_IN_LETTERS.match(after) or _OF_LENGTH.search(before + phrase + after[:14]))
    is_small_count = re.search(" (?:one|two|three)$", phrase)
    if limit.relations[0][0] == "=" and not is_length and "size" not in phrase:
        return False
    if is_small_count and not (is_length and "length" in before):
        return False
    absolute = re.search("[Aa]bsolute|modul|magnitude", before + after[:40])
    bound_slots = {
        s for _, term in limit.relations for name in term.names for s in context.resolve_name(name)
    }
    subjects = _find_subjects(
        context, before, offset, is_length or limit.is_exact_length, bound_slots
    )
    if not (subjects or absolute or bound_slots or is_small_count or _OF_LETTERS.search(before)):
        strings = [slot for slot in context.find_slots_at(offset) if slot in context.string_slots]
        subjects = list(filter(context.is_unbounded, strings))
    parsed = False
    for slot in subjects:
        subject = (
            f"abs({slot.reference})" if absolute or slot in context.string_slots else slot.reference
        )
        if limit.is_exact_length and slot not in context.string_slots:
            continue
        for sign, term in limit.relations:
            parsed |= add_comparison(context, subject, sign, term.text, offset, "")
    return parsed


def _find_subjects(
    context: InferenceContext, before: str, offset: int, is_length: bool, bound_slots: set[Slot]
) -> list[Slot]:
    """Return the slots that a limit applies to: those named in `before`, or the unbounded ones."""

    def is_eligible(slot: Slot) -> bool:
        is_string = slot in context.string_slots
        return slot not in bound_slots and not slot.keywords and is_string == is_length

    def lacks_formula_bound(slot: Slot) -> bool:
        highs = [
            c
            for c in context.constraints
            if c.slot is slot and c.kind is ConstraintKind.HIGH and c.source
        ]
        return not (highs or slot.length or context.get_constraints(ConstraintKind.WORDS, slot))

    if is_length and not any(map(is_eligible, context.slots)) and "digits" not in before:
        is_length = False
    clause = re.split(rf"[;(]|{CONSUMED}+\)|, (?:and|where) ", before)[-1]
    lookup_offset = -1 if clause.startswith("All ") else offset
    named_slots = [s for s in context.find_mentioned_slots(clause, lookup_offset) if is_eligible(s)]
    counts = {slot.count for slot in context.slots}
    counts |= {block.count for path in context.paths.values() for block in path}
    nearby = [s for s in context.find_slots_at(offset) if is_eligible(s) and lacks_formula_bound(s)]
    if nearby:
        named_slots = [slot for slot in named_slots if slot in nearby or slot.id not in counts]
    if any(map(lacks_formula_bound, named_slots)):
        return [slot for slot in named_slots if lacks_formula_bound(slot)]
    if (
        named_slots
        and re.search(r"(?:\w|\|) (?:is|are|does|do|will|must|can)(?: \w+)? ?$", clause)
        and len(clause) < 45
    ):
        return named_slots
    eligible = [slot for slot in context.slots if is_eligible(slot) and lacks_formula_bound(slot)]
    is_universal = _EVERY.search(before) and not re.search(r"\blines?\b", before)
    unbounded = [slot for slot in eligible if not context.get_upper_bounds(slot)]
    if is_universal or (is_length and (not nearby or _OF_ALL_STRINGS.search(before))):
        return list(dict.fromkeys(unbounded + nearby))
    of_values = is_length or re.search("number|integer|value|coordinate|element", before)
    return (
        [slot for slot in nearby if slot in unbounded] or nearby or (unbounded if of_values else [])
    )


def _extract_signs(context: InferenceContext) -> None:
    for start, sentence in context.iter_sentences():
        for match in _SIGNED.finditer(sentence):
            is_universal = _EVERY.search(sentence) and not re.search(r"\blines?\b", sentence)
            nearby = context.find_slots_at(start + match.start())
            nearby = nearby or context.find_mentioned_slots(sentence, start)
            for slot in context.slots if is_universal else nearby:
                lows = context.get_lower_bounds(slot)
                if slot not in context.string_slots and all(low.startswith("-(") for low in lows):
                    minimum = "10^-6" if context.is_real(slot) else "1"
                    context.add_lower_bound(slot, "0" if match[1].startswith("non") else minimum)
                    context.consume_match(start, match)


def _extract_equal_lengths(context: InferenceContext) -> None:
    pattern = r"(?:same|equal) lengths?|lengths? (?:[\w ]+ )?(?:are|is) (?:equal|the same)"
    strings = [slot for slot in context.slots if slot in context.string_slots and not slot.keywords]
    match = re.search(pattern, context.remaining_text)
    if match and len(strings) > 1:
        context.consume_span(*match.span())
        for kind in (ConstraintKind.LOW, ConstraintKind.HIGH):
            for bound in context.get_constraints(kind, strings[1]):
                if not re.search("[A-Za-z]", bound):
                    context.add_constraint(kind, strings[0], bound)
        for slot in strings[1:]:
            for kind in (ConstraintKind.LOW, ConstraintKind.HIGH):
                context.add_constraint(kind, slot, f"len({strings[0].id})", match[0])

"""Extraction of arithmetic properties: parity, primality and divisibility."""

import re
from itertools import combinations

from codecontests.testgen.inputs.inference.constraints import InferenceContext
from codecontests.testgen.inputs.inference.formulas import NAME, parse_term
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import blank_permissive_clauses, split_sentences
from codecontests.testgen.inputs.notation.expressions import parse_expression

_PROPERTY = (
    r"(?P<kind>odd prime|even|odd|prime|(?:not )?divisible by|multiples? of|divisor of"
    r"|co-?prime|palindrom(?:e|ic)|powers? of (?:number )?(?:2|two))\b"
)
_PREDICATIVE = re.compile(
    rf"(?P<names>(?:{NAME}(?:, | and | ?\* ?))*{NAME}) (?:— )?"
    r"(?:is |are |will be |(?=divisible)|(?=guaranteed))"
    rf"(?:always |both |guaranteed to be )?(?:an? |the )?{_PROPERTY}"
)
_ATTRIBUTIVE = re.compile(
    r"\b(?P<kind>even|odd|prime)(?: positive)? (?:integer|number|modul\w+)s?"
    rf"(?: (?P<names>{NAME}))?"
)
_RULES = {
    "even": "{0} % 2 == 0",
    "odd prime": "{0} != 2 and prime({0})",
    "odd": "{0} % 2 == 1",
    "prime": "prime({0})",
    "power": "2^64 % {0} == 0",
    "not divisible": "{0} % ({1}) != 0",
    "divisible": "{0} % ({1}) == 0",
    "multiple": "{0} % ({1}) == 0",
    "divisor": "({1}) % {0} == 0",
}


def extract_arithmetic_properties(context: InferenceContext) -> None:
    for start, sentence in split_sentences(context.statement.input):
        sentence = blank_permissive_clauses(sentence)
        for match in (*_PREDICATIVE.finditer(sentence), *_ATTRIBUTIVE.finditer(sentence)):
            if _add_property(
                context, match, _find_subjects(context, match, start), start, match[0]
            ):
                context.consume_match(start, match)
    for sentence in context.get_story_assertions():
        for match in (*_PREDICATIVE.finditer(sentence), *_ATTRIBUTIVE.finditer(sentence)):
            is_given = re.search(r"(?:\(|given an? |, where )$", sentence[: match.start()])
            slots = context.find_mentioned_slots(match["names"] or "", -1) if is_given else []
            _add_property(
                context, match, [slot for slot in slots if not context.is_list(slot)], -1, ""
            )


def _find_subjects(context: InferenceContext, match: re.Match[str], start: int) -> list[Slot]:
    """Return the named slots, or else those on the line that have the property in every test."""
    names = match["names"] or ""
    if re.search(r"[≤<] ?$", match.string[: match.start()]):
        names = names.partition(",")[2]  # the first name ends a formula
    if (
        match["kind"].startswith("palindrom")
        and names == "string"
        and len(context.string_slots) == 1
    ):
        return list(context.string_slots)
    if (named_slots := context.find_mentioned_slots(names, start)) or not (
        kind := re.match("even|odd|prime|power", match["kind"])
    ):
        return named_slots
    if match.re is _PREDICATIVE and names not in ("both", "they", "which", "it", "all"):
        return []
    if re.search(r"(?:number of|\b[Ii]f\b.*|is an?) $", match.string[: match.start()]):
        return []
    condition = parse_expression(_RULES[kind[0]].format("x"))
    return [
        slot
        for slot in context.find_slots_at(start + match.start())
        if slot not in context.string_slots
        and (context.is_list(slot) or not re.search(r"(?:number|integer)s", match[0]))
        and not context.is_real(slot)
        and slot is not context.case_count
        and condition.is_satisfied({"x": list(map(int, context.tokens.get(slot, ())))})
    ][-1 if match.re is _ATTRIBUTIVE else 0 :]


def _add_property(
    context: InferenceContext, match: re.Match[str], slots: list[Slot], start: int, source: str
) -> bool:
    before, kind = match.string[: match.start()], match["kind"]
    alternative = re.search(rf"({NAME}) ?= ?(\d) or $", before)
    if not alternative and re.search(r"(?:[Ii]f|\bor|[Ww]hen) $", before):
        return False
    operand = parse_term(match.string, match.end(), context.is_name)
    terms = [f"len({s.reference})" if s in context.string_slots else s.reference for s in slots]
    if kind.startswith("palindrom"):
        rules = [f"palindrome({slot.reference})" for slot in slots]
    elif kind.startswith("co"):
        rules = [f"gcd({a}, {b}) == 1" for a, b in combinations(terms, 2)]
    else:
        rule = next(rule for prefix, rule in _RULES.items() if kind.startswith(prefix))
        terms = ["*".join(terms)] if terms and "*" in (match["names"] or "") else terms
        rules = [
            rule.format(t, operand and operand.text) for t in terms if operand or "{1}" not in rule
        ]
    parsed = False
    for rule in rules:
        rule += f" or {{{alternative[1]}}} == {alternative[2]}" if alternative else ""
        for text, named_slots in context.bind_names(rule, start):
            context.add_rule(context.get_last_slot(named_slots), text, source)
            if kind in ("prime", "odd prime") and not alternative:
                context.add_lower_bound(named_slots[0], "2")
            parsed = True
    return parsed

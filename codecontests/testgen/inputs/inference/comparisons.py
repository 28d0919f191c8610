"""Conversion of a comparison between two terms to a bound if possible, else to a rule."""

import re
from string import digits

from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.notation.expressions import INDEX, parse_expression

COMPARISONS = {"≤": "<=", "<": "<", "≥": ">=", ">": ">", "≠": "!=", "=": "=="}


def add_comparison(
    context: InferenceContext, left: str, sign: str, right: str, offset: int, source: str
) -> bool:
    """Add the constraint `left sign right`. Return False if its names do not resolve."""
    if sign in "≥>":
        left, sign, right = right, "≤" if sign == "≥" else "<", left
    left, right = (_resolve_elements(context, term, sign, offset) for term in (left, right))
    bindings = list(context.bind_names(f"{left}|{right}", offset))
    for text, slots in bindings:
        if not slots:
            continue
        last = context.get_last_slot(slots)
        lesser, greater = re.sub(r"\{[ij]\}", context.get_index_term(last), text).split("|")
        if lesser == greater and sign == "=":
            return False  # two elements of a list, which resolve to the same slot
        trivial = lesser == greater and sign == "≤"
        if not (trivial or _add_bound(context, last, lesser, sign, greater, source)):
            _add_rule(context, slots, lesser, sign, greater, source)
    return bool(bindings)


def _resolve_elements(context: InferenceContext, term: str, sign: str, offset: int) -> str:
    """Rewrite `a_x` as an element access. Rewrite `a_1` and `a_n` too, except in an inequality."""

    def resolve_element(match: re.Match[str]) -> str:
        name, subscript = match[1], match[2].lstrip("_")
        lists = [
            slot for slot in context.resolve_name(f"{name}_i", offset) if context.get_length(slot)
        ]
        is_slot = any(s.name.replace("_", "") == name + subscript for s in context.slots)
        if is_slot or len(lists) != 1 or subscript in "ijk":
            return match[0]
        position = _resolve_subscript(context, lists[0], subscript, sign, offset)
        return f"at({lists[0].reference}, {position})" if position else match[0]

    return re.sub(r"\{([A-Za-z])(\w+)\}", resolve_element, term)


def _resolve_subscript(
    context: InferenceContext, array: Slot, subscript: str, sign: str, offset: int
) -> str:
    """Return the index in `array` that `subscript` refers to; empty if it means any element."""
    others = [slot for slot in context.resolve_name(subscript, offset) if not slot.count]
    if array.count and context.get_block(array):
        return ""
    if subscript.isdigit():
        return str(int(subscript) - array.first_index + 1) if sign in "=≠" else ""
    if others and others[0].id in re.findall(r"\w+", context.get_length(array)):
        return "-1" if sign in "=≠" else ""
    is_value = others and others[0] in context.find_slots_at(offset) and array.first_index == 1
    return f"{{{subscript}}}" if is_value else ""


def _add_rule(
    context: InferenceContext, slots: list[Slot], lesser: str, sign: str, greater: str, source: str
) -> None:
    last, kind = context.get_last_slot(slots), ConstraintKind.RULE
    if sign in "<≤" and _are_numerals(context, lesser, greater):
        lesser = f"len({lesser}) < len({greater}) or len({lesser}) == len({greater}) and {lesser}"
    text = f"{lesser} {COMPARISONS[sign]} {greater}"
    if last.count:
        text = text.replace(INDEX, f"positions({last.id})")
    summed = [slot for slot in slots if re.search(rf"sum\([^)]*\b{slot.id}\b", text)]
    if summed and not any(map(context.is_list, summed)):
        kind = ConstraintKind.FILE_RULE
    elif summed or f"at({last.id}," in text:
        kind = ConstraintKind.LIST_RULE
    context.add_constraint(kind, last, text, source)


def _are_numerals(context: InferenceContext, *terms: str) -> bool:
    """Whether all of `terms` are numbers that are stored as strings."""
    numerals = [
        s for s in context.string_slots if all(map(str.isdigit, context.tokens.get(s, "?")))
    ]
    return {*terms} <= {slot.id for slot in numerals}


def _add_bound(
    context: InferenceContext, slot: Slot, lesser: str, sign: str, greater: str, source: str
) -> bool:
    """Add the comparison as a bound if `slot` is alone on one side. Return whether it was."""
    subject = context.get_bounded_term(slot)
    if sign == "≠" or all(re.search(rf"\b{slot.id}\b", side) for side in (lesser, greater)):
        return False
    if slot in context.string_slots and slot.id in (lesser, greater):
        return _add_numeral_bound(context, slot, lesser, sign, greater, source)
    step = ""
    if sign == "<":
        step = "10^-6" if context.is_real(slot) else "1"
    below, above = (f"{greater} - {step}", f"{lesser} + {step}") if step else (greater, lesser)
    if "/" in lesser + greater and step:
        return False
    if lesser == f"abs({subject})":
        context.add_lower_bound(slot, f"-({below})", source)
    if lesser in (subject, f"abs({subject})"):
        context.add_upper_bound(slot, below, source)
        if sign == "=":
            context.add_lower_bound(slot, greater, source)
    elif greater == subject:
        context.add_lower_bound(slot, above, source)
        if sign == "=":
            context.add_upper_bound(slot, lesser, source)
    else:
        return greater == f"abs({subject})" and lesser == "0" and not step
    return True


def _add_numeral_bound(
    context: InferenceContext, slot: Slot, lesser: str, sign: str, greater: str, source: str
) -> bool:
    """Convert a bound on a number that is stored as a string to a bound on its length."""
    if power := re.fullmatch(r"10\^(.+)", greater):
        context.add_upper_bound(slot, power[1] + " + 1" * (sign == "≤"), source)
        context.add_constraint(ConstraintKind.ALPHABET, slot, "numeral", source)
        if sign == "≤":
            name, zeros = slot.id, power[1]
            is_power = f"at({name}, 1) == '1' and occurs({name}, '0', {zeros}, {zeros})"
            context.add_rule(slot, f"len({name}) <= {zeros} or {is_power}", source)
        return True
    power = re.fullmatch(r"2\^(\d+)", greater)
    if power and sign == "<" and "binary" in context.get_description(slot):
        context.add_upper_bound(slot, power[1], source)
        if "leading zero" in context.get_description(slot):
            context.add_rule(slot, f"at({slot.id}, 1) == '1' or len({slot.id}) == 1")
        return True
    if re.fullmatch("[1-9]", greater) and sign == "≤":
        context.add_constraint(ConstraintKind.ALPHABET, slot, digits[: int(greater) + 1], source)
        return True
    if re.fullmatch("0|10*", lesser):
        context.add_lower_bound(slot, str(len(lesser)), source)
        return True
    limit = lesser if greater == slot.id else greater
    if sign in "<≤" and re.fullmatch(r"[\d*^]{1,7}", limit) and _are_numerals(context, slot.id):
        length = str(len(str(parse_expression(limit).evaluate({}))))
        context.add_constraint(
            ConstraintKind.LOW if limit is lesser else ConstraintKind.HIGH, slot, length, source
        )
        rule = f"{lesser} {COMPARISONS[sign]} {greater}".replace(slot.id, f"number({slot.id})")
        context.add_rule(slot, rule, source)
        return True
    return False

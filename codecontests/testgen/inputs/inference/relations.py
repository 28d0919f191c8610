"""Extraction of constraints from formulas: `1 ≤ l ≤ r ≤ n`, `x ∈ {0, 1}`."""

import re
from itertools import combinations, product

from codecontests.testgen.inputs.inference.comparisons import add_comparison
from codecontests.testgen.inputs.inference.constraints import (
    RULE_KINDS,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import NAME, ComparisonChain, parse_chains
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.sections import SUBTASK
from codecontests.testgen.inputs.inference.sequence_constraints import extract_sequence_constraints
from codecontests.testgen.inputs.notation.expressions import parse_expression

_MEMBERSHIP = re.compile(
    rf"((?:{NAME}, ?)*{NAME}) ?"
    rf"(?:∈ ?([{{\[]?)|(?:=|is|is either|are|equals) ?(?=\S+(?:, \S+)*,? or |-? ?\d, \d[,)]))"
    r"((?:[-+]? ?\d++(?:,? or (?:\1 ?= ?)?|, ?)?)+)(?!\w|\^| ?[≤<])[}\]]?"
)
_SENTINEL_AFTER = re.compile(rf",? or ({NAME}) ?= ?(0|- ?1)\b")
_SENTINEL_BEFORE = re.compile(rf"({NAME}) ?= ?(0|- ?1),? or $")
_CONDITION = re.compile(
    r"\b(?:[Ii]f|[Ww]hen|[Uu]nless|otherwise|such that|for which|means?)\b[^.;]*$"
)


def extract_relations(context: InferenceContext) -> None:
    text = extract_sequence_constraints(context)
    for match in _MEMBERSHIP.finditer(text):
        _extract_membership(context, match)
        start, end = match.span()
        text = text[:start] + context.remaining_text[start:end] + text[end:]
    for chain in parse_chains(text, context.is_name):
        if _is_explanatory(context, text, chain):
            context.replace_text(chain.start, chain.end, "")
        elif _is_asserted(context, text, chain) and _add_chain(
            context, chain, chain.start, text[chain.start : chain.end]
        ):
            context.consume_span(chain.start, chain.end)
            before = _SENTINEL_BEFORE.search(text, max(0, chain.start - 30), chain.start)
            if sentinel := before or _SENTINEL_AFTER.match(text, chain.end):
                _allow_sentinel(context, sentinel)
    _exempt_diagonals(context)


def _is_explanatory(context: InferenceContext, text: str, chain: ComparisonChain) -> bool:
    """Whether `chain` is the range of an index, or a case that is being explained."""
    names = _get_subject_names(chain)
    if names and not any(context.resolve_name(name, chain.start) for name in names):
        return True
    if names and names <= {"i", "j"}:
        slots = (slot for name in names for slot in context.resolve_name(name))
        return not any(_is_introduced(context, slot, chain.start) for slot in slots)
    may_be_zero = re.fullmatch(r"[Ii]f \w+ ?[>≠] ?0", text[chain.start - 3 : chain.end])
    return bool(
        may_be_zero or (len(chain.signs) == 1 and re.match(r" ?:| means| if\b", text[chain.end :]))
    )


def _is_asserted(context: InferenceContext, text: str, chain: ComparisonChain) -> bool:
    """Whether `chain` is asserted, and is not a condition or a definition."""
    before, after = text[max(0, chain.start - 150) : chain.start], text[chain.end :]
    bracketed = before.count("(") > before.count(")") or chain.start > context.statement.input_end
    inside = before[before.rfind("(") :] if bracketed else before
    if "=" not in chain.signs and len(chain.signs) > 1:
        return True
    if _CONDITION.search(inside.rsplit("\n", 1)[-1]):
        return False
    if "=" not in chain.signs:
        return True
    if " or " in text[chain.start - 4 : chain.end + 4] or re.match(
        r",? (?:denot|otherwise)", after
    ):
        return False
    in_series = re.search(r"[≤<≥>] ?\S+, $", before) and "_i" not in text[chain.start : chain.end]
    return bool(
        bracketed
        or in_series
        or re.search(r"(?:uarantee|given that)[^.]*$", before)
        or len(set(chain.signs)) > 1
    )


def _get_subject_names(chain: ComparisonChain) -> set[str]:
    groups = chain.groups[1:-1] or chain.groups[:1]
    return {name for group in groups for term in group for name in term.names}


def _allow_sentinel(context: InferenceContext, sentinel: re.Match[str]) -> None:
    """Allow the sentinel value in `1 ≤ a_i ≤ n or a_i = -1`."""
    value = sentinel[2].replace(" ", "")
    for slot in context.resolve_name(sentinel[1], sentinel.start()):
        for low in context.get_lower_bounds(slot):
            context.add_rule(slot, f"{slot.id} == {value} or {slot.id} >= {low}")
        context.remove_constraints(ConstraintKind.LOW, slot)
        context.add_lower_bound(slot, value)


def _exempt_diagonals(context: InferenceContext) -> None:
    """In `1 ≤ a_ij, a_ii = 0` the bound is for the cells off the diagonal."""
    for slot in filter(context.is_square, context.slots):
        rules = " ".join(context.get_constraints(ConstraintKind.BLOCK_RULE, slot))
        value = re.search(r"diagonal\(\w+\) == (-?\d)", rules)
        if value and context.get_lower_bounds(slot) == [str(int(value[1]) + 1)]:
            context.remove_constraints(ConstraintKind.LOW, slot)
            context.add_lower_bound(slot, value[1])
            context.add_constraint(
                ConstraintKind.BLOCK_RULE, slot, f"occurs({slot.id}, {value[1]}, 0, {slot.count})"
            )


def extract_story_relations(context: InferenceContext) -> None:
    """Extract the ranges that only the story gives."""
    unbounded = [s for s in context.slots if not context.get_upper_bounds(s)]
    if not unbounded:
        return
    for chain in parse_chains(context.statement.story, context.is_name):
        middle = _get_subject_names(chain) - {"i", "j"} if len(chain.signs) > 1 else ()
        slots = [slot for name in middle for slot in context.resolve_name(name)]
        if slots and all(slot in unbounded for slot in slots):
            _add_chain(context, chain, -1, "")


def relax_subtask_bounds(context: InferenceContext) -> None:
    """If subtasks have different upper bounds, keep only the largest."""
    if not SUBTASK.search(context.statement.input):
        return
    for slot in context.slots:
        highs = [c for c in context.constraints if c.slot is slot and c.kind is ConstraintKind.HIGH]
        constant = [c for c in highs if re.fullmatch(r"\d+(?:\*\d+)?(?:\^\d\d?)?", c.text)]
        constant.sort(key=lambda c: parse_expression(c.text).evaluate({}))
        context.constraints = [c for c in context.constraints if c not in constant[:-1]]
        if len({c.text for c in constant}) > 1:
            context.warnings.append("Groups of tests have different limits.")


def _add_chain(context: InferenceContext, chain: ComparisonChain, offset: int, source: str) -> bool:
    groups, signs = chain.groups, chain.signs
    parsed = True
    for a, b in combinations(range(len(groups)), 2):
        between = set(signs[a:b]) - {"="} or {"="}
        if b > a + 1 and not (between <= {"≤", "<"} or between <= {"≥", ">"}):
            continue
        sign = min(between)
        for left, right in product(groups[a], groups[b]):
            if b == a + 1:
                parsed &= add_comparison(context, left.text, sign, right.text, offset, source)
            elif (left.is_variable and b == len(signs)) or (right.is_variable and a == 0):
                previous_count = len(context.constraints)
                add_comparison(context, left.text, sign, right.text, offset, source)
                bounds = [
                    c for c in context.constraints[previous_count:] if c.kind not in RULE_KINDS
                ]
                middle_names = [
                    n for group in groups[a + 1 : b] for term in group for n in term.names
                ]
                if any(
                    context.is_list(s)
                    for name in middle_names
                    for s in context.resolve_name(name, offset)
                ):
                    bounds = [c for c in bounds if context.is_list(c.slot)]
                context.constraints[previous_count:] = bounds
    return parsed


def _is_introduced(context: InferenceContext, slot: Slot, offset: int) -> bool:
    in_query = context.rows[slot].slots[0].keywords and slot in context.find_slots_at(offset)
    return bool(in_query) or slot.offset <= offset < slot.offset + 90


def _extract_membership(context: InferenceContext, match: re.Match[str]) -> None:
    options = [
        option.replace(" ", "").lstrip("+") for option in re.findall(r"[-+]? ?\b\d+", match[3])
    ]
    names = re.findall(NAME, match[1])
    ends_formula = len(names) > 1 and re.search(r"[≤<] ?$", match.string[: match.start()])
    start = match.start() + (match[0].index(",") if ends_formula else 0)
    slots = [
        s for name in names[bool(ends_formula) :] for s in context.resolve_name(name, match.start())
    ]
    if not slots or len(options) < 2 or re.search(r"[Ii]f $", match.string[: match.start()]):
        return
    for slot in slots:
        if match[2] == "[" and len(options) == 2:
            context.add_lower_bound(slot, options[0], match[0])
            context.add_upper_bound(slot, options[1], match[0])
        elif slot in context.string_slots:
            context.add_constraint(ConstraintKind.ALPHABET, slot, "".join(options), match[0])
        else:
            context.add_constraint(ConstraintKind.WORDS, slot, " ".join(options), match[0])
    context.consume_span(start, match.end())

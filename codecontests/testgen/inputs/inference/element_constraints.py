"""Constraints on one element: `the first digit is not 0`, `the cell (1, 1) is empty`."""

import re

from codecontests.testgen.inputs.inference.constraints import ConstraintKind, InferenceContext
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.reference_resolution import resolve_lists
from codecontests.testgen.inputs.inference.symbol_definitions import (
    format_literal,
    get_symbols,
    resolve_symbol,
)

_END = r"(?:first|last)"
_AT_END = re.compile(
    rf"({_END}(?: and (?:the )?{_END})?) (?:char|letter|digit|symbol|elem|number|cell)\w*"
    r"(?: (?:of|in) (?:the |this |each )?\w+(?: \w)?)? (?:is|are|equals?|will (?:always )?be|does)"
    r"(?: always)?(?: not|n't)?"
    r"(?: equal)?(?: to)?(?: character)? [\"']?([^\s\"']+?)[\"']?(?= ?\.?$|,| and)"
)
_CELL = r"\((\w+), ?(\w+)\)"
_CORNER = r"(?:top|upper|bottom|lower)[ -](?:left|right)"
_AT_CELL = re.compile(
    rf"(?:(?:cell|square)s? (?:with coordinates )?{_CELL}(?: and {_CELL})?"
    rf"|{_CORNER}(?: and (?:the )?{_CORNER})? (?:corner|cell)s?(?: of the \w+)?)"
    r" (?:is|are|will be|will contain|contains?) (?:always )?(?:an? )?(\w+)"
)
_ABSENT = re.compile(
    r"\bno (?:\w+ ){1,4}(?:(?:in|at) )?(?:the )?(?:(?:cell|point|square) )?"
    r"(?:\((\d)[,;] ?(\d)\)|origin)(?= ?\.?$)"
)


def extract_element_constraints(context: InferenceContext) -> None:
    for start, sentence in context.iter_assertions():
        for slot in context.slots:
            if not slot.keywords and (symbols := get_symbols(context, slot)):
                _extract_element_symbol(context, slot, symbols, start, sentence)
        _extract_absent_point(context, start, sentence)


def _extract_element_symbol(
    context: InferenceContext, slot: Slot, symbols: set[str], start: int, sentence: str
) -> None:
    is_grid = slot in context.string_slots and context.get_block(slot) and not slot.count
    match = (_AT_CELL if is_grid else _AT_END).search(sentence)
    if (
        not match
        or re.search(r"\b[Ii]f\b", sentence)
        or not (slot in context.string_slots or slot.count)
    ):
        return
    if is_grid:
        positions = [
            ", ".join(_format_term(n) for n in cell) for cell in re.findall(_CELL, match[0])
        ]
        for corner in re.findall(_CORNER, match[0]):
            positions.append(f"{1 if corner[0] in 'tu' else -1}, {1 if 'left' in corner else -1}")
    elif slot in (
        context.find_mentioned_slots(match[0], start) or context.find_slots_at(start) or [slot]
    ):
        positions = ["1" if end == "first" else "-1" for end in re.findall(_END, match[1])]
    else:
        return
    symbol = resolve_symbol(
        context, match[match.re.groups], symbols | ({"0"} if min(symbols).isdigit() else set())
    )
    sign = "!=" if re.search(r" not |n't ", match[0]) else "=="
    for position in positions if symbol else ():
        term = f"at({slot.reference}, {position}) {sign} {format_literal(context, slot, symbol)}"
        for rule, slots in context.bind_names(term, start):
            last = context.get_last_slot(slots)
            kind = ConstraintKind.BLOCK_RULE if is_grid and last is slot else ConstraintKind.RULE
            context.add_constraint(kind, last, rule, context.get_source(start, sentence))
            context.consume_match(start, match)


def _format_term(word: str) -> str:
    return word if word.isdigit() else f"{{{word}}}"


def _extract_absent_point(context: InferenceContext, start: int, sentence: str) -> None:
    """Parse `There is no volcano in the cell (1, 1).`"""
    match = _ABSENT.search(sentence)
    columns = resolve_lists(context, start, sentence, match.start()) if match else []
    if (
        match
        and len(columns) > 1
        and not any(s.count or s in context.string_slots for s in columns)
    ):
        x, y = columns[:2]
        rule = f"{x.id} != {match[1] or 0} or {y.id} != {match[2] or 0}"
        context.add_rule(y, rule, context.get_source(start, sentence))
        context.consume_match(start, match)

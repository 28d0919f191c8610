"""Constraints on the number of occurrences of a value."""

import re
from collections.abc import Iterator

from codecontests.testgen.inputs.inference.constraint_validation import add_if_consistent
from codecontests.testgen.inputs.inference.constraints import (
    CONSUMED,
    Constraint,
    ConstraintKind,
    InferenceContext,
)
from codecontests.testgen.inputs.inference.formulas import parse_term
from codecontests.testgen.inputs.inference.layout import Slot
from codecontests.testgen.inputs.inference.reference_resolution import resolve_lists
from codecontests.testgen.inputs.inference.sections import ORDINALS
from codecontests.testgen.inputs.inference.symbol_definitions import (
    find_literal_symbols,
    format_literal,
    get_symbols,
    resolve_symbol,
)
from codecontests.testgen.inputs.notation.validation import parse_word

_QUANTIFIER = re.compile(
    r"(?:exactly|only|(?P<least>at least)|(?P<most>at most|no more than|not more than)) "
    r"|(?<=contains )(?P<one>a single)(?= (?:\w+ )?[\"'])|(?P<once>appears? once)"
)
_SYMBOL_DESCRIPTION = re.compile(
    r" (?:(\w+) (?:cell|square|pixel|place|character|vertex|seat)s?"
    r"|(?:cell|square|pixel) [\w ]{,30}?is (?:an? )?(\w+)"
    r"|(?:cell|square|segment)s? (?:with|containing) (?:an? |the )?(\w+)|(\w+(?: mark)?))"
    r"(?: (?:in|on) (?:the|this|each)(?: \w+){1,2})?(?= ?\.|,? and |$)"
)
"""Matches the text after a quantifier, if it only describes the symbol."""
_OF_LAYOUT = re.compile(
    r" (?:lines?|words|integers|numbers|spaces?"
    r"|(?:characters|letters|digits)(?! ?[\"']| \S[., ]| of))\b"
)
_QUALIFIED = re.compile(
    r"[Ee]ach (?:of the )?letter|exception|neighbo|adjacent|consecutive|between|column|\bif\b"
    r"|such that|distance"
)
_BALANCED = re.compile(
    r"(?:regular|balanced|correct|valid) (?:bracket|parenthes)|(?<=brackets is )(?:regular|correct)"
)
_EACH_VALUE = re.compile(
    r"(?:[Ee]ach|[Ee]very|[Aa]ll) (?:number|integer|value|\w)s? (?:\w )?(?:from|between) 1 "
    r"(?:to|and) "
)
_FREQUENCY = re.compile(
    r"(?:occurs?|appears?|present|mentioned|met)[\w ]{,30}? (exactly|at least) "
    r"(once|twice|\w+ times)"
)
_SOME_NONZERO = re.compile(
    rf"at least one [\w {CONSUMED}]{{,40}}?(?:(?P<positive>positive|(?:greater than|>) (?:0|zero))"
    r"|non-? ?(?:zero|empty)|not (?:equal to )?(?:0|zero))"
)
_SOME_QUERY = re.compile(
    r"at least one (?=(?:\S+ ){0,3}(?:quer|operation|event|request|action|command|task|question))"
    r"|occurs at least once"
)
_OTHER_QUERY_KIND = re.compile(r" ?or (?:of )?(?:type )?[\"']?(\w+)")
_QUERY_KIND = re.compile(
    rf"({'|'.join(ORDINALS)})[ -](?:type|kind)|(?:type |= ?)(\d\b|[?!+-])|[\"']([^\s\"']+)[ \"']"
    r"|\b([A-Z][A-Za-z]+) quer|(\d)-(?:st|nd|rd|th) type"
)


def extract_occurrences(context: InferenceContext) -> None:
    for extract in (_extract_value_frequency, _extract_required_query, _extract_some_nonzero):
        for start, sentence in context.iter_assertions():
            extract(context, start, sentence)
    for start, sentence in context.iter_assertions():
        for slot in context.slots:
            if not slot.keywords and (symbols := get_symbols(context, slot)):
                _extract_balanced_brackets(context, slot, symbols, start, sentence)
                _extract_symbol_counts(context, slot, symbols, start, sentence)


def _extract_balanced_brackets(
    context: InferenceContext, slot: Slot, symbols: set[str], start: int, sentence: str
) -> None:
    match = _BALANCED.search(sentence)
    if (
        not match
        or symbols not in (set("()"), set("[]"))
        or slot not in context.find_slots_at(start + match.start())
    ):
        return
    if not re.search(r"(?:of|resulting|into|to) (?:an? |the )?$", sentence[: match.start()]):
        context.add_rule(slot, f"balanced({slot.id})", context.get_source(start, sentence))
        context.add_rule(slot, f"len({slot.id}) % 2 == 0")
        context.consume_match(start, match)


def _extract_symbol_counts(
    context: InferenceContext, slot: Slot, symbols: set[str], start: int, sentence: str
) -> None:
    per_line = re.search("(?:[Ee]ach|every) (?:line|row|string)", sentence)
    if _QUALIFIED.search(sentence) or not (slot in context.string_slots or context.is_list(slot)):
        return
    kind = ConstraintKind.RULE if per_line else context.get_aggregate_kind(slot)
    for symbol, quantifier, count in _find_symbol_counts(context, symbols, sentence):
        limits = f"{0 if quantifier['most'] else count}, {'10^9' if quantifier['least'] else count}"
        value = format_literal(context, slot, symbol).replace("{", "\\x7b")
        for rule, slots in context.bind_names(
            f"occurs({slot.reference}, {value}, {limits})", start
        ):
            if context.get_last_slot(slots) is slot:
                context.add_constraint(kind, slot, rule, context.get_source(start, sentence))
                context.consume_match(start, quantifier)


def _find_symbol_counts(
    context: InferenceContext, symbols: set[str], sentence: str
) -> Iterator[tuple[str, re.Match[str], str]]:
    """Yield (symbol, quantifier, count term) for each symbol that `sentence` counts."""
    quantifiers = []
    for quantifier in _QUANTIFIER.finditer(sentence):
        if quantifier["one"] or quantifier["once"] or sentence.startswith("once", quantifier.end()):
            quantifiers.append((quantifier, "1", quantifier.end()))
            continue
        term = parse_term(sentence, quantifier.end(), context.is_name)
        if term and term.text != "{a}" and not _OF_LAYOUT.match(sentence, term.end):
            quantifiers.append((quantifier, term.text, term.end))
    masked = sentence
    for quantifier, _, end in quantifiers:
        masked = masked[: quantifier.start()].ljust(end) + masked[end:]
    letters = list(find_literal_symbols(masked, symbols))
    if letters and quantifiers:
        lists_alphabet = {symbol for symbol, _ in letters} == symbols and len(quantifiers) == 1
        for symbol, match in () if lists_alphabet or len(letters) > 3 else letters:
            quantifier, count, _ = min(quantifiers, key=lambda item: abs(item[2] - match.start()))
            yield symbol, quantifier, count
        return
    for quantifier, count, end in quantifiers:
        described = _SYMBOL_DESCRIPTION.match(sentence, end)
        if described and (
            symbol := resolve_symbol(context, described[described.lastindex or 0], symbols)
        ):
            yield symbol, quantifier, count


def _extract_value_frequency(context: InferenceContext, start: int, sentence: str) -> None:
    """Parse `Each number from 1 to n occurs exactly twice.`"""
    match = _EACH_VALUE.search(sentence)
    last = match and parse_term(sentence, match.end(), context.is_name)
    frequency = last and _FREQUENCY.search(sentence, last.end)
    if not (match and last and frequency):
        return
    word = {"once": "1", "twice": "2"}.get(frequency[2], frequency[2].removesuffix(" times"))
    count = parse_term(word, 0, context.is_name)
    limits = count and f"{count.text}, {'10^9' if frequency[1] == 'at least' else count.text}"
    lists = list(filter(context.get_length, context.numeric_slots))
    lists.sort(key=lambda s: s not in context.find_slots_at(start))
    for slot in lists if limits else ():
        for rule, _ in context.bind_names(
            f"each_occurs({slot.reference}, {last.text}, {limits})", start
        ):
            kind = context.get_aggregate_kind(slot)
            if add_if_consistent(
                context, Constraint(kind, slot, rule, context.get_source(start, sentence))
            ):
                max_value = rule.split(", ")[1]
                if max_value == context.get_length(slot):
                    context.constraints[-1] = Constraint(kind, slot, f"distinct({slot.id})")
                    add_if_consistent(context, Constraint(ConstraintKind.HIGH, slot, max_value))
                context.add_index_bounds(max_value, slot)
                context.consume_span(start + match.start(), start + frequency.end())
                return


def _extract_some_nonzero(context: InferenceContext, start: int, sentence: str) -> None:
    """Parse `at least one of the numbers is positive`."""
    match = _SOME_NONZERO.search(sentence)
    slots = resolve_lists(context, start, sentence, match.start()) if match else []
    if match and len(slots) == 1 and slots[0] not in context.string_slots:
        name, source = slots[0].id, context.get_source(start, sentence)
        rule = f"max({name}) > 0" if match["positive"] else f"max(abs({name})) > 0"
        context.add_constraint(context.get_aggregate_kind(slots[0]), slots[0], rule, source)
        context.consume_match(start, match)


def _extract_required_query(context: InferenceContext, start: int, sentence: str) -> None:
    """Parse `at least one query is of the second type`."""
    match = _SOME_QUERY.search(sentence)
    query_type = match and _QUERY_KIND.search(sentence, match.start() * match[0].startswith("at"))
    if not match or not query_type:
        return
    ordinal = query_type[1]
    keyword = str(ORDINALS.index(ordinal) + 1) if ordinal else query_type[query_type.lastindex or 0]
    selectors = [slot for slot in context.slots if slot.keywords]
    if alternative := _OTHER_QUERY_KIND.match(sentence, query_type.end()):
        slots = [slot for slot in selectors if {keyword, alternative[1]} & {*slot.keywords}]
        if len(slots) == 2:
            counts = " + ".join(f"sum({s.id} == {parse_word(s.keywords[0])!r})" for s in slots)
            context.add_list_rule(slots[1], f"{counts} >= 1", context.get_source(start, sentence))
            context.consume_match(start, match)
        return
    named_slots = [
        slot
        for slot in selectors
        if query_type[4] and f"— {keyword}(" in context.get_description(slot)
    ]
    keyword = named_slots[0].keywords[0] if named_slots else keyword
    slots = [slot for slot in selectors if keyword in slot.keywords] or [
        slot
        for slot in context.slots[::-1]
        if context.paths[slot] and context.rows[slot].slots[0] is slot and not slot.count
    ][:1]
    for slot in slots:
        source = context.get_source(start, sentence)
        kind = ConstraintKind.LIST_RULE if context.get_block(slot) else ConstraintKind.FILE_RULE
        context.add_constraint(
            kind, slot, f"sum({slot.id} == {parse_word(keyword)!r}) >= 1", source
        )
        context.consume_match(start, match)

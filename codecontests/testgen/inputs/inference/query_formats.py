"""Query lines that have one of several formats, such as `1 x` and `2 l r`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

from codecontests.testgen.inputs.inference.formulas import NAME, NamePredicate
from codecontests.testgen.inputs.inference.layout import LayoutRow
from codecontests.testgen.inputs.inference.line_candidates import SymbolTable
from codecontests.testgen.inputs.inference.sections import ORDINALS, split_sentences
from codecontests.testgen.inputs.inference.variables import (
    DECLARED,
    MENTIONED,
    Mention,
    find_mentions,
    make_name_predicate,
)

_KEYWORD = r"[\"']?(?:\d|[A-Z])\b[\"']?"
_OTHERWISE = ""
_ORDINAL = "|".join(ORDINALS)
_CONDITION = re.compile(
    rf"(?:(?:[Ii]f|[Ff]or|[Ww]hen|case) (?:the )?(?P<name>{NAME}) ?(?:=|is|equals|∈)"
    r"|(?:first (?:number|integer)|type)(?: [\w-]+){0,5}? (?:is|be|equals)|\b[Tt]ype)"
    rf"(?: equal)?(?: to)? ?\{{?"
    rf"(?P<heads>{_KEYWORD}(?:(?:, |,? or (?:{NAME} ?= ?)?){_KEYWORD}(?! ?[≤<]))*)"
    r"|(?P<other>[Oo]therwise)"
    rf"|(?P<ordinals>(?:{_ORDINAL})(?: (?:and|or) (?:the )?(?:{_ORDINAL}))?)[ -](?:type|kind)"
)


@dataclass(frozen=True, slots=True)
class _QueryFormat:
    offset: int
    """The start of the format's description."""
    argument_names: list[str]


def infer_query_rows(
    text: str, span: tuple[int, int], story: str, symbols: SymbolTable, lines: list[list[str]]
) -> tuple[LayoutRow, ...]:
    """Return a row for each query format in `lines`, described from `span` on or in `story`."""
    widths = {line[0]: len(line) - 1 for line in lines}
    is_name, start = make_name_predicate(f"{text} {story}"), span[0]
    for formats in (
        _find_literal_formats(text, start, widths, is_name),
        _find_conditional_formats(text, start, symbols, widths, is_name),
    ):
        if widths.keys() <= formats.keys() and len(formats) > 1:
            ends = [*sorted({query.offset for query in formats.values()}), len(text)]
            spans = [
                (query.offset, ends[ends.index(query.offset) + 1]) for query in formats.values()
            ]
            return _build_rows(formats, spans, _find_selector_name(text, start, formats), symbols)
    formats = _find_literal_formats(story, 0, widths, is_name)
    if widths.keys() <= formats.keys() and len(formats) > 1 and any(widths.values()):
        return _build_rows(
            formats, [span] * len(formats), _find_selector_name(text, start, formats), symbols
        )
    return ()


def _find_selector_name(text: str, start: int, formats: Collection[str]) -> str:
    """Return the statement's name for the first token of a query line."""
    numbering = re.compile(rf"\b1 ≤ ({NAME}) ≤ {len(formats)}(?![\w^]| ?\*)").search(text, start)
    conditions = (match["name"] for match in _CONDITION.finditer(text, start))
    return next(filter(None, conditions), numbering[1] if numbering and "1" in formats else "")


def _build_rows(
    formats: dict[str, _QueryFormat],
    spans: list[tuple[int, int]],
    selector: str,
    symbols: SymbolTable,
) -> tuple[LayoutRow, ...]:
    rows = []
    for (keyword, query), span in zip(formats.items(), spans, strict=True):
        first = symbols.create_slot(Mention("kind", span[0]), span)
        slots = [replace(first, name=selector, keywords=(keyword,))]
        symbols = symbols.with_slots(*slots)
        for name in query.argument_names:
            slots.append(symbols.create_slot(Mention(name, span[0]), span))
            symbols = symbols.with_slots(slots[-1])
        rows.append(LayoutRow(tuple(slots)))
    return tuple(rows)


def _find_literal_formats(
    text: str, start: int, widths: dict[str, int], is_name: NamePredicate
) -> dict[str, _QueryFormat]:
    """Return the formats that are written literally, as in `1 l r`."""
    numbered = all(keyword.isdigit() for keyword in widths)
    keywords = r"\d" if numbered else "|".join([*map(re.escape, widths), r"(?<=[\"'])[^\s\"']+"])
    pattern = rf"(?<![^\s\"':(])(?<![{'≤<≥>=≠*^/+-'}] )(?=({keywords})((?: {NAME})*)(.{{0,3}}))"
    formats: dict[str, _QueryFormat] = {}
    for match in re.compile(pattern).finditer(text, start):
        keyword, names = match[1], []
        for word in match[2].split():
            if not is_name(word.rstrip("'")) and not re.match("[\"']", match[3]):
                break
            names.append(word.rstrip("'"))
        if keyword in widths and len(names) > widths[keyword]:
            names = names[: widths[keyword]]
        is_complete = len(names) == len(match[2].split())
        is_delimited = is_complete and re.match(r"[\"']| ?[—:(]", match[3])
        plausible = len(names) > 1 or is_delimited or (names and names != ["a"])
        plausible = plausible and all(map(is_name, names)) if not is_delimited else plausible
        if len(names) == widths.get(keyword, len(names)) and (plausible or keyword in widths):
            if is_delimited and keyword in formats and not formats[keyword].argument_names:
                del formats[keyword]
            formats.setdefault(keyword, _QueryFormat(match.start(), names))
    return formats


def _find_conditional_formats(
    text: str, start: int, symbols: SymbolTable, widths: dict[str, int], is_name: NamePredicate
) -> dict[str, _QueryFormat]:
    """Return the formats written as `If t = 1, l and r follow` or `For the first type, …`."""
    conditions = _find_conditions(text, start)
    known_names = {slot.name for slot in symbols.visible} | {
        _find_selector_name(text, start, widths)
    }
    formats: dict[str, _QueryFormat] = {}
    for offset, end in pairwise([*conditions, len(text)]):
        mentions = [
            m for m in find_mentions(text, offset, end, is_name) if m.name not in known_names
        ]
        mentions = [m for m in mentions if m.rank < MENTIONED]
        others = widths if formats else ()
        for keyword in others if conditions[offset] == [_OTHERWISE] else conditions[offset]:
            width = widths.get(keyword, sum(m.rank == DECLARED for m in mentions) or len(mentions))
            selected = sorted(mentions, key=lambda m: m.rank)[:width]
            selected.sort(key=lambda m: m.offset)
            if len(selected) == width:
                formats.setdefault(keyword, _QueryFormat(offset, [m.name for m in selected]))
    return formats


def _find_conditions(text: str, start: int) -> dict[int, list[str]]:
    """Map the offset of each condition in `text` to the keywords that it describes."""
    conditions: dict[int, list[str]] = {}
    for offset, sentence in split_sentences(text[start:]):
        keywords: list[str] = []
        for condition in _CONDITION.finditer(sentence):
            ordinals = re.findall(_ORDINAL, condition["ordinals"] or "")
            numbers = [str(ORDINALS.index(word) + 1) for word in ordinals]
            current = (
                numbers or re.findall(r"\b[\dA-Z]\b", condition["heads"] or "") or [_OTHERWISE]
            )
            if current != keywords:
                conditions[start + offset + (condition.start() if keywords else 0)] = current
                keywords = current
    return conditions

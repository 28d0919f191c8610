"""An Input section that draws its format, as AtCoder and AIZU do:

N M
A_1 B_1
:
A_M B_M
"""

import re
from dataclasses import replace

from codecontests.testgen.inputs.inference.formulas import parse_term
from codecontests.testgen.inputs.inference.layout import strip_subscript
from codecontests.testgen.inputs.inference.segmentation import Passage
from codecontests.testgen.inputs.inference.variables import DECLARED, Mention, count_subscripts

_ITEM = re.compile(r"…|\.\.|[A-Za-z]+(?:_(?:\([^()]*\)|\d+[A-Z]?(?![a-z_])|[A-Za-z]+(?!_)|\w)|\d*)")
_ELLIPSIS_LINE = re.compile(r"[ .:…：]+")
_LAST_ELEMENT = re.compile(r"\b([A-Za-z])([nmkqNMKQ])\b")
_PROSE = re.compile(r"[.:,;]$|[≤<≥>=]|\b(?:the|is|are|of|and|in|format)\b", re.I)


def parse_format_block(text: str) -> list[Passage]:
    """Return a passage for each line of the format block in `text`, if it has one."""
    passages: list[Passage] = []
    after_ellipsis = False
    for line in re.finditer(r"(?m)^.+$", text):
        if _ELLIPSIS_LINE.fullmatch(line[0]):
            after_ellipsis = bool(passages)
        elif not _PROSE.search(line[0]) and not _ITEM.sub("", line[0]).strip(" ,"):
            ends_sequence = after_ellipsis or "…" in line[0]
            format_line = _LAST_ELEMENT.sub(r"\1_\2", line[0]) if ends_sequence else line[0]
            passage = Passage(line.span(), _parse_format_line(format_line, line.start()))
            if after_ellipsis:
                passage = _merge_repeated_lines(passages, passage, format_line)
            passages.append(passage)
            after_ellipsis = False
    return passages


def _parse_subscripts(item: str) -> list[str]:
    match = re.search(r"_\(?(.*?)\)?$|(\d+)$", item)
    text = (match[1] or match[2] or "") if match else ""
    if re.fullmatch(r"[A-Z1-9][A-Z1-9]", text) and not re.fullmatch(r"2[A-Z]", text):
        return list(text)
    return text.split(",")


def _parse_subscript_range(first: str, last: str) -> tuple[str, int]:
    """Return the number of subscripts from `first` to `last`, and the first index."""
    start = int(first) if first.isdigit() else 1
    term = parse_term(last, 0, lambda name: len(name) == 1 or "_" in name)
    return (count_subscripts(term.text, start) if term else ""), start


def _parse_format_line(line: str, offset: int) -> tuple[Mention, ...]:
    items = _ITEM.findall(line)
    mentions: list[Mention] = []
    for index, item in enumerate(items):
        if item in ("…", ".."):
            continue
        stem = strip_subscript(item)
        sequence = [other for other in items[:index] if strip_subscript(other) == stem]
        if sequence and items[index - 1] in ("…", ".."):
            count, start = _parse_subscript_range(
                _parse_subscripts(sequence[0])[-1], _parse_subscripts(item)[-1]
            )
            mentions = [mention for mention in mentions if strip_subscript(mention.name) != stem]
            is_string = " " not in line.replace(" … ", "")
            mentions.append(Mention(f"{stem}_i", offset, DECLARED, count, start, is_string))
        else:
            mentions.append(Mention(item, offset))
    return tuple(mentions)


def _merge_repeated_lines(passages: list[Passage], last: Passage, line: str) -> Passage:
    """Pop the lines above the ellipsis from `passages`, and merge them with `last`."""
    stems = {strip_subscript(mention.name) for mention in last.mentions}
    first = last
    while passages and {strip_subscript(m.name) for m in passages[-1].mentions} == stems:
        first = passages.pop()
    first_subscript = _parse_subscripts(first.mentions[0].name)[0] if first.mentions else ""
    count, start = _parse_subscript_range(
        first_subscript, _parse_subscripts(_ITEM.findall(line)[0])[0]
    )
    distinct = len(stems) == len(last.mentions)
    mentions = tuple(
        replace(mention, name=f"{strip_subscript(mention.name)}_i", first_index=start)
        if distinct and not mention.count
        else mention
        for mention in last.mentions
    )
    return Passage((first.span[0], last.span[1]), mentions, (count,) if count else (), plural=True)

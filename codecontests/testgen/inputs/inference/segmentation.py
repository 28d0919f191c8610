"""Segmentation of a prose Input section into passages that each describe one or more lines."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from codecontests.testgen.inputs.inference.formulas import NamePredicate, parse_term
from codecontests.testgen.inputs.inference.layout import strip_subscript
from codecontests.testgen.inputs.inference.sections import NUMBER_WORDS, split_sentences
from codecontests.testgen.inputs.inference.variables import (
    COUNTED_NOUN,
    DECLARED,
    LINES_NOUN,
    MENTIONED,
    Mention,
    blank_bracketed_constraints,
    find_mentions,
    find_terms_before,
)

_ORDINAL = (
    r"(?:first|second|third|fourth|fifth|sixth|last|final|next|following|only|single|one|1st|2nd"
    r"|3rd|another|subsequent|\d-(?:st|nd|rd|th)|\([^()]*\)-th)"
)
_NEW_LINE = re.compile(
    rf"\b{_ORDINAL}(?: (?:input|and only|and the only|non-empty|single))? (?:line|row|string c)"
    rf"|\b(?:next|following|last|remaining|subsequent) (?:\S+ ){{0,5}}?(?:lines|rows)\b"
    r"|\b(?:then|next|after that|finally|afterwards|after this|further)\b,? (?!the (?!\w+ follow))"
    r"(?:\S+ ){0,7}?(?:follows?|lines?|go|goes|comes?|given)\b"
    r"|\blines follow|\bfollowed by (?:\S+ ){1,4}?lines?\b|\bthe (?:second|third|next) (?:one )?"
    r"(?:con|—)"
    r"|\b(?:each|every|a|the) (?:test ?case|test|query|case|data ?set|set)\b[^.]{0,40}?"
    r"(?:consists|contains|described|given|represented|begins|starts)"
    r"|^(?:an?|each) \w+ (?:can be|is) (?:one )?of (?:\w+ ){1,3}(?:types|kinds)"
    r"|^(?:each|every) (?:of the )?(?:\w+ ){1,2}(?:is described|(?:starts?|begins?) with)"
    r"|\binput (?:\w+ )?(?:contains|consists|is|starts|begins)",
    re.I,
)
_SAME_LINES = re.compile(
    r"\W*(?:each (?:of )?(?:the(?:se|m)? )?(?:such )?(?:lines?|rows?|one|them|con|desc|query|is"
    r"|has)"
    r"|(?:in |on )?(?:the )?(?:(?:\w-th|[ijk]th)"
    r"(?! (?:integer|number|char|element|symbol|letter|digit))"
    r"|line \w\b)|every line|these lines|they\b)",
    re.I,
)
_ORDINAL_LIST = re.compile(rf"\b{_ORDINAL}(?:(?:,|,? and) (?:the )?{_ORDINAL})+ lines?\b", re.I)
_FOLLOWING = re.compile(r"(?:[Tt]hen|[Nn]ext|that|them),? (?:there )?(?:follows?|go|come) ")
_CLAUSE_BOUNDARY = re.compile(
    rf"(?:,? and |[,;] |(?<=\) ))(?=(?:(?:then|in|on|each of) )*(?:the )?(?!one per){_ORDINAL} "
    r"(?:(?:\S+ ){0,3}lines?\b|one\b|contains|—)|(?:then |followed by )(?:\S+ ){1,4}lines)"
)


@dataclass(frozen=True, slots=True)
class Passage:
    span: tuple[int, int]
    mentions: tuple[Mention, ...] = ()
    line_counts: tuple[str, ...] = ()
    """Terms that may give the number of lines."""
    value_count: int | None = None
    """The number of values on the line, if the passage states it."""
    plural: bool = False
    """Whether the passage describes several lines, with or without a count."""


def split_passages(text: str, is_name: NamePredicate) -> list[Passage]:
    starts: list[int] = []
    plural, previous_counts = False, tuple[str, ...]()
    for start, sentence in split_sentences(text):
        for offset in _find_clause_starts(sentence):
            clause = blank_bracketed_constraints(sentence[offset:])
            line_counts = _find_line_counts(clause, is_name)
            same_lines = _SAME_LINES.match(clause)
            other_lines = (
                previous_counts
                and line_counts
                and line_counts[0] not in previous_counts
                and "next" in clause[:30]
            )
            nested_lines = re.search("(?:first|second) line|consists of .{,9}lines", clause)
            if plural and same_lines and not (other_lines or nested_lines):
                continue
            if (
                same_lines
                and starts
                and not (offset or line_counts)
                and _is_about_values(clause, text[starts[-1] : start])
            ):
                continue
            if not starts or offset or line_counts or same_lines or _NEW_LINE.search(clause):
                starts.append(start + offset)
                plural = bool(line_counts or same_lines or re.search(r"\blines\b", clause))
                previous_counts = line_counts
    return [_parse_passage(text, span, is_name) for span in pairwise([*starts, len(text)])]


def _is_about_values(clause: str, passage: str) -> bool:
    """Whether `they` or `each of them` in `clause` refers to values introduced in `passage`."""
    return bool(
        re.match(r"They (?:are|represent|denote|correspond|mean)", clause)
        or (
            re.match(r"[^,.]{,20} of them", clause)
            and re.search(r" [a-z] (?:\S+ ){0,3}(?:integers|numbers)", passage)
        )
    )


def _find_clause_starts(sentence: str) -> list[int]:
    """Return the offsets at which `sentence` starts to describe another line."""
    listings = [match.span() for match in _ORDINAL_LIST.finditer(sentence)]
    boundaries = [boundary.end() for boundary in _CLAUSE_BOUNDARY.finditer(sentence)]
    boundaries = [i for i in boundaries if not any(a < i < b for a, b in listings)]
    return [0, *(boundary for boundary in boundaries if len(sentence[:boundary].split()) > 1)]


def _parse_passage(text: str, span: tuple[int, int], is_name: NamePredicate) -> Passage:
    unbracketed = blank_bracketed_constraints(text[span[0] : span[1]])
    count_match = re.search(
        rf"\b({'|'.join(NUMBER_WORDS)}|an?|\d){COUNTED_NOUN.pattern}", unbracketed, re.I
    )
    word = count_match[1].lower() if count_match else ""
    value_count = int(word) if word.isdigit() else NUMBER_WORDS.get(word, 1) if word else None
    if re.search(
        r"contains? (?:a )?pairs? of (?:[\w-]+ )?(?:integers|numbers)",
        unbracketed[: count_match.end() if count_match else None],
    ):
        value_count = 2
    plural = bool(
        _SAME_LINES.match(unbracketed) or re.search(r"\blines\b|per line|each line", unbracketed)
    )
    line_counts = _find_line_counts(unbracketed, is_name)
    mentions = find_mentions(text, *span, is_name)
    if re.match(r"(?:The |In the )?first", text[span[1] :]):  # "A case has three lines."
        line_counts = tuple(term for term in line_counts if not term.isdigit())
        mentions = tuple(mention for mention in mentions if mention.name or not plural)
    return _split_parallel_arrays(Passage(span, mentions, line_counts, value_count, plural))


def _split_parallel_arrays(passage: Passage) -> Passage:
    """Read `Two lines contain n integers each: a_i and b_i` as one array per line."""
    mentions = [
        m for m in passage.mentions if m.rank < MENTIONED and strip_subscript(m.name) != m.name
    ]
    counts = [mention.count for mention in mentions if mention.count]
    if len(counts) != 1 or len(mentions) < 2 or passage.line_counts != (str(len(mentions)),):
        return passage
    arrays = tuple(replace(mention, count=counts[0], rank=DECLARED) for mention in mentions)
    return replace(passage, mentions=arrays, line_counts=())


def _find_line_counts(text: str, is_name: NamePredicate) -> tuple[str, ...]:
    if not re.search("line|rows|follow|given|next|Then", text):
        return ()
    counts = [term for term, _ in find_terms_before(text, LINES_NOUN, is_name) if term != "1"]
    if listing := _ORDINAL_LIST.search(text):
        counts = [str(len(re.findall(_ORDINAL, listing[0], re.I)))] * (
            "only" not in listing[0]
        ) + counts
    if (
        not counts
        and (prefix := _FOLLOWING.search(text))
        and (term := parse_term(text, prefix.end(), is_name))
    ):
        has_plural_noun = re.match(r" [a-z]+s\b", text[term.end :]) and not COUNTED_NOUN.match(
            text, term.end
        )
        counts = [term.text] if has_plural_noun and term.text not in ("{a}", "1") else []
    return tuple(dict.fromkeys(counts))

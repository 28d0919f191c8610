"""Extract judging rules from a statement in English or Japanese."""

import re
from collections.abc import Iterator

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z\d])|(?<=[a-z$)]\.)(?=[A-Z])|[。．]|\n\s*\n")
_EXAMPLES = re.compile(r"\bExamples?\s+Input\b|\bSample Input\b|入力例|入出力例")
_OUTPUT_HEADING = re.compile(r"(?<![a-z,] )\bOutput\s+(?![a-z])|^\s*出力\s*$", re.MULTILINE)
_MARKUP = str.maketrans("−–－⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "----0123456789", "$")

# 10^-6, 10^{ - 6}, 10<sup>-6, 10-6, 0.5 × 10^-4, 1e - 9, 1.0e-6, 0.000001
_SMALL_NUMBER = re.compile(
    r"(?<![\d.])(?:"
    r"(?:(?P<factor>\d(?:\.\d+)?)\s*(?:[×·⋅*]|\\cdot|\\times)\s*)?"
    r"10\s*(?:\^|\*\*|<sup>)?[\s{(]*-\s*(?P<power>\d\d?)(?!\d)"
    r"|(?P<mantissa>\d(?:\.\d+)?)\s*[eE]\s*-\s*(?P<exponent>\d\d?)(?!\d)"
    r"|(?P<decimal>0\.0*[1-9])0*(?!\d))"
)
_ERROR = re.compile(r"(?i)\berrors?\b|toleran|誤差")
_ABSOLUTE = re.compile(r"(?i)absolute\s+(?:error|precision|accuracy)|絶対誤差")
_RELATIVE = re.compile(r"(?i)relativ|相対|max\W*1\s*,")
_CLOSENESS = re.compile(
    r"(?i)precis|accura|differ|deviat|absolute|relative|\bwithin\b|correct if|精度|差"
    r"|\|\s*\w\s*-\s*\w\s*\|"
)
_ANSWER = re.compile(r"(?i)answer|output|print|result|correct\b|accept|check|出力|解|答")
_GUARANTEE = re.compile(r"(?i)guarant|(?:may|can) (?:also )?assume|仮定|保証")
_NUMERALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_DECIMAL_PLACES = re.compile(
    rf"(?i)(?:(?:accura|precision)[^.]{{0,30}}?|at least |(?:no|not) (?:less|fewer) than )"
    rf"\b(?P<places>\d\d?|{'|'.join(_NUMERALS)}) (?:\w+ )?"
    r"(?:decimal|(?:digits?|signs?|places?|characters?) (?:after|past))"
)

_ROUNDED_PLACES = re.compile(
    r"(?i)\b(?:round\w*(?: \w+){0,3}? to|exactly|with) (?:[1-4]|one|two|three|four) (?:\w+ )?"
    r"(?:decimal|(?:digits?|signs?|places?) after)"
)
_DECIMAL_TEXT = re.compile(
    r"(?i)\b(?:exact (?:decimal|notation|representation)|(?:trailing|extra|redundant) zero"
    r"|dates?\b|version|dd\.mm|hh\.mm)"
)
_EXACT_LAYOUT = re.compile(
    r"(?i)\b(?:white ?)?(?:spaces?|spacing) (?:matters?|(?:is|are) (?:significant|important))"
    r"|\bexactly\b[^.]{0,30}\bincluding (?:\w+ )?(?:white ?)?spaces?"
)

_ANY_CASE = re.compile(
    r"(?i)(?:print|output|answer|writ|letter|character|accept)\w*\b[^.]{0,60}?"
    r"\b(?:any|either|arbitrary) (?:letter.?)?(?:case|register|capitali[sz]ation)\b"
    r"|(?:answer|output|checker|yes|no)\b[^.]{0,30}"
    r"(?:case\W{0,2}insensitive|not case\W{0,2}sensitive)"
    r"|\(case\W{0,2}insensitive\)"
    r"|(?:output|answer)[^.]{0,20}\bcase (?:does not|doesn't) matter"
    r"|case of (?:the |your )?(?:output|answer)[^.]{0,20}(?:does not matter|doesn't matter|ignored)"
    r"|出力[^。]{0,20}大文字.{0,3}小文字.{0,4}(?:区別しな|区別されな|問わな|どちらでも)"
)
_EXACT_CASE = re.compile(
    r"(?i)(?:checker|output|answer|judge) is case\W{0,2}sensitive|case\W{0,2}sensitive\)"
)
_INTERACTIVE = re.compile(
    r"(?i)(?<!not )(?<!not an )(?<!non-)\b(?:interactive|reactive) (?:problem|task)\b"
    r"|\b(?:problem|task) is (?:\w+ as |an? )?interactive|\bfflush\s*\(|\binteractor\b"
    r"|\bflush(?:ing)? (?:the |your )?(?:standard )?(?:output|stdout|buffer)"
    r"|(?:インタラクティブ|リアクティブ)(?:な|形式の|方式の)?(?:問題|タスク)"
)
_RUN_TWICE = re.compile(
    r"(?i)\b(?:run|double)[- ](?:twice|run)(?: \(\w+\))? (?:\w+ )?(?:problem|task)"
    r"|\b(?:this|it) is an? (?:[\w()-]+ ){0,2}\(?communication\)? (?:problem|task)"
    r"|\byour (?:program|solution|code|submission) (?:will be|is(?: going to be)?|shall be) "
    r"(?:run|executed|started|launched|invoked) (?:exactly )?(?:twice|two times)"
)
_SEVERAL = re.compile(
    r"(?i)\b(?:print|output|find|choose|return)(?:ing)? (?:out )?"
    r"(?:any(?:one)?"
    r"(?! (?:extra|other|spaces?|blank|leading|additional|number of (?:digits|decimal)))"
    r"|an arbitrary(?! number of)|either(?: one| of them)?(?=\s*\.))\b"
    r"|\bany (?:one |of them |of these |of those |such \w+ |valid \w+ |correct \w+ )"
    r"(?:will|is|would|can|may) (?:be )?(?:accepted|considered|printed|do\b|fine|allowed)"
    r"|\b(?:print|output)(?:ed)?\b[^.]{0,60}\bin (?:any|arbitrary|an arbitrary) order"
    r"|(?:どれ|いずれ|どちら)を(?:出力|答え)(?:し|て)|どの[^。]{0,10}を出力しても|順[序番]は問わ"
)
_SEVERAL_IN_LEGEND = re.compile(
    r"(?i)\b(?:multiple|several|many|more than one)\b[^.]{0,80}\b(?:print|output) any(?:one)?\b"
)
_ANSWERS = r"(?:answer|solution|output|construction|arrangement|assignment)s?"
_VALID = r"(?:valid|correct|right|acceptable|suitable|possible|optimal|feasible|appropriate)"
_SEVERAL_IN_SENTENCE = re.compile(
    r"(?i)\b(?:if|case|when|may|can|might|should)\b.{0,40}"
    r"\b(?:multiple|several|many|more than one|two or more|not unique|a tie|ties)\b.*"
    r"\b(?:print|output|return|give|find|write|display|report|submit)\b.{0,12}?"
    r"\b(?:any(?:one)?|one of th|(?:just |only )?one\s*(?:\.|$)|either|whichever|an arbitrary)"
    r"|\b(?:multiple|several|more than one)\b.*\b(?:any|each|all|either)\b.{0,40}"
    r"(?:accepted|acceptable|will do|suffice|is fine|considered correct)"
    rf"|\b(?:other|another|alternative|different) (?:{_VALID} )?{_ANSWERS}\b.{{0,60}}"
    r"\b(?:accepted|acceptable|correct|valid|allowed|possible)"
    rf"|\b(?:other|another|also an?|not the only) {_VALID} (?:answer|output)"
    rf"|\bany {_VALID} {_ANSWERS}"
    r"|\b(?:answer|solution|output) (?:may not be|need not be|is not necessarily) unique"
    r"|\b(?:do not|don't|does not|doesn't|not|no) (?:have|need|required|necessary|requirement)"
    r" to (?:minimi[sz]e|maximi[sz]e|be (?:the )?(?:minim|shortest|optimal))"
    r"|\b(?:is|be|are) also (?:be )?(?:accepted|considered correct)\b"
    r"|\b(?:will|would) also be (?:accepted|considered correct)\b"
)
_SEVERAL_IN_OUTPUT = re.compile(
    rf"(?i)\b(?:print|output) (?:an?|one|some) {_VALID} (?!value\b)"
    r"|\b(?:print|output)\b.{0,40}\b(?:an example|one such|some such)\b"
    r"|\b(?:multiple|several|more than one)\b.*\b(?:choose|pick|select) any"
    r"|\bin (?:any|arbitrary|an arbitrary|whatever) order"
    r"|\border\b.{0,60}(?:does not|doesn't) matter"
)
_SCALAR_OUTPUT = re.compile(
    r"(?i)[^.]{0,40}(?:print|output)\b[^.]{0,40}?"
    r"\b(?:(?:the )?(?:minim|maxim|total)\w* (?:possible )?"
    r"(?:number|value|cost|sum|total|time)|the number of)\b[^.]*\.?\s*"
)
"""Matches all of an Output section that asks only for an optimum or a count."""
_FORMATTING_OR_TIE_BREAK = re.compile(
    r"(?i)\b(?:upper|lower)\W?case|any case|\berror\b|precision|decimal|spaces|leading zero"
    r"|lexicograph|smallest|largest|earliest|leftmost"
)
"""Matches a sentence that only permits other formatting, or that specifies a tie-break."""


def parse_tolerance(statement: str) -> float | None:
    """Return the error that `statement` allows in an answer, such as 1e-6."""
    bounds = [
        (bool(_ERROR.search(sentence)), bool(_ANSWER.search(sentence)), bound)
        for sentence in _split_sentences(statement)
        if (_ERROR.search(sentence) or (_CLOSENESS.search(sentence) and _ANSWER.search(sentence)))
        and not _GUARANTEE.search(sentence)
        and (bound := _parse_error_bound(sentence))
    ]
    return max(bounds, key=lambda candidate: candidate[:2])[2] if bounds else None


def bounds_absolute_error_only(statement: str) -> bool:
    return bool(
        _ABSOLUTE.search(statement)
        and not _RELATIVE.search(statement)
        and parse_tolerance(statement)
    )


def parse_decimal_places(statement: str) -> int | None:
    """Return the number of decimal places that `statement` requires to be correct."""
    for sentence in _split_sentences(_extract_output_section(statement)):
        if match := _DECIMAL_PLACES.search(sentence):
            places = match["places"].lower()
            return int(places) if places.isdigit() else _NUMERALS.index(places) + 1
    return None


def asks_for_rounding(statement: str) -> bool:
    """Return whether the answer is rounded to a few decimals, like an amount of money."""
    return bool(_ROUNDED_PLACES.search(_extract_output_section(statement)))


def asks_for_decimal_text(statement: str) -> bool:
    """Return whether a token such as 1.10 in the answer is text: a notation, date or version."""
    return bool(_DECIMAL_TEXT.search(_extract_output_section(statement)))


def requires_exact_layout(statement: str) -> bool:
    return bool(_EXACT_LAYOUT.search(_extract_output_section(statement)))


def allows_any_case(statement: str) -> bool:
    return bool(_ANY_CASE.search(_extract_output_section(statement)))


def requires_exact_case(statement: str) -> bool:
    return bool(_EXACT_CASE.search(_extract_output_section(statement)))


def declares_interactive(statement: str) -> bool:
    return bool(_INTERACTIVE.search(" ".join(statement.split())))


def declares_run_twice(statement: str) -> bool:
    return bool(_RUN_TWICE.search(" ".join(statement.split())))


def allows_several_answers(statement: str) -> bool:
    output_section = _extract_output_section(statement)
    if _SEVERAL.search(output_section) or _SEVERAL_IN_LEGEND.search(statement):
        return True
    if _SCALAR_OUTPUT.fullmatch(output_section):
        return False
    return any(
        pattern.search(sentence) and not _FORMATTING_OR_TIE_BREAK.search(sentence)
        for pattern, text in (
            (_SEVERAL_IN_SENTENCE, statement),
            (_SEVERAL_IN_OUTPUT, output_section),
        )
        for sentence in _split_sentences(text)
    )


def strip_examples(statement: str) -> str:
    return _EXAMPLES.split(statement, maxsplit=1)[0]


def _extract_output_section(statement: str) -> str:
    """Return the Output section on one line; without that heading, all text before examples."""
    body = strip_examples(statement)
    heading = _OUTPUT_HEADING.search(body)
    return " ".join(body[heading.start() if heading else 0 :].split())


def _split_sentences(text: str) -> Iterator[str]:
    return (" ".join(part.split()) for part in _SENTENCE_END.split(text.translate(_MARKUP)))


def _parse_error_bound(sentence: str) -> float | None:
    """Return the number below 1 that is nearest to an error or precision keyword."""
    keyword = _ERROR.search(sentence) or _CLOSENESS.search(sentence)
    offset = keyword.end() if keyword else 0
    match = min(
        _SMALL_NUMBER.finditer(sentence), key=lambda m: abs(m.start() - offset), default=None
    )
    if match is None:
        return None
    mantissa = match["decimal"] or match["factor"] or match["mantissa"] or 1
    value = float(f"{mantissa}e-{match['power'] or match['exponent'] or 0}")
    return value if 0 < value <= (0.5 if _ERROR.search(sentence) else 0.01) else None

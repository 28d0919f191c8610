"""The sections of a statement that describe the input."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from codecontests.testgen.inputs.inference.math_normalization import normalize_math

_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: value for value, word in enumerate(_CARDINALS.split())}
NUMBER_WORDS |= {"single": 1, "twenty": 20, "fifty": 50, "hundred": 100, "thousand": 1000}

ORDINALS = ("first", "second", "third", "fourth", "fifth")

LENGTH_SUFFIX = "_len"
"""A length such as `|s|` that is itself a token of the input is renamed `s_len`."""

PERMISSIVE = re.compile(
    r"not (?:necessar|guarant|have to|need|required)|n't (?:necessar|have to|guarant)"
    r"|\bmay (?!assume|not(?! be (?:distinct|different|unique)))|\bmight\b|n't need"
    r"|\b(?:can|could) (?:be|contain|have|coincide|also|appear|occur|repeat|connect|exist"
    r"|partially)"
    r"(?! reach| assumed| at most| only| no more)"
    r"|possibly|(?:are|is|'s) allowed|it is possible that|arbitrary order|any order",
    re.I,
)
"""Matches wording that permits something, and so is no constraint."""
_CLAUSE_END = re.compile(
    r"[;(]|\)|,? \b(?:but|however|although)\b|,? and (?=(?:an?|no|the|there|all|each|it) )"
)

SUBTASK = re.compile(
    r"(?:get|getting|worth|receive|scor\w+) (?:\w+ )?\d+ points|\(\d+ points\)"
    r"|(?:first|second|third|fourth) group of tests"
)
"""Matches the wording that introduces the limits of a subtask."""

_HEADING = re.compile(
    r"(?:^|(?<=\s))(Input(?: [Ff]ormat| [Ss]pecification)?|Output(?: [Ff]ormat)?|Constra\w+ts"
    r"|Interaction|Examples?(?= *\n| Input)|Sample Input|Notes?(?=\n)|Partial Scores?|Subtasks?"
    r"(?=\n)"
    r"|Hints?(?=\n)|Scoring|Hack(?:s|ing| [Ff]ormat))(?::? *\n|:? (?![a-z]{2}))"
)
_GUARANTEE = re.compile(
    r"(?<!no )(?<!not )guaranteed(?! to (?!be (?!chosen)|have|exist|contain|consist|form|satisfy))"
    r"|(?:may|can) assume that (?:the|there|all|no)",
    re.I,
)
_CONSEQUENCE = re.compile(r", (?:so|thus|therefore|hence)\b(?! that).*")
_ABOUT_ANSWERS = re.compile(r"answer|solution|result")
_INT64_ADVICE = re.compile(
    r"(?:Please,? do not use|It is preferred to use)[^.]*(?:C\+\+|cin|cout).*", re.S
)
"""Advice on 64-bit integers ends the Input section, even if the next heading is missing."""
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!i\.e\.)(?<!e\.g\.) +(?=[A-Z]|[a-z] lines)|\n+")


@dataclass(frozen=True, slots=True)
class StatementSections:
    story: str
    """The text before the Input section."""
    input: str
    """The Input section, the Constraints section, and the story's guarantees about the input."""
    input_end: int
    """The offset in `input` at which the Input section ends."""
    answer_guarantees: tuple[str, ...]
    """The guarantees in the Output section, and those in the story about the answer."""

    @property
    def full_text(self) -> str:
        return f"{self.story} {self.input}"


def parse_statement(description: str, subtask: int = 0) -> StatementSections:
    """The 1-based `subtask` selects the limits to keep if the statement has several groups."""
    lacks_exponents = not re.search(r"\^|0{4}|\d[ ,]000", description.partition("Example")[0])
    sections = {
        name: normalize_math(text, restore_exponents=lacks_exponents)
        for name, text in _split_sections(description).items()
    }
    input_section = _select_subtask(sections.get("Input", ""), subtask)
    if "Outpu" not in sections:
        input_section = _INT64_ADVICE.sub("", input_section)
    for lengths in re.findall(r"(?:integer|number)s?,? ((?:\|\w\|(?:, | and )?)+)", input_section):
        for name in re.findall(r"\|(\w)\|", lengths):
            input_section = input_section.replace(f"|{name}|", name + LENGTH_SUFFIX)
    constraints = re.sub(r"(?m)^\* ", "", sections.get("Const", ""))
    story, output = sections.get("", ""), sections.get("Outpu", "")
    guarantees = [*_find_guarantees(story, input_section + constraints)]
    input_guarantees = [text for text in guarantees if not _ABOUT_ANSWERS.search(text)]
    others = [text for text in guarantees if text not in input_guarantees]
    others += _find_guarantees(output, input_section + constraints)
    input_text = "\n".join([input_section, constraints, *input_guarantees])
    return StatementSections(story, input_text, len(input_section), tuple(others))


def split_sentences(text: str) -> Iterator[tuple[int, str]]:
    """Yield (offset, sentence) for each sentence of `text`."""
    start = 0
    for end in _SENTENCE_END.finditer(text + "\n"):
        if text[start : end.start()].strip():
            yield start, text[start : end.start()]
        start = end.end()


def blank_permissive_clauses(sentence: str) -> str:
    """Replace the clauses of `sentence` that only permit something with spaces."""
    ends = [0, *(end.start() for end in _CLAUSE_END.finditer(sentence)), len(sentence)]
    clauses, in_negation = [], False
    for start, end in pairwise(ends):
        clause = sentence[start:end]
        is_permissive = PERMISSIVE.search(clause) or (
            in_negation and not re.match(r"[;(]|,? but", clause)
        )
        in_negation = bool(is_permissive) and (
            in_negation or bool(re.search("guarant|possible that", clause))
        )
        clauses.append(" " * len(clause) if is_permissive else clause)
    return "".join(clauses)


def _find_guarantees(text: str, input_text: str) -> Iterator[str]:
    """Yield the guarantees in `text` that are not in `input_text`, without their corollaries."""
    for _, sentence in split_sentences(text):
        if guarantee := _GUARANTEE.search(sentence):
            claim = sentence[guarantee.end() :].removeprefix(" that").strip(" .")
            if not (claim and claim in input_text):
                yield sentence[: guarantee.end()] + _CONSEQUENCE.sub(
                    ".", sentence[guarantee.end() :]
                )


def _select_subtask(text: str, subtask: int) -> str:
    """Remove from `text` the limits of all subtasks except `subtask`."""
    headings = list(SUBTASK.finditer(text))
    if not 0 < subtask <= len(headings):
        return text
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    for number, heading in reversed(list(enumerate(headings, 1))):
        stop = _SENTENCE_END.search(text, heading.end(), ends[number - 1])
        end = heading.end() if number == subtask else stop.start() if stop else ends[number - 1]
        text = text[: heading.start()] + text[end:]
    return text


def _split_sections(description: str) -> dict[str, str]:
    """Map the first five letters of each heading to its section, up to the examples."""
    sections: dict[str, str] = {}
    name, start = "", 0
    for heading in _HEADING.finditer(description):
        title = heading[1][:5]
        if title in sections or title == name or (title == "Outpu" and not name):
            continue
        sections[name] = description[start : heading.start()]
        name, start = title, heading.end()
        if title in ("Examp", "Sampl") and "Input" in sections:
            return sections
    sections[name] = description[start:]
    return sections

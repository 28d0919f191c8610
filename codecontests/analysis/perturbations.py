"""Seeded perturbations of a statement, to measure the sensitivity of a model's solve rate."""

import re
import string
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from codecontests.analysis.synonyms import SYNONYMS
from codecontests.analysis.variables import find_variables
from codecontests.problem import Problem
from codecontests.scoring.rules import has_several_answers, is_interactive, resolve_comparison
from codecontests.scoring.statement_rules import strip_examples

DEFAULT_RATE = 0.2

_SPECIFICATION = re.compile(
    r"(?m)^[ \t-]*(?:Input|Constraints|Interaction|入力|制約)[ \t:-]*$"
    r"|(?<![a-z,] )\bInput:? (?![a-z])"
)
_NOTE = re.compile(r"(?m)^[ \t]*(?:Notes?|Explanation|Hint)[ \t:]*$|(?<= )Note (?!that\b)")
_HEADINGS = {"Input", "Output", "Note", "Notes", "Constraints", "Interaction"}
# Quoted text and TeX are matched first, so that the words inside them are left alone.
_WORD = re.compile(
    r"\"[^\"\n]*\"|«[^»\n]*»|“[^”\n]*”|\\[A-Za-z]+|(?<![\w'])(?P<word>[A-Za-z][a-z]+)(?![\w'])"
)
_TYPE_WORD = re.compile(
    r"(?i)(?:integer|string|array|permutation|sequence|number|character|float)s?|matri(?:x|ces)"
)
_MAX_SHUFFLE_DISTANCE = 3


class Alteration(StrEnum):
    RENAME = "rename"
    RENAME_INCONSISTENTLY = "rename_inconsistently"
    DROP_TYPES = "drop_types"
    TYPOS = "typos"
    SYNONYMS = "synonyms"
    SHUFFLE_WORDS = "shuffle_words"
    DELETE_WORDS = "delete_words"
    NO_DESCRIPTION = "no_description"
    NO_SPECIFICATION = "no_specification"
    NO_EXAMPLES = "no_examples"


@dataclass(frozen=True, slots=True)
class _Sections:
    description: str
    specification: str
    examples: str
    note: str

    @property
    def text(self) -> str:
        return self.description + self.specification + self.examples + self.note


def freeze_judging_rules(problem: Problem) -> Problem:
    """Store the rules inferred from the statement, which must precede any perturbation."""
    return replace(
        problem,
        comparison=resolve_comparison(problem),
        interactive=is_interactive(problem),
        several_answers=has_several_answers(problem),
        solutions=(),
        incorrect_solutions=(),
    )


def perturb_problem(problem: Problem, alteration: Alteration, seed: int, rate: float) -> Problem:
    """Apply `alteration`. The result depends only on the arguments, not on other problems."""
    sections = _split_sections(problem.description)
    match alteration:
        case Alteration.NO_DESCRIPTION:
            sections = replace(sections, description="") if sections.specification else sections
        case Alteration.NO_SPECIFICATION:
            sections = replace(sections, specification="")
        case Alteration.NO_EXAMPLES:
            sections = replace(sections, examples="", note="")
            private_tests = problem.public_tests + problem.private_tests
            problem = replace(problem, public_tests=(), private_tests=private_tests)
        case _:
            rng = Random(f"{seed} {alteration} {problem.name}")
            sections = _perturb_prose(sections, alteration, rng, rate)
    return replace(problem, description=sections.text, untranslated_description="")


def _split_sections(statement: str) -> _Sections:
    body = strip_examples(statement)
    remaining_text = statement[len(body) :]
    specification, note = _SPECIFICATION.search(body), _NOTE.search(remaining_text)
    specification_start = specification.start() if specification else len(body)
    note_start = note.start() if note else len(remaining_text)
    return _Sections(
        body[:specification_start],
        body[specification_start:],
        remaining_text[:note_start],
        remaining_text[note_start:],
    )


def _perturb_prose(
    sections: _Sections, alteration: Alteration, rng: Random, rate: float
) -> _Sections:
    """Apply a word-level `alteration` to every section except the examples."""
    prose = "\0".join(
        part.replace("\0", "")
        for part in (sections.description, sections.specification, sections.note)
    )
    if alteration in (Alteration.RENAME, Alteration.RENAME_INCONSISTENTLY):
        matches = find_variables(prose, sections.examples)
        replacements = _rename_variables(
            [match[0] for match in matches], prose, rng, alteration is Alteration.RENAME
        )
    else:
        matches = [m for m in _WORD.finditer(prose) if m["word"] and m[0] not in _HEADINGS]
        replacements = _WORD_PERTURBATIONS[alteration]([match[0] for match in matches], rng, rate)
    pieces, end = [], 0
    for match, word in zip(matches, replacements, strict=True):
        before = prose[end : match.start()]
        pieces += [before if word else before.removesuffix(" "), word]
        end = match.end()
    description, specification, note = "".join([*pieces, prose[end:]]).split("\0")
    return _Sections(description, specification, sections.examples, note)


def _rename_variables(names: list[str], prose: str, rng: Random, consistently: bool) -> list[str]:
    used_letters = {*re.findall(r"(?<![a-z])[a-z](?![a-z])", prose.lower()), "a", "i", "l", "o"}
    unused_letters = sorted(set(string.ascii_lowercase) - used_letters) or ["v"]
    if not consistently:
        return [rng.choice(unused_letters) for _ in names]
    rng.shuffle(unused_letters)
    # With too few letters left, the last names are doubled letters.
    candidates = (
        letter * length for length in range(1, len(names) + 1) for letter in unused_letters
    )
    new_names = dict(zip(dict.fromkeys(names), candidates, strict=False))
    return [new_names[name].upper() if name.isupper() else new_names[name] for name in names]


def _drop_type_words(words: list[str], rng: Random, rate: float) -> list[str]:
    """Remove type words, except "number" in "number of", which denotes a count."""
    count_indices = {
        index - 1
        for index, word in enumerate(words)
        if word == "of" and words[index - 1] == "number"
    }
    return [
        "" if _TYPE_WORD.fullmatch(w) and index not in count_indices else w
        for index, w in enumerate(words)
    ]


def _add_typos(words: list[str], rng: Random, rate: float) -> list[str]:
    def transpose_letters(word: str) -> str:
        index = rng.randrange(len(word) - 1)
        return word[:index] + word[index + 1] + word[index] + word[index + 2 :]

    return [transpose_letters(word) if rng.random() < rate else word for word in words]


def _substitute_synonyms(words: list[str], rng: Random, rate: float) -> list[str]:
    def choose_synonym(word: str) -> str:
        synonym = rng.choice(SYNONYMS.get(word.lower(), [word]))
        return synonym.capitalize() if word[0].isupper() else synonym

    return [choose_synonym(word) if rng.random() < rate else word for word in words]


def _shuffle_words(words: list[str], rng: Random, rate: float) -> list[str]:
    words = list(words)
    for index in range(len(words) - 1):
        if rng.random() < rate:
            other_index = min(index + rng.randint(1, _MAX_SHUFFLE_DISTANCE), len(words) - 1)
            words[index], words[other_index] = words[other_index], words[index]
    return words


def _delete_words(words: list[str], rng: Random, rate: float) -> list[str]:
    return ["" if rng.random() < rate else word for word in words]


_WORD_PERTURBATIONS: dict[Alteration, Callable[[list[str], Random, float], list[str]]] = {
    Alteration.DROP_TYPES: _drop_type_words,
    Alteration.TYPOS: _add_typos,
    Alteration.SYNONYMS: _substitute_synonyms,
    Alteration.SHUFFLE_WORDS: _shuffle_words,
    Alteration.DELETE_WORDS: _delete_words,
}

"""A parser for the formulas in statements: `2n`, `|s|`, `n(n-1)/2`, `1 ≤ l, r ≤ n`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from codecontests.testgen.inputs.inference.sections import NUMBER_WORDS

NAME = r"[A-Za-zα-ω][A-Za-z0-9]*(?:_(?:[A-Za-z0-9]+|\([^()]*\)))*'?(?![\w])"
SIGNS = "≤<≥>≠="

SHORT_WORDS = frozenset(
    spelling
    for word in re.findall(
        r"\w+", "am an as at be by do go he if in is it me my no of on or so th to up us we"
    )
    for spelling in (word, word.title())
)

type NamePredicate = Callable[[str], bool]

_TOKEN = re.compile(rf"\d+(?:\.\d+)?|{NAME}(?:-th)?|\S|\n")
_FUNCTIONS = ("min", "max", "gcd", "abs", "len", "sum")


@dataclass(frozen=True, slots=True)
class Term:
    """An expression in the notation's syntax, with each of the statement's names in braces."""

    text: str
    start: int
    end: int

    @property
    def names(self) -> list[str]:
        return re.findall(r"\{(.*?)\}", self.text)

    @property
    def is_variable(self) -> bool:
        return bool(re.fullmatch(r"(abs\()?\{[^{}]*\}\)?", self.text))


@dataclass(frozen=True, slots=True)
class ComparisonChain:
    """`1 ≤ l, r ≤ n` has three groups of terms and two signs."""

    groups: tuple[tuple[Term, ...], ...]
    signs: tuple[str, ...]

    @property
    def start(self) -> int:
        return self.groups[0][0].start

    @property
    def end(self) -> int:
        return self.groups[-1][-1].end


def parse_term(text: str, start: int, is_name: NamePredicate) -> Term | None:
    """Parse the longest term at offset `start`. A number may be written as a word."""
    word = re.compile(r" *(?:(?:one|a) (?=hundred|thousand))?([A-Za-z]+)\b").match(text, start)
    if word and word[1].lower() in NUMBER_WORDS:
        return Term(str(NUMBER_WORDS[word[1].lower()]), start, word.end())
    return _FormulaParser(text, start, start + 120, is_name).parse_term()


def parse_chains(text: str, is_name: NamePredicate) -> Iterator[ComparisonChain]:
    parser = _FormulaParser(text, 0, len(text), is_name)
    bounded: set[str] = set()
    while parser.peek_token():
        start = parser.position
        groups, signs = [parser.parse_terms()], list[str]()
        while groups[-1] and parser.peek_token() and parser.peek_token() in SIGNS:
            signs.append(parser.read_token())
            groups.append(parser.parse_terms())
        if not groups[-1]:
            groups, signs = groups[:-1], signs[:-1]
        if signs:
            for chain in _split_chains(groups, signs, bounded):
                bounded |= {term.text for terms in chain.groups[:-1] for term in terms}
                yield chain
        else:
            parser.position = start + 1


def _split_chains(
    groups: list[list[Term]], signs: list[str], bounded: set[str]
) -> Iterator[ComparisonChain]:
    """Split `groups` at the commas that separate two chains, and not two terms of one chain."""
    first = groups[0]
    while len(first) > 1 and not (all(term.is_variable for term in first) and signs[0] != "="):
        first = first[1:]
    chain_groups, chain_signs = [tuple(first)], [signs[0]]
    for group, sign in zip(groups[1:-1], signs[1:], strict=True):
        if len(group) == 1 or _is_list(group, chain_groups, chain_signs[-1], sign, bounded):
            chain_groups.append(tuple(group))
            chain_signs.append(sign)
        else:
            yield ComparisonChain((*chain_groups, (group[0],)), tuple(chain_signs))
            chain_groups, chain_signs = [tuple(group[1:])], [sign]
    earlier = {term.text for terms in chain_groups for term in terms}
    is_list = all(term.is_variable and term.text not in earlier for term in groups[-1])
    last = (
        groups[-1]
        if is_list and len(chain_groups) == 1 and chain_signs != ["="]
        else groups[-1][:1]
    )
    yield ComparisonChain((*chain_groups, tuple(last)), tuple(chain_signs))


def _is_list(
    group: list[Term],
    chain_groups: list[tuple[Term, ...]],
    before: str,
    after: str,
    bounded: set[str],
) -> bool:
    same_direction = {before, after} <= {"≤", "<"} or {before, after} <= {"≥", ">"}
    if not same_direction or not all(term.names for term in group):
        return False
    if len(chain_groups) == 1:
        return not chain_groups[0][0].is_variable or group[0].text not in bounded
    earlier = bounded | {term.text for terms in chain_groups for term in terms}
    return all(
        term.text[0] == "{" and term.is_variable and term.text not in earlier for term in group
    )


class _FormulaParser:
    def __init__(self, text: str, start: int, end: int, is_name: NamePredicate) -> None:
        self.tokens = list(_TOKEN.finditer(text, start, end))
        self.position = 0
        self.is_name = is_name
        self.in_bars = False

    def peek_token(self) -> str:
        return self.tokens[self.position][0] if self.position < len(self.tokens) else ""

    def read_token(self) -> str:
        token = self.peek_token()
        self.position += 1
        return token

    def parse_terms(self) -> list[Term]:
        terms = []
        while term := self.parse_term():
            terms.append(term)
            if self.peek_token() != ",":
                return terms
            self.read_token()
        self.position -= bool(terms)
        return terms

    def parse_term(self) -> Term | None:
        start = self.position
        if text := self._parse_sum():
            return Term(text, self.tokens[start].start(), self.tokens[self.position - 1].end())
        self.position = start
        return None

    def _parse_sum(self) -> str:
        text = self._parse_product()
        while text and self.peek_token() in ("+", "-"):
            start, sign = self.position, self.read_token()
            if not (right := self._parse_product()):
                self.position = start
                break
            text = f"{text} {sign} {right}"
        return text

    def _parse_product(self) -> str:
        text = self._parse_power()
        while text:
            start = self.position
            if self.peek_token() in ("*", "/", "mod"):
                sign = self.read_token().replace("mod", "%")
            elif self._is_implicit_product():
                sign = "*"
            else:
                break
            if not (right := self._parse_power()):
                self.position = start
                break
            text = f"{text}{sign}{right}"
        return text

    def _is_implicit_product(self) -> bool:
        """Whether the next token multiplies the previous one, as in `2n` and `n(n-1)`."""
        if not (self.peek_token()[:1].isalpha() or self.peek_token() == "("):
            return False
        return self.tokens[self.position - 1].end() == self.tokens[self.position].start()

    def _parse_power(self) -> str:
        if self.peek_token() in ("-", "+"):
            sign = self.read_token().strip("+")
            return (operand := self._parse_power()) and sign + operand
        base = self._parse_atom()
        if base and self.peek_token() == "^":
            self.read_token()
            return (exponent := self._parse_power()) and f"{base}^{exponent}"
        return base

    def _parse_atom(self) -> str:
        token = self.read_token()
        if re.fullmatch(r"[0-9.]*[0-9]", token):
            return token if "." in token else token.lstrip("0") or "0"
        if token in ("(", "{"):
            inner = self._parse_sum()
            return f"({inner})" if inner and self.read_token() in (")", "}") else ""
        if token == "|" and not self.in_bars:
            self.in_bars = True
            inner = self._parse_sum()
            self.in_bars = False
            return f"abs({inner})" if inner and self.read_token() == "|" else ""
        if token in _FUNCTIONS and self.peek_token() in ("(", "{"):
            self.read_token()
            parts = ", ".join(term.text for term in self.parse_terms())
            return f"{token}({parts})" if parts and self.read_token() in (")", "}") else ""
        if token == "∑":
            return (inner := self._parse_product()) and f"sum({inner})"
        if not token[:1].isalpha() or token.endswith("-th"):
            return ""
        if self.is_name(token):
            return f"{{{token}}}"
        is_product = len(token) == 2 and token[0] != token[1] and token not in SHORT_WORDS
        if is_product and all(map(self.is_name, token)):
            return f"({{{token[0]}}}*{{{token[1]}}})"
        return ""

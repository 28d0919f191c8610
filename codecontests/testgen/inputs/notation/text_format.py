"""The text format of an input model, which docs/input-models.md describes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, islice, product
from string import digits

from codecontests.errors import InputError
from codecontests.testgen.inputs.notation.expressions import INDEX, Expression, parse_expression
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    Bound,
    Cases,
    Domain,
    Field,
    InputLine,
    Integer,
    Mix,
    Node,
    Real,
    Repeat,
    Rule,
    Text,
    Word,
    get_fields,
    get_keywords,
    is_flat,
)

VERSION = 1
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_RANGE = r"(?P<low>.+?)\.\.(?P<high>.+?)"
_MAX_DEPTH = 20
_MAX_WORDS = 100_000


@dataclass(slots=True)
class _Directive:
    line_number: int
    indent: int
    keyword: str
    arguments: str
    children: list[_Directive] = field(default_factory=list)


def parse_notation(text: str) -> tuple[Body, tuple[str, ...]]:
    """Return the body and the `unread` guarantees of `text`."""
    directives = _parse_directives(text)
    unread = tuple(directive.arguments for directive in directives if directive.keyword == "unread")
    for directive in directives:
        if directive.keyword == "version" and directive.arguments != str(VERSION):
            raise InputError(
                f"line {directive.line_number}: unsupported version {directive.arguments}; "
                f"this release reads version {VERSION}"
            )
    body = _parse_body([d for d in directives if d.keyword not in ("unread", "version")], set())
    if not get_fields(body):
        raise InputError("line 1: the model has no `line` statement")
    return body, unread


def format_notation(body: Body, unread: tuple[str, ...]) -> str:
    lines = [f"version {VERSION}", *_format_body(body), *(f"unread {text}" for text in unread)]
    return "\n".join(lines) + "\n"


def _parse_directives(text: str) -> list[_Directive]:
    stack = [_Directive(0, -1, "", "")]
    text = text.removeprefix("\ufeff").replace("\xa0", " ").expandtabs(4)
    for line_number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        keyword, _, arguments = line.strip().partition(" ")
        directive = _Directive(
            line_number, len(line) - len(line.lstrip()), keyword, arguments.strip()
        )
        while stack[-1].indent >= directive.indent:
            stack.pop()
        if stack[-1].keyword not in ("", "repeat", "cases", "mix") or len(stack) > _MAX_DEPTH:
            raise InputError(f"line {line_number}: unexpected indentation")
        stack[-1].children.append(directive)
        stack.append(directive)
    return stack[0].children


def _parse_body(directives: list[_Directive], declared: set[str]) -> Body:
    nodes = []
    for directive in directives:
        try:
            nodes.append(_parse_node(directive, declared))
        except InputError:
            raise
        except ValueError as error:
            raise InputError(f"line {directive.line_number}: {error}") from error
    return tuple(nodes)


def _parse_node(directive: _Directive, declared: set[str]) -> Node:
    arguments = directive.arguments
    match directive.keyword:
        case "line":
            parts = re.findall(rf'(?:{_QUOTED}|[^;"])+', arguments) or [""]
            return InputLine(tuple(_parse_field(part.strip(), declared) for part in parts))
        case "require":
            return Rule(_parse_in_scope(arguments, declared))
        case "repeat":
            return Repeat(_parse_in_scope(arguments, declared), _parse_block(directive, declared))
        case "cases" if until := re.fullmatch(rf"until (?:end|({_QUOTED}))", arguments):
            return Cases(_parse_block(directive, declared), None, json.loads(until[1] or '""'))
        case "cases":
            count = _parse_in_scope(arguments, declared)
            return Cases(_parse_block(directive, declared), count)
        case "mix":
            return Mix(
                _parse_in_scope(arguments, declared),
                _split_variants(_parse_block(directive, declared)),
            )
    raise ValueError(f"expected line, repeat, cases, mix or require, not {directive.keyword!r}")


def _parse_block(directive: _Directive, declared: set[str]) -> Body:
    body = _parse_body(directive.children, declared)
    if not get_fields(body):
        raise ValueError(f"`{directive.keyword}` needs an indented block with a line in it")
    return body


def _split_variants(body: Body) -> tuple[Body, ...]:
    starts = [index for index, node in enumerate(body) if isinstance(node, InputLine)]
    variants = tuple(body[a:b] for a, b in zip(starts, [*starts[1:], None], strict=False))
    if not is_flat(body) or starts[0] or not all(map(get_keywords, variants)):
        raise ValueError("each variant in `mix` must be a line of scalars that starts with a word")
    keywords = [keyword for variant in variants for keyword in get_keywords(variant)]
    if len(set(keywords)) < len(keywords):
        raise ValueError("two variants in `mix` start with the same word")
    return variants


def _parse_in_scope(text: str, declared: set[str]) -> Expression:
    parsed = parse_expression(text)
    if unknown := parsed.names - declared - {INDEX}:
        raise ValueError(f"{min(unknown)!r} is not declared before this point")
    return parsed


def _parse_field(text: str, declared: set[str]) -> Field:
    match = re.fullmatch(r"([A-Za-z_]\w*)(?:\[(.+?)\])?\s*:\s*(.+)", text)
    if not match:
        raise ValueError(f"expected NAME: TYPE, not {text!r}")
    name, count, domain = match.groups()
    if name in declared or name == INDEX:
        raise ValueError(f"the name {name!r} is already declared or reserved")
    parsed = Field(
        name, _parse_domain(domain, declared), _parse_in_scope(count, declared) if count else None
    )
    declared.add(name)
    return parsed


def _parse_domain(text: str, declared: set[str]) -> Domain:
    def parse_bounds(match: re.Match[str]) -> tuple[Bound, Bound]:
        low, high = (
            Bound(_parse_in_scope(end.removeprefix("~"), declared), end.startswith("~"))
            for end in (match["low"].strip(), match["high"].strip())
        )
        return low, high

    if match := re.fullmatch(rf"int {_RANGE}", text):
        return Integer(*parse_bounds(match))
    if match := re.fullmatch(rf"real {_RANGE} digits (?P<digits>\d\d?)", text):
        return Real(*parse_bounds(match), int(match["digits"]))
    if match := re.fullmatch(rf"numeral length {_RANGE}", text):
        return Text(*parse_bounds(match), digits, numeral=True)
    if match := re.fullmatch(rf"text (~?)({_QUOTED}) length {_RANGE}", text):
        return Text(*parse_bounds(match), _parse_alphabet(json.loads(match[2])), bool(match[1]))
    if match := re.fullmatch(rf"word (~?)((?:{_QUOTED}\s*)+)", text):
        return Word(_parse_words(match[2]), bool(match[1]))
    if match := re.fullmatch(rf"shape ((?:{_QUOTED}\s*)+)", text):
        return expand_shapes(_parse_words(match[1]))
    raise ValueError(f"expected a type such as `int 1..n`, not {text!r}")


def _parse_words(quoted: str) -> tuple[str, ...]:
    words = tuple(json.loads(word) for word in re.findall(_QUOTED, quoted))
    if any(word.split() != [word] for word in words):
        raise ValueError(f"a word cannot be empty or contain whitespace, got {quoted}")
    return words


@lru_cache(maxsize=8)
def expand_shapes(shapes: tuple[str, ...]) -> Word:
    """Return the domain of words that match `shapes`, such as `[01][0-9]:[0-5][0-9]`."""
    positions = [re.findall(r"\[(.+?)\]|(.)", shape) for shape in shapes]
    letters = [
        [literal or _parse_alphabet(ranges) for ranges, literal in shape] for shape in positions
    ]
    words = ("".join(word) for shape in letters for word in product(*shape))
    options = tuple(islice(words, _MAX_WORDS + 1))
    if len(options) > _MAX_WORDS:
        raise ValueError(f"a shape may match at most {_MAX_WORDS:,} words")
    return Word(options, shapes=shapes)


def _parse_alphabet(ranges: str) -> str:
    def expand_range(match: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(match[1]), ord(match[2]) + 1)))

    if not (letters := re.sub(r"(\w)-(\w)", expand_range, ranges)):
        raise ValueError("the alphabet is empty")
    return "".join(sorted(set(letters)))


def _format_alphabet(alphabet: str) -> str:
    runs = groupby(
        enumerate(alphabet.replace("-", "")),
        lambda pair: (ord(pair[1]) - pair[0], pair[1].isalnum()),
    )
    parts = ["".join(letter for _, letter in run) for _, run in runs]
    ranges = [f"{p[0]}-{p[-1]}" if len(p) > 3 and p.isalnum() else p for p in parts]
    return "-" * ("-" in alphabet) + "".join(ranges)


def _format_body(body: Body) -> Iterator[str]:
    for node in body:
        inner: Body = ()
        match node:
            case InputLine():
                yield "line " + "; ".join(map(_format_field, node.fields))
            case Rule():
                yield f"require {node.condition}"
            case Repeat(body=inner):
                yield f"repeat {node.count}"
            case Cases(body=inner, count=None):
                yield f"cases until {json.dumps(node.last_line) if node.last_line else 'end'}"
            case Cases(body=inner):
                yield f"cases {node.count}"
            case Mix():
                inner = tuple(part for variant in node.variants for part in variant)
                yield f"mix {node.count}"
        yield from (f"  {line}" for line in _format_body(inner))


def _format_field(input_field: Field) -> str:
    declaration = input_field.name + (f"[{input_field.count}]" if input_field.count else "")
    bounds = "..".join("~" * bound.guessed + bound.value.text for bound in input_field.bounds)
    match input_field.domain:
        case Integer():
            return f"{declaration}: int {bounds}"
        case Real(digits=decimals):
            return f"{declaration}: real {bounds} digits {decimals}"
        case Text(numeral=True):
            return f"{declaration}: numeral length {bounds}"
        case Text(alphabet=alphabet, guessed_alphabet=guessed):
            quoted = json.dumps(_format_alphabet(alphabet))
            return f"{declaration}: text {'~' * guessed}{quoted} length {bounds}"
        case Word(shapes=shapes) if shapes:
            return f"{declaration}: shape {' '.join(map(json.dumps, shapes))}"
        case Word(options=options, guessed=guessed):
            return f"{declaration}: word {'~' * guessed}{' '.join(map(json.dumps, options))}"

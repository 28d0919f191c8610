"""Validation of an input against a model. Any whitespace may separate tokens."""

import operator
import re
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Any

from codecontests.testgen.inputs.notation.expressions import EVALUATION_ERRORS, INDEX, Expression
from codecontests.testgen.inputs.notation.grammar import (
    Body,
    Cases,
    Field,
    InputLine,
    Integer,
    Mix,
    Real,
    Repeat,
    Rule,
    Text,
    Word,
    get_fields,
    get_keywords,
    get_rules,
    is_table,
)
from codecontests.testgen.inputs.notation.predicates import broadcast

type Scope = dict[str, Any]

INTEGER = re.compile(r"0|-?[1-9][0-9]{0,3999}")
REAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


class _InvalidInput(Exception):
    pass


def find_violation(body: Body, text: str) -> str | None:
    parser = _InputParser(text)
    try:
        parser.read_body(body, {})
    except _InvalidInput as reason:
        return str(reason)
    except EVALUATION_ERRORS as error:
        return f"cannot evaluate a count or bound ({error})"
    if parser.position < len(parser.tokens):
        return f"expected the end of the input, got {_abbreviate(parser.tokens[parser.position])}"
    return None


def merge_scopes(names: Iterable[str], iterations: list[Scope]) -> Scope:
    """Return each name's values over all `iterations` of a repeat, as one flat list."""
    lists: Scope = {name: [] for name in names}
    for name, values in lists.items():
        for scope in iterations:
            value = scope[name]
            values += value if type(value) is list else [value]
    return lists


def parse_word(option: str) -> int | str:
    return int(option) if INTEGER.fullmatch(option) else option


class _InputParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = text.split()
        self.position = 0

    @cached_property
    def lines(self) -> dict[int, str]:
        """The non-blank lines, by the index of their first token."""
        lines = [line for line in self.text.splitlines() if line.strip()]
        starts = accumulate((len(line.split()) for line in lines), initial=0)
        return dict(zip(starts, lines, strict=False))

    def read_body(self, body: Body, scope: Scope) -> None:
        for node in body:
            match node:
                case InputLine():
                    for field in node.fields:
                        self._read_field(field, scope)
                case Rule():
                    _check_condition(node.condition, scope)
                case Mix():
                    self._read_mix(node, scope)
                case Repeat(count=count) | Cases(count=Expression() as count):
                    self._read_repeat(node.body, self._evaluate_count(count, scope), scope)
                case Cases():
                    self._read_until_terminator(node, scope)

    def _read_tokens(self, count: int, name: str) -> list[str]:
        tokens = self.tokens[self.position : self.position + count]
        if len(tokens) < count:
            raise _InvalidInput(f"unexpected end of input while reading {name}")
        self.position += count
        return tokens

    def _evaluate_count(self, count: Expression, scope: Scope) -> int:
        value = count.evaluate(scope)
        if not isinstance(value, int) or value < 0:
            raise _InvalidInput(f"{count} = {_abbreviate(value)} is not a non-negative integer")
        if value > len(self.tokens):
            raise _InvalidInput(f"the input is too short for {count} = {_abbreviate(value)}")
        return value

    def _read_field(self, field: Field, scope: Scope) -> None:
        if field.count:
            tokens = self._read_tokens(self._evaluate_count(field.count, scope), field.name)
            scope[field.name] = _parse_values(field, tokens, _bind_indices(scope, len(tokens)))
            return
        if field.fills_line and (line := self.lines.get(self.position)):
            self.position += len(line.split())
            tokens = [line]
        elif self.position == len(self.tokens) and _may_be_empty(field, scope):
            tokens = [""]
        else:
            tokens = self._read_tokens(1, field.name)
        scope[field.name] = _parse_values(field, tokens, scope)[0]

    def _read_repeat(self, body: Body, count: int, scope: Scope) -> None:
        fields = get_fields(body)
        if is_table(body):
            _validate_table(body, self._read_tokens(count * len(fields), fields[-1].name), scope)
            return
        iterations = [scope | {INDEX: index} for index in range(1, count + 1)]
        for inner in iterations:
            self.read_body(body, inner)
        scope |= merge_scopes((field.name for field in fields), iterations)

    def _read_until_terminator(self, cases: Cases, scope: Scope) -> None:
        terminator, iterations = cases.last_line.split(), list[Scope]()
        while len(self.tokens) - self.position > len(terminator):
            start = self.position
            if terminator and self.tokens[start : start + len(terminator)] == terminator:
                break
            iterations.append(scope | {INDEX: len(iterations) + 1})
            self.read_body(cases.body, iterations[-1])
            if self.position == start:
                break
        if self._read_tokens(len(terminator), "the terminator line") != terminator:
            raise _InvalidInput(f"expected the terminator line {cases.last_line!r}")
        scope |= merge_scopes((field.name for field in get_fields(cases.body)), iterations)

    def _read_mix(self, mix: Mix, scope: Scope) -> None:
        tables: list[list[str]] = [[] for _ in mix.variants]
        by_keyword = {
            keyword: (table, len(get_fields(variant)) - 1)
            for variant, table in zip(mix.variants, tables, strict=True)
            for keyword in get_keywords(variant)
        }
        for _ in range(self._evaluate_count(mix.count, scope)):
            [keyword] = self._read_tokens(1, "the queries")
            if keyword not in by_keyword:
                raise _InvalidInput(f"no `mix` variant starts with {_abbreviate(keyword)}")
            table, width = by_keyword[keyword]
            table += [keyword, *self._read_tokens(width, "the queries")]
        for variant, table in zip(mix.variants, tables, strict=True):
            _validate_table(variant, table, scope)


def _bind_indices(scope: Scope, count: int) -> Scope:
    return scope | {INDEX: list(range(1, count + 1))}


def _may_be_empty(field: Field, scope: Scope) -> bool:
    return isinstance(field.domain, Text) and field.domain.low.value.evaluate(scope) == 0


def _validate_table(body: Body, tokens: list[str], scope: Scope) -> None:
    fields = get_fields(body)
    inner = _bind_indices(scope, len(tokens) // len(fields))
    for index, field in enumerate(fields):
        column = _parse_values(field, tokens[index :: len(fields)], inner)
        scope[field.name] = inner[field.name] = column
    for condition in get_rules(body):
        _check_condition(condition, inner)


def _check_condition(condition: Expression, scope: Scope) -> None:
    if not condition.is_satisfied(scope):
        raise _InvalidInput(f"{condition} does not hold")


def _parse_values(field: Field, tokens: list[str], scope: Scope) -> list[Any]:
    values: list[Any]
    match field.domain:
        case Word(options=options, guessed=guessed):
            if not guessed and (unexpected := set(tokens).difference(options)):
                raise _InvalidInput(
                    f"{field.name} = {_abbreviate(min(unexpected))} is not an allowed word"
                )
            return list(map(parse_word, tokens))
        case Text() as domain:
            _check_alphabet(field.name, domain, tokens)
            _check_bounds(field, f"len({field.name})", list(map(len, tokens)), scope)
            return tokens
        case Integer():
            _check_syntax(field.name, tokens, INTEGER, "an integer")
            values = list(map(int, tokens))
        case Real():
            _check_syntax(field.name, tokens, REAL, "a number")
            values = list(map(float, tokens))
    _check_bounds(field, field.name, values, scope)
    return values


def _check_syntax(name: str, tokens: list[str], pattern: re.Pattern[str], type_name: str) -> None:
    if not all(map(pattern.fullmatch, tokens)):
        invalid = next(token for token in tokens if not pattern.fullmatch(token))
        raise _InvalidInput(f"{name} = {_abbreviate(invalid)} is not {type_name}")


def _check_alphabet(name: str, domain: Text, tokens: list[str]) -> None:
    if not domain.guessed_alphabet and (unexpected := set("".join(tokens)) - set(domain.alphabet)):
        raise _InvalidInput(f"{name} contains {min(unexpected)!r}, which is not in its alphabet")
    if domain.numeral and any(token[1:] and token[0] == "0" for token in tokens):
        raise _InvalidInput(f"{name} has a leading zero")


def _check_bounds(field: Field, label: str, values: list[Any], scope: Scope) -> None:
    sides = ((operator.lt, "below"), (operator.gt, "above"))
    for bound, (exceeds, side) in zip(field.bounds, sides, strict=True):
        if bound.guessed:
            continue
        limits = broadcast(bound.value.evaluate(scope))
        if any(map(exceeds, values, limits)):
            invalid = next(v for v, limit in zip(values, limits, strict=False) if exceeds(v, limit))
            raise _InvalidInput(f"{label} = {_abbreviate(invalid)} is {side} {bound.value}")


def _abbreviate(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."

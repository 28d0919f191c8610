"""The syntax tree of an input model: fields, lines, repeated blocks and rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from codecontests.testgen.inputs.notation.expressions import Expression


@dataclass(frozen=True, slots=True)
class Bound:
    value: Expression
    guessed: bool = False
    """A guessed bound limits generation, and validation ignores it."""


@dataclass(frozen=True, slots=True)
class Integer:
    low: Bound
    high: Bound


@dataclass(frozen=True, slots=True)
class Real:
    low: Bound
    high: Bound
    digits: int
    """The number of decimal places to generate."""


@dataclass(frozen=True, slots=True)
class Text:
    """A string with a length in `low..high`. If `alphabet` has a space, it fills a line."""

    low: Bound
    high: Bound
    alphabet: str
    guessed_alphabet: bool = False
    numeral: bool = False
    """Whether this is a big integer, stored as digits with no leading zero."""


@dataclass(frozen=True, slots=True)
class Word:
    options: tuple[str, ...]
    guessed: bool = False
    shapes: tuple[str, ...] = ()
    """Patterns such as `[a-h][1-8]`, if `options` are all the words that match them."""


type Domain = Integer | Real | Text | Word


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    domain: Domain
    count: Expression | None = None
    """The length of an array; None for a single value."""

    @property
    def bounds(self) -> tuple[Bound, ...]:
        return () if isinstance(self.domain, Word) else (self.domain.low, self.domain.high)

    @property
    def guessed(self) -> bool:
        match self.domain:
            case Word(guessed=True) | Text(guessed_alphabet=True):
                return True
        return any(bound.guessed for bound in self.bounds)

    @property
    def fills_line(self) -> bool:
        return isinstance(self.domain, Text) and " " in self.domain.alphabet


@dataclass(frozen=True, slots=True)
class InputLine:
    fields: tuple[Field, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    condition: Expression


@dataclass(frozen=True, slots=True)
class Repeat:
    """`count` iterations of `body`. After it, each name in `body` is the list of its values."""

    count: Expression
    body: Body


@dataclass(frozen=True, slots=True)
class Cases:
    """Independent test cases: `count` of them, or up to `last_line`, or to the end of the file."""

    body: Body
    count: Expression | None = None
    last_line: str = ""


@dataclass(frozen=True, slots=True)
class Mix:
    """`count` lines, each one of `variants`: a line that starts with a keyword, and its rules."""

    count: Expression
    variants: tuple[Body, ...]


type Node = InputLine | Rule | Repeat | Cases | Mix
type Body = tuple[Node, ...]


def walk_nodes(body: Body) -> Iterator[Node]:
    for node in body:
        yield node
        if isinstance(node, Repeat | Cases):
            yield from walk_nodes(node.body)
        elif isinstance(node, Mix):
            for variant in node.variants:
                yield from walk_nodes(variant)


def get_fields(body: Body) -> list[Field]:
    return [
        field for node in walk_nodes(body) if isinstance(node, InputLine) for field in node.fields
    ]


def get_rules(body: Body) -> list[Expression]:
    """Return the conditions of the top-level rules of `body`."""
    return [node.condition for node in body if isinstance(node, Rule)]


def is_flat(body: Body) -> bool:
    """Whether `body` has only rules and lines of scalars."""
    return all(isinstance(node, InputLine | Rule) for node in body) and not any(
        field.count or field.fills_line for field in get_fields(body)
    )


def is_table(body: Body) -> bool:
    """Whether the iterations of `body` can be processed by column.

    A rule that aggregates over one row's string would aggregate over the column instead.
    """
    names = {field.name for field in get_fields(body)}
    return is_flat(body) and not any(rule.aggregated_names & names for rule in get_rules(body))


def get_list_names(body: Body) -> set[str]:
    """Return the names that are bound to lists at the end of `body`."""
    lines = [node for node in body if isinstance(node, InputLine)]
    scalar_names = {field.name for line in lines for field in line.fields if not field.count}
    return {field.name for field in get_fields(body)} - scalar_names


def get_keywords(variant: Body) -> tuple[str, ...]:
    """Return the keywords that `variant` of a Mix can start with."""
    domain = get_fields(variant)[0].domain
    return domain.options if isinstance(domain, Word) else ()

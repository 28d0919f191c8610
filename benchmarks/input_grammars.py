"""A checker for the corpus's independent input grammars. It shares no code with the product.

A grammar has productions such as `<T_i>-><T_i-1> <s> a_i`, and constraints such as `1<=a_i<=n`.
Constraints in prose, or between two elements of a list, are ignored.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from types import CodeType
from typing import Any

_SEPARATORS = {"<s>": " ", "<n>": "\n"}
_NAME = r"[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)?"
_FUNCTIONS = {"__builtins__": {}, "min": min, "max": max, "abs": abs}
_EVALUATION_ERRORS = (TypeError, KeyError, ValueError, OverflowError)
_MAX_STEPS_PER_CHARACTER = 50
"""Some grammars recurse infinitely, as `<L_i>-><L_i> <s> b_i` does."""
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


@cache
def _compile_formula(formula: str) -> CodeType:
    """Compile `formula` if it is only arithmetic: no dots, brackets, quotes or dunders."""
    if not re.fullmatch(r"[\w +*/%^(),<>=!-]+", formula) or "__" in formula:
        raise SyntaxError(formula)
    python = re.sub(r"(?<![\w])(\d+)(?=[A-Za-z(])", r"\1*", formula).replace("^", "**")
    return compile(python.strip(), "<grammar>", "eval")


def _evaluate_formula(formula: str, values: dict[str, Any]) -> Any:
    return eval(_compile_formula(formula), _FUNCTIONS, values)


def _strip_subscript(name: str) -> str:
    return re.sub(r"_(?:i|j|1)$", "", name)


def _split_comparisons(constraint: str) -> Iterator[str]:
    """Split a chain such as `1<=l,r<=n` into binary comparisons."""
    text = re.sub(r"\|(\w+)\|", r"abs(\1)", constraint)
    if re.search(r"_i[-+]1|_j", text):
        return
    parts = re.split(r"(<=|>=|!=|<|>)", re.sub(_NAME, lambda name: _strip_subscript(name[0]), text))
    groups = [re.split(r",(?![^()]*\))", part) for part in parts[::2]]
    for lefts, sign, rights in zip(groups, parts[1::2], groups[1:], strict=False):
        yield from (f"{a}{sign}{b}" for a, b in product(lefts, rights))


@dataclass(frozen=True)
class Grammar:
    productions: list[str]
    constraints: list[str]

    def find_violation(self, text: str) -> str | None:
        text = "\n".join(line.rstrip() for line in text.strip().splitlines())
        try:
            bindings = self._parse_input(text)
        except (SyntaxError, NameError, re.error, *_EVALUATION_ERRORS) as error:
            return f"cannot evaluate the grammar: {error!r}"
        return "the layout differs" if bindings is None else self._check_constraints(bindings)

    def restore_exponents(self, statement: str) -> Grammar:
        """Replace 105 with 10^5 in the grammar if `statement` has 10^5 and not 105."""

        def restore_exponent(match: re.Match[str]) -> str:
            stated = re.search(rf"10\^\{{?{match[1]}\b", statement)
            return (
                f"10^{match[1]}"
                if stated and not re.search(rf"\b{match[0]}\b", statement)
                else match[0]
            )

        productions, constraints = (
            [re.sub(r"\b10([2-9]|1[0-8])\b", restore_exponent, line) for line in lines]
            for lines in (self.productions, self.constraints)
        )
        return Grammar(productions, constraints)

    def _parse_input(self, text: str) -> list[tuple[str, Any]] | None:
        """Return (name, value) in input order, or None. Try alternatives depth first."""
        rules: dict[str, list[list[str]]] = {}
        for production in self.productions:
            head, _, body = production.partition("->")
            body = re.sub(r"(<[sn]>)", r" \1 ", body)
            rules.setdefault(head.strip(), []).extend(part.split() for part in body.split("|"))
        bindings: list[tuple[str, Any]] = []
        choices: list[tuple[Any, int, int, dict[str, Any]]] = [((("<S>", 0), None), 0, 0, {})]
        steps = iter(range(_MAX_STEPS_PER_CHARACTER * (len(text) + 10)))
        while choices:
            stack, offset, binding_count, values = choices.pop()
            del bindings[binding_count:]
            while stack and offset >= 0:
                if next(steps, None) is None:
                    raise ValueError("a production does not terminate")
                (symbol, index), stack = stack
                if symbol in _SEPARATORS or not re.fullmatch(r"<\w.*>", symbol):
                    offset = _match_terminal(symbol, text, offset, values, bindings)
                    continue
                bodies, index = _expand_nonterminal(symbol, rules, values | {"i": index})
                stacks = [_push_symbols(body, index, stack) for body in bodies]
                choices += [(other, offset, len(bindings), dict(values)) for other in stacks[:0:-1]]
                stack, offset = (stacks[0], offset) if stacks else (None, -1)
            if offset >= len(text):
                return bindings
        return None

    def _check_constraints(self, bindings: list[tuple[str, Any]]) -> str | None:
        order = list(dict.fromkeys(name for name, _ in bindings))
        checks: dict[str, list[str]] = {}
        for comparison in (
            comparison
            for constraint in self.constraints
            for comparison in _split_comparisons(constraint)
        ):
            names = set(re.findall(_NAME, comparison)) - _FUNCTIONS.keys()
            if names and names <= set(order):
                checks.setdefault(max(names, key=order.index), []).append(comparison)
        values: dict[str, Any] = {}
        for name, value in bindings:
            values[name] = value
            for comparison in checks.get(name, ()):
                try:
                    if not _evaluate_formula(comparison, values):
                        return comparison
                except SyntaxError, TypeError:
                    continue
        return None


def _push_symbols(body: list[str], index: int, stack: Any) -> Any:
    for symbol in reversed(body):
        stack = ((symbol, index), stack)
    return stack


def _expand_nonterminal(
    symbol: str, rules: dict[str, list[list[str]]], values: dict[str, Any]
) -> tuple[list[list[str]], int]:
    name, _, subscript = symbol[1:-1].partition("_")
    if not subscript:
        return rules[symbol], values["i"]
    index = _evaluate_formula(subscript, values)
    if f"<{name}_{index}>" in rules:
        return rules[f"<{name}_{index}>"], index
    return (rules[f"<{name}_i>"] if index > 0 else [[]] * (index == 0)), index


def _match_terminal(
    symbol: str, text: str, offset: int, values: dict[str, Any], bindings: list[tuple[str, Any]]
) -> int:
    """Return the offset after `symbol`, or -1. Separators are optional around an empty list."""
    if symbol in _SEPARATORS:
        if text.startswith(_SEPARATORS[symbol], offset):
            return offset + 1
        return offset if offset == len(text) or text[offset - 1] == "\n" else -1
    variable = re.fullmatch(rf"\[({_NAME})\]|({_NAME})'?", symbol)
    if variable and (number := _NUMBER.match(text, offset)):
        name = _strip_subscript(variable[1] or variable[2])
        values[name] = float(number[0]) if "." in number[0] else int(number[0][:4000])
        bindings.append((name, values[name]))
        return number.end()

    def evaluate_quantifier(match: re.Match[str]) -> str:
        return (
            "{" + ",".join(str(_evaluate_formula(end, values)) for end in match[1].split(",")) + "}"
        )

    pattern = (
        re.sub(r"\{(.+?)\}", evaluate_quantifier, symbol) if "{" in symbol else re.escape(symbol)
    )
    match = re.compile(pattern).match(text, offset)
    return match.end() if match else -1

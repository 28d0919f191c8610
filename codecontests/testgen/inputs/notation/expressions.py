"""Expressions over an input's values. Operations on lists are elementwise.

The syntax is a subset of Python's, with `^` for powers. It is parsed, and never executed.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any

from codecontests.testgen.inputs.notation.predicates import (
    PREDICATES,
    broadcast,
    concatenate,
    get_diagonal,
    get_element,
    is_balanced,
    is_prime,
)

type Values = Mapping[str, Any]
type Evaluator = Callable[[Values], Any]

INDEX = "index"
"""The name of the 1-based index in the innermost array or repeat."""
EVALUATION_ERRORS = (ArithmeticError, TypeError, ValueError, LookupError)
"""The exceptions that `Expression.evaluate` raises for unsuitable values."""

_MAX_BITS = 400_000
_MAX_LENGTH = 1_000


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    names: frozenset[str] = field(compare=False)
    aggregated_names: frozenset[str] = field(compare=False)
    """The names that are used as entire lists or strings, and not elementwise."""
    evaluate: Evaluator = field(compare=False, repr=False)
    operator: str = field(compare=False)
    """The outermost function or single comparison, such as `sum` or `<=`; else empty."""
    operands: tuple[Expression, ...] = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text

    def is_satisfied(self, values: Values) -> bool:
        try:
            result = self.evaluate(values)
        except EVALUATION_ERRORS:
            return False
        return all(result) if isinstance(result, list) else bool(result)


@lru_cache(maxsize=4096)
def parse_expression(text: str) -> Expression:
    """Parse `text`. Raise ValueError if it is not a valid expression."""
    if len(text) > _MAX_LENGTH:
        raise ValueError(f"expressions have at most {_MAX_LENGTH} characters, got {len(text)}")
    try:
        tree = ast.parse(_replace_unquoted(r"\^", "**", text.strip()), mode="eval")
        return _build_expression(tree.body)
    except (SyntaxError, RecursionError, TypeError, ArithmeticError) as error:
        raise ValueError(f"cannot parse the expression {text.strip()!r}") from error


def match_sum_limit(rule: Expression) -> tuple[Expression, Expression] | None:
    """Return (term, limit) if `rule` is `sum(term) <= limit` or `sum(term) == limit`."""
    if rule.operator in ("<=", "==") and rule.operands[0].operator == "sum":
        return rule.operands[0].operands[0], rule.operands[1]
    return None


def _replace_unquoted(pattern: str, replacement: str, text: str) -> str:
    return re.sub(rf"""("[^"]*"|'[^']*')|{pattern}""", lambda m: m[1] or replacement, text)


def _build_expression(node: ast.expr) -> Expression:
    operator_name, operands = "", list[ast.expr]()
    match node:
        case ast.Call(func=ast.Name(id=name), args=arguments):
            operator_name, operands = name, arguments
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            operator_name, operands = _COMPARISON_SYMBOLS.get(type(op), ""), [left, right]
    text = _replace_unquoted(r" \*\* ", "^", ast.unparse(node))
    text = _replace_unquoted(r" \* ", "*", text)
    children = tuple(map(_build_expression, operands))
    return Expression(
        text,
        _collect_names(node),
        _collect_aggregated_names(node),
        _compile(node),
        operator_name,
        children,
    )


def _collect_names(node: ast.AST) -> frozenset[str]:
    if isinstance(node, ast.Name):
        return frozenset([node.id])
    children = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    return frozenset().union(*map(_collect_names, children))


def _collect_aggregated_names(node: ast.AST) -> frozenset[str]:
    match node:
        case ast.Call(func=ast.Name(id="at" | "occurs" | "each_occurs"), args=[sequence, *_]):
            return _collect_names(sequence)
        case ast.Call(func=ast.Name(id=name), args=[_, *others]) if name in _AGGREGATES and not (
            name in _FOLDS and others
        ):
            return _collect_names(node)
    return frozenset().union(*map(_collect_aggregated_names, ast.iter_child_nodes(node)))


def _compile(node: ast.expr) -> Evaluator:
    evaluate = _build_evaluator(node)
    if _collect_names(node):
        return evaluate
    constant = evaluate({})
    return lambda _: constant


def _build_evaluator(node: ast.expr) -> Evaluator:
    match node:
        case ast.Constant(value=int() | float() | str() as constant):
            return lambda _: constant
        case ast.Name(id=name):
            return operator.itemgetter(name)
        case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
            return _apply_elementwise(_OPERATORS[type(op)], _compile(operand))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _apply_elementwise(_OPERATORS[type(op)], _compile(left), _compile(right))
        case ast.BoolOp(op=op, values=operands):
            return _fold_operands(_OPERATORS[type(op)], [_compile(part) for part in operands])
        case ast.Compare(left=left, ops=ops, comparators=others) if all(
            type(op) in _OPERATORS for op in ops
        ):
            terms = [_compile(term) for term in (left, *others)]
            comparisons = zip(ops, terms, terms[1:], strict=False)
            tests = [_apply_elementwise(_OPERATORS[type(op)], a, b) for op, a, b in comparisons]
            return _fold_operands(operator.and_, tests)
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as arguments, keywords=[]):
            return _compile_call(name, [_compile(argument) for argument in arguments])
    raise ValueError(f"{ast.unparse(node)!r} is not allowed in an expression")


def _compile_call(name: str, arguments: list[Evaluator]) -> Evaluator:
    if name in _FOLDS and len(arguments) > 1:
        return _fold_operands(_FOLDS[name], arguments)
    if name in _FUNCTIONS and len(arguments) == 1:
        return _apply_elementwise(_FUNCTIONS[name], *arguments)
    if name not in _AGGREGATES:
        raise ValueError(f"there is no function {name!r} of {len(arguments)} argument(s)")
    function = _AGGREGATES[name]
    return lambda values: function(*(argument(values) for argument in arguments))


def _fold_operands(function: Callable[[Any, Any], Any], operands: list[Evaluator]) -> Evaluator:
    return reduce(lambda left, right: _apply_elementwise(function, left, right), operands)


def _apply_elementwise(
    function: Callable[..., Any], first: Evaluator, second: Evaluator | None = None
) -> Evaluator:
    def evaluate_unary(values: Values) -> Any:
        a = first(values)
        return list(map(function, a)) if type(a) is list else function(a)

    if second is None:
        return evaluate_unary

    def evaluate_binary(values: Values) -> Any:
        a, b = first(values), second(values)
        if type(a) is list or type(b) is list:
            return list(map(function, broadcast(a), broadcast(b)))
        return function(a, b)

    return evaluate_binary


def _multiply(a: Any, b: Any) -> Any:
    if type(a) is str or type(b) is str:
        raise TypeError("text cannot be multiplied")
    return a * b


def _divide(a: Any, b: Any) -> Any:
    if isinstance(a, int) and isinstance(b, int):
        return Fraction(a, b) if a % b else a // b
    return a / b


def _exponentiate(base: Any, exponent: Any) -> Any:
    if abs(exponent) * int(base).bit_length() > _MAX_BITS:
        raise OverflowError(f"the power exceeds {_MAX_BITS} bits")
    return base**exponent


_COMPARISON_SYMBOLS = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: _multiply,
    ast.Div: _divide,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: lambda a, b: a - a // b * b,
    ast.Pow: _exponentiate,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.And: lambda a, b: a and b,
    ast.Or: lambda a, b: a or b,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_FOLDS: dict[str, Callable[[Any, Any], Any]] = {"min": min, "max": max, "gcd": math.gcd}
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "abs": abs,
    "len": len,
    "number": int,
    "prime": is_prime,
    "balanced": is_balanced,
    "palindrome": lambda text: text == text[::-1],
}
_AGGREGATES: dict[str, Callable[..., Any]] = {
    "sum": sum,
    "min": min,
    "max": max,
    "positions": lambda values: list(range(1, len(values) + 1)),
    "at": get_element,
    "joined": concatenate,
    "diagonal": get_diagonal,
    **PREDICATES,
}

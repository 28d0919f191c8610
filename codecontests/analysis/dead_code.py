"""Find the statements of a Python program whose removal does not change its behaviour.

These are unreachable statements, and definitions, imports and side-effect-free assignments whose
names no live code references. Scopes are ignored, so a name that is referenced anywhere is live
everywhere. The program is parsed but never executed.
"""

import ast
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_JUMPS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_SIDE_EFFECT_NODES = (
    ast.Call,
    ast.NamedExpr,
    ast.Yield,
    ast.YieldFrom,
    ast.Await,
    ast.Starred,
    ast.comprehension,
)
_PURE_DECORATORS = re.compile(r"(?:\w+\.)?(?:(?:lru_)?cache|n?jit|property|\w+method|dataclass)\b")
_IMPLICITLY_CALLED = re.compile(r"__\w+__|write|flush|read|readline|keys")
_REFLECTION_FUNCTIONS = {"eval", "exec", "getattr", "globals", "locals", "vars", "methodcaller"}
"""Reflection can reference any name, including one read from the input."""


@dataclass(frozen=True, slots=True)
class DeadCode:
    statement_count: int
    """Excludes docstrings, so that comments and layout do not affect `fraction`."""
    dead: tuple[ast.stmt, ...]
    """Includes the statements nested in a dead statement."""

    @property
    def fraction(self) -> float:
        return len(self.dead) / max(self.statement_count, 1)


def find_dead_code(source: str) -> DeadCode | None:
    """Return None if `source` does not parse as Python 3."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        analysis = _LivenessAnalysis()
        analysis.mark_live(tree.body)
        statements = list(_iterate_statements(tree))
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return None
    return DeadCode(len(statements), tuple(s for s in statements if s not in analysis.live))


@dataclass
class _LivenessAnalysis:
    live: set[ast.stmt] = field(default_factory=set)
    _referenced_names: set[str] = field(default_factory=set)
    _deferred_by_name: dict[str, list[ast.stmt]] = field(default_factory=lambda: defaultdict(list))
    _pending: list[ast.AST] = field(default_factory=list)

    def mark_live(self, body: list[ast.stmt]) -> None:
        self._enqueue_block(body)
        while self._pending:
            while self._pending:
                self._visit_node(self._pending.pop())
            if self._referenced_names & _REFLECTION_FUNCTIONS:
                for name in list(self._deferred_by_name):
                    self._mark_referenced(name)

    def _enqueue_block(self, body: list[ast.stmt], *, all_live: bool = False) -> None:
        for statement in body:
            names = [] if all_live else _get_removable_names(statement)
            if names and self._referenced_names.isdisjoint(names):
                for name in names:
                    self._deferred_by_name[name].append(statement)
            else:
                self._pending.append(statement)
            if isinstance(statement, _JUMPS):
                break

    def _mark_referenced(self, name: str) -> None:
        self._referenced_names.add(name)
        self._pending += self._deferred_by_name.pop(name, ())

    def _visit_node(self, node: ast.AST) -> None:
        match node:
            case ast.Name(id=name):
                self._mark_referenced(name)
                return
            case ast.Attribute(attr=name):
                self._mark_referenced(name)
            case ast.Nonlocal(names=names):
                for name in names:
                    self._mark_referenced(name)
            case ast.stmt() if node in self.live:
                return
        if isinstance(node, ast.stmt):
            self.live.add(node)
        for name, child in ast.iter_fields(node):
            if isinstance(child, list) and child and isinstance(child[0], ast.stmt):
                if name != _get_unreachable_branch(node):
                    # A base class may call any method of its subclass.
                    self._enqueue_block(child, all_live=_has_base(node))
            else:
                children = child if isinstance(child, list) else [child]
                self._pending += [item for item in children if isinstance(item, ast.AST)]


def _get_removable_names(statement: ast.stmt) -> list[str]:
    """Return the names that `statement` binds, if it has no other effect."""
    names: list[str] = []
    if isinstance(statement, _DEFINITIONS):
        if all(
            _PURE_DECORATORS.match(ast.unparse(decorator)) for decorator in statement.decorator_list
        ):
            names = [] if _class_has_side_effects(statement) else [statement.name]
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        names = [(alias.asname or alias.name).partition(".")[0] for alias in statement.names]
        if "*" in names or getattr(statement, "module", "") == "__future__":
            return []
    elif isinstance(statement, ast.Assign) and not _has_side_effects(statement.value):
        names = [target.id for target in statement.targets if isinstance(target, ast.Name)]
        names = names if len(names) == len(statement.targets) else []
    return [] if any(map(_IMPLICITLY_CALLED.fullmatch, names)) else names


def _has_side_effects(value: ast.expr) -> bool:
    return not isinstance(value, ast.Lambda) and any(
        isinstance(node, _SIDE_EFFECT_NODES) for node in ast.walk(value)
    )


def _class_has_side_effects(definition: ast.stmt) -> bool:
    """A class body is executed even if the class is never used."""
    return isinstance(definition, ast.ClassDef) and any(
        _has_side_effects(statement.value)
        if isinstance(statement, ast.Assign | ast.Expr)
        else not isinstance(statement, (*_DEFINITIONS, ast.Pass))
        for statement in definition.body
    )


def _has_base(node: ast.AST) -> bool:
    return isinstance(node, ast.ClassDef) and any(ast.unparse(b) != "object" for b in node.bases)


def _get_unreachable_branch(node: ast.AST) -> str | None:
    if isinstance(node, ast.If | ast.While) and isinstance(node.test, ast.Constant):
        return "orelse" if node.test.value else "body"
    return None


def _iterate_statements(node: ast.AST) -> Iterator[ast.stmt]:
    for block in ("body", "handlers", "cases", "orelse", "finalbody"):
        for child in getattr(node, block, ()):
            is_constant = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if isinstance(child, ast.stmt) and not is_constant:
                yield child
            yield from _iterate_statements(child)

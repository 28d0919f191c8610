"""Speed up top-level loops, whose variables are dictionary entries, by making them locals."""

from __future__ import annotations

import ast
import builtins
import types
from collections.abc import Iterator
from contextlib import suppress

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_LOOPS = (ast.For, ast.While)
_SCOPE_SENSITIVE_NAMES = frozenset(("dir", "open", "NameError", "UnboundLocalError", "*"))
_WRAPPER = "def __top_level__():\n  global __top_level__, {}\n  del __top_level__\n__top_level__()"


def compile_with_fast_locals(tree: ast.Module) -> types.CodeType:
    """Compile the module's body as a function if it has a loop. `tree` must not introspect.

    A name stays global if a definition references it, if it shadows a builtin, or if it may be a
    growing string, which takes linear time as a local and quadratic time as a global.
    """
    code = compile(tree, "main.py", "exec", dont_inherit=True)
    if not any(isinstance(node, _LOOPS) for node in _walk_top_level(tree.body)):
        return code
    imported = (node for node in _walk_top_level(tree.body) if isinstance(node, ast.ImportFrom))
    used_names = {*code.co_names, *(alias.name for node in imported for alias in node.names)}
    if used_names & _SCOPE_SENSITIVE_NAMES:
        return code
    global_names = vars(builtins).keys() & code.co_names
    global_names |= _find_definition_names(code) | _find_concatenation_targets(tree)
    wrapper = ast.parse(
        _WRAPPER.format(", ".join(["__name__", *filter(str.isidentifier, global_names)]))
    )
    vars(wrapper.body[0])["body"] += tree.body
    with suppress(SyntaxError):  # such as an annotated global, or an import from __future__
        code = compile(wrapper, "main.py", "exec", dont_inherit=True)
    return code


def _walk_top_level(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    for statement in statements:
        yield statement
        if not isinstance(statement, _SCOPES):
            for block in ("body", "orelse", "finalbody", "handlers"):
                yield from _walk_top_level(getattr(statement, block, []))


def _find_concatenation_targets(tree: ast.Module) -> set[str]:
    operations: list[tuple[ast.expr, ast.operator, ast.expr]] = []
    for node in _walk_top_level(tree.body):
        if isinstance(node, ast.AugAssign):
            operations.append((node.target, node.op, node.value))
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
            operations.append((node.targets[0], node.value.op, node.value.right))
    return {
        target.id
        for target, operator, addend in operations
        if isinstance(target, ast.Name)
        and isinstance(operator, ast.Add)
        and not (isinstance(addend, ast.Constant) and isinstance(addend.value, int))
    }


def _find_definition_names(code: types.CodeType, inside_definition: bool = False) -> set[str]:
    """Return the names that functions and classes define or use. Comprehensions use closures."""
    names = set(code.co_names) if inside_definition else set()
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            comprehension = inner.co_name.endswith(("comp>", "genexpr>"))
            names |= {inner.co_name} | _find_definition_names(
                inner, inside_definition or not comprehension
            )
    return names

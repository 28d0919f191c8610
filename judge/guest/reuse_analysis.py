"""Decide whether a Python program is stateless across runs in one process.

Its globals are new on each run, so state can persist only in an object that the interpreter shares.
A program is stateless if it cannot reference a mutable one: it imports only the modules below, uses
only their allowed members, and does not introspect. The target of an attribute write is known only
at run time, so each write is instrumented to pass its target to a tracker.
"""

from __future__ import annotations

import ast
import builtins
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable

TRACKER_NAME = "__sets_attribute_of__"


def _list_exports(module: str, exclude: str = "") -> frozenset[str]:
    names = getattr(__import__(module), "__all__", dir(sys.modules[module]))
    return frozenset(name for name in names if name[0] != "_") - set(exclude.split())


def _split_names(names: str) -> frozenset[str]:
    return frozenset(names.split())


STREAMS = _split_names("stdin stdout stderr __stdin__ __stdout__ __stderr__")
_ALLOWED_MEMBERS = {
    **{
        name: _list_exports(name)
        for name in ("array", "bisect", "cmath", "copy", "heapq", "itertools")
    },
    **{name: _list_exports(name) for name in ("collections", "math", "queue", "random")},
    "__future__": _split_names(
        "annotations absolute_import division print_function unicode_literals"
    ),
    "decimal": _list_exports("decimal", exclude="BasicContext DefaultContext ExtendedContext"),
    "fractions": _split_names("Fraction gcd"),
    "functools": _split_names("cache cmp_to_key lru_cache partial reduce"),
    "io": _split_names(
        "BufferedReader BufferedWriter BytesIO FileIO IOBase StringIO TextIOWrapper"
    ),
    "operator": _list_exports("operator", exclude="attrgetter methodcaller"),
    "os": _split_names("fstat read write"),
    "pprint": _split_names("pformat pprint"),
    "re": _list_exports("re"),
    "string": _list_exports("string", exclude="Formatter"),
    "sys": STREAMS
    | _split_names("exit float_info maxsize version version_info")
    | _split_names("getrecursionlimit setrecursionlimit"),
    "time": _split_names("perf_counter sleep time"),
    "typing": frozenset(name for name in _list_exports("typing") if name[0].isupper()),
}
_DENIED_MEMBERS = {
    module: frozenset(dir(__import__(module))) - members
    for module, members in _ALLOWED_MEMBERS.items()
}
_INTROSPECTION = _split_names(
    "breakpoint compile delattr eval exec getattr globals locals setattr vars"
    " __builtins__ __del__ __module__"
) | (  # such as __import__, __lazy_import__ and __loader__
    {name for name in vars(builtins) if name[0] == "_"}
    - _split_names("_ __debug__ __doc__ __name__")
)
# AttributeError.obj exposes any object that a `str.format` field can reach.
_SHARED_STATE_ATTRIBUTES = _split_names("ag_frame cr_frame gi_frame obj register tb_frame")
# `typing` wraps strings in ForwardRef objects, which a program can obtain without naming the class.
_EVALUATING_ATTRIBUTES = _split_names("evaluate _evaluate")
_ALLOWED_DUNDERS = STREAMS | _split_names(
    "__contains__ __getitem__ __init__ __len__ __name__ __next__ __setitem__ __str__"
)


def instrument_if_stateless(tree: ast.Module) -> set[str] | None:
    """Instrument a stateless `tree` in place and return its imports. Otherwise return None."""
    usage = _NameUsage()
    for node in ast.walk(tree):
        usage.record_node(node)
    if (
        not usage.modules <= _ALLOWED_MEMBERS.keys()
        or usage.uses_private_names
        or usage.names & _INTROSPECTION
        or usage.attributes & _EVALUATING_ATTRIBUTES
    ):
        return None
    if usage.attributes & _SHARED_STATE_ATTRIBUTES or not usage.has_only_allowed_members():
        return None
    for node in usage.assignments:
        tracker = ast.copy_location(ast.Name(TRACKER_NAME, ast.Load()), node)
        name = ast.copy_location(ast.Constant(node.attr), node)
        node.value = ast.copy_location(ast.Call(tracker, [node.value, name], []), node)
    return usage.modules


class _NameUsage:
    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.module_aliases: set[tuple[str, str]] = set()
        self.members: list[tuple[str, str]] = []
        self.names: set[str] = set()
        self.attributes: set[str] = set()
        self.reference_counts: Counter[str] = Counter()
        self.attributes_by_owner: defaultdict[str | None, list[str]] = defaultdict(list)
        self.assignments: list[ast.Attribute] = []
        self.uses_private_names = False

    def record_node(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            self.names.add(node.id)
            self.reference_counts[node.id] += 1
        elif isinstance(node, ast.Attribute):
            self._record_attribute(node)
        elif isinstance(node, ast.FunctionDef) and node.name.startswith("__"):
            self.names.add(node.name)
        elif isinstance(node, ast.Import):
            self.module_aliases.update(
                (alias.name, alias.asname or alias.name) for alias in node.names
            )
            self.modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            self.modules.add(node.module or ".")
            self.members += [(node.module or ".", alias.name) for alias in node.names]
        elif type(node).__name__ == "MatchClass":  # its patterns read attributes by name
            self.uses_private_names = True

    def has_only_allowed_members(self) -> bool:
        return all(
            not self.names & (_DENIED_MEMBERS[module] & _list_exports(module))
            if name == "*"
            else name in _ALLOWED_MEMBERS[module]
            for module, name in self.members
        ) and all(
            _DENIED_MEMBERS[module].isdisjoint(self._list_read_attributes(name))
            for module, name in self.module_aliases
        )

    def _list_read_attributes(self, name: str) -> Iterable[str]:
        """Return the attributes that may be read from module `name`: all, if it escapes."""
        in_class = name in self.attributes or name[0] == "_"  # a class body mangles such a name
        escapes = in_class or self.reference_counts[name] > len(self.attributes_by_owner[name])
        return self.attributes if escapes else self.attributes_by_owner[name]

    def _record_attribute(self, node: ast.Attribute) -> None:
        name = node.attr
        owner = node.value.id if isinstance(node.value, ast.Name) else None
        self.attributes.add(name)
        self.attributes_by_owner[owner].append(name)
        if name[0] == "_" and name not in _ALLOWED_DUNDERS:
            self.uses_private_names |= owner != "self" or name.endswith("_")
        if not isinstance(node.ctx, ast.Load):
            self.assignments.append(node)

"""Rewrite code that contest sites' compilers accept and GCC rejects, using GCC's diagnostics."""

import re
from functools import partial

type Location = tuple[int, int]
"""Zero-based line and character indices."""

_LOCATION = r"^main\.cpp:(\d+):(\d+): "
_ERROR = re.compile(_LOCATION + "error", re.MULTILINE)
_NO_RETURN = re.compile(_LOCATION + "warning: (?:no return|control reaches)", re.MULTILINE)
_CAST = re.compile(_LOCATION + "error: expected primary-expression before", re.MULTILINE)
_NAME_CONFLICT = re.compile(
    _LOCATION + r"error: .*\n(?:(?!main\.cpp:).*\n)*?"
    r"/(?!.*c\+\+)\S+: note: previous de[^(\n]*?(\w+)(?:\(.*)?\W$",
    re.MULTILINE,
)
_STANDARD_NAMES = re.compile(
    r"abs|a?(sin|cos|tan)h?|cbrt|ceil|clock|l?div|erf|exit|exp2?|floor|fmax|fmin|free|log(2|10)?|nan"
    r"|pow|raise|s?rand|remainder|remove|rename|round|signal|sqrt|system|time|tm|trunc"
)
"""ISO C names that programs redeclare. Every site's headers declare them too."""
_MULTIWORD_TYPE = re.compile(r"(?:(?:unsigned|signed|long|short) +)+\w+(?= *\()")
_MAIN = re.compile(r"\b(?:void|(?:long\s+)+(?:int)?)\s*\b(?=main\s*\()")
_CALL = re.compile(r"(?:^|[;{})]|\belse\b)\s*+(\w++)\s*+\($")
_STREAM_PARAMETER = re.compile(r"stream\s*&\s*(\w+)\s*,")
_CLOSING_BRACE, _EMPTY_PATTERN = re.compile("}"), re.compile("")


def rewrite_for_errors(source: str, errors: str) -> str:
    """Accept Visual C++'s `void main` and `long long(x)`, and globals such as `dup` or `index`."""
    if "must return" in errors:
        source = _MAIN.sub("int ", source)
    source = _replace_at(
        source, _parse_locations(_CAST, errors, source), _MULTIWORD_TYPE, r"(\g<0>)"
    )
    lines = source.split("\n")
    conflicts = {(int(line) - 1, name) for line, _, name in _NAME_CONFLICT.findall(errors)}
    for line, name in sorted(conflicts, reverse=True):
        if not _STANDARD_NAMES.fullmatch(name):
            lines.insert(line, f"#define {name} {name}_of_program")
    return "\n".join(lines)


def find_missing_returns(source: str, warnings: str) -> set[Location]:
    return _parse_locations(_NO_RETURN, warnings, source)


def find_error_lines(errors: str) -> set[int]:
    return {int(line) - 1 for line, _ in _ERROR.findall(errors)}


def are_closing_braces(source: str, locations: set[Location]) -> bool:
    return all(_insert_return("{}", source, {location}) != source for location in locations)


def disable_optimization(source: str) -> str:
    """Misspell `optimize` in pragmas and attributes, which preserves all source locations."""
    return source.replace("optimize", "optimise")


def return_final_calls(source: str, locations: set[Location]) -> str:
    """GCC points at the parenthesis of a call that is a function's last statement."""
    lines = source.split("\n")
    calls = {
        (line, match.start(1))
        for line, column in _exclude_macros(source, locations)
        if (match := _CALL.search(lines[line][: column + 1]))
    }
    return _replace_at(source, calls, _EMPTY_PATTERN, "return ")


def _insert_return(value: str, source: str, locations: set[Location]) -> str:
    return _replace_at(
        source, _exclude_macros(source, locations), _CLOSING_BRACE, f"return {value};}}"
    )


def _insert_stream_return(source: str, locations: set[Location]) -> str:
    for line, column in sorted(locations, reverse=True):
        lines = source.split("\n")
        if streams := _STREAM_PARAMETER.findall("\n".join([*lines[:line], lines[line][:column]])):
            source = _insert_return(streams[-1], source, {(line, column)})
    return source


RETURN_EDITS = (
    partial(_insert_return, "{}"),
    _insert_stream_return,
    partial(_insert_return, "*this"),
)
"""Edits that insert `return` at closing braces, in order: `{}` is not valid for every type."""


def _exclude_macros(source: str, locations: set[Location]) -> set[Location]:
    """Exclude locations in macros: a `return` there would affect every function that uses it."""
    in_macro, continued = [], False
    for line in source.split("\n"):
        in_macro.append(continued or line.lstrip().startswith("#"))
        continued = in_macro[-1] and line.rstrip().endswith("\\")
    return {(line, column) for line, column in locations if not in_macro[line]}


def _parse_locations(pattern: re.Pattern[str], diagnostics: str, source: str) -> set[Location]:
    """GCC counts columns in bytes."""
    lines = source.encode(errors="replace").split(b"\n")
    byte_locations = (
        (int(line) - 1, int(column) - 1) for line, column in pattern.findall(diagnostics)
    )
    return {
        (line, len(lines[line][:column].decode(errors="ignore")))
        for line, column in byte_locations
        if line < len(lines)
    }


def _replace_at(
    source: str, locations: set[Location], pattern: re.Pattern[str], replacement: str
) -> str:
    lines = source.split("\n")
    for line, column in sorted(locations, reverse=True):
        if match := pattern.match(lines[line], column):
            lines[line] = (
                lines[line][:column] + match.expand(replacement) + lines[line][match.end() :]
            )
    return "\n".join(lines)

"""Compile C++ that was written for another compiler, standard or operating system."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from judge.languages import cpp_rewrites
from judge.languages.cpp_headers import list_header_candidates
from judge.languages.cpp_rewrites import Location
from judge.languages.toolchain import CompileError

REVISION = 5
"""Increment it when a change to the C++ build can change a binary, to invalidate the cache."""
_STANDARD = "gnu++17"
_OTHER_STANDARDS = ("gnu++20", "gnu++14", "gnu++11", "gnu++98")
_WINDOWS_FORMAT = re.compile(r"(%[-+0#*.\d]*)I64(?=[diuxXo])")
_WINDOWS_INCLUDE = re.compile(r"#\s*include\s*<(bits|ext)[\\/][\w\\/+.]*>", re.IGNORECASE)
_WINDOWS_TYPE = "__int64"
_DEFINES_WINDOWS_TYPE = re.compile(r"(define|using)\s+__int64\b|typedef[^;]*\b__int64\s*;")
_MAX_REWRITES = 4
_DISCARDED_RETURN = "return-statement with a value, in function returning"
"""Under -fpermissive this is a warning, and GCC then omits the returned expression altogether."""
_SYNTAX_ERROR = re.compile(
    r"fatal error:|error: (stray|missing terminating|.*at end of input)|`main'"
)


@dataclass(frozen=True, slots=True)
class CompileResult:
    source: str
    binary: bytes
    warnings: str


type CompileFunction = Callable[..., CompileResult]
"""Compiles a source with a `standard`, a `header` and optional `extra_flags`."""


def compile_with_fallbacks(source: str, compile_source: CompileFunction) -> bytes:
    """Use the first dialect that accepts the source. If none does, report the default's errors."""
    source = _WINDOWS_FORMAT.sub(r"\1ll", source)
    source = _WINDOWS_INCLUDE.sub(lambda line: line[0].replace("\\", "/").lower(), source)
    if _WINDOWS_TYPE in source and not _DEFINES_WINDOWS_TYPE.search(source):
        source = re.sub(rf"\b{_WINDOWS_TYPE}\b", "long long", source)
    errors = []
    fallback: CompileResult | None = None
    default_variants = [(_STANDARD, header) for header in list_header_candidates(source)]
    for standard, header in default_variants + [(other, None) for other in _OTHER_STANDARDS]:
        try:
            result = _compile_with_rewrites(
                source, partial(compile_source, standard=standard, header=header)
            )
            if _DISCARDED_RETURN not in result.warnings:
                return result.binary
            fallback = fallback or result  # before C++17, emplace_back and others returned void
        except CompileError as error:
            errors.append(error)
            if "error:" not in str(error) or _SYNTAX_ERROR.search(str(error)):
                break
    if fallback:
        return fallback.binary
    raise errors[: len(default_variants)][-1]


def _compile_with_rewrites(
    source: str, compile_source: CompileFunction, budget: int = _MAX_REWRITES
) -> CompileResult:
    try:
        result = compile_source(source)
    except CompileError as error:
        if budget and (rewritten := cpp_rewrites.rewrite_for_errors(source, str(error))) != source:
            with suppress(CompileError):
                return _compile_with_rewrites(rewritten, compile_source, budget - 1)
        raise
    return _add_missing_returns(result, compile_source)


def _add_missing_returns(result: CompileResult, compile_source: CompileFunction) -> CompileResult:
    """Before GCC 8 a function that ended without `return` returned, with its last call's value."""
    locations = cpp_rewrites.find_missing_returns(result.source, result.warnings)
    result = _apply_edit(result, locations, cpp_rewrites.return_final_calls, compile_source)
    braces = _find_fallthrough_braces(result, compile_source)
    for edit in cpp_rewrites.RETURN_EDITS:
        if (edited := _apply_edit(result, braces, edit, compile_source)) is not result:
            result, braces = edited, _find_fallthrough_braces(edited, compile_source)
    return result


def _find_fallthrough_braces(
    result: CompileResult, compile_source: CompileFunction
) -> set[Location]:
    """Return the closing braces that a function can reach without `return`."""
    locations = cpp_rewrites.find_missing_returns(result.source, result.warnings)
    if not cpp_rewrites.are_closing_braces(result.source, locations):
        with suppress(CompileError):  # GCC reports the brace only without optimization
            unoptimized = compile_source(
                cpp_rewrites.disable_optimization(result.source), extra_flags=("-O0",)
            )
            locations = cpp_rewrites.find_missing_returns(result.source, unoptimized.warnings)
    return locations


def _apply_edit(
    result: CompileResult,
    locations: set[Location],
    edit: Callable[[str, set[Location]], str],
    compile_source: CompileFunction,
) -> CompileResult:
    """Apply `edit` at those of `locations` where the result compiles."""
    while (source := edit(result.source, locations)) != result.source:
        try:
            return compile_source(source)
        except CompileError as error:
            error_lines = cpp_rewrites.find_error_lines(str(error))
            remaining = {(line, column) for line, column in locations if line not in error_lines}
            locations = remaining if remaining != locations else set()
    return result

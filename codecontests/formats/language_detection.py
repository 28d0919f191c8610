"""Resolve a language name, or detect the language of source code."""

import re

from codecontests.errors import InputError
from judge import Language

_LANGUAGE_NAMES = {
    Language.PYTHON2: re.compile(r"(?:python|pypy|py)2[\d.]*(?:-64)?|1"),
    Language.PYTHON3: re.compile(r"(?:python|pypy|py)(?:3[\d.]*(?:-64)?)?|3"),
    Language.CPP: re.compile(r"(?:gnu|ms|clang)?(?:cpp|c\+\+|g\+\+|cxx|cc|c)\w{0,2}|2"),
    Language.JAVA: re.compile(r"java\d*|4"),
}
_NOT_C = re.compile(r"c(?:s|ss|sv|md|lj|r)")
_ANY_PYTHON = {"python", "py", "pypy"}

_CPP = re.compile(r"(?m)^[ \t]*#\s*include\s*[<\"]|^[ \t]*using namespace \w+;")
_JAVA = re.compile(r"(?m)^[ \t]*import\s+(?:static\s+)?javax?\.|\bvoid\s+main\s*\([^()]*String")
_BARE_CPP = re.compile(r"(?m)^[^#\n'\"]*\bmain\s*\([^()]*\)\s*\{")
_PYTHON2 = re.compile(r"(?m)(?:^|:)[ \t]*print[ \t]+[\w\"'\[-]|\braw_input\(|\bxrange\(")
_DEFINES_PYTHON2 = re.compile(r"\b(?:raw_input|xrange)\s*=|def (?:raw_input|xrange)\b|NameError")


def resolve_language(source: str, name: str | None = None) -> Language:
    """Return the language called `name`. Detect it from `source` if `name` is None or `python`."""
    if not name:
        return guess_language(source)
    if name.strip().lower() in _ANY_PYTHON:
        return _guess_python_version(source)
    if language := parse_language_name(name):
        return language
    raise InputError(f"unknown language {name[:40]!r}; use one of: {', '.join(Language)}")


def guess_language(source: str) -> Language:
    if _CPP.search(source):
        return Language.CPP
    if _JAVA.search(source):
        return Language.JAVA
    return Language.CPP if _BARE_CPP.search(source) else _guess_python_version(source)


def _guess_python_version(source: str) -> Language:
    code = re.sub(r"(?s)\"\"\".*?\"\"\"|'''.*?'''|\"[^\"\n]*\"|'[^'\n]*'|#[^\n]*", "''", source)
    is_python2 = _PYTHON2.search(code) and not _DEFINES_PYTHON2.search(code)
    return Language.PYTHON2 if is_python2 else Language.PYTHON3


def parse_language_name(name: str) -> Language | None:
    name = re.sub(r"\(.*|\s", "", name.lower())
    matches = (language for language, pattern in _LANGUAGE_NAMES.items() if pattern.fullmatch(name))
    return None if _NOT_C.fullmatch(name) else next(matches, None)

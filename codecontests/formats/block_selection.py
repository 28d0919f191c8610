"""Select the final program among the code blocks of an answer."""

import re
from collections.abc import Sequence
from functools import cached_property

from codecontests.formats.bare_code import CODE, is_prose
from codecontests.formats.code_blocks import CodeBlock, has_input_and_output
from codecontests.formats.language_detection import parse_language_name

_INTRODUCTION_LENGTH = 300
_CORRECTION = re.compile(
    r"(?i)\b(?:wrong|incorrect|mistake|bug|fix(?:ed)?|correct(?:ed|ion)|revised|instead|better"
    r"|final(?: (?:answer|code|program|solution|version))?(?=\W*+$))\b"
)
_USAGE = re.compile(
    r"(?i)\b(?:(?:example|sample) usage|usage example|to (?:test|verify|try|run) (?:it|this)"
    r"|(?:quick|sanity) (?:check|test)|test (?:harness|script)|stress.test"
    r"|for (?:testing|comparison))\b|^\W*+(?:usage|tests?|testing)\W*+$"
)
_TEST_CODE = re.compile(
    r"\A\s*+(?:assert\b|>>>)|(?m:^)sys\.stdin ?= ?(?:io\.)?StringIO\((?!sys\.|open|input)"
)
_DEFINITION = re.compile(r"\b(?:def|class) (\w++)")
_CALL = re.compile(r"(?<![\w.])(\w++)\(")
_NON_CALL = re.compile(r"\b(\w++)(?!\()")
_ASSIGNMENT = re.compile(r"(?m)^[ \t]*+(\w[\w, ]*+)=(?!=)")
_NAME = re.compile(r"\w+")


class _Candidate:
    """Caches the properties of a block, so that selection scans each block once."""

    def __init__(self, block: CodeBlock) -> None:
        self.block = block

    @cached_property
    def is_complete(self) -> bool:
        code = self.block.code
        is_pseudocode = not self.block.tag and is_prose(code.lstrip().partition("\n")[0])
        return has_input_and_output(code) and not is_pseudocode

    @cached_property
    def functions(self) -> set[str]:
        return set(_DEFINITION.findall(self.block.code))

    @cached_property
    def variables(self) -> set[str]:
        return set(_NAME.findall(" ".join(_ASSIGNMENT.findall(self.block.code))))

    @cached_property
    def lines(self) -> set[str]:
        return {line.strip() for line in self.block.code.split("\n")} - {""}


def select_block(blocks: Sequence[CodeBlock], language: str | None) -> CodeBlock | None:
    """Return the last block that is not a usage snippet or a fragment of an earlier program.

    Blocks tagged with a language other than `language` are selected only if there are no others.
    """
    blocks = [b for b in blocks if b.code.strip() and (b.tag or CODE.search(b.code))]
    selected = None
    for block in [block for block in blocks if _matches_language(block, language)] or blocks:
        candidate = _Candidate(block)
        if selected is None or _replaces_program(candidate, selected):
            selected = candidate
    return selected.block if selected else None


def _matches_language(block: CodeBlock, language: str | None) -> bool:
    actual, expected = parse_language_name(block.tag), parse_language_name(language or "")
    return not actual or not expected or actual.rstrip("23") == expected.rstrip("23")


def _replaces_program(later: _Candidate, earlier: _Candidate) -> bool:
    if later.is_complete and not earlier.is_complete:
        return not _is_usage_snippet(later, earlier) or not earlier.functions
    if _is_usage_snippet(later, earlier):
        return False
    if later.is_complete or not later.block.closed:
        return True
    if earlier.is_complete:
        return _is_self_contained_correction(later, earlier)
    if earlier.block.tag and not later.block.tag:
        return False
    return bool(later.functions) or not earlier.functions


def _is_usage_snippet(later: _Candidate, earlier: _Candidate) -> bool:
    code = later.block.code
    last_line = _get_introduction(later).rpartition("\n")[2]
    if _TEST_CODE.search(code):
        return True
    if not earlier.is_complete and later.is_complete:
        return False
    if _USAGE.search(last_line) and not _CORRECTION.search(last_line):
        return True
    called = (set(_CALL.findall(code)) & earlier.functions) - later.functions - {"input", "print"}
    # A name that also occurs without a call may be imported or assigned.
    is_python = not code.lstrip().startswith(("#include", "import java"))
    return is_python and bool(called - set(_NON_CALL.findall(code))) and not later.functions


def _is_self_contained_correction(later: _Candidate, earlier: _Candidate) -> bool:
    """Whether a block without both input and output is nevertheless the final program."""
    code = later.block.code
    undefined = (set(_NAME.findall(code)) & earlier.variables) - later.variables
    is_statement = re.match(r"\s*+(?:raise|pass|print|exit|sys\.exit|import)\b", code)
    return bool(
        is_statement
        and _CORRECTION.search(_get_introduction(later).rpartition("\n")[2])
        and not undefined
        and not later.lines <= earlier.lines
        and not all(line.startswith(("import ", "sys.set")) for line in later.lines)
    )


def _get_introduction(candidate: _Candidate) -> str:
    return candidate.block.introduction.rstrip()[-_INTRODUCTION_LENGTH:]

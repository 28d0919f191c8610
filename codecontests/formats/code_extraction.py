"""Extract the final program from a model's reply. docs/evaluate.md states the rule."""

import re
from dataclasses import dataclass
from enum import StrEnum

from codecontests.formats.block_selection import select_block
from codecontests.formats.code_blocks import CodeBlock, find_code_blocks
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.reply_markers import split_answer
from judge import Program

_DELIBERATION = re.compile(r"\b(?:Wait|[Bb]ut wait|Hmm+)\b|\A\s*+(?:Okay|Alright),")
_RETRACTION = re.compile(r"(?i)\b(?:is wrong|incorrect|actually|maybe|let me|too slow)\b")


class ExtractionFailure(StrEnum):
    EMPTY = "empty"
    """The reply contains no program in a supported language."""
    CUT_OFF = "cut_off"


@dataclass(frozen=True, slots=True)
class ParsedReply:
    program: Program | None
    failure: ExtractionFailure | None = None
    """`cut_off` with a program means that the reply is unfinished; the program may be complete."""


def parse_reply(text: str, language: str | None = None, *, truncated: bool = False) -> ParsedReply:
    """Extract the program from bare source code or from a chat reply.

    If `language` is None, the fence's tag or else the code determines the language. `truncated`
    means that the reply reached the token limit, so only a closed fence can hold the program.
    """
    answer = split_answer(text.removeprefix("\ufeff").replace("\r\n", "\n"))
    blocks: list[CodeBlock] = []
    for section in answer.sections:
        blocks += find_code_blocks(section)
    block = select_block(blocks, language)
    if block is None:
        is_cut_off = truncated or answer.ends_in_reasoning or not all(b.closed for b in blocks)
        return ParsedReply(
            None, ExtractionFailure.CUT_OFF if is_cut_off else ExtractionFailure.EMPTY
        )
    if truncated and (
        not (block.fenced and block.closed)
        or (not answer.has_reasoning and _is_draft(block, answer.sections[-1]))
    ):
        return ParsedReply(None, ExtractionFailure.CUT_OFF)
    program = Program(block.code, resolve_language(block.code, language or block.tag))
    is_cut_off = truncated or not block.closed
    return ParsedReply(program, ExtractionFailure.CUT_OFF if is_cut_off else None)


def extract_program(reply: str, language: str | None = None) -> Program | None:
    """Return the program in `reply`, or None if it contains none."""
    return parse_reply(reply, language).program


def _is_draft(block: CodeBlock, text: str) -> bool:
    """Whether truncated `text` is reasoning that the prompt opened, or retracts `block`."""
    following_text = text.partition(block.code)[2]
    return bool(_DELIBERATION.search(text) or _RETRACTION.search(following_text))

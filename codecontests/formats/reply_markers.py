"""Remove the reasoning and the control tokens from a model's reply."""

import re
from dataclasses import dataclass

_NAME = r"(?:\w{1,12}[:_])?(?:think|thinking|thought|thoughts|reasoning|analysis|scratchpad)"
_NAME += r"(?:[:_]\w{1,16})?"
_REASONING_MARKER = re.compile(
    rf"""
    (?P<start>
        (?i: <\|?(?!end_){_NAME}\|?> | ◁think▷ ) | \[(?:THINK|THINKING|THOUGHT)\]
        | <\|channel\|>(?:analysis|commentary) | <\|channel>(?:thought)?
        | <\|(?:begin_of_thought|inner_prefix)\|> | assistant(?:analysis|commentary)
        | \A\s*+(?:analysis(?!\w*+\ *+[=(\[]|[_.,:]|\ of\b) | Here\ are\ my\ reasoning\ steps:)
    ) | (?P<end>
        (?i: <\|?/{_NAME}\|?> | ◁/think▷ | \[/(?:think|thinking|thought)\] )
        | <\|channel\|>final(?:\ ?<\|constrain\|>\w{{0,20}})?(?:<\|message\|>)? | <channel\|>
        | <\|(?:end_of_thought|begin_of_solution|END_THINKING|inner_suffix)\|> | assistantfinal
        | \[BEGIN\ FINAL\ RESPONSE\] | Here(?:\ is|'s)\ my\ response:
    ) | (?P<message_end> <\|end\|> )
    """,
    re.VERBOSE,
)
_CONTROL_TOKEN = re.compile(
    r"""
    <\|(?:im_start|start)\|>(?:assistant\n?)? | <\|start_header_id\|>assistant<\|end_header_id\|>
    | (?P<end>
        <[|｜](?i:end|eo[stm]|im_end|return|user|observation)[\w▁]{0,30}[|｜]>
        | </s> | <(?:eos|end_of_turn|seed:eos|turn\|)> | \[END\ FINAL\ RESPONSE\]
    ) | <[|｜][\w▁]{1,30}[|｜]> | \A\s*+<(?:s|bos)>
    """,
    re.VERBOSE,
)
_CONTEXT_LENGTH = 200
"""The characters inspected on each side of a marker. The bound keeps the scan linear."""
_OPEN_STRING = re.compile(r"""(?:[(\[{=,+<]|\bin|\breturn) *+[rbf]?(["'])(?:(?!\1).)*+$""")
_LINE_COMMENT = re.compile(r"(?:^ *+|[;:)] ++|  )(?:#|//) ")
_SENTENCE_START = re.compile(r"(?:^|[.!?:>`]|assistant)\s*+$")


@dataclass(frozen=True, slots=True)
class Answer:
    sections: list[str]
    """The non-blank texts outside the reasoning, in order."""
    has_reasoning: bool
    ends_in_reasoning: bool


def split_answer(text: str) -> Answer:
    """Text before a first marker that is an end marker is reasoning that the prompt opened."""
    sections, position, in_reasoning, has_reasoning = [], 0, False, False
    for marker in _REASONING_MARKER.finditer(text):
        before, after = _get_line_context(marker)
        if _is_quoted(before, after) or (not in_reasoning and _is_in_comment(before)):
            continue
        if marker["start"]:
            is_ambiguous = not marker[0].startswith(("<|", "assistant"))
            if in_reasoning or (is_ambiguous and not _SENTENCE_START.search(before)):
                continue
        elif marker["message_end"] and not in_reasoning:
            continue
        if not in_reasoning and (has_reasoning or marker["start"]):
            sections.append(text[position : marker.start()])
        position, in_reasoning, has_reasoning = marker.end(), bool(marker["start"]), True
    if not in_reasoning:
        sections.append(text[position:])
    sections = [section for section in map(_remove_control_tokens, sections) if section.strip()]
    return Answer(sections, has_reasoning, in_reasoning)


def strip_reasoning(text: str) -> str:
    """Return the last text outside the reasoning, or an empty string if there is none."""
    return "".join(split_answer(text).sections[-1:])


def _remove_control_tokens(text: str) -> str:
    """Also removes the text after the first end token."""
    parts, position = [], 0
    for token in _CONTROL_TOKEN.finditer(text):
        before, after = _get_line_context(token)
        if _is_quoted(before, after) or (_is_in_comment(before) and after):
            continue
        if token[0] == "</s>" and "<s>" in before.removeprefix("<s>"):
            continue
        parts.append(text[position : token.start()])
        position = token.end()
        if token["end"]:
            return "".join(parts)
    return "".join(parts) + text[position:]


def _get_line_context(match: re.Match[str]) -> tuple[str, str]:
    before = match.string[max(0, match.start() - _CONTEXT_LENGTH) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT_LENGTH]
    return before.rpartition("\n")[2], after.partition("\n")[0]


def _is_quoted(before: str, after: str) -> bool:
    """Whether a marker between `before` and `after` is in a string literal or in inline code."""
    if before.endswith(('"', "'", "`")) and before[-1] == after[:1] and not after.startswith("```"):
        return True
    string = _OPEN_STRING.search(before) if '"' in after or "'" in after else None
    if not string:
        return False
    quote = string[1]
    return bool(before.count(quote) % 2 and re.match(rf"[^{quote}]*+{quote}(?!\w)", after))


def _is_in_comment(before: str) -> bool:
    return before.endswith(" ") and bool(_LINE_COMMENT.search(before))

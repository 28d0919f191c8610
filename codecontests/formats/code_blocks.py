"""Find the code blocks of an answer: in Markdown fences, in answer tags, or bare."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from codecontests.formats.bare_code import CODE, split_bare_code
from codecontests.formats.language_detection import parse_language_name

_UNTAGGED = {"", "code", "text", "plain", "plaintext", "txt"}
_FENCE = re.compile(
    r"(?P<before>.*?)(?P<fence>`{3,}+|~{3,}+)[ \t]*+(?P<tag>[\w+#.-]*+)(?P<after>[^`~]*+)"
)
_INLINE = re.compile(r"```(?:(?P<tag>python3?|py|cpp|c\+\+|java)\s)?(?P<code>[^`\n]++)```")
_MAX_FENCE_LINE_LENGTH = 400
_QUOTE_PREFIX = re.compile(r" *+(?:> ?)++")
_COMMENT_LINE = re.compile(r"\s*+(?:#|//) ")
_FIRST_STATEMENT = re.compile(r" +(?:#include|(?:import|from|def|class) |[\w, ]++= |[\w.]++\()")
_OPEN_STRING = re.compile(r"[(=,<] *\w?(?:\"[^\"]*|'[^']*)$")
_OPEN_COMMENT = re.compile(r"(?:^|[\s;{}])/\*")
_TAG_NAME = r"(?:final_)?(?:code|answer|solution|response|program|output|python|cpp|java)"
_ANSWER_TAG = re.compile(
    rf"(?mi)(?:^|(?<=[.:>\]]))[ \t]*+(?P<start><(?:pre|{_TAG_NAME})(?: [^<>\n]{{0,60}})?>"
    rf"|(?-i:\[(?:PYTHON|CODE|ANSWER|SOLUTION|CPP|JAVA)\]))"
    rf"|(?:</(?:pre|{_TAG_NAME})>|\[/{_TAG_NAME}\])(?![\"'])"
)
_STARTS_AS_CODE = re.compile(
    r"\s*+(?:#\s*include|#!|import [\w.]+|from [\w.]+ import|(?:def|class) \w.*[:{]|\"\"\"|'''|/\*)"
)
_READS_INPUT = re.compile(
    r"(?<![\w.])(?:raw_)?input ?\(|[=(,] ?(?:raw_)?input\b(?! ?=)|\bstdin\b(?! ?=|['\"])|fileinput"
    r"|(?:open|read|fstat|FileIO)\((?:0|['\"](?:/dev/stdin|input))"
    r"|\bmain\s*+\([^()]*+\)\s*+(?:\{|throws|//|->)"
)
_WRITES_OUTPUT = re.compile(
    r"\bf?print|stdout|\bcout\b|System\.out|\bput(?:s|char)\b|\bf?write(?:lines)?\("
)


@dataclass(frozen=True, slots=True)
class CodeBlock:
    code: str
    tag: str = ""
    """The fence's language name. Empty if it names no language."""
    introduction: str = ""
    """The text between the previous block and this one."""
    closed: bool = True
    """False if the text ends before the closing fence."""
    fenced: bool = False


def has_input_and_output(code: str) -> bool:
    return bool(_READS_INPUT.search(code) and _WRITES_OUTPUT.search(code))


def find_code_blocks(text: str) -> list[CodeBlock]:
    """Return the blocks in order, except those tagged with an unsupported language."""
    if "```" not in text and "~~~" not in text:
        return _find_unfenced_blocks(text)
    prefix = re.split("```|~~~", text, maxsplit=1)[0]
    if _ends_in_string_or_comment(prefix, text[len(prefix) :]):
        return [CodeBlock(text)]
    fenced, remaining_text = _find_fenced_blocks(text)
    if not fenced:
        inline = [
            CodeBlock(match["code"], match["tag"] or "")
            for line in text.split("\n")
            if not _COMMENT_LINE.match(line)
            for match in _INLINE.finditer(line)
        ]
        return inline or _find_unfenced_blocks(text)
    opened_in_prompt = not fenced[0].tag and (_STARTS_AS_CODE.match(text) or not fenced[-1].closed)
    if opened_in_prompt and has_input_and_output(prefix):
        return _find_unfenced_blocks(prefix)
    blocks: list[CodeBlock] = []
    for block in fenced:
        blocks += _find_tagged_blocks(block.introduction)
        if not block.tag or parse_language_name(block.tag):
            blocks.append(block)
    blocks += _find_tagged_blocks(remaining_text)
    if any(block.tag or CODE.search(block.code) for block in blocks):
        return blocks
    # The fences contain only sample data, so the program may be outside them.
    outside = "\n".join([*(block.introduction for block in fenced), remaining_text])
    return blocks + [b for b in _find_unfenced_blocks(outside) if has_input_and_output(b.code)]


def _find_unfenced_blocks(text: str) -> list[CodeBlock]:
    tagged = [] if _STARTS_AS_CODE.match(text) else list(_find_tagged_blocks(text))
    return tagged or [CodeBlock(code, "", prose) for prose, code in split_bare_code(text)]


def _find_tagged_blocks(text: str) -> Iterator[CodeBlock]:
    """Yield the code between each start tag and the next tag, so that tags may nest."""
    tags = list(_ANSWER_TAG.finditer(text))
    previous_end = 0
    for index, tag in enumerate(tags):
        introduction, previous_end = text[previous_end : tag.start()], tag.end()
        if not tag["start"]:
            continue
        end = tags[index + 1].start() if index + 1 < len(tags) else len(text)
        for prose, code in split_bare_code(_dedent_code(text[tag.end() : end])):
            if CODE.search(code):
                yield CodeBlock(code.lstrip("\n"), "", prose or introduction)


def _ends_in_string_or_comment(code: str, remaining_text: str) -> bool:
    """Unmatched quotes and asterisks in prose, such as `**YES**/**NO**`, do not count."""
    line = code.rpartition("\n")[2][-_MAX_FENCE_LINE_LENGTH:]
    in_long_string = any(code.count(q) % 2 and remaining_text.count(q) % 2 for q in ('"""', "'''"))
    in_comment = _OPEN_COMMENT.search(code.rpartition("*/")[2]) and "*/" in remaining_text
    in_line_comment = _STARTS_AS_CODE.match(code) and ("#" in line or "//" in line)
    return bool(in_long_string or _OPEN_STRING.search(line) or in_line_comment or in_comment)


def _find_fenced_blocks(text: str) -> tuple[list[CodeBlock], str]:
    """Return the innermost fenced blocks, and the text after the last one."""
    blocks: list[CodeBlock] = []
    fence = outer_fence = tag = quote_prefix = ""
    prose, lines = list[str](), list[str]()
    has_paired_quotes, in_string = text.count('"""') % 2 == 0, False

    def add_block(closed: bool = True) -> None:
        code = _dedent_code("\n".join(lines))
        blocks.append(CodeBlock(code, tag, "\n".join(prose), closed, fenced=True))
        prose.clear()

    for line in text.split("\n"):
        opening = None if in_string else _match_opening_fence(line)
        if fence and opening and _is_nested_fence(opening, fence, tag):
            add_block()
            outer_fence, fence = fence if fence != opening["fence"] else "", ""
        if fence:
            line = line.removeprefix(quote_prefix) if line != quote_prefix.rstrip() else ""
            in_string ^= has_paired_quotes and line.count('"""') % 2 == 1
            if in_string or (last_line := _strip_closing_fence(fence, line)) is None:
                lines.append(line)
                continue
            lines.append(last_line if last_line.strip() else "")
            add_block()
            fence = ""
        elif not opening:
            prose.append(line)
        elif line.strip() == outer_fence:
            outer_fence = ""
        elif opening["tag"].lower() in ("markdown", "md"):
            outer_fence = opening["fence"]
        else:
            fence, tag = opening["fence"], opening["tag"].lower()
            tag = "" if tag in _UNTAGGED else tag
            quote = _QUOTE_PREFIX.match(opening["before"])
            quote_prefix = quote[0] if quote else ""
            prose.append(opening["before"])
            lines = [opening["after"].lstrip()] if _FIRST_STATEMENT.match(opening["after"]) else []
    if fence:
        add_block(closed=False)
    return blocks, "\n".join(prose)


def _match_opening_fence(line: str) -> re.Match[str] | None:
    if "```" not in line and not line.lstrip("> ").startswith("~~~"):
        return None
    match = _FENCE.fullmatch(line[-_MAX_FENCE_LINE_LENGTH:])
    if not match or re.search("[`\"']$|```", match["before"]):
        return None
    return None if _COMMENT_LINE.match(line) and not parse_language_name(match["tag"]) else match


def _is_nested_fence(opening: re.Match[str], fence: str, tag: str) -> bool:
    """Whether `opening` starts a new block inside the one that `fence` and `tag` opened."""
    if opening["before"].strip("> \t") or not parse_language_name(opening["tag"]):
        return False
    return opening["fence"] == fence or not parse_language_name(tag)


def _strip_closing_fence(fence: str, line: str) -> str | None:
    """Return the text before `fence` if `line` closes it, else None. No tag may follow it."""
    if line.lstrip().startswith((f"{fence} ", f"{fence}<", f"{fence}.", f"{fence}[")):
        return ""
    line = line.rstrip()
    if not line.endswith(fence) or (_COMMENT_LINE.match(line) and line.rstrip(fence[0])[-1] == " "):
        return None
    return line.rstrip(fence[0])


def _dedent_code(code: str) -> str:
    return textwrap.dedent(code) if code.lstrip("\n").startswith((" ", "\t")) else code

"""Convert HTML statements to text blocks, and format descriptions in the published layout."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from codecontests.problem import Test
from codecontests.sources.tex import render_tex

_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
_BLOCK_TAGS = re.compile(
    "p|div|section|article|center|blockquote|[uod]l|d[td]|table|hr|figure|details"
)
_HIDDEN = frozenset(("script", "style", "head", "title", "button", "noscript"))
_LINE_BREAK = "\0"
"""A placeholder for a line break until the markup's whitespace has been collapsed."""


class TextBlock(NamedTuple):
    kind: Literal["heading", "text", "pre"]
    text: str


def parse_html(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "lxml")


def extract_blocks(tag: Tag) -> list[TextBlock]:
    """Split markup into headings, paragraphs and preformatted text, in document order."""
    blocks: list[TextBlock] = []
    pending: list[str] = []
    _collect_blocks(tag, blocks, pending)
    _flush_block("text", blocks, pending)
    return blocks


def get_preformatted_text(tag: Tag) -> str:
    """The text of a `pre`, whose lines may end in newlines, `br` or `div`."""
    return re.sub(f"{_LINE_BREAK}\n?", "\n", _render_inline(tag)).replace("\xa0", " ")


def create_example(input_text: str, output_text: str) -> Test:
    """Create a test from a displayed example, without leading and trailing blank lines."""
    return Test(_normalize_lines(input_text), _normalize_lines(output_text))


def format_description(
    body: Iterable[str], examples: Sequence[Test], notes: Iterable[str] = ()
) -> str:
    """Format a statement as the published data set does."""
    parts = list(body)
    if examples:
        parts.append("Example" if len(examples) == 1 else "Examples")
    for example in examples:
        parts += ["Input", example.input, "Output", example.output]
    if notes := [note for note in notes if note.strip()]:
        parts += ["Note", *notes]
    return "\n\n".join(part.strip("\n") for part in parts if part.strip())


def _normalize_lines(text: str) -> str:
    text = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
    return text and text + "\n"


def _collect_blocks(tag: Tag, blocks: list[TextBlock], pending: list[str]) -> None:
    for child in tag.children:
        if not isinstance(child, Tag):
            pending.append(_get_node_text(child))
        elif child.name == "pre":
            _flush_block("text", blocks, pending)
            blocks.append(TextBlock("pre", get_preformatted_text(child)))
        elif child.name in _HEADINGS or "section-title" in child.get_attribute_list("class"):
            _flush_block("text", blocks, pending)
            _collect_blocks(child, blocks, pending)
            _flush_block("heading", blocks, pending)
        elif _BLOCK_TAGS.fullmatch(child.name):
            _flush_block("text", blocks, pending)
            _collect_blocks(child, blocks, pending)
            _flush_block("text", blocks, pending)
        elif child.name in ("li", "tr", "td", "th"):
            pending.append({"li": f"{_LINE_BREAK}* ", "tr": _LINE_BREAK}.get(child.name, " "))
            _collect_blocks(child, blocks, pending)
        elif (text := _render_special_tag(child)) is not None:
            pending.append(text)
        else:
            _collect_blocks(child, blocks, pending)


def _flush_block(
    kind: Literal["heading", "text"], blocks: list[TextBlock], pending: list[str]
) -> None:
    lines = (" ".join(line.split()) for line in "".join(pending).split(_LINE_BREAK))
    text = "\n".join(filter(None, lines))
    if text != "*":  # a list item that opens with a paragraph keeps its mark
        pending.clear()
        if text:
            blocks.append(TextBlock(kind, text))


def _get_node_text(node: object) -> str:
    return str(node) if type(node) is NavigableString else ""  # comments are subclasses


def _render_inline(tag: Tag) -> str:
    parts = []
    for child in tag.children:
        if not isinstance(child, Tag):
            parts.append(_get_node_text(child))
        elif (text := _render_special_tag(child)) is not None:
            parts.append(text)
        else:
            parts.append(_render_inline(child) + (_LINE_BREAK if child.name == "div" else ""))
    return "".join(parts)


def _render_special_tag(tag: Tag) -> str | None:
    """Render an inline element that needs conversion. Return None for any other element."""
    match tag.name:
        case "br":
            return _LINE_BREAK
        case "img":
            return "<image>"
        case "var":
            return render_tex(_render_inline(tag))
        case "sup" | "sub":
            text = _render_inline(tag).strip()
            operator = "^" if tag.name == "sup" else "_"
            return text and operator + (text if len(text) == 1 else f"{{{text}}}")
        case "script" if str(tag.get("type")).startswith("math/tex"):
            return render_tex(tag.string or "")
    # A browser saves each formula twice: as TeX in a script, and as MathJax output.
    is_mathjax_output = any(
        name.startswith(("MathJax", "MJX")) for name in tag.get_attribute_list("class")
    )
    return "" if is_mathjax_output or tag.name in _HIDDEN else None

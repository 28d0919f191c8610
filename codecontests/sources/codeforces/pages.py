"""Statement pages, of one problem or a whole contest, as served or as a browser saved them."""

import re
from dataclasses import replace

from bs4 import BeautifulSoup, Tag

from codecontests.errors import InputError
from codecontests.problem import Problem, Test
from codecontests.scoring.statement_rules import declares_interactive
from codecontests.sources.codeforces.problems import MEGABYTE, create_codeforces_problem
from codecontests.sources.example_extraction import split_examples
from codecontests.sources.html_statement import (
    create_example,
    extract_blocks,
    format_description,
    get_preformatted_text,
    parse_html,
)
from codecontests.sources.tex import render_codeforces_math

_TITLE = re.compile(r"(?:(\w{1,4})\. +)?(.*)", re.DOTALL)
_NUMBER = r"(\d+(?:[.,]\d+)?)"
_STANDARD_STREAM = re.compile(r"(?i)\bstandard\b|\bstd(in|out)\b|стандартный")
_INTERACTION = ("Interaction", "Interaction Protocol", "Протокол взаимодействия")
_FREE_FORM_HEADER = re.compile(r"(?i)(time limit per test|memory limit|input|output)[ a-z]*: ?(.*)")


def is_challenge(html: str) -> bool:
    """Whether `html` is the site's bot challenge page."""
    title = r"<title>\s*(Just a moment|Attention Required|Verification\s*<)"
    return bool(re.search(rf"{title}|Your browser is being checked", html[:20_000]))


def parse_page(html: str, contest: int) -> list[Problem | InputError]:
    """Return each problem on a page of `contest`, or the error in parsing it."""
    if is_challenge(html):
        return [InputError("a challenge page, saved in place of the statement")]
    if re.search(r"(?i)<html", html) and not re.search(r"(?i)</(html|body)", html):
        return [InputError("the page is cut short")]
    page = parse_html(html)
    results: list[Problem | InputError] = []
    for statement in page.select(".problem-statement") or page.select(".problemindexholder"):
        try:
            parse = _parse_sectioned if statement.select_one(".header .title") else _parse_free_form
            results.append(parse(statement, contest))
        except InputError as error:
            results.append(error)
    if len(results) == 1 and isinstance(results[0], Problem):
        return [_attach_tags(results[0], page)]
    return results or [InputError("the page holds no statement")]


def _parse_sectioned(statement: Tag, contest: int) -> Problem:
    header = {
        name: _get_header_property(statement, name)
        for name in ("title", "time-limit", "memory-limit", "input-file", "output-file")
    }
    examples = _extract_examples(statement, header["title"])
    for part in statement.select(".header, .sample-tests, .sample-test, .note > .section-title"):
        part.extract()
    notes = [
        text for note in statement.select(".note") for text in _extract_paragraphs(note.extract())
    ]
    return _create_problem(contest, header, _extract_paragraphs(statement), examples, notes)


def _parse_free_form(statement: Tag, contest: int) -> Problem:
    """The acmsguru archive has a title, then limits as lines of text, then unmarked sections."""
    blocks = []
    header: dict[str, str] = {}
    for block in extract_blocks(statement):
        lines = block.text.split("\n")
        for line in lines.copy() if block.kind != "pre" and len(header) < 5 else ():
            if not header:
                header["title"] = line
            elif match := _FREE_FORM_HEADER.fullmatch(line):
                name = match[1].split()[0].lower()
                header[f"{name}-file" if "put" in name else f"{name}-limit"] = match[2]
            else:
                continue
            lines.remove(line)
        if lines:
            blocks.append(block._replace(text="\n".join(lines)))
    if "time-limit" not in header:
        raise InputError("a statement has no header")
    return _create_problem(contest, header, *split_examples(blocks))


def _create_problem(
    contest: int, header: dict[str, str], body: list[str], examples: list[Test], notes: list[str]
) -> Problem:
    if not body:
        raise InputError(f"an empty statement: {header['title']}")
    index, title = next(_TITLE.finditer(header["title"])).groups("")
    description = format_description(body, examples, notes)
    memory = header.get("memory-limit", "")
    unit = 1000 if re.search(r"(?i)\d\s*(k|к)", memory) else MEGABYTE
    unit *= 1000 if re.search(r"(?i)\d\s*(g|г)", memory) else 1
    return replace(
        create_codeforces_problem(contest, index, title),
        description=description,
        public_tests=tuple(examples),
        time_limit_seconds=_parse_number(header.get("time-limit", "")) or None,
        memory_limit_bytes=round(_parse_number(memory) * unit) or None,
        input_file=_parse_file_name(header.get("input-file", "")),
        output_file=_parse_file_name(header.get("output-file", "")),
        interactive=declares_interactive(description) or any(text in _INTERACTION for text in body),
    )


def _get_header_property(statement: Tag, name: str) -> str:
    element = statement.select_one(f".header .{name}")
    if element is None:
        return ""
    for label in element.select(".property-title"):
        label.extract()
    return " ".join(_extract_paragraphs(element))


def _extract_paragraphs(element: Tag) -> list[str]:
    return [render_codeforces_math(block.text) for block in extract_blocks(element)]


def _extract_examples(statement: Tag, title: str) -> list[Test]:
    inputs, outputs = (
        [get_preformatted_text(pre) for pre in statement.select(f".sample-test .{css_class} pre")]
        for css_class in ("input", "output")
    )
    if len(inputs) != len(outputs):
        raise InputError(f"an example lacks its input or output: {title}")
    return list(map(create_example, inputs, outputs))


def _parse_number(text: str) -> float:
    match = re.search(_NUMBER, text)
    return float(match[1].replace(",", ".")) if match else 0.0


def _parse_file_name(text: str) -> str:
    """Return "" for a standard stream, which some problems allow in addition to a file."""
    return "" if _STANDARD_STREAM.search(text) else text


def _attach_tags(problem: Problem, page: BeautifulSoup) -> Problem:
    tags = [box.get_text(strip=True) for box in page.select(".tag-box")]
    ratings = [tag for tag in tags if re.fullmatch(r"\*\d{1,4}", tag)]
    return replace(
        problem,
        cf_tags=tuple(tag.removesuffix(" problem") for tag in tags if tag not in ratings),
        cf_rating=int(ratings[0][1:]) if ratings else 0,
    )

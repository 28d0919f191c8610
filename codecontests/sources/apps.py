"""APPS (Hendrycks et al., 2021), in the hub's layout: one row per problem."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from codecontests.formats.drops import Dropped
from codecontests.problem import Problem, Solution, Test
from codecontests.scoring.statement_rules import declares_interactive
from codecontests.sources.codeforces.problems import (
    TRUNCATED,
    create_codeforces_problem,
    is_truncated,
)
from codecontests.sources.contract import Reference, Source
from codecontests.sources.example_extraction import extract_examples, select_hidden_tests
from codecontests.sources.tables import Row, find_table_files, get_text, list_table_references
from judge import Language, Verdict

_RULED_HEADING = re.compile(r"(?m)^-{5} ?(.+?):? ?-{5}:?[ \t]*$")
_CODEFORCES = re.compile(r"codeforces\.com/(?:problemset/problem|contest)/(\d+)/(?:problem/)?(\w+)")
_SITES = {"codechef.com": "CODECHEF", "atcoder.jp": "ATCODER", "hackerearth.com": "HACKEREARTH"}


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    return list_table_references(find_table_files(location, "*.jsonl"), _convert_row)


def _convert_row(row: Row) -> Iterator[Problem | Dropped]:
    problem = _identify_problem(row)
    cases = _parse_json_column(row, "input_output") or {"inputs": [], "outputs": []}
    if cases.get("fn_name") or get_text(row, "starter_code").strip():
        yield Dropped("problem", problem.name, "it asks for a function, not a program")
        return
    description = _RULED_HEADING.sub(r"\1", get_text(row, "question")).strip()
    if not description:
        raise KeyError("question")
    tests = []
    for test_number, pair in enumerate(zip(cases["inputs"], cases["outputs"], strict=True), 1):
        test = Test(*map(_join_lines, pair))
        if is_truncated(test.input) or is_truncated(test.output):
            yield Dropped("test", f"{problem.name}/{test_number}", TRUNCATED, problem.name)
        else:
            tests.append(test)
    examples = extract_examples(description)
    sources = (
        get_text({"solution": source}, "solution")
        for source in _parse_json_column(row, "solutions") or ()
    )
    yield replace(
        problem,
        description=description,
        public_tests=examples,
        private_tests=select_hidden_tests(tests, examples),
        solutions=tuple(
            Solution(source, Language.PYTHON3, Verdict.ACCEPTED.value) for source in sources
        ),
        interactive=declares_interactive(description),
    )


def _identify_problem(row: Row) -> Problem:
    """Name a problem by its URL, since each split numbers its rows from 0."""
    url = get_text(row, "url")
    if match := _CODEFORCES.search(url):
        return create_codeforces_problem(int(match[1]), match[2], "")
    url_parts = urlsplit(url)
    site = ".".join((url_parts.hostname or "").split(".")[-2:])
    slug = url_parts.path.removesuffix("/problem").rstrip("/").rpartition("/")[2]
    name = (
        f"{site.partition('.')[0]} {slug}"
        if slug
        else f"apps {row.get('id', row.get('problem_id'))}"
    )
    return Problem(name, source=_SITES.get(site, "UNKNOWN_SOURCE"))


def _parse_json_column(row: Row, column: str) -> Any:
    """Parse a column of JSON text. Numbers remain strings: some have thousands of digits."""
    value = row.get(column)
    return (
        json.loads(value, parse_int=str, parse_float=str)
        if value and isinstance(value, str)
        else value
    )


def _join_lines(value: Any) -> str:
    """Convert a test's input or output, which is a string or a list of lines, to a string."""
    text = (
        value
        if isinstance(value, str)
        else "".join(f"{line}\n" for line in map(_join_tokens, value))
    )
    return text.replace("\r\n", "\n")


def _join_tokens(value: Any) -> str:
    return " ".join(value) if isinstance(value, list) else str(value)


SOURCE = Source(
    title="APPS",
    licence="MIT (Hendrycks et al.); problems and programs by their sites and users",
    released=datetime(2021, 5, 20, tzinfo=UTC),
    references=_list_references,
)

"""IBM's Project CodeNet: AIZU and AtCoder problems, with the judges' verdicts."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.table_reader import open_csv
from codecontests.problem import Problem, Solution
from codecontests.scoring.statement_rules import declares_interactive
from codecontests.sources.contract import Reference, Source, fingerprint
from codecontests.sources.example_extraction import split_examples
from codecontests.sources.file_index import FileGroup, decode_text, list_file_groups
from codecontests.sources.html_statement import (
    TextBlock,
    extract_blocks,
    format_description,
    parse_html,
)
from codecontests.sources.solutions import add_solutions, parse_language, parse_timestamp
from codecontests.sources.tex import render_math
from judge import Verdict

type Row = dict[str, str]

_SUBMISSION = re.compile(r"/data/(p\d+)/(?:C\+\+|Python|Java)/([^/]+)\.\w+$")
_PROBLEM_FILE = re.compile(r"/(?:metadata|problem_descriptions)/(p\d+)\.(csv|html)$")
_USES_TEX = re.compile(r"(?i)mathjax|\$[a-z]\$|\$[^$\n]*\\[a-z]{2}|\\\(")
"""In a page without a match, `$` is literal text."""
_PROBLEM_LIST = "problem_list.csv"
_STATEMENT, _METADATA = ".html", ".csv"
_COLUMNS = ("submission_id", "date", "language", "original_language", "status")
_LIST_COLUMNS = ("id", "time_limit", "memory_limit")
_VERDICTS = {
    "accepted": Verdict.ACCEPTED,
    "wrong answer": Verdict.WRONG_ANSWER,
    "runtime error": Verdict.RUNTIME_ERROR,
    "time limit exceeded": Verdict.TIME_LIMIT,
    "memory limit exceeded": Verdict.MEMORY_LIMIT,
    "output limit exceeded": Verdict.OUTPUT_LIMIT,
    "query limit exceeded": Verdict.WRONG_ANSWER,
    "compile error": Verdict.COMPILE_ERROR,
}
_SKIPPED_STATUSES = {
    "wa: presentation error": "rejected only for white space, which this judge ignores"
}


def parse_statement(html: str) -> Problem:
    """Read a statement's title, text and examples."""
    page = parse_html(html)
    if english := page.find(class_="lang-en"):
        for translation in page.find_all(class_="lang-ja"):
            translation.decompose()
    blocks = extract_blocks(page)
    title = ""
    if not english and blocks and blocks[0].kind == "heading" and page.h1:
        title = blocks.pop(0).text
    body, examples, notes = split_examples([block for block in blocks if not _is_score(block)])
    if _USES_TEX.search(html):
        body, notes = list(map(render_math, body)), list(map(render_math, notes))
    description = format_description(body, examples, notes)
    return Problem(
        title, description, tuple(examples), interactive=declares_interactive(description)
    )


def _is_score(block: TextBlock) -> bool:
    return bool(re.fullmatch(r"Score ?: ?\d+ points", block.text))


def _classify_path(path: str) -> tuple[str, str] | None:
    if match := _SUBMISSION.search(path):
        return match[1], match[2]
    if match := _PROBLEM_FILE.search(path):
        return match[1], f".{match[2]}"
    return (_PROBLEM_LIST, path.partition("/")[2]) if path.endswith(f"/{_PROBLEM_LIST}") else None


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    groups, dropped = list_file_groups(location, scratch, _classify_path)
    yield from dropped
    metadata_by_id: dict[str, Row] = {}
    for group in groups:
        if group.key == _PROBLEM_LIST:
            for name, data in group.read_files().items():
                try:
                    metadata_by_id |= {row["id"]: row for row in _parse_table(data, _LIST_COLUMNS)}
                except InputError as error:
                    yield Dropped("file", name, str(error))
    for group in groups:
        if group.key != _PROBLEM_LIST:
            row = metadata_by_id.get(group.key, {})
            digest = fingerprint([group.fingerprint.encode(), repr(row).encode()])
            yield Reference(group.key, digest, partial(_read_problem, group, row))


def _parse_table(data: bytes, columns: tuple[str, ...]) -> list[Row]:
    """Parse a CSV table. Rows are truncated or padded to the header; empty rows are skipped."""
    if not data.strip():
        return []
    try:
        _, header, lines = open_csv(io.StringIO(decode_text(data)), columns[:1], strict=False)
        table = [[cell.strip() for cell in line] for line in lines if any(line)]
    except csv.Error as error:
        raise InputError(f"not CSV: {error}") from error
    if missing := [column for column in columns if column not in header]:
        raise InputError(f"the header has no column '{missing[0]}'")
    padding = [""] * len(header)
    return [dict(zip(header, line + padding, strict=False)) for line in table]


def _read_problem(group: FileGroup, metadata: Row) -> Iterator[Problem | Dropped]:
    files = group.read_files()
    if _STATEMENT not in files:
        raise InputError(f"no statement: problem_descriptions/{group.key}.html is missing")
    html = decode_text(files.pop(_STATEMENT))
    problem = parse_statement(html)
    if not problem.description or "\0" in html:
        raise InputError(f"no statement: {group.key}.html is empty or is not UTF-8 text")
    name = f"{group.key} {metadata.get('name') or problem.name}".strip()
    try:
        rows = _parse_table(files.pop(_METADATA, b""), _COLUMNS)
    except InputError as error:
        rows = []
        yield Dropped("file", f"metadata/{group.key}.csv", str(error), name)
    solutions = []
    dates = [_parse_date(row["date"]) for row in rows if row["status"]]  # skip truncated rows
    for row in sorted(rows, key=lambda row: row["submission_id"]):
        result = _parse_solution(row, files.pop(row["submission_id"], None))
        if isinstance(result, Solution):
            solutions.append(result)
        else:
            yield Dropped("solution", f"{group.key}/{row['submission_id']}", result, name)
    for submission in files:
        yield Dropped("solution", f"{group.key}/{submission}", "no metadata row", name)
    milliseconds, kibibytes = (
        _parse_limit(metadata, "time_limit"),
        _parse_limit(metadata, "memory_limit"),
    )
    problem = replace(
        problem,
        name=name,
        source={"aizu": "AIZU", "atcoder": "ATCODER"}.get(
            metadata.get("dataset", "").lower(), problem.source
        ),
        time_limit_seconds=milliseconds and milliseconds / 1000,
        memory_limit_bytes=kibibytes and kibibytes * 1024,
        date=min(filter(None, dates), default=None),
    )
    yield add_solutions(problem, solutions)


def _parse_solution(row: Row, data: bytes | None) -> Solution | str:
    """Return the solution of a metadata row and its file, or the reason for dropping it."""
    family = row["language"].lower()
    if family not in ("c++", "python", "java"):
        return f"written in {row['language']}" if family else "an incomplete metadata row"
    language = parse_language(row["original_language" if family == "python" else "language"])
    if language is None:
        return f"written in {row['original_language'] or 'an unknown version of Python'}"
    status = row["status"].lower()
    if status not in _VERDICTS:
        return _SKIPPED_STATUSES.get(status, f"no verdict on the program: {row['status']}")
    if not data or b"\0" in data:
        return "its source file is missing, empty or not text"
    if not re.fullmatch(r"-?\d{0,10}", row["date"]):
        return f"its date is not in Unix seconds: {row['date']}"
    return Solution(decode_text(data), language, _VERDICTS[status].value, _parse_date(row["date"]))


def _parse_date(cell: str) -> datetime | None:
    return parse_timestamp(int(cell)) if cell.isdecimal() and len(cell) <= 10 else None


def _parse_limit(row: Row, column: str) -> int | None:
    match = re.fullmatch(r"(\d{0,12})(\.0*)?", row.get(column, ""))
    if not match:
        raise InputError(f"a limit is not a whole number: '{row[column]}' in {_PROBLEM_LIST}")
    return int(match[1] or 0) or None


SOURCE = Source(
    title="Project CodeNet",
    licence="CDLA-Permissive-2.0 (IBM); problems and programs by AIZU, AtCoder and their users",
    released=datetime(2021, 5, 5, tzinfo=UTC),
    references=_list_references,
)

"""open-r1/codeforces, joined with its submissions and generated tests if they are present."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from codecontests.formats.drops import Dropped
from codecontests.formats.table_reader import list_chunks
from codecontests.problem import GeneratedTest, Problem, Solution
from codecontests.scoring.statement_rules import declares_interactive
from codecontests.sources.checkers import wrap_open_r1_checker
from codecontests.sources.codeforces.problems import (
    MEGABYTE,
    TERMS,
    create_codeforces_problem,
    get_exclusion_reason,
    parse_solution,
)
from codecontests.sources.contract import Reference, Source
from codecontests.sources.example_extraction import select_hidden_tests
from codecontests.sources.file_index import FileGroup, IndexedFile, group_files
from codecontests.sources.html_statement import format_description
from codecontests.sources.solutions import add_solutions, parse_timestamp
from codecontests.sources.tables import (
    MALFORMED_ROW_ERRORS,
    Row,
    convert_chunk,
    describe_malformed_row,
    find_table_files,
    get_number,
    get_tests,
    get_text,
)
from codecontests.sources.tex import render_codeforces_math

_HUB_ID = "open-r1/codeforces"
_HUB_FILES = "data/*.parquet"
_PROBLEM, _SUBMISSION, _TEST = "problem", "submission ", "test "
_SUBMISSION_COLUMNS = ("programmingLanguage", "verdict", "testset")
_SECTIONS = {
    "input_format": "Input",
    "output_format": "Output",
    "interaction_format": "Interaction",
}


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    files = list(find_table_files(location, _HUB_FILES).values())
    if location.partition("@")[0] == _HUB_ID and not Path(location).exists():
        files += find_table_files(f"{_HUB_ID}-submissions", _HUB_FILES).values()
    groups, dropped = group_files(files, scratch, _scan_table)
    yield from dropped
    for group in groups:
        yield Reference(group.key, group.fingerprint, partial(_read_problem, group))


def _scan_table(file: Path) -> Iterator[IndexedFile | Dropped]:
    """Index each row by its problem's id. Its columns identify its table."""
    for chunk in list_chunks(file):
        yield from convert_chunk(file.name, chunk, _index_row)


def _index_row(row: Row) -> Iterator[IndexedFile]:
    key = get_text(row, "problem_id" if "problem_id" in row else "id")
    if not key:
        raise KeyError("id")
    if "submission_id" in row:
        name = f"{_SUBMISSION}{row['submission_id']}"
        fields = {column: get_text(row, column) for column in _SUBMISSION_COLUMNS}
        source = "" if get_exclusion_reason(row) else get_text(row, "source")
        row = fields | {
            "source": source,
            "creationTimeSeconds": get_number(row, "creationTimeSeconds"),
        }
    elif "problem_id" in row:
        name = f"{_TEST}{int(row.get('test_case_i', row.get('test_i'))):06}"
        row = {column: get_text(row, column) for column in ("input", "output")}
    else:
        name = _PROBLEM
    yield IndexedFile(key, name, json.dumps(row, default=str).encode())


def _read_problem(group: FileGroup) -> Iterator[Problem | Dropped]:
    rows = {name: json.loads(data) for name, data in sorted(group.read_files().items())}
    submissions = {name: row for name, row in rows.items() if name.startswith(_SUBMISSION)}
    try:
        problem = _parse_problem(rows[_PROBLEM])
    except MALFORMED_ROW_ERRORS as error:
        absent = Dropped("problem", group.key, "it has no row in the table of problems")
        yield describe_malformed_row(group.key, error) if _PROBLEM in rows else absent
        for name in submissions:
            yield Dropped("solution", f"{group.key}, {name}", "its problem has no usable row")
        return
    solutions = []
    for name, row in submissions.items():
        if isinstance(
            result := get_exclusion_reason(row) or parse_solution(row, row["source"]), Solution
        ):
            solutions.append(result)
        else:
            yield Dropped("solution", f"{group.key}, {name}", result, problem.name)
    tests = (
        GeneratedTest(**rows[name], method="open-r1") for name in rows if name.startswith(_TEST)
    )
    yield add_solutions(replace(problem, generated_tests=tuple(tests)), solutions)


def _parse_problem(row: Row) -> Problem:
    contest, _, index = row["id"].partition("/")
    if not get_text(row, "description").strip():
        raise KeyError("description")
    body = [get_text(row, "description")]
    for column, heading in _SECTIONS.items():
        body += [heading, text] if (text := get_text(row, column)) else []
    examples = get_tests(row, "examples")
    note = render_codeforces_math(get_text(row, "note"))
    description = format_description(map(render_codeforces_math, body), examples, [note])
    uses_files = row.get("input_mode") == "file"
    checker = get_text(row, "generated_checker")
    return replace(
        create_codeforces_problem(int(contest), index, get_text(row, "title")),
        description=description,
        public_tests=examples,
        private_tests=select_hidden_tests(get_tests(row, "official_tests"), examples),
        cf_rating=int(row.get("rating") or 0),
        cf_tags=tuple(map(str, row.get("tags") or ())),
        time_limit_seconds=get_number(row, "time_limit") or None,
        memory_limit_bytes=round(get_number(row, "memory_limit") * MEGABYTE) or None,
        input_file="input.txt" if uses_files else "",
        output_file="output.txt" if uses_files else "",
        date=parse_timestamp(get_number(row, "contest_start")),
        aliases=tuple(alias.replace("/", "_") for alias in row.get("aliases") or ()),
        checker=wrap_open_r1_checker(checker) if checker else None,
        interactive=bool(row.get("interaction_format")) or declares_interactive(description),
    )


SOURCE = Source(
    title="open-r1/codeforces",
    licence=f"CC BY 4.0 (Hugging Face); {TERMS}",
    released=None,
    references=_list_references,
)

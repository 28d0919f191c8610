"""CodeContests+ (Wang et al., 2025): CodeContests' problems with new tests and testlib checkers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from codecontests.formats.drops import Dropped
from codecontests.formats.problem_package import BUNDLED_TESTLIB, find_testlib_headers
from codecontests.formats.schema import SOURCES
from codecontests.problem import GeneratedTest, Problem, Solution
from codecontests.scoring.statement_rules import declares_interactive
from codecontests.sources.checkers import create_testlib_checker
from codecontests.sources.codeforces.problems import MEGABYTE, create_codeforces_problem
from codecontests.sources.contract import Reference, Source, fingerprint
from codecontests.sources.example_extraction import extract_examples
from codecontests.sources.solutions import parse_language
from codecontests.sources.tables import (
    Row,
    find_table_files,
    get_number,
    get_records,
    get_tests,
    get_text,
    list_table_references,
)
from judge import Verdict

_HUB_FILES = "ccplus_1x/*.parquet"


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    path = Path(location).expanduser().absolute()
    local_testlib = (path if path.is_dir() else path.parent) / "testlib.h"
    testlib = local_testlib if path.exists() and local_testlib.exists() else BUNDLED_TESTLIB
    header = b"".join(file.read_bytes() for file in find_testlib_headers(testlib).values())
    for item in list_table_references(
        find_table_files(location, _HUB_FILES), partial(_convert_row, testlib)
    ):
        if isinstance(item, Reference):
            item = replace(item, fingerprint=fingerprint([item.fingerprint.encode(), header]))
        yield item


def _convert_row(testlib: Path, row: Row) -> Iterator[Problem | Dropped]:
    problem, description = _identify_problem(row), get_text(row, "description")
    if not description.strip():
        raise KeyError("description")
    solutions: dict[str, list[Solution]] = {"correct": [], "incorrect": []}
    for kind, verdict in (("correct", Verdict.ACCEPTED.value), ("incorrect", "")):
        for submission_number, submission in enumerate(get_records(row, f"{kind}_submissions"), 1):
            language_name = get_text(submission, "language")
            if language := parse_language(language_name):
                solutions[kind].append(Solution(get_text(submission, "code"), language, verdict))
            else:
                location = f"{problem.name}, {kind} submission {submission_number}"
                yield Dropped("solution", location, f"written in {language_name}", problem.name)
    tests, checker = get_tests(row, "test_cases"), get_text(row, "checker")
    yield replace(
        problem,
        description=description,
        public_tests=extract_examples(description),
        generated_tests=tuple(
            GeneratedTest(test.input, test.output, "CodeContests+") for test in tests
        ),
        solutions=tuple(solutions["correct"]),
        incorrect_solutions=tuple(solutions["incorrect"]),
        time_limit_seconds=get_number(row, "time_limit") / 1000 or None,
        memory_limit_bytes=round(get_number(row, "memory_limit") * MEGABYTE) or None,
        checker=create_testlib_checker(checker, testlib) if checker.strip() else None,
        interactive=declares_interactive(description),
    )


def _identify_problem(row: Row) -> Problem:
    id_, title = str(row["id"]).strip(), get_text(row, "title").strip()
    site = get_text(row, "source").strip().upper()
    if site in ("", "CODEFORCES") and (match := re.fullmatch(r"(\d+)(?:[_/]|(?=[A-Z]))(\w+)", id_)):
        title = re.sub(rf"^(\d+_)?{match[2]}\. ", "", title)
        return create_codeforces_problem(int(match[1]), match[2], title)
    name = title if title.startswith(id_) else f"{id_} {title}".strip()
    return Problem(name, source=site if site in SOURCES else "UNKNOWN_SOURCE")


SOURCE = Source(
    title="CodeContests+",
    licence="CC BY 4.0 (ByteDance Seed); problems and programs by their sites and users",
    released=datetime(2025, 6, 30, tzinfo=UTC),
    references=_list_references,
)

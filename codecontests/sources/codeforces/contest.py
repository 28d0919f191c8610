"""Assemble problems from one contest's pages, API responses and submissions."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.problem import Problem, Solution, Test
from codecontests.sources.codeforces.pages import parse_page
from codecontests.sources.codeforces.problems import TRUNCATED, is_truncated, parse_solution
from codecontests.sources.codeforces.submissions import (
    ScrapedSubmission,
    parse_old_page,
    parse_source_response,
)
from codecontests.sources.example_extraction import select_hidden_tests
from codecontests.sources.file_index import FileGroup, decode_text
from codecontests.sources.solutions import add_solutions, parse_timestamp
from codecontests.sources.tables import MALFORMED_ROW_ERRORS, Row

OLD_SUBMISSION_PAGE = 'id="program-source-text"'
_RECORD_FIELDS = ("programmingLanguage", "verdict", "testset", "creationTimeSeconds")


@dataclass(slots=True)
class ScrapedContest:
    """The data of a contest, accumulated as its files are read."""

    id: int
    """0 for pages that do not identify their contest."""
    start: int | None = None
    api_problems: dict[str, Row] = field(default_factory=dict)
    """The API's problems, by index."""
    statements: dict[str, Problem] = field(default_factory=dict)
    records: dict[int, Row] = field(default_factory=dict)
    """The API's submissions, by id."""
    submissions: dict[int, ScrapedSubmission] = field(default_factory=dict)
    tests: dict[str, dict[int, Test]] = field(default_factory=lambda: defaultdict(dict))


def get_api_result(response: Row) -> Any:
    if response["status"] != "OK":
        raise InputError(f"a failed API call: {response.get('comment')}")
    return response["result"]


def describe_unreadable_file(name: str, error: Exception) -> Dropped:
    if isinstance(error, InputError):
        return Dropped("file", name, str(error))
    cause = f"it has no {error}" if isinstance(error, KeyError) else error
    return Dropped("file", name, f"not a page or reply of Codeforces: {cause}")


def read_contest(
    contest_id: int, start: int | None, api_problems: dict[str, Row], groups: Sequence[FileGroup]
) -> Iterator[Problem | Dropped]:
    contest = ScrapedContest(contest_id, start, dict(api_problems))
    for name, data in (item for group in groups for item in group.iter_files()):
        try:
            yield from (
                describe_unreadable_file(name, error)
                for error in _add_file(contest, name, decode_text(data))
            )
        except MALFORMED_ROW_ERRORS as error:
            yield describe_unreadable_file(name, error)
    solutions: dict[str, list[Solution]] = defaultdict(list)
    for submission_id, submission in sorted(contest.submissions.items()):
        result = parse_solution(
            {**submission.record, **contest.records.get(submission_id, {})}, submission.source
        )
        problem = contest.statements.get(submission.index)
        if problem and isinstance(result, Solution):
            solutions[submission.index].append(result)
        else:
            reason = str(result) if problem else "its problem has no statement page"
            problem_name = problem.name if problem else f"{contest_id}_{submission.index}"
            yield Dropped("solution", f"{contest_id}/{submission_id}", reason, problem_name)
    for index in sorted({*contest.api_problems, *contest.tests} - {*contest.statements}):
        yield Dropped("problem", f"{contest_id}_{index}", "it has no statement page")
    for index, problem in sorted(contest.statements.items()):
        yield from _finalize_problem(contest, add_solutions(problem, solutions[index]))


def _add_file(contest: ScrapedContest, name: str, text: str) -> Iterator[InputError]:
    if name.endswith(".pdf"):
        yield InputError("a PDF, which is not read")
    elif name.endswith(".json"):
        response = json.loads(text)
        if "source" in response:
            _add_submission(contest, parse_source_response(response))
        else:
            _add_api_result(contest, get_api_result(response))
    elif OLD_SUBMISSION_PAGE in text:
        _add_submission(contest, parse_old_page(text))
    else:
        for result in parse_page(text, contest.id):
            if isinstance(result, InputError):
                yield result
            elif result.cf_tags or result.cf_index not in contest.statements:
                contest.statements[result.cf_index] = result


def _add_submission(contest: ScrapedContest, submission: ScrapedSubmission) -> None:
    contest.tests[submission.index] |= submission.tests
    contest.submissions[submission.id] = replace(submission, tests={})


def _add_api_result(contest: ScrapedContest, result: Any) -> None:
    if isinstance(result, dict):  # standings, which alone list problems shared with another round
        contest.start = result["contest"].get("startTimeSeconds", contest.start)
        contest.api_problems = {
            row["index"]: row for row in result["problems"]
        } | contest.api_problems
        return
    for row in result:
        if "programmingLanguage" in row and row.get("contestId") == contest.id:
            contest.records[row["id"]] = {key: row[key] for key in _RECORD_FIELDS if key in row}


def _finalize_problem(contest: ScrapedContest, problem: Problem) -> Iterator[Problem | Dropped]:
    tests = []
    for test_number, test in sorted(contest.tests[problem.cf_index].items()):
        if is_truncated(test.input) or is_truncated(test.output):
            yield Dropped(
                "test", f"{contest.id}_{problem.cf_index}/{test_number}", TRUNCATED, problem.name
            )
        else:
            tests.append(Test(test.input.replace("\r\n", "\n"), test.output.replace("\r\n", "\n")))
    api_problem = contest.api_problems.get(problem.cf_index, {})
    yield replace(
        problem,
        name=problem.name.removeprefix("0_"),
        private_tests=select_hidden_tests(tests, problem.public_tests),
        date=parse_timestamp(contest.start),
        cf_points=float(api_problem.get("points", 0)),
        cf_rating=api_problem.get("rating", problem.cf_rating),
        cf_tags=tuple(api_problem.get("tags") or problem.cf_tags),
    )

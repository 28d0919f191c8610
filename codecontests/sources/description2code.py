"""Description2Code (Caballero et al., 2016): CodeChef, Codeforces and HackerEarth problems."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.schema import DIFFICULTIES
from codecontests.problem import Problem, Solution, Test
from codecontests.sources.codeforces.problems import (
    TRUNCATED,
    create_codeforces_problem,
    is_truncated,
)
from codecontests.sources.contract import Source
from codecontests.sources.example_extraction import extract_examples, select_hidden_tests
from codecontests.sources.file_index import FileGroup, decode_text, list_problem_directories
from judge import Language, Verdict

_FILE = re.compile(
    r"((?:[^/]+/)?[^/]+)/(description/description\.txt|solutions_(?:c\+\+|python)/[^/.][^/]*"
    r"|samples/\d+_(?:in|out)put\.txt)$"
)
_DESCRIPTION = "description/description.txt"
_LANGUAGES = {"solutions_c++": Language.CPP, "solutions_python": Language.PYTHON2}
_ESCAPE = re.compile(r"\\u(?!d[89a-f])([0-9a-f]{4})|\\x([89a-f][0-9a-f])")


def _read_problem(group: FileGroup) -> Iterator[Problem | Dropped]:
    files = group.read_files()
    description = _unescape_text(decode_text(files.get(_DESCRIPTION, b""))).strip()
    if not description or "\0" in description:
        raise InputError(f"no statement: {_DESCRIPTION} is missing, empty or not UTF-8 text")
    problem = _identify_problem(group.key)
    examples = extract_examples(description)
    solutions, tests = [], []
    for name in sorted(files, key=lambda name: (len(name), name)):
        location, answer_name = f"{group.key}/{name}", name.replace("_input", "_output")
        if language := _LANGUAGES.get(name.partition("/")[0]):
            # The pages that were scraped show indentation and empty lines as no-break spaces.
            if (source := decode_text(files[name]).replace("\xa0", " ")).strip():
                solutions.append(Solution(source, language, Verdict.ACCEPTED.value))
            else:
                yield Dropped("solution", location, "an empty file", problem.name)
        elif name.endswith("_input.txt"):
            if answer_name not in files:
                yield Dropped("test", location, "it has no output file", problem.name)
            elif is_truncated(files[name].decode("latin-1")) or is_truncated(
                files[answer_name].decode("latin-1")
            ):
                yield Dropped("test", location, TRUNCATED, problem.name)
            else:
                tests.append(Test(decode_text(files[name]), decode_text(files[answer_name])))
    yield replace(
        problem,
        description=description,
        public_tests=examples,
        private_tests=select_hidden_tests(tests, examples),
        solutions=tuple(solutions),
    )


def _identify_problem(key: str) -> Problem:
    """Infer the site from the parent directory in `key`."""
    parent, _, name = key.rpartition("/")
    if parent.upper() in DIFFICULTIES[1:7]:
        difficulty = DIFFICULTIES.index(parent.upper())
        return Problem(name.lower(), source="CODECHEF", difficulty=difficulty)
    if parent.startswith("problems_"):
        return Problem(name, source="HACKEREARTH")
    if match := re.fullmatch(r"(\d+)_([A-Z]\d*)", name):
        return create_codeforces_problem(int(match[1]), match[2], "")
    return Problem(name)


def _unescape_text(text: str) -> str:
    """Undo the `\\u2264` escapes that the scraper left in many statements."""
    return _ESCAPE.sub(lambda match: chr(int(match[1] or match[2], 16)), text).replace("\xa0", " ")


SOURCE = Source(
    title="Description2Code",
    licence="free to use, by its authors' grant (MIT, as CodeContests lists it); "
    "problems and programs by CodeChef, Codeforces, HackerEarth and their users",
    released=datetime(2016, 12, 31, tzinfo=UTC),
    references=partial(list_problem_directories, _FILE, _read_problem),
)

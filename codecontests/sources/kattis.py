"""Kattis problem packages, in the legacy format or that of 2023 and later."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any

import yaml

from codecontests.errors import InputError
from codecontests.formats.drops import Dropped
from codecontests.formats.language_detection import guess_language
from codecontests.problem import Problem, Solution, Test
from codecontests.sources.checkers import wrap_kattis_validator
from codecontests.sources.contract import Source
from codecontests.sources.file_index import FileGroup, decode_text, list_problem_directories
from codecontests.sources.html_statement import extract_blocks, format_description, parse_html
from codecontests.sources.solutions import add_solutions
from codecontests.sources.tables import MALFORMED_ROW_ERRORS
from codecontests.sources.tex import render_document, render_math
from judge import Case, Comparison, Language, Verdict

type Files = Mapping[str, str]

_FILE = re.compile(
    r"^(.+?)/(problem\.yaml|\.timelimit|domjudge-problem\.ini|data/\w+\.yaml"
    r"|data/(?:sample|secret)/.*\.(?:in|ans|yaml)"
    r"|(?:problem_)?statement/problem(?:\.[\w-]+)?\.(?:tex|md|html)"
    r"|submissions/[^/]+/[^.].*|output_validators?/[^.].*)$"
)
_VERDICTS = {
    "accepted": Verdict.ACCEPTED,
    "wrong_answer": Verdict.WRONG_ANSWER,
    "time_limit_exceeded": Verdict.TIME_LIMIT,
    "run_time_error": Verdict.RUNTIME_ERROR,
}
_LANGUAGES = {
    **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), Language.CPP),
    ".java": Language.JAVA,
    ".py": Language.PYTHON3,
    ".py2": Language.PYTHON2,
    ".py3": Language.PYTHON3,
}
_DOMJUDGE_LIMIT = re.compile(r"""(?im)^[^\S\n]*timelimit\s*=[\s'"]*([\d.]+)""")
_DEFAULT_MEBIBYTES = 2048


def _read_problem(group: FileGroup) -> list[Problem | Dropped]:
    files = {name: decode_text(data) for name, data in sorted(group.read_files().items())}
    try:
        return list(_parse_package(PurePosixPath(group.key).name, files))
    except InputError:
        raise
    except MALFORMED_ROW_ERRORS as error:
        raise InputError(f"its settings are malformed: {error}") from error


def _parse_package(short_name: str, files: Files) -> Iterator[Problem | Dropped]:
    settings = _parse_yaml(files, "problem.yaml")
    title, body = _parse_statement(files)
    if configured_name := settings.get("name"):
        title = (
            configured_name.get("en", title)
            if isinstance(configured_name, dict)
            else configured_name
        )
    name = f"{short_name} {title}".strip()
    problem = _attach_judging_rules(Problem(name), settings, files)
    tests: dict[str, list[Test]] = {"sample": [], "secret": []}
    for path, input_text in files.items():
        if path.startswith("data/") and path.endswith(".in"):
            answer = files.get(path.removesuffix("in") + "ans", "" if problem.interactive else None)
            if answer is None:
                yield Dropped("test", f"{short_name}/{path}", "it has no .ans file", name)
            else:
                tests[path.split("/")[1]].append(Test(input_text, answer))
    solutions = []
    for path in (path for path in files if path.startswith("submissions/")):
        if isinstance(result := _parse_solution(path, files), Solution):
            solutions.append(result)
        else:
            yield Dropped("solution", f"{short_name}/{path}", result, name)
    limits = settings.get("limits") or {}
    problem = replace(
        problem,
        # An interactive problem's samples are the interactor's input, which solvers never see.
        description=format_description(body, [] if problem.interactive else tests["sample"]),
        public_tests=tuple(tests["sample"]),
        private_tests=tuple(tests["secret"]),
        time_limit_seconds=_parse_time_limit(limits, files),
        memory_limit_bytes=int(limits.get("memory", _DEFAULT_MEBIBYTES)) * 2**20,
    )
    yield add_solutions(problem, solutions)


def _parse_yaml(files: Files, name: str) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(files.get(name, "")) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{name} is not YAML: {' '.join(str(error).split())}") from error
    if not isinstance(settings, dict):
        raise InputError(f"{name} does not hold keys and values")
    return settings


def _parse_statement(files: Files) -> tuple[str, list[str]]:
    """The title and paragraphs of the English statement, or else of the first."""
    names = [name for name in files if "statement/" in name.partition("problem.")[0]]
    names = [name for name in names if files[name].strip()]
    if not names:
        raise InputError("it has no statement in TeX, Markdown or HTML")
    name = min(names, key=lambda name: name.count(".") > 1 and ".en." not in name)
    text = files[name]
    if name.endswith(".html"):
        return "", [render_math(block.text) for block in extract_blocks(parse_html(text))]
    if name.endswith(".md"):
        return "", [render_math(re.sub(r"(?m)^#+ *", "", text))]
    title = re.search(r"\\problemname\{(.*)\}", text)
    body = render_document(text.replace(title[0], "") if title else text)
    return " ".join(render_document(title[1])) if title else "", body


def _attach_judging_rules(problem: Problem, settings: dict[str, Any], files: Files) -> Problem:
    """Add the package's interactor, checker or comparison to `problem`."""
    kinds = set(re.findall(r"[\w-]+", f"{settings.get('type')} {settings.get('validation')}"))
    if unsupported := kinds & {"multi-pass", "submit-answer"}:
        raise InputError(f"{min(unsupported)} problems cannot be judged")
    flags, interactive = _get_validator_flags(settings, files), "interactive" in kinds
    legacy = "custom" in kinds
    directories = ("output_validator/", "output_validators/") if legacy else "output_validator/"
    validator = {name: text for name, text in files.items() if name.startswith(directories)}
    if interactive:
        return replace(
            problem, interactive=True, interactor=wrap_kattis_validator(validator, flags, True)
        )
    if validator or legacy:
        return replace(problem, checker=wrap_kattis_validator(validator, flags, False))
    tolerances = [
        float(flags[index + 1]) for index, flag in enumerate(flags[:-1]) if "tolerance" in flag
    ]
    case = Case.EXACT if "case_sensitive" in flags else Case.IGNORED
    return replace(problem, comparison=Comparison(max(tolerances, default=None), case))


def _get_validator_flags(settings: dict[str, Any], files: Files) -> list[str]:
    groups = [_parse_yaml(files, name) for name in files if re.fullmatch(r"data/.*\.yaml", name)]
    keys = ("output_validator_flags", "output_validator_args")
    flag_sets = {_split_flags(group[key]) for group in groups for key in keys if group.get(key)}
    if len(flag_sets) > 1:
        raise InputError("its test groups pass different flags to the output validator")
    return [*_split_flags(settings.get("validator_flags") or ""), *next(iter(flag_sets), ())]


def _split_flags(flags: object) -> tuple[str, ...]:
    return tuple(map(str, flags if isinstance(flags, list) else str(flags).split()))


def _parse_time_limit(limits: Mapping[str, Any], files: Files) -> float | None:
    domjudge = _DOMJUDGE_LIMIT.search(files.get("domjudge-problem.ini", ""))
    configured_limit = limits.get("time_limit") or files.get(".timelimit", "").strip()
    return float(configured_limit or (domjudge[1] if domjudge else 0)) or None


def _parse_solution(path: str, files: Files) -> Solution | str:
    _, verdict_directory, program, *nested_parts = path.split("/")
    language = _LANGUAGES.get(PurePosixPath(path).suffix)
    if verdict_directory not in _VERDICTS:
        return f"'{verdict_directory}' is not one verdict"
    if (
        nested_parts
        and sum(name.startswith(f"submissions/{verdict_directory}/{program}/") for name in files)
        > 1
    ):
        return "part of a program in several files"
    if language is None:
        return "not C++, Java or Python"
    if path.endswith(".py") and guess_language(files[path]) is Language.PYTHON2:
        language = Language.PYTHON2
    return Solution(files[path], language, _VERDICTS[verdict_directory].value)


SOURCE = Source(
    title="Kattis",
    licence="each package's own, as its problem.yaml states",
    released=None,
    references=partial(list_problem_directories, _FILE, _read_problem),
)

"""Read samples in the layouts that other harnesses write."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from codecontests.errors import InputError
from codecontests.file_io import read_utf8
from codecontests.formats.code_extraction import (
    ExtractionFailure,
    ParsedReply,
    parse_reply,
)
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.results import FAILED_FINISH_REASONS, USAGE
from codecontests.formats.table_reader import (
    LocatedRow,
    get_first_present,
    locate_errors,
    read_rows,
)
from codecontests.formats.task_ids import ProblemIndex
from judge import Program

ID_KEYS = ("task_id", "question_id", "problem_id", "custom_id", "problem", "name")
SUFFIXES = {".py": "python", ".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".java": "java"}
MAX_REPLY_CHARACTERS = 4_000_000

_TEXT_KEYS = ("solution", "completion", "code_list", "completions", "code", "response")
_MAX_ERROR_LENGTH = 300
_FAILED_RESPONSE_STATUSES = ("failed", "cancelled", "queued", "in_progress")
_ITERATION = re.compile(r"iteration_(\d+)")
_APPS_PROMPT = re.compile(r"(?s)\s*QUESTION:\n.*?\nANSWER:\n")


@dataclass(frozen=True, slots=True)
class Sample:
    task_id: str
    problem: int
    """The problem's index in the split."""
    reply: ParsedReply
    sequential: bool = False
    """Whether sampling stopped at the first success, so that the samples are not independent."""
    usage: dict[str, int] = field(default_factory=dict)
    """Calls and tokens used. A row of several samples attributes all of them to the first."""
    request_error: str | None = None
    """Why the request for this sample failed. Such a sample has no program and is not scored."""


class SamplesHash:
    """SHA-256 of the ids and programs in order, so the same in any layout or line ending."""

    def __init__(self, samples: Iterable[Sample] = ()) -> None:
        self._digest = hashlib.sha256()
        for sample in samples:
            self.add(sample)

    def add(self, sample: Sample) -> None:
        program = sample.reply.program
        code = program and (program.source.replace("\r\n", "\n"), program.language)
        self._digest.update(json.dumps((sample.task_id, code)).encode())

    def __str__(self) -> str:
        return self._digest.hexdigest()


def read_samples(path: Path, index: ProblemIndex) -> Iterator[Sample]:
    """Stream the samples of a file or directory. The layout is detected from the contents."""
    samples = _read_directory(path, index) if path.is_dir() else _read_file(path, index)
    first = next(samples, None)
    if first is None:
        raise InputError(f"{path} holds no samples")
    return chain([first], samples)


def read_source(path: Path, language: str | None = None) -> Program:
    """Read a source file. The default `language` comes from its suffix, or else its text."""
    try:
        source = read_utf8(path, MAX_REPLY_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(source) > MAX_REPLY_CHARACTERS:
        raise InputError(f"{path} is longer than {MAX_REPLY_CHARACTERS:,} characters")
    return Program(source, resolve_language(source, language or SUFFIXES.get(path.suffix.lower())))


def _read_directory(directory: Path, index: ProblemIndex) -> Iterator[Sample]:
    """`<task_id>/<n>.py`, as EvalPlus has it, or `<task_id>.py`, or `<task_id>_<n>.py`."""
    files = (file.relative_to(directory) for file in directory.rglob("*") if file.is_file())
    for file in sorted(files, key=_get_natural_sort_key):
        if file.suffix.lower() not in SUFFIXES or any(part.startswith(".") for part in file.parts):
            continue
        task_id = file.parent.as_posix() if file.parent.name else file.stem
        with locate_errors(directory, file.as_posix()):
            problem_index = index.find_index(task_id, numbered=not file.parent.name)
        program = read_source(directory / file)
        reply = (
            ParsedReply(program)
            if program.source.strip()
            else ParsedReply(None, ExtractionFailure.EMPTY)
        )
        yield Sample(task_id, problem_index, reply)


def _get_natural_sort_key(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.as_posix())


def _read_file(path: Path, index: ProblemIndex) -> Iterator[Sample]:
    rows = read_rows(path, ID_KEYS)
    for location, row in rows:
        if isinstance(row, list) and location == "item 1":
            yield from _parse_bigcode_rows(path, [(location, row), *rows], index)
            return
        with locate_errors(path, location):
            if not isinstance(row, dict):
                raise InputError(
                    f"expected an object with task_id and completion, not {_describe_type(row)}"
                )
            if _is_alphacodium(row):
                yield from _parse_alphacodium(row, index)
            elif "custom_id" in row and not isinstance(row.get("response", ""), str):
                usage = _get_nested(row, "response", "body", "usage")
                yield from _attach_usage(_parse_openai_batch_row(row, index), usage)
            else:
                yield from _attach_usage(_parse_keyed_row(row, index), row.get("usage"))


def _attach_usage(samples: Iterator[Sample], usage: object) -> Iterator[Sample]:
    usage_counts = {
        key: count for key in USAGE if isinstance(count := _get_nested(usage, key), int)
    }
    for sample in samples:
        yield replace(sample, usage={"calls": 1, **usage_counts}) if usage_counts else sample
        usage_counts = {}


def _parse_keyed_row(row: dict[str, Any], index: ProblemIndex) -> Iterator[Sample]:
    """Parse a row of this toolkit, human-eval, EvalPlus or LiveCodeBench."""
    task_id = get_first_present(row, ID_KEYS)
    if not isinstance(task_id, str | int):
        raise InputError(f"'task_id' must name a problem, and is {_describe_type(task_id)}")
    request_error = _get_request_error(row)
    if not request_error and not any(key in row for key in _TEXT_KEYS):
        raise InputError(f"no 'completion' among the keys {', '.join(list(row)[:12])}")
    problem_index = index.find_index(str(task_id))
    language = get_first_present(row, ("language", "lang"))
    language = None if language is None else str(language)
    resolve_language("", language)
    texts = get_first_present(row, _TEXT_KEYS)
    for text in texts if isinstance(texts, list) and texts else [None if texts == [] else texts]:
        if request_error and not (text and _is_finished(row)):
            yield _create_failed_sample(str(task_id), problem_index, request_error)
        else:
            reply = _parse_completion(text, language, row.get("finish_reason"))
            yield Sample(str(task_id), problem_index, reply)


def _parse_bigcode_rows(
    path: Path, rows: list[LocatedRow], index: ProblemIndex
) -> Iterator[Sample]:
    """The bigcode harness's lists, one for each problem in the split's order."""
    if len(rows) != len(index.problems):
        raise InputError(
            f"{path} is ambiguous: it has no ids, and its {len(rows)} lists of samples cannot be "
            f"matched by position with the {len(index.problems)} problems of {index.dataset}"
        )
    for problem_index, (location, texts) in enumerate(rows):
        with locate_errors(path, location):
            if not isinstance(texts, list):
                raise InputError(f"expected a list of programs, not {_describe_type(texts)}")
            for text in texts:
                reply = _parse_completion(_strip_prompt(text, index.statements[problem_index]))
                yield Sample(index.problems[problem_index].name, problem_index, reply)


def _strip_prompt(text: object, statement: str) -> object:
    if not isinstance(text, str):
        return text
    prompt = _APPS_PROMPT.match(text)
    return text[prompt.end() :] if prompt else text.removeprefix(statement)


def _is_alphacodium(row: dict[str, Any]) -> bool:
    return bool(row) and all(
        isinstance(split, dict) and all(key.isdecimal() for key in split) for split in row.values()
    )


def _parse_alphacodium(splits: dict[str, Any], index: ProblemIndex) -> Iterator[Sample]:
    """split -> position -> iteration_<n> -> record."""
    if index.split not in splits:
        raise InputError(
            f"it holds the split {', '.join(splits)}, and the problems are '{index.split}'; "
            "name the same one with --split"
        )
    for key, iterations in splits[index.split].items():
        problem_index = int(key)
        if problem_index >= len(index.problems):
            raise InputError(f"problem {key} is past the split's {len(index.problems)} problems")
        if not isinstance(iterations, dict) or not all(map(_ITERATION.fullmatch, iterations)):
            raise InputError(f"problem {key} should hold iteration_0, iteration_1 and so on")
        for name in sorted(iterations, key=lambda name: int(name.rpartition("_")[2])):
            reply = _parse_completion(_get_nested(iterations[name], "solution"))
            yield Sample(index.problems[problem_index].name, problem_index, reply, sequential=True)


def _parse_openai_batch_row(row: dict[str, Any], index: ProblemIndex) -> Iterator[Sample]:
    task_id = str(row["custom_id"])
    problem_index = index.find_index(task_id, numbered=True)
    body = _get_nested(row, "response", "body")
    choices, items = _get_nested(body, "choices"), _get_nested(body, "output")
    if request_error := _get_request_error(row) or _get_request_error(body):
        yield _create_failed_sample(task_id, problem_index, request_error)
    elif isinstance(choices, list) and choices:
        for choice in choices:
            if request_error := _get_request_error(choice):
                yield _create_failed_sample(task_id, problem_index, request_error)
                continue
            text = _get_nested(choice, "message", "content") or _get_nested(choice, "text")
            yield Sample(
                task_id,
                problem_index,
                _parse_completion(text, None, _get_nested(choice, "finish_reason")),
            )
    elif isinstance(items, list):
        messages = [
            _get_nested(item, "content") for item in items if _get_nested(item, "type") == "message"
        ]
        parts = [part for message in messages if isinstance(message, list) for part in message]
        text = "".join(str(_get_nested(part, "text") or "") for part in parts)
        yield Sample(
            task_id,
            problem_index,
            _parse_completion(text, None, _get_nested(body, "incomplete_details", "reason")),
        )
    else:
        yield _create_failed_sample(task_id, problem_index, "the response has no reply")


def _get_request_error(record: object) -> str | None:
    """The cause of the failure that a row, a response body or a choice reports, if any."""
    if error := _get_nested(record, "error"):
        return str(_get_nested(error, "message") or error)
    reason = _get_nested(record, "finish_reason")
    reason = str(_get_nested(reason, "type") or reason).lower()  # SGLang's may be an object.
    if reason in FAILED_FINISH_REASONS:
        return f"finish_reason is {reason}"
    status = _get_nested(record, "status")
    if _get_nested(record, "output") is not None and status in _FAILED_RESPONSE_STATUSES:
        return f"status is {status}"
    return None


def _is_finished(row: dict[str, Any]) -> bool:
    """If a row with a completion is finished, its `error` does not describe the request."""
    return row.get("finish_reason") not in FAILED_FINISH_REASONS and (
        row.get("finish_reason") == "stop" or "passed" in row
    )


def _create_failed_sample(task_id: str, problem_index: int, cause: str) -> Sample:
    cause = cause[:_MAX_ERROR_LENGTH].encode(errors="replace").decode()
    return Sample(task_id, problem_index, ParsedReply(None), request_error=cause)


def _parse_completion(
    text: object, language: str | None = None, finish_reason: object = None
) -> ParsedReply:
    if text is not None and not isinstance(text, str):
        raise InputError(f"a completion must be text, not {_describe_type(text)}")
    if text and len(text) > MAX_REPLY_CHARACTERS:
        raise InputError(f"a completion is longer than {MAX_REPLY_CHARACTERS:,} characters")
    truncated = finish_reason in ("length", "max_tokens", "max_output_tokens")
    text = (text or "").encode(errors="replace").decode()
    reply = parse_reply(text, language, truncated=truncated)
    return ParsedReply(reply.program) if finish_reason == "stop" and reply.program else reply


def _get_nested(value: object, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _describe_type(value: object) -> str:
    descriptions = {dict: "an object", list: "a list", str: "text", type(None): "missing"}
    return descriptions.get(type(value), "a number")

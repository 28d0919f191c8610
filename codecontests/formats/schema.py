"""A problem as a row: the columns and labels of `deepmind/code_contests`, then added columns."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from string import ascii_uppercase
from typing import Any

import pyarrow as pa

from codecontests.problem import GeneratedTest, Problem, Solution, Test
from judge import Case, Comparison, Language, Order, Program

FORMAT_VERSION = 1
VERSION_KEY = b"codecontests.format_version"

SOURCES = ("UNKNOWN_SOURCE", "CODECHEF", "CODEFORCES", "HACKEREARTH", "CODEJAM", "ATCODER", "AIZU")
DIFFICULTIES = (
    *("UNKNOWN_DIFFICULTY", "EASY", "MEDIUM", "HARD", "HARDER", "HARDEST", "EXTERNAL"),
    *ascii_uppercase[:22],
)
LANGUAGES = ("UNKNOWN_LANGUAGE", "PYTHON", "CPP", "PYTHON3", "JAVA")
_LANGUAGE_OF_LABEL = (None, Language.PYTHON2, Language.CPP, Language.PYTHON3, Language.JAVA)

type Row = Mapping[str, Any]


def _create_struct_of_lists(**types: Any) -> Any:
    return pa.struct({name: pa.list_(item) for name, item in types.items()})


def _create_type_check[T](expected_type: type[T]) -> Callable[[Any], T]:
    def check_type(value: Any) -> T:
        if not isinstance(value, expected_type):
            raise ValueError(f"expected {expected_type.__name__}, found {value!r:.60}")
        return value

    return check_type


_read_text, _read_bool, _read_list = (
    _create_type_check(str),
    _create_type_check(bool),
    _create_type_check(list),
)


def _read_texts(value: Any) -> tuple[str, ...]:
    return tuple(map(_read_text, _read_list(value)))


def _read_label(value: Any, names: Sequence[str]) -> int:
    """The number of a class label, given as its number or its name."""
    if value in names:
        return names.index(value)
    if value not in range(len(names)):
        raise ValueError(f"{value!r:.60} is not one of {', '.join(names)} or their numbers")
    return int(value)


def _read_field(records: Any, name: str) -> list[Any]:
    """One field of several records, stored either as a struct of lists or a list of structs."""
    if isinstance(records, list):
        return [record[name] for record in records]
    return _read_list(records[name] or [])


def _read_pairs(records: Any, first_name: str, second_name: str) -> list[tuple[Any, Any]]:
    first_values, second_values = (
        _read_field(records, first_name),
        _read_field(records, second_name),
    )
    if len(first_values) != len(second_values):
        raise ValueError(
            f"{len(first_values)} of '{first_name}' but {len(second_values)} of '{second_name}'"
        )
    return list(zip(first_values, second_values, strict=True))


def _read_tests(value: Any, test_type: type[Test] = Test) -> tuple[Test, ...]:
    return tuple(
        test_type(_read_text(input_text), _read_text(output_text))
        for input_text, output_text in _read_pairs(value, "input", "output")
    )


def _read_validity(tests: Any, test_count: int) -> list[bool]:
    """AlphaCodium's copy of the data set has an `is_valid_test` flag beside each test."""
    if isinstance(tests, list):
        flags = [test.get("is_valid_test") for test in tests]
    else:
        flags = tests.get("is_valid_test") or [None] * test_count
    if len(flags) != test_count:
        raise ValueError(f"{test_count} of 'input' but {len(flags)} of 'is_valid_test'")
    return [flag is None or bool(flag) for flag in flags]


def _read_solutions(value: Any) -> tuple[Solution, ...]:
    return tuple(
        Solution(_read_text(source), _LANGUAGE_OF_LABEL[_read_label(label, LANGUAGES)])
        for label, source in _read_pairs(value, "language", "solution")
    )


def _read_date(value: Any) -> datetime:
    if isinstance(value, int):  # how `datasets` writes a timestamp to JSON
        return datetime.fromtimestamp(value / 1000, UTC)
    date = value if isinstance(value, datetime) else datetime.fromisoformat(value)
    return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)


def _read_seconds(value: Any) -> float | None:
    if isinstance(value, dict):
        value = value["seconds"] + (value.get("nanos") or 0) / 1e9
    return _read_limit(float(value))


def _read_limit(value: float) -> float | None:
    if not 0 <= value < float("inf"):
        raise ValueError(f"{value} is not a limit")
    return value or None


def _read_program(value: Any) -> Program:
    headers = tuple(_read_pairs(value.get("headers") or [], "name", "text"))
    return Program(_read_text(value["source"]), Language(value["language"]), headers=headers)


def _read_comparison(value: Any) -> Comparison:
    case, order = Case(value["case"]), Order(value["order"])
    return Comparison(value["tolerance"], case, order, relative=value.get("relative") is not False)


def _create_field_writer(*names: str) -> Callable[[Sequence[Any]], Row]:
    return lambda records: {name: [getattr(record, name) for record in records] for name in names}


def _write_solutions(solutions: Sequence[Solution]) -> Row:
    return {
        "language": [_LANGUAGE_OF_LABEL.index(solution.language) for solution in solutions],
        "solution": [solution.source for solution in solutions],
    }


def _write_seconds(seconds: float) -> Row:
    whole_seconds, nanos = divmod(round(seconds * 1e9), 10**9)
    return {"seconds": whole_seconds, "nanos": nanos}


def _write_program(program: Program) -> Row:
    headers = [{"name": name, "text": text} for name, text in program.headers]
    return {"source": program.source, "language": program.language, "headers": headers}


@dataclass(frozen=True, slots=True)
class _Column:
    name: str
    type: Any
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value
    field: str = ""
    """The field of `Problem`, if its name differs."""


_DATE = pa.timestamp("ms", "UTC")
_STRINGS = pa.list_(pa.string())
_TESTS = _create_struct_of_lists(input=pa.string(), output=pa.string())
_SOLUTIONS = _create_struct_of_lists(language=pa.int64(), solution=pa.string())
_HEADERS = pa.list_(pa.struct({"name": pa.string(), "text": pa.string()}))
_PROGRAM = pa.struct({"source": pa.string(), "language": pa.string(), "headers": _HEADERS})
_COMPARISON = pa.struct(
    {"tolerance": pa.float64(), "case": pa.string(), "order": pa.string(), "relative": pa.bool_()}
)
_DURATION = pa.struct({"seconds": pa.int64(), "nanos": pa.int64()})
_write_tests = _create_field_writer("input", "output")

_COLUMNS = (
    _Column("name", pa.string(), _read_text),
    _Column("description", pa.string(), _read_text),
    _Column("public_tests", _TESTS, _read_tests, _write_tests),
    _Column("private_tests", _TESTS, _read_tests, _write_tests),
    _Column("generated_tests", _TESTS, lambda v: _read_tests(v, GeneratedTest), _write_tests),
    _Column("source", pa.int64(), lambda v: SOURCES[_read_label(v, SOURCES)], SOURCES.index),
    _Column("difficulty", pa.int64(), lambda v: _read_label(v, DIFFICULTIES)),
    _Column("solutions", _SOLUTIONS, _read_solutions, _write_solutions),
    _Column("incorrect_solutions", _SOLUTIONS, _read_solutions, _write_solutions),
    _Column("cf_contest_id", pa.int64(), int),
    _Column("cf_index", pa.string(), _read_text),
    _Column("cf_points", pa.float32(), float),
    _Column("cf_rating", pa.int32(), int),
    _Column("cf_tags", _STRINGS, _read_texts),
    _Column("is_description_translated", pa.bool_(), _read_bool),
    _Column("untranslated_description", pa.string(), _read_text),
    _Column("time_limit", _DURATION, _read_seconds, _write_seconds, "time_limit_seconds"),
    _Column("memory_limit_bytes", pa.int64(), lambda v: _read_limit(int(v))),
    _Column("input_file", pa.string(), _read_text),
    _Column("output_file", pa.string(), _read_text),
    # The published data set ends here.
    _Column("date", _DATE, _read_date),
    _Column("public_by", _DATE, _read_date),
    _Column("aliases", _STRINGS, _read_texts),
    _Column("comparison", _COMPARISON, _read_comparison, asdict),
    _Column("checker", _PROGRAM, _read_program, _write_program),
    _Column("interactor", _PROGRAM, _read_program, _write_program),
    _Column("interactive", pa.bool_(), _read_bool),
    _Column("several_answers", pa.bool_(), _read_bool),
    _Column("input_model", pa.string(), _read_text),
    _Column("invalid_tests", _TESTS, lambda v: _read_tests(v, GeneratedTest), _write_tests),
)

# The added fields of a test or a solution are stored in a parallel column, `<column>_provenance`,
# so that the published columns keep their exact types.
_TEST_PROVENANCE = (_Column("method", pa.string(), _read_text), _Column("agreed", pa.int32(), int))
_SOLUTION_PROVENANCE = (
    _Column("verdict", pa.string(), _read_text),
    _Column("date", _DATE, _read_date),
    _Column("made_tests", pa.bool_(), _read_bool),
    _Column("public_by", _DATE, _read_date),
    _Column("training_text", pa.string(), _read_text),
)
_PROVENANCE = {
    "generated_tests": _TEST_PROVENANCE,
    "invalid_tests": _TEST_PROVENANCE,
    "solutions": _SOLUTION_PROVENANCE,
    "incorrect_solutions": _SOLUTION_PROVENANCE,
}
_SCORED_TEST_COLUMNS = ("public_tests", "private_tests", "generated_tests")
SOLUTION_COLUMNS = frozenset(
    f"{kind}solutions{part}" for kind in ("", "incorrect_") for part in ("", "_provenance")
)


def _serialize_hub_features() -> str:
    """The class labels, in the form that `datasets` reads from a Parquet file's metadata."""

    def describe_labels(names: Sequence[str]) -> Row:
        return {"_type": "ClassLabel", "names": names}

    solutions = {
        "language": {"_type": "Sequence", "feature": describe_labels(LANGUAGES)},
        "solution": {"_type": "Sequence", "feature": {"_type": "Value", "dtype": "string"}},
    }
    features = {
        "source": describe_labels(SOURCES),
        "difficulty": describe_labels(DIFFICULTIES),
        "solutions": solutions,
        "incorrect_solutions": solutions,
    }
    return json.dumps({"info": {"features": features}})


SCHEMA = pa.schema(
    [(column.name, column.type) for column in _COLUMNS]
    + [
        (f"{name}_provenance", _create_struct_of_lists(**{part.name: part.type for part in parts}))
        for name, parts in _PROVENANCE.items()
    ],
    metadata={VERSION_KEY: str(FORMAT_VERSION), "huggingface": _serialize_hub_features()},
)


def to_row(problem: Problem) -> dict[str, Any]:
    row = {}
    for column in _COLUMNS:
        value = getattr(problem, column.field or column.name)
        row[column.name] = None if value is None else column.write(value)
    for name, parts in _PROVENANCE.items():
        write = _create_field_writer(*(part.name for part in parts))
        row[f"{name}_provenance"] = write(getattr(problem, name))
    return row


def from_row(row: Row) -> Problem:
    """Parse a row in which only `name` is required. A `ValueError` names the invalid column."""
    if not row.get("name"):
        raise ValueError("it has no 'name'")
    fields = {}
    masked_tests: list[GeneratedTest] = []
    for column in _COLUMNS:
        if row.get(column.name) is None:
            continue
        try:
            value = column.read(row[column.name])
            if provenance := row.get(f"{column.name}_provenance"):
                value = _attach_provenance(value, provenance, _PROVENANCE[column.name])
            if column.name in _SCORED_TEST_COLUMNS:
                pairs = list(zip(value, _read_validity(row[column.name], len(value)), strict=True))
                value = tuple(test for test, is_valid in pairs if is_valid)
                masked_tests += (
                    GeneratedTest(test.input, test.output) for test, valid in pairs if not valid
                )
        except KeyError as error:
            raise ValueError(f"column '{column.name}' lacks {error}") from error
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            raise ValueError(f"column '{column.name}': {error}") from error

        fields[column.field or column.name] = value
    if masked_tests:
        fields["invalid_tests"] = (*fields.get("invalid_tests", ()), *masked_tests)
    return Problem(**fields)


def _attach_provenance(
    records: tuple[Any, ...], provenance: Row, parts: Sequence[_Column]
) -> tuple[Any, ...]:
    parts = [part for part in parts if part.name in provenance]
    columns = [_read_field(provenance, part.name) for part in parts]
    if any(len(column) != len(records) for column in columns):
        raise ValueError("its provenance column has another length")
    return tuple(
        replace(
            record,
            **{
                part.name: part.read(value)
                for part, value in zip(parts, values, strict=True)
                if value is not None
            },
        )
        for record, *values in zip(records, *columns, strict=True)
    )

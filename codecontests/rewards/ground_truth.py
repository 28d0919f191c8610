"""A problem's tests and rules as one JSON value in a trainer's row.

`inputs` and `outputs` are what verl's own scorer reads, and all that is required.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel, NonNegativeInt, PositiveFloat, ValidationError

from codecontests.errors import InputError, check_format
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.package_selection import (
    BundledPackage,
    PackageReference,
    load_bundled_package,
)
from codecontests.grading.preparation import prepare_problem
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.problem import Problem
from judge import Comparison, Judge, Language, Limits, Program, Test

FORMAT_VERSION = 2
"""Version 2 adds `package`, `time_factor`, `example_count` and `several_answers`."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class GroundTruth:
    problem: Problem
    """The row's tests and rules. It has no statement."""
    language: Language | None = None
    """The language that the prompt asked for."""
    limits: Limits | None = None
    package: PackageReference | None = None
    time_factor: float = 1.0
    """Multiplies the limits of `package`."""


class _GroundTruthHeader(BaseModel):
    """The fields that say whether the others can be read."""

    format_version: int = FORMAT_VERSION
    fn_name: str | None = None


class _GroundTruthRecord(_GroundTruthHeader):
    inputs: list[str]
    outputs: list[str]
    language: Language | None = None
    limits: Limits | None = None
    comparison: Comparison | None = None
    checker: Program | None = None
    interactor: Program | None = None
    input_file: str = ""
    output_file: str = ""
    example_count: NonNegativeInt = 0
    several_answers: bool = False
    package: PackageReference | None = None
    time_factor: PositiveFloat = 1.0


def write_ground_truth(
    prepared: PreparedProblem, language: Language | None, time_factor: float
) -> str:
    """A bundled package is named. Its tests, its checker and its limits are not written."""
    suite, package = prepared.suite, prepared.package
    tests = prepared.problem.tests if package else suite.tests
    record = _GroundTruthRecord(
        inputs=[test.input for test in tests],
        outputs=[test.output for test in tests],
        language=language,
        limits=prepared.get_limits(language),
        comparison=suite.comparison,
        checker=None if package else suite.checker,
        interactor=None if package else suite.interactor,
        input_file=suite.input_file,
        output_file=suite.output_file,
        example_count=len(prepared.problem.public_tests) if package else prepared.example_count,
        several_answers=suite.several_answers,
        package=package,
        time_factor=time_factor if package else 1.0,
    )
    return record.model_dump_json(exclude_none=True)


def read_ground_truth(value: str | Mapping[str, Any]) -> GroundTruth:
    """Parse `value`. Omitted rules default to those of a problem with no statement."""
    try:
        return (
            _read_json(value) if isinstance(value, str) else _convert_record(_parse_record(value))
        )
    except ValidationError as error:
        first_error = error.errors()[0]
        location = "".join(f".{part}" for part in first_error["loc"])
        raise InputError(f"ground_truth{location}: {first_error['msg']}") from None


def prepare_ground_truth(
    ground_truth: GroundTruth, options: SuiteOptions, judge: Judge
) -> PreparedProblem:
    """A row that names a package gets it under either suite, because the row lacks its checker."""
    if ground_truth.package:
        options = SuiteOptions(time_factor=options.time_factor * ground_truth.time_factor)
        return prepare_problem(
            ground_truth.problem, options, judge, bundled=_load_package(ground_truth.package)
        )
    prepared = prepare_problem(ground_truth.problem, options, judge)
    if ground_truth.limits is None:
        return prepared
    suite = replace(prepared.suite, limits=ground_truth.limits.scale_time(options.time_factor))
    return replace(prepared, suite=suite, limits={})


@cache
def _load_package(reference: PackageReference) -> BundledPackage:
    package = load_bundled_package(reference.name)
    if package.reference != reference:
        _log.warning("package %s has changed since its row was exported", reference.name)
    return package


@lru_cache(maxsize=16)  # a trainer sends each prompt's rollouts together
def _read_json(text: str) -> GroundTruth:
    return _convert_record(_parse_record(text))


def _parse_record(value: str | Mapping[str, Any]) -> _GroundTruthRecord:
    def validate_as[Model: _GroundTruthHeader](model: type[Model]) -> Model:
        is_text = isinstance(value, str)
        return model.model_validate_json(str(value)) if is_text else model.model_validate(value)

    header = validate_as(_GroundTruthHeader)
    check_format("reward", header.format_version, FORMAT_VERSION, "ground_truth")
    if header.fn_name:
        raise InputError("ground_truth has fn_name: only programs that read stdin can be judged")
    return validate_as(_GroundTruthRecord)


def _convert_record(record: _GroundTruthRecord) -> GroundTruth:
    if not (record.inputs or record.package) or len(record.inputs) != len(record.outputs):
        counts = f"{len(record.inputs)} inputs and {len(record.outputs)} outputs"
        raise InputError(f"ground_truth has {counts}; expected equal counts of at least one")
    tests = tuple(map(Test, record.inputs, record.outputs))
    problem = Problem(
        "",
        public_tests=tests[: record.example_count],
        private_tests=tests[record.example_count :],
        comparison=record.comparison,
        checker=record.checker,
        interactor=record.interactor,
        input_file=record.input_file,
        output_file=record.output_file,
        several_answers=record.several_answers,
    )
    return GroundTruth(problem, record.language, record.limits, record.package, record.time_factor)

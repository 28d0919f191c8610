"""Write a data set as the rows that TRL and verl train on."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, starmap
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from codecontests.errors import InputError
from codecontests.file_io import check_output_directory, replace_atomically
from codecontests.formats.dataset import MANIFEST, Dataset, find_split, list_splits, write_problems
from codecontests.formats.language_detection import resolve_language
from codecontests.formats.suite_options import SuiteName, SuiteOptions
from codecontests.formats.task_ids import ProblemIndex
from codecontests.grading.preparation import ProblemLoader, SuiteDetail
from codecontests.grading.prepared_problem import EXAMPLE, PACKAGE, PreparedProblem
from codecontests.grading.stored_tests import PACKAGE_METHOD
from codecontests.problem import GeneratedTest, Problem, Test
from codecontests.rewards.ground_truth import write_ground_truth
from judge import Judge, JudgeError, Language

type Row = dict[str, Any]

ANY_LANGUAGE = "any"
_LANGUAGE_NAMES = {
    Language.PYTHON3: "Python 3",
    Language.PYTHON2: "Python 2",
    Language.CPP: "C++",
    Language.JAVA: "Java",
    None: "Python 3, C++ or Java",
}
_ROW_GROUP_BYTES = 32 * 2**20


class ExportFormat(StrEnum):
    TRL = "trl"
    VERL = "verl"
    DATASET = "dataset"


@dataclass(slots=True)
class ExportSummary:
    row_count: int = 0
    excluded_counts: Counter[str] = field(default_factory=Counter)
    """The number of excluded problems, by reason."""


def export(
    problems: Dataset,
    out: str | os.PathLike[str],
    trainer: str = ExportFormat.TRL,
    *,
    split: str | None = None,
    language: str = Language.PYTHON3,
    checkers: Path | None = None,
    several_answers: bool = False,
    suite: str = SuiteName.VERIFIED,
    time_factor: float = 1.0,
) -> ExportSummary:
    """Write a row for each problem to a Parquet or JSON Lines file, which is replaced atomically.

    A problem with several right answers and no checker cannot reward most right programs, so it is
    excluded unless `several_answers` is set. The default split is the only one, or else `train`.
    With `trainer="dataset"`, `out` is a data set directory that needs no package.
    """
    out = Path(out)
    if trainer not in list(ExportFormat):
        raise InputError(f"unknown trainer {trainer!r}; use one of: {', '.join(ExportFormat)}")
    prompt_language = None if language == ANY_LANGUAGE else resolve_language("", language)
    split = split or ("train" if len(list_splits(problems)) > 1 else None)
    _check_output(out, trainer, find_split(problems, split).files)
    index = ProblemIndex(problems, split)
    loader = ProblemLoader(index, SuiteOptions(suite, checkers, time_factor))
    detail = (
        SuiteDetail.FULL_ANSWERS if trainer == ExportFormat.DATASET else SuiteDetail.EXPORTED_ROW
    )
    summary = ExportSummary()

    def select_problems(judge: Judge) -> Iterator[tuple[int, PreparedProblem]]:
        for row_index, prepared in loader.load(range(len(index.problems)), judge, detail):
            if prepared.setup_error:
                raise JudgeError(prepared.setup_error)
            if reason := _find_exclusion_reason(prepared, several_answers, loader.options):
                summary.excluded_counts[reason] += 1
            else:
                summary.row_count += 1
                yield row_index, prepared
        if not summary.row_count:
            reasons = "".join(
                f"; {count:,} left out: {reason}"
                for reason, count in summary.excluded_counts.items()
            )
            raise InputError(f"{problems} has no problem to train on{reasons}")

    def create_row(row_index: int, prepared: PreparedProblem) -> Row:
        row = _create_trl_row(prepared, prompt_language, time_factor)
        return row if trainer == ExportFormat.TRL else _create_verl_row(row, index.split, row_index)

    with Judge() as judge:
        if trainer == ExportFormat.DATASET:
            path = out / "data" / f"{index.split}-00000-of-00001.parquet"
            path.parent.mkdir(parents=True, exist_ok=True)
            with replace_atomically(path) as temporary_path:
                converted = (
                    _convert_to_problem(item, prompt_language) for _, item in select_problems(judge)
                )
                write_problems(converted, temporary_path)
        else:
            _write_rows(starmap(create_row, select_problems(judge)), out)
    return summary


def _build_prompt(problem: Problem, language: Language | None) -> str:
    source, sink = problem.input_file or "standard input", problem.output_file or "standard output"
    return (
        f"{problem.description.strip()}\n\n"
        f"Solve this problem in {_LANGUAGE_NAMES[language]}. Read from {source} and write to "
        f"{sink}. End your reply with the whole program in one fenced code block."
    )


def _check_output(output_path: Path, trainer: str, input_paths: Iterable[Path]) -> None:
    if trainer == ExportFormat.DATASET:
        check_output_directory(output_path)
        if (output_path / MANIFEST).exists() or any(
            path.is_relative_to(output_path.resolve()) for path in map(Path.resolve, input_paths)
        ):
            raise InputError(
                f"the export would overwrite the data set {output_path}; choose another --out"
            )
    elif output_path.suffix not in (".parquet", ".jsonl") or output_path.is_dir():
        raise InputError(f"{output_path}: the output must be a .parquet or .jsonl file")
    elif output_path.exists() and any(map(output_path.samefile, input_paths)):
        raise InputError(
            f"the rows would overwrite the data set {output_path}; choose another file"
        )


def _find_exclusion_reason(
    prepared: PreparedProblem, several_answers: bool, options: SuiteOptions
) -> str | None:
    if not prepared.problem.description.strip():
        return "the problem has no statement"
    if prepared.not_judgeable:
        return prepared.not_judgeable
    if prepared.several_answers and not several_answers:
        return "the problem has several answers and no checker"
    has_only_examples = not prepared.package and set(prepared.test_kinds) == {EXAMPLE}
    if has_only_examples and options.suite_name is SuiteName.VERIFIED:
        return "the problem has no tests but its examples"
    return None


def _convert_to_problem(prepared: PreparedProblem, language: Language | None) -> Problem:
    """A data set has one limit for each problem, so it gets that of `language`."""
    problem, limits = prepared.problem, prepared.get_limits(language)
    pairs = list(zip(prepared.test_kinds, prepared.suite.tests, strict=True))
    package_tests = (
        GeneratedTest(test.input, test.output, PACKAGE_METHOD)
        for kind, test in pairs
        if kind == PACKAGE
    )
    return replace(
        problem,
        public_tests=tuple(
            Test(test.input, test.output) for kind, test in pairs if kind == EXAMPLE
        ),
        generated_tests=(*package_tests, *problem.generated_tests),
        comparison=prepared.suite.comparison,
        several_answers=problem.several_answers or prepared.several_answers,
        time_limit_seconds=limits.cpu_seconds,
        memory_limit_bytes=limits.memory_bytes,
    )


def _create_trl_row(
    prepared: PreparedProblem, language: Language | None, time_factor: float
) -> Row:
    return {
        "prompt": [{"role": "user", "content": _build_prompt(prepared.problem, language)}],
        "task_id": prepared.problem.name,
        "ground_truth": write_ground_truth(prepared, language, time_factor),
    }


def _create_verl_row(row: Row, split: str, row_index: int) -> Row:
    return {
        "data_source": "codecontests",
        "prompt": row["prompt"],
        "ability": "code",
        "reward_model": {"style": "rule", "ground_truth": row["ground_truth"]},
        "extra_info": {"split": split, "index": row_index, "task_id": row["task_id"]},
    }


def _write_rows(rows: Iterator[Row], output_path: Path) -> None:
    output_path.parent.mkdir(parents=True, exist_ok=True)
    with replace_atomically(output_path) as temporary_path:
        if output_path.suffix == ".parquet":
            _write_parquet(rows, temporary_path)
        else:
            with temporary_path.open("w") as file:
                file.writelines(json.dumps(row) + "\n" for row in rows)


def _write_parquet(rows: Iterator[Row], path: Path) -> None:
    batches = (pa.RecordBatch.from_pylist([row]) for row in rows)
    first_batch = next(batches)
    size, group = 0, list[Any]()
    with pq.ParquetWriter(
        path, first_batch.schema, compression="zstd", write_statistics=False
    ) as writer:
        for batch in chain([first_batch], batches):
            if size >= _ROW_GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(group))
                size, group = 0, []
            size += batch.nbytes
            group.append(batch)
        writer.write_table(pa.Table.from_batches(group))

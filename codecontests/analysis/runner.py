"""Analyze a samples file and the human solutions to the same problems, and write a report."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from os import PathLike
from pathlib import Path
from random import Random

from codecontests.analysis.dead_code import find_dead_code
from codecontests.analysis.html_report import write_analysis_report
from codecontests.analysis.results import HUMAN, MODEL, Analysis, ProgramRecord, summarize_records
from codecontests.analysis.training_overlap import find_longest_matches
from codecontests.errors import InputError, require_extra
from codecontests.file_io import check_output_directory, write_atomically
from codecontests.formats.dataset import (
    DEFAULT_DATASET,
    Dataset,
    find_split,
    list_splits,
    load_problems,
    resolve_dataset,
)
from codecontests.formats.results import RESULTS, SUMMARY, RunSummary, read_summary
from codecontests.formats.samples import Sample, SamplesHash, read_samples
from codecontests.formats.table_reader import read_rows
from codecontests.formats.task_ids import ProblemIndex
from codecontests.report.progress import ProgressCallback
from judge import Language, Verdict

ANALYSIS_FILE = "analysis.json"
PROGRAMS_FILE = "analysis.jsonl"
TRAIN_SPLIT = "train"


@dataclass(frozen=True, slots=True)
class AnalysisSettings:
    split: str | None = None
    train: Dataset | None = None
    """The data set whose `train` split is searched. Default: that of the problems, if any."""
    humans: int = 50
    """The maximum number of correct human solutions sampled for each problem and language."""
    seed: int = 0


def analyze(
    samples: str | PathLike[str],
    problems: Dataset = DEFAULT_DATASET,
    out: str | PathLike[str] = "out",
    settings: AnalysisSettings = AnalysisSettings(),
    progress: ProgressCallback = lambda stage, completed, total: None,
) -> Analysis:
    """Measure overlap with the training data, and dead code. No program is executed.

    If `out` contains the output of `evaluate` for `samples`, correct samples also form a separate
    group, and the results are added to that run's report.
    """
    samples, out = Path(samples), Path(out)
    check_output_directory(out)
    if samples.resolve() in [(out / name).resolve() for name in (ANALYSIS_FILE, PROGRAMS_FILE)]:
        raise InputError(f"the analysis would overwrite {samples}; choose another directory")
    index = ProblemIndex(problems, settings.split)
    train = _resolve_training_set(index, settings.train)
    model_samples = list(read_samples(samples, index))
    run = read_summary(out) if (out / SUMMARY).exists() else None
    verdicts = (
        _read_verdicts(model_samples, samples, out, run) if run else [None] * len(model_samples)
    )
    programs = list(_iterate_model_programs(model_samples, verdicts, index))
    languages = {record.language for record, _ in programs}
    programs += _sample_human_programs(
        {sample.problem for sample in model_samples}, languages, index, settings
    )
    out.mkdir(parents=True, exist_ok=True)

    records = _measure_dead_code(programs, progress)
    if train:
        read_texts = partial(_read_training_texts, train, progress)
        matches = find_longest_matches([source for _, source in programs], read_texts)
        records = [
            replace(record, copied=match) for record, match in zip(records, matches, strict=True)
        ]
    analysis = summarize_records(
        records,
        str(samples),
        len(model_samples),
        str(resolve_dataset(train)) if train else None,
        run,
    )
    write_atomically(
        out / PROGRAMS_FILE, "".join(json.dumps(asdict(record)) + "\n" for record in records)
    )
    write_atomically(out / ANALYSIS_FILE, json.dumps(asdict(analysis), indent=1) + "\n")
    write_analysis_report(analysis, out, run)
    return analysis


def _resolve_training_set(index: ProblemIndex, train: Dataset | None) -> Dataset | None:
    if train is None:
        if index.split == TRAIN_SPLIT or TRAIN_SPLIT not in list_splits(index.dataset):
            return None
        train = index.dataset
    require_extra("analyze")
    training, evaluated = find_split(train, TRAIN_SPLIT), find_split(index.dataset, index.split)
    if training.files[0].samefile(evaluated.files[0]):
        raise InputError(f"{train} holds the problems themselves: every human would match itself")
    return train


def _read_training_texts(train: Dataset, progress: ProgressCallback) -> Iterator[str]:
    """Yield the source of every submission, correct or not, and its normalized text, if any."""
    files, has_submissions = find_split(train, TRAIN_SPLIT).files, False
    for completed, file in enumerate(files):
        progress("Searching training files", completed, len(files))
        for problem in load_problems(file):
            for solution in problem.solutions + problem.incorrect_solutions:
                has_submissions = True
                yield from filter(None, (solution.source, solution.training_text))
    if not has_submissions:
        raise InputError(f"{train} has no submissions to search; name another with --train")
    progress("Searching training files", len(files), len(files))


def _read_verdicts(
    model_samples: Sequence[Sample], samples: Path, run_directory: Path, run: RunSummary
) -> list[str | None]:
    rows = [row for _, row in read_rows(run_directory / RESULTS, ())]
    if run.samples_hash:
        is_same_file = run.samples_hash == str(SamplesHash(model_samples))
    else:
        predates_run = samples.stat().st_mtime <= (run_directory / SUMMARY).stat().st_mtime
        is_same_file = predates_run and Path(run.samples_file).name == samples.name
    task_ids = [sample.task_id for sample in model_samples]
    if not is_same_file or [row.get("task_id") for row in rows] != task_ids:
        raise InputError(
            f"{run_directory} holds the verdicts of other samples than {samples} now has: "
            "run evaluate on them first, or choose another directory"
        )
    return [row["verdict"] if row["verdict"] != Verdict.JUDGE_ERROR else None for row in rows]


def _iterate_model_programs(
    model_samples: Sequence[Sample], verdicts: Sequence[str | None], index: ProblemIndex
) -> Iterator[tuple[ProgramRecord, str]]:
    for number, (sample, verdict) in enumerate(zip(model_samples, verdicts, strict=True), 1):
        if program := sample.reply.program:
            name = index.problems[sample.problem].name
            yield ProgramRecord(MODEL, number, name, program.language, verdict), program.source


def _sample_human_programs(
    problem_indices: set[int],
    languages: set[Language],
    index: ProblemIndex,
    settings: AnalysisSettings,
) -> Iterator[tuple[ProgramRecord, str]]:
    for _, problem in index.load_problems(problem_indices):
        by_language = defaultdict(list)
        for number, solution in enumerate(problem.solutions, 1):
            by_language[solution.language].append((number, solution.source))
        for language in sorted(languages):
            rng, solutions = Random(f"{settings.seed} {problem.name}"), by_language[language]
            selected = rng.sample(solutions, min(len(solutions), settings.humans))
            for number, source in sorted(selected):
                yield ProgramRecord(HUMAN, number, problem.name, language, Verdict.ACCEPTED), source


def _measure_dead_code(
    programs: Sequence[tuple[ProgramRecord, str]], progress: ProgressCallback
) -> list[ProgramRecord]:
    records = []
    for record, source in programs:
        if record.language is Language.PYTHON3:
            dead_code = find_dead_code(source)
            record = replace(record, parses=dead_code is not None)
            if dead_code:
                lines = sorted({statement.lineno for statement in dead_code.dead})
                record = replace(record, dead_share=dead_code.fraction, dead_lines=tuple(lines))
        records.append(record)
        progress("Reading programs", len(records), len(programs))
    return records

"""Analysis results: a record for each program, and statistics for each group of programs.

Field names are the keys of analysis.json and analysis.jsonl.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import fmean

import numpy as np

from codecontests.analysis.training_overlap import LongestMatch
from codecontests.formats.results import RunSummary
from codecontests.scoring.intervals import Estimate, compute_wilson_interval, over_problems
from codecontests.scoring.scores import is_scored
from judge import Language, Verdict

FORMAT_VERSION = 1
MODEL, CORRECT_MODEL, HUMAN = "model", "model, correct", "human"
LENGTH_BANDS = (0, 50, 100, 200, 400, 600)
"""Lower bounds, in bytes."""

_MAX_PASSAGES = 5


@dataclass(frozen=True, slots=True)
class ProgramRecord:
    """A line of analysis.jsonl."""

    author: str
    number: int
    """The 1-based index of the sample in its file, or of the human solution in its problem."""
    problem: str
    language: Language
    verdict: str | None
    parses: bool | None = None
    dead_share: float | None = None
    dead_lines: tuple[int, ...] = ()
    copied: LongestMatch | None = None


@dataclass(frozen=True, slots=True)
class MeanRate:
    """A mean over problems, so that a problem with many programs counts once."""

    share: Estimate
    programs: int


@dataclass(frozen=True, slots=True)
class OverlapStatistics:
    programs: int
    median: float
    percentile_95: float
    longest: int
    mean_share: float
    bands: tuple[int, ...]
    """The number of programs in each of LENGTH_BANDS."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """Groups are keyed like `python3: model, correct`."""

    samples_file: str
    samples: int
    training_set: str | None
    copying: dict[str, OverlapStatistics]
    longest_copies: tuple[ProgramRecord, ...]
    dead_code: dict[str, MeanRate]
    """The fraction of a program's statements that are dead."""
    any_dead_code: dict[str, MeanRate]
    well_formed: dict[str, MeanRate]
    """By language, the samples that compile; before `evaluate`, the Python ones that parse."""
    problems_passing_examples: Estimate | None
    """The fraction of problems on which some sample passes the examples."""
    format_version: int = FORMAT_VERSION


def summarize_records(
    records: Sequence[ProgramRecord],
    samples_file: str,
    sample_count: int,
    train: str | None,
    run: RunSummary | None,
) -> Analysis:
    groups = dict(_group_records(records))
    models = [record for record in records if record.author == MODEL]
    languages = {
        lang.value: [record for record in models if record.language is lang] for lang in Language
    }
    records_by_passage = {
        record.copied.passage: record for record in reversed(models) if record.copied
    }
    passing = (
        [bool(counts.pass_examples) for counts in run.problems if is_scored(counts)] if run else []
    )
    return Analysis(
        samples_file,
        sample_count,
        train,
        copying={
            name: _compute_overlap_statistics(group) for name, group in groups.items() if train
        },
        longest_copies=tuple(
            records_by_passage[text]
            for text in nlargest(_MAX_PASSAGES, records_by_passage, key=len)
        ),
        dead_code=_compute_rates(groups, lambda record: record.dead_share),
        any_dead_code=_compute_rates(
            groups, lambda record: bool(record.dead_lines) if record.parses else None
        ),
        well_formed=_compute_rates(languages, _is_well_formed),
        problems_passing_examples=compute_wilson_interval(sum(passing), len(passing))
        if passing
        else None,
    )


def _group_records(records: Sequence[ProgramRecord]) -> Iterator[tuple[str, list[ProgramRecord]]]:
    for language in Language:
        in_language = [record for record in records if record.language is language]
        model = [record for record in in_language if record.author == MODEL]
        for name, group in (
            (MODEL, model),
            (CORRECT_MODEL, [record for record in model if record.verdict == Verdict.ACCEPTED]),
            (HUMAN, [record for record in in_language if record.author == HUMAN]),
        ):
            if group:
                yield f"{language}: {name}", group


def _compute_overlap_statistics(group: Sequence[ProgramRecord]) -> OverlapStatistics:
    matches = [record.copied for record in group if record.copied]
    lengths = [match.length for match in matches]
    median, percentile_95 = np.quantile(lengths, (0.5, 0.95)).tolist()
    bands, _ = np.histogram(lengths, (*LENGTH_BANDS, np.inf))
    mean_share = fmean(match.share for match in matches)
    return OverlapStatistics(
        len(matches), median, percentile_95, max(lengths), mean_share, tuple(bands.tolist())
    )


def _compute_rates(
    groups: dict[str, list[ProgramRecord]], get_value: Callable[[ProgramRecord], float | None]
) -> dict[str, MeanRate]:
    rates = {}
    for name, group in groups.items():
        by_problem = defaultdict(list)
        for record in group:
            if (value := get_value(record)) is not None:
                by_problem[record.problem].append(value)
        if values := by_problem.values():
            rates[name] = MeanRate(over_problems(list(map(fmean, values))), sum(map(len, values)))
    return rates


def _is_well_formed(sample: ProgramRecord) -> bool | None:
    return sample.verdict != Verdict.COMPILE_ERROR if sample.verdict else sample.parses

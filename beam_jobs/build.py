"""Build a data set by AlphaCode's method."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from pathlib import Path

from beam_jobs.pipeline_run import PipelineRun, RunnerOptions, StageReport
from beam_jobs.stages import Splits, open_dataset_run, publish_files, update_problems, write_splits
from beam_jobs.transforms import (
    CleanSubmissions,
    DuplicateGroup,
    GenerateTests,
    MergeDuplicates,
    NormalizeCpp,
    ParsedPart,
    ProblemCopy,
    ReadSource,
    RequireTests,
    SourcePart,
    WriteParquet,
)
from codecontests.curation.cpp_normalization import get_formatter_version
from codecontests.curation.leakage import check_leaks
from codecontests.curation.split_assignment import SplitAssignment, assign_splits
from codecontests.curation.splits import PublicationDate
from codecontests.errors import InputError
from codecontests.formats.dataset import WORK_DIRECTORY
from codecontests.formats.dataset_directory import check_no_overwrite
from codecontests.formats.drops import Dropped
from codecontests.formats.manifest import BuildInput, BuildProvenance, Manifest
from codecontests.formats.recipe import Recipe
from codecontests.formats.splits import SCORED_SPLITS, SPLITS, TRAIN
from codecontests.sources import Listing, list_source


@dataclass(frozen=True, slots=True)
class BuildResult:
    manifest: Manifest
    stages: list[StageReport]


@dataclass(frozen=True, slots=True)
class _ParsedSources:
    inputs: list[BuildInput] = field(default_factory=list)
    copies: list[ProblemCopy] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)


def build(recipe: Recipe, out: Path | str, options: RunnerOptions = RunnerOptions()) -> BuildResult:
    """Write the data set of `recipe` to the directory `out`, reusing earlier runs' shards."""
    out, cleaning, rules, notes = Path(out), recipe.cleaning, recipe.splits, {}
    for location in chain(*recipe.sources.values()):
        check_no_overwrite(location, out)
    formatter = get_formatter_version() if cleaning.rewrite_cpp else None  # fails early if missing
    merge_seed = recipe.seed if cleaning.max_submissions else 0
    with open_dataset_run(out, options) as run:
        # 1. Parse every source.
        sources = _read_sources(run, ReadSource(), recipe, out / WORK_DIRECTORY / "sources")
        # 2. Find duplicate problems, split by date, and merge each problem's copies.
        signatures = [copy.signature for copy in sources.copies]
        assignments, excluded = assign_splits(signatures, rules.cutoffs, recipe.exclude)
        merge = MergeDuplicates(cleaning.max_submissions, merge_seed)
        splits = _merge_duplicates(run, merge, assignments, sources.copies, rules.train_until)
        # 3. Run the submissions, and drop the submissions and tests that fail.
        if cleaning.execute:
            splits, notes["clean"] = update_problems(run, CleanSubmissions(), splits)
        # 4. Generate tests, and verify them with the correct submissions.
        if recipe.tests.count:
            splits, notes["generate"] = update_problems(
                run, GenerateTests(recipe.generation), splits
            )
        # 5. Normalize the C++ training text.
        if formatter is not None:
            train, _ = update_problems(run, NormalizeCpp(formatter), {TRAIN: splits[TRAIN]})
            splits |= train
        # 6. Drop the validation and test problems that have too few tests.
        splits = _filter_scored(run, RequireTests(rules.min_tests, rules.min_outputs), splits)
        # 7. Write the files, and publish them if no problem leaks between splits.
        files = write_splits(run, WriteParquet(with_traces=True), splits)
        traces = {
            split: [trace for file in files[split] for trace in file.traces] for split in files
        }
        check_leaks(traces, rules.cutoffs)
        origin = BuildProvenance("build", recipe.to_dict(), sources.inputs, notes)
        manifest = publish_files(run, out, files, origin, sources.dropped + excluded)
        return BuildResult(manifest, run.stages)


def _read_sources(
    run: PipelineRun, transform: ReadSource, recipe: Recipe, scratch_directory: Path
) -> _ParsedSources:
    listings = run.call_locally(_list_sources, recipe, scratch_directory)
    parts = [
        SourcePart(kind, location, reference)
        for (kind, location), listing in listings.items()
        for reference in listing.references
    ]
    results = defaultdict(list)
    for part, result in zip(parts, run.apply_transform(transform, parts), strict=True):
        results[part.kind, part.location].append(result)
    sources = _ParsedSources()
    for (kind, location), listing in listings.items():
        source = listing.source
        sources.inputs.append(
            BuildInput(source.title, location, listing.fingerprint, source.licence)
        )
        sources.copies.extend(_require_copies(location, results[kind, location]))
        sources.dropped.extend(listing.dropped)
    return sources


def _list_sources(recipe: Recipe, scratch_directory: Path) -> dict[tuple[str, str], Listing]:
    return {
        (kind, location): list_source(kind, location, scratch_directory)
        for kind, locations in sorted(recipe.sources.items())
        for location in dict.fromkeys(locations)
    }


def _require_copies(location: str, parts: Sequence[ParsedPart]) -> list[ProblemCopy]:
    if copies := [copy for part in parts for copy in part.copies]:
        return copies
    dropped = next((part.first_dropped for part in parts if part.first_dropped), None)
    cause = f" ({dropped.name}: {dropped.reason})" if dropped else ""
    raise InputError(f"{location}: no problem could be read{cause}")


def _merge_duplicates(
    run: PipelineRun,
    transform: MergeDuplicates,
    assignments: Sequence[SplitAssignment],
    copies: Sequence[ProblemCopy],
    train_until: date,
) -> Splits:
    groups = {
        index: DuplicateGroup(
            [copies[copy_index].problem for copy_index in assignment.copies],
            assignment.name,
            assignment.publication_date,
            train_until if assignment.split == TRAIN else None,
        )
        for index, assignment in enumerate(assignments)
        if _needs_merge(assignment, copies[assignment.copies[0]])
    }
    merged = dict(zip(groups, run.apply_transform(transform, list(groups.values())), strict=True))
    splits: Splits = {split: [] for split in SPLITS}
    for index, assignment in enumerate(assignments):
        splits[assignment.split].append(merged.get(index, copies[assignment.copies[0]].problem))
    return splits


def _needs_merge(assignment: SplitAssignment, first_copy: ProblemCopy) -> bool:
    """False for a single copy that has no submissions, and keeps its name and date."""
    signature = first_copy.signature
    when = PublicationDate(signature.date, signature.public_by)
    is_changed = (signature.name, when) != (assignment.name, assignment.publication_date)
    return is_changed or len(assignment.copies) > 1 or bool(first_copy.problem.languages)


def _filter_scored(run: PipelineRun, transform: RequireTests, splits: Splits) -> Splits:
    scored = [problem for split in SCORED_SPLITS for problem in splits[split]]
    results = zip(scored, run.apply_transform(transform, scored), strict=True)
    rejected = {problem.digest for problem, has_enough_tests in results if not has_enough_tests}
    return {
        split: [problem for problem in problems if problem.digest not in rejected]
        for split, problems in splits.items()
    }

"""The transforms of `build` and `strengthen`, in the order in which they are applied."""

import hashlib
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar

import pyarrow as pa

from beam_jobs.shards import ProblemReference, ShardMember
from beam_jobs.tasks import TaskContext, Transform
from codecontests.curation.cleaning import CLEANED_LANGUAGES, clean_problem
from codecontests.curation.cpp_normalization import rewrite_cpp
from codecontests.curation.leakage import RowMetadata, extract_metadata
from codecontests.curation.merging import (
    drop_duplicate_submissions,
    merge_copies,
    sample_submissions,
)
from codecontests.curation.signature import Signature, compute_signature
from codecontests.curation.splits import (
    PublicationDate,
    add_date_bounds,
    check_test_counts,
    drop_late_submissions,
)
from codecontests.formats.dataset import hash_file, load_problems, to_table, write_problems
from codecontests.formats.drops import Dropped
from codecontests.formats.manifest import count_contents
from codecontests.formats.splits import Cutoffs
from codecontests.problem import Problem
from codecontests.sources import Reference, read_reference
from codecontests.testgen import Settings, generate_tests
from judge import Language

type ManifestNote = dict[str, Any]
"""A stage's statistics for one problem, as stored in the manifest's `origin.notes`."""


@dataclass(frozen=True, slots=True)
class SourcePart:
    kind: str
    location: str
    reference: Reference


@dataclass(frozen=True, slots=True)
class ProblemCopy:
    """A problem as one source has it."""

    problem: ProblemReference
    signature: Signature


@dataclass(frozen=True, slots=True)
class ParsedPart:
    copies: list[ProblemCopy]
    first_dropped: Dropped | None


class ReadSource(Transform[SourcePart, ParsedPart]):
    name, reads_local_files = "read", True

    def process(self, element: SourcePart, context: TaskContext) -> ParsedPart:
        shard, copies = context.shard, []
        for record in _parse_records(element.reference):
            if isinstance(record, Dropped):
                shard.dropped.append(record)
            else:
                copies.append(ProblemCopy(shard.add_problem(record), compute_signature(record)))
        return ParsedPart(copies, next(iter(shard.dropped), None))

    def get_key(self, element: SourcePart) -> object:
        reference = element.reference
        return element.kind, reference.name, reference.fingerprint, reference.released


@dataclass(frozen=True)
class ReadDatasetFile(Transform[Path, list[ProblemReference]]):
    name, reads_local_files = "read", True
    input_models: Mapping[str, str]
    """Replace the stored input models, by problem name."""

    def process(self, element: Path, context: TaskContext) -> list[ProblemReference]:
        problems = (
            replace(problem, input_model=self.input_models.get(problem.name, problem.input_model))
            for problem in load_problems(element)
        )
        return list(map(context.shard.add_problem, problems))

    def get_key(self, element: Path) -> object:
        return hash_file(element)


@dataclass(frozen=True, slots=True)
class DuplicateGroup:
    copies: list[ProblemReference]
    name: str
    when: PublicationDate
    cutoff: date | None
    """For a training problem, the last day of its submissions."""


@dataclass(frozen=True)
class MergeDuplicates(Transform[DuplicateGroup, ProblemReference]):
    """Merge a problem's copies, and drop its late, repeated and surplus submissions."""

    name = "merge"
    max_submissions: int | None
    seed: int

    def process(self, element: DuplicateGroup, context: TaskContext) -> ProblemReference:
        problem = merge_copies([copy.load_problem() for copy in element.copies])
        problem = replace(problem, name=element.name, **asdict(element.when))
        if element.cutoff:
            problem, dropped = drop_late_submissions(problem, Cutoffs(element.cutoff))
            context.shard.dropped.extend(dropped)
        problem, dropped = drop_duplicate_submissions(problem)
        context.shard.dropped.extend(dropped)
        if self.max_submissions:
            problem, dropped = sample_submissions(problem, self.max_submissions, self.seed)
            context.shard.dropped.extend(dropped)
        return context.shard.add_problem(problem)

    def get_key(self, element: DuplicateGroup) -> object:
        digests = [copy.digest for copy in element.copies]
        return digests, element.name, asdict(element.when), element.cutoff

    def get_size(self, element: DuplicateGroup) -> int:
        return sum(copy.size for copy in element.copies)


@dataclass(frozen=True, slots=True)
class UpdatedProblem:
    problem: ProblemReference
    note: ManifestNote = field(default_factory=dict)


class ProblemUpdate(Transform[ProblemReference, UpdatedProblem]):
    """A transform that changes a problem by running its programs in `languages`."""

    languages: ClassVar[Collection[Language]] = tuple(Language)

    @abstractmethod
    def update_problem(self, problem: Problem, context: TaskContext) -> UpdatedProblem: ...

    def process(self, element: ProblemReference, context: TaskContext) -> UpdatedProblem:
        try:
            return self.update_problem(element.load_problem(), context)
        except Exception as error:
            error.add_note(f"The problem was '{element.name}'.")
            raise

    def get_key(self, element: ProblemReference) -> object:
        return element.digest

    def get_size(self, element: ProblemReference) -> int:
        return element.size

    def get_languages(self, element: ProblemReference) -> list[str]:
        return [language for language in element.languages if language in self.languages]


class CleanSubmissions(ProblemUpdate):
    name, languages = "clean", CLEANED_LANGUAGES

    def update_problem(self, problem: Problem, context: TaskContext) -> UpdatedProblem:
        result = clean_problem(problem, context.judge)
        context.shard.dropped.extend(result.dropped)
        note = {"accepted": result.accepted, "passed": result.passed, "skipped": result.skipped}
        return UpdatedProblem(context.shard.add_problem(result.problem), note)


@dataclass(frozen=True)
class GenerateTests(ProblemUpdate):
    name = "generate"
    settings: Settings

    def update_problem(self, problem: Problem, context: TaskContext) -> UpdatedProblem:
        generation = generate_tests(problem, context.judge, self.settings)
        note = asdict(generation.account)
        del note["cpu_seconds"]  # the manifest must be reproducible
        return UpdatedProblem(context.shard.add_problem(generation.problem), note)


@dataclass(frozen=True)
class NormalizeCpp(ProblemUpdate):
    name, languages = "rewrite", (Language.CPP,)
    formatter_version: str

    def update_problem(self, problem: Problem, context: TaskContext) -> UpdatedProblem:
        return UpdatedProblem(context.shard.add_problem(rewrite_cpp(problem, context.judge)))


@dataclass(frozen=True)
class RequireTests(Transform[ProblemReference, bool]):
    """Whether a problem has enough tests, with enough distinct outputs, to be scored."""

    name = "filter"
    min_tests: int
    min_outputs: int

    def process(self, element: ProblemReference, context: TaskContext) -> bool:
        if reason := check_test_counts(element.load_problem(), self.min_tests, self.min_outputs):
            context.shard.dropped.append(Dropped("problem", element.name, reason, element.name))
        return not reason

    def get_key(self, element: ProblemReference) -> object:
        return element.digest


@dataclass(frozen=True, slots=True)
class ParquetFile:
    content: ShardMember
    sha256: str
    counts: dict[str, int]
    traces: list[RowMetadata]
    """One for each row, for the leakage check."""


@dataclass(frozen=True)
class WriteParquet(Transform[list[ProblemReference], ParquetFile]):
    name = "write"
    with_traces: bool = False

    def process(self, element: list[ProblemReference], context: TaskContext) -> ParquetFile:
        counts, traces, file = Counter[str](), [], BytesIO()

        def load_row(reference: ProblemReference) -> Problem:
            problem = reference.load_problem()
            counts.update(count_contents(problem))
            if self.with_traces:
                traces.append(extract_metadata(problem))
            return problem

        write_problems(map(load_row, element), file)
        content = file.getvalue()
        member = context.shard.add_member(content, compress=False)
        return ParquetFile(member, hashlib.sha256(content).hexdigest(), counts, traces)

    def get_key(self, element: list[ProblemReference]) -> object:
        return [problem.digest for problem in element]

    def get_size(self, element: list[ProblemReference]) -> int:
        return sum(problem.size for problem in element)


def _parse_records(reference: Reference) -> Iterator[Problem | Dropped]:
    try:
        for record in read_reference(reference):
            yield record if isinstance(record, Dropped) else _validate_problem(record, reference)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        yield Dropped("problem", reference.name, f"cannot be parsed: {error!r:.200}")


def _validate_problem(problem: Problem, reference: Reference) -> Problem | Dropped:
    try:
        to_table([problem])
    except (ValueError, OverflowError, pa.ArrowException) as error:
        return Dropped("problem", problem.name, f"does not fit the columns: {error}", problem.name)
    return add_date_bounds(problem, reference.released)

"""The output files of a run: one line per sample, and a summary."""

import json
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path

from codecontests.errors import InputError, check_format
from codecontests.file_io import write_atomically

FORMAT_VERSION = 2
"""Version 2 adds the verdict `undecided`. Its new fields have version 1's meaning by default."""
RESULTS = "results.jsonl"
SUMMARY = "summary.json"
REPORT = "report.html"
REDUNDANT = "redundant"
"""The reason for excluding a valid stored test that a package's tests replace."""
FAILED_REQUEST = "failed_request"
"""The `reply` of a sample whose request failed. Its verdict is `judge_error`."""
FAILED_FINISH_REASONS = ("abort", "error", "insufficient_system_resource")
"""Finish reasons that come with status 200 but indicate a server failure."""
USAGE = ("calls", "prompt_tokens", "completion_tokens")


@dataclass(frozen=True)
class SampleResult:
    """A line of results.jsonl."""

    task_id: str
    problem: str
    language: str | None
    verdict: str
    passed: bool | None
    """None for `judge_error` and `undecided`, which prove the program neither right nor wrong."""
    passed_examples: bool | None
    failed_test: int | None
    """Counted from 0 over the examples, then the hidden, the package's and the generated tests."""
    cpu_seconds: float
    memory_bytes: int
    detail: str
    reply: str | None
    """`empty` or `cut_off` if the reply contained no complete program, or `failed_request`."""
    several_answers: bool
    """Whether other outputs may be correct and the problem has no checker."""

    def to_json_line(self) -> str:
        return json.dumps(vars(self)) + "\n"


@dataclass(frozen=True, slots=True)
class Failure:
    """One sample's first failed test, truncated for display."""

    line: int
    """The line number in results.jsonl, from 1."""
    verdict: str
    detail: str
    test: str = ""
    input: str = ""
    expected: str = ""
    actual: str = ""


@dataclass(frozen=True, slots=True)
class Cluster:
    """Samples that pass the examples and produce the same outputs on the extra inputs."""

    behaviour: str
    size: int
    correct: int


@dataclass(slots=True)
class ProblemCounts:
    """The counts of a problem's samples. `samples` excludes judge errors."""

    name: str
    samples: int = 0
    pass_examples: int = 0
    correct: int = 0
    first_correct: int | None = None
    """The number of the first correct sample, from 1."""
    verdicts: dict[str, int] = field(default_factory=dict)
    replies: dict[str, int] = field(default_factory=dict)
    usage: dict[str, int] = field(default_factory=dict)
    rating: int = 0
    tags: tuple[str, ...] = ()
    date: str | None = None
    several_answers: bool = False
    weak_tests: str | None = None
    not_judgeable: str | None = None
    judged_on: str | None = None
    """A hash of the tests, limits, comparison and checker. None if no sample was given."""
    failure: Failure | None = None
    clusters: tuple[Cluster, ...] | None = None
    cluster_inputs: str | None = None
    """A hash of the extra inputs. Clusters of two runs can be pooled only where it is equal."""
    first_undecided: int | None = None
    package: str | None = None
    """The name of the bundled package, if it applied unchanged."""
    excluded_tests: dict[str, int] = field(default_factory=dict)
    """The stored tests that judged no sample, counted by reason."""


@dataclass(frozen=True, slots=True)
class Range:
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Score:
    """A fraction of problems solved. `low` and `high` are its 95% interval over problems."""

    value: float
    low: float
    high: float
    over_samples: Range | None = None
    """The interval over resampled samples, for the same problems."""
    upper_bound: float | None = None
    """The value if every undecided sample were right. None if no sample is undecided."""


@dataclass(frozen=True, slots=True)
class Scores:
    metrics: dict[str, Score]
    """Over every problem of the split."""
    attempted: dict[str, Score]
    """Over the problems that have a judged sample."""
    refused: dict[str, str]
    """Metrics that the samples cannot support, each with the reason."""
    selection: dict[str, dict[str, Score]]
    """For each n@k: random, filtered, clustered and oracle selection."""
    usage_per_sample: dict[str, float]
    """Calls and tokens, where the samples state them."""


@dataclass(frozen=True, slots=True)
class DatasetReference:
    """The data set that a run was scored on."""

    name: str
    split: str
    hash: str


@dataclass(frozen=True, slots=True)
class RunSummary(Scores):
    counts: dict[str, int]
    verdicts: dict[str, int]
    dataset: DatasetReference
    samples_file: str
    comparison: str
    toolchains: dict[str, str]
    isolation: str
    version: str
    sequential: bool
    """Sampling stopped at each problem's first success, so pass@k counts the first k attempts."""
    problems: tuple[ProblemCounts, ...]
    format_version: int = FORMAT_VERSION
    samples_hash: str | None = None
    """A hash of the ids and programs that were judged. Older summaries have none."""
    suite: str = "published"
    suite_hash: str | None = None
    """A hash of the attempted problems' tests, limits and rules."""
    time_factor: float = 1.0
    machine_factor: float = 1.0
    """By how much the packages' time limits were raised, because the machine is slow."""


def write_summary(summary: RunSummary, directory: Path) -> None:
    write_atomically(directory / SUMMARY, json.dumps(asdict(summary), indent=1) + "\n")


def read_summary(directory: str | PathLike[str]) -> RunSummary:
    from pydantic import TypeAdapter

    directory = Path(directory)
    path = directory if directory.is_file() else directory / SUMMARY
    if not path.exists():
        state = (
            "is unfinished: run evaluate again" if (directory / RESULTS).exists() else "is no run"
        )
        raise InputError(f"{directory} {state} (it has no {SUMMARY})")
    try:
        contents = json.loads(path.read_bytes())
        check_format("results", contents["format_version"], FORMAT_VERSION, path)
        return TypeAdapter(RunSummary).validate_python(contents)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        cause = " ".join(str(error).split())[:200]
        raise InputError(f"{path} is not the summary of a run: {cause}") from error

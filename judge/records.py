"""The judge's input and result records."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from judge.compare import Comparison
from judge.verdicts import Verdict


class Language(StrEnum):
    PYTHON3 = "python3"
    PYTHON2 = "python2"
    CPP = "cpp"
    JAVA = "java"


@dataclass(frozen=True, slots=True)
class Program:
    source: str
    language: Language
    sanitized: bool = False
    """C++ only: abort on out-of-bounds access and undefined behaviour."""
    headers: tuple[tuple[str, str], ...] = ()
    """(path, text) of files that a C++ source includes or a Python source imports."""

    def __post_init__(self) -> None:
        _check_paths(*(name for name, _ in self.headers))


@dataclass(frozen=True, slots=True)
class Test:
    __test__ = False  # not a pytest class

    input: str
    output: str


@dataclass(frozen=True, slots=True)
class FileTest:
    """A test whose input stays on disk until a worker runs it."""

    input_path: str
    output: str
    """The expected output or, if `is_digest`, its `hash_output`. A checker receives it as is."""
    is_digest: bool = False

    @property
    def input(self) -> str:
        with open(self.input_path, encoding="utf-8") as file:
            return file.read()


@dataclass(frozen=True, slots=True)
class Limits:
    """Resource limits for one test."""

    cpu_seconds: float = 2.0
    memory_bytes: int = 256 * 2**20
    output_bytes: int = 64 * 2**20
    wall_seconds: float | None = None
    """Time spent running or sleeping, excluding run-queue wait. Default: 2 x CPU + 1."""

    def __post_init__(self) -> None:
        if not (self.cpu_seconds > 0 and self.memory_bytes > 0 and self.output_bytes > 0):
            raise ValueError(f"limits must be positive: {self}")

    def scale_time(self, factor: float) -> "Limits":
        wall_seconds = self.wall_seconds and self.wall_seconds * factor
        return replace(self, cpu_seconds=self.cpu_seconds * factor, wall_seconds=wall_seconds)


class CheckerConvention(StrEnum):
    TESTLIB = "testlib"
    """`checker input output answer`, and the exit code is the verdict."""
    OPEN_R1 = "open-r1"
    """`checker input answer output`, and it prints a score."""
    SCALEBOX = "scalebox"
    """It reads `stdin.txt`, the answer in `stdout.txt` and the output in `answer.txt`."""


@dataclass(frozen=True, slots=True)
class Suite:
    """A problem's ordered tests and its acceptance rules."""

    tests: tuple[Test | FileTest, ...]
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checker: Program | None = None
    """Replaces the comparison. Called as `checker input output answer`, like testlib's."""
    interactor: Program | None = None
    """Communicates with the program. Called as `interactor input output answer`, like testlib's."""
    input_file: str = ""
    output_file: str = ""
    several_answers: bool = False
    """An output that the comparison rejects is `undecided`, and judging continues."""
    checker_convention: CheckerConvention = CheckerConvention.TESTLIB

    def __post_init__(self) -> None:
        _check_paths(self.input_file, self.output_file)


class Isolation(StrEnum):
    LANDLOCK = "landlock+seccomp"
    NAMESPACES = "namespaces+seccomp"


class Stop(StrEnum):
    AT_FIRST_FAILURE = "at_first_failure"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The verdict and resource usage on one test."""

    verdict: Verdict
    cpu_seconds: float
    memory_bytes: int


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    outcomes: tuple[Outcome, ...] = ()
    """One for each test that was run, in the suite's order."""
    failed_test: int | None = None
    """Index of the first failed test, or else the first undecided one; None if there is neither."""
    detail: str = ""
    """The human-readable cause. May contain the expected output: never show it to a solver."""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def cpu_seconds(self) -> float:
        """CPU time of the slowest test."""
        return max((outcome.cpu_seconds for outcome in self.outcomes), default=0.0)

    @property
    def memory_bytes(self) -> int:
        return max((outcome.memory_bytes for outcome in self.outcomes), default=0)


@dataclass(frozen=True, slots=True)
class Inputs:
    """Inputs to run a program on, without expected outputs."""

    texts: tuple[str, ...]
    limits: Limits = Limits()
    input_file: str = ""
    output_file: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Written to the scratch directory before each run, by relative path."""
    fetch: tuple[str, ...] = ()
    """Relative paths to read back from the scratch directory after each run."""
    verbatim: bool = False
    """Pass the texts unchanged. By default each line, the last too, ends with one line feed."""

    def __post_init__(self) -> None:
        _check_paths(self.input_file, self.output_file, *self.files, *self.fetch)


@dataclass(frozen=True, slots=True)
class Run:
    """One execution. `accepted` here means that it exited with 0 inside the limits."""

    verdict: Verdict
    stdout: bytes = b""
    stderr: bytes = b""
    """The last 64 KiB; for a compile error, the compiler's messages."""
    exit_code: int = 0
    """Negative for a signal."""
    cpu_seconds: float = 0.0
    memory_bytes: int = 0
    files: Mapping[str, bytes] = field(default_factory=dict)


def _check_paths(*paths: str) -> None:
    for path in paths:
        if path.startswith("/") or ".." in path.split("/") or "\0" in path:
            raise ValueError(f"the file name {path!r} would leave the scratch directory")

"""A problem package: the directory that says how to judge one problem."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
)

from codecontests.errors import InputError, check_format
from codecontests.file_io import read_utf8, write_atomically
from codecontests.formats.samples import SUFFIXES, read_source
from judge import Comparison, Language, Program, Test

FORMAT_VERSION = 1
BUNDLED_DIRECTORY = Path(__file__).parents[1] / "problem_packages"
METADATA_FILE = "package.toml"
SUITE_FILE = "suite.json"
INPUT_MODEL_FILE = "input.model"
EXAMPLE_GROUP = "examples"
"""In an interactive problem, this group of tests replaces the stored examples."""
BUNDLED_TESTLIB = Path(__file__).with_name("testlib.h")

_FIXED_FILES = (METADATA_FILE, SUITE_FILE, INPUT_MODEL_FILE)
_PROGRAM_ROLES = ("validator", "checker", "interactor", "generator")
_LIBRARY_DIRECTORY = Path(__file__).parents[1] / "problemlib"


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


class LanguageLimits(_Record):
    cpu_seconds: PositiveFloat | None = None
    memory_bytes: PositiveInt | None = None


class CheckerTest(_Record):
    """An output that the checker must accept or reject."""

    name: str
    input: str
    answer: str
    output: str
    expected: Literal["accepted", "wrong_answer"]


class PackageMetadata(_Record):
    """`package.toml`, which the package's author writes."""

    format_version: int = FORMAT_VERSION
    comparison: Comparison | None = None
    limits: dict[Language, LanguageLimits] = {}
    excluded_tests: dict[str, str] = {}
    """The reason for excluding a stored test, by `hash_stored_input` of its input."""
    checker_tests: tuple[CheckerTest, ...] = ()

    @field_validator("comparison")
    @classmethod
    def _check_tolerance(cls, comparison: Comparison | None) -> Comparison | None:
        if comparison and comparison.tolerance is not None and not 0 <= comparison.tolerance < inf:
            raise ValueError(f"tolerance must be 0 or more, got {comparison.tolerance}")
        return comparison


class PackageTest(_Record):
    """Input `index`, from 0, of the generator function `generate_<group>`, with its answer."""

    group: str
    index: int
    input: str | None = None
    """A small input's text. A large one has `input_hash` instead, and is generated on demand."""
    input_hash: Annotated[str, Field(pattern="^[0-9a-f]{32}$")] | None = None
    answer: str | None = None
    answer_digest: str | None = None
    """Replaces a long answer: the digest of its tokens, or of its values under the checker."""
    agreed: int = 0
    """The number of different solutions that passed this test when the package was built."""

    @property
    def name(self) -> str:
        return f"{self.group}/{self.index}"


class BuiltSuite(_Record):
    """`suite.json`, which `codecontests package` writes."""

    format_version: int
    example_hashes: tuple[str, ...]
    """`hash_stored_input` of each example. They identify the problem in any data set."""
    checker_hash: str | None = None
    """`hash_text` of the checker under which the digests were computed."""
    comparison: Comparison
    limits: dict[Language, LanguageLimits]
    keep_generated_tests: bool
    """Whether the published generated tests reject a submission that these tests accept."""
    tests: tuple[PackageTest, ...]


@dataclass(frozen=True, slots=True)
class ProblemPackage:
    metadata: PackageMetadata = field(default_factory=PackageMetadata)
    input_model: str | None = None
    validator: Program | None = None
    checker: Program | None = None
    interactor: Program | None = None
    generator: Program | None = None
    suite: BuiltSuite | None = None
    text_tests: tuple[Test, ...] = ()
    """The pairs `tests/<name>.in` and `tests/<name>.ans`."""


def find_package_directories(root: Path) -> list[Path]:
    """The directories below `root` that hold a part of a package."""
    directories = set()
    for path in root.rglob("*"):
        if path.name in _FIXED_FILES or (path.stem in _PROGRAM_ROLES and path.suffix in SUFFIXES):
            directories.add(path.parent)
        elif path.suffix in (".in", ".ans") and path.parent.name == "tests":
            directories.add(path.parents[1])
    return sorted(directories)


def read_package(
    directory: Path, *, root: Path | None = None, built: bool = True
) -> ProblemPackage:
    """Read every part but the solutions. With `built=False`, `suite.json` is ignored.

    A C++ program may include the `.h` files in `directory` and in `root`, by default its parent.
    """
    read_program = partial(_read_program, directory, root or directory.parent)
    metadata_path, suite_path = directory / METADATA_FILE, directory / SUITE_FILE
    model_path = directory / INPUT_MODEL_FILE
    test_files = (*directory.glob("tests/[!.]*.in"), *directory.glob("tests/[!.]*.ans"))
    return ProblemPackage(
        metadata=_read_record(PackageMetadata, metadata_path)
        if metadata_path.exists()
        else PackageMetadata(),
        input_model=read_utf8(model_path) if model_path.exists() else None,
        validator=read_program("validator"),
        checker=read_program("checker"),
        interactor=read_program("interactor"),
        generator=read_program("generator"),
        suite=_read_record(BuiltSuite, suite_path) if built and suite_path.exists() else None,
        text_tests=tuple(
            Test(read_utf8(path), read_utf8(path.with_suffix(".ans")))
            for path in sorted({path.with_suffix(".in") for path in test_files})
        ),
    )


def read_solutions(directory: Path) -> dict[str, Program]:
    """The programs in the package's `solutions` directory, by file name."""
    paths = sorted(directory.glob("solutions/*"))
    return {path.name: read_source(path) for path in paths if path.suffix in SUFFIXES}


def write_suite(suite: BuiltSuite, directory: Path) -> None:
    """Write `suite.json` with one test on each line, so that its diffs are readable."""
    header = suite.model_dump(mode="json", exclude={"tests"}, exclude_none=True)
    fields = "".join(f"{json.dumps(key)}: {json.dumps(value)},\n" for key, value in header.items())
    tests = ",\n".join(test.model_dump_json(exclude_none=True) for test in suite.tests)
    write_atomically(directory / SUITE_FILE, f'{{\n{fields}"tests": [\n{tests}\n]}}\n')


def hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def hash_stored_input(text: str) -> str:
    """A hash that ignores whitespace, in which data sets differ."""
    return hash_text(" ".join(text.split()))[:16]


def find_testlib_headers(testlib: Path = BUNDLED_TESTLIB) -> dict[str, Path]:
    """Map include paths to files: `testlib` and, for the bundled one, the headers it includes."""
    included = sorted(testlib.parent.glob("testlib/*.h")) if testlib == BUNDLED_TESTLIB else []
    return {"testlib.h": testlib} | {f"testlib/{path.name}": path for path in included}


def _read_program(directory: Path, root: Path, role: str) -> Program | None:
    paths = [path for path in sorted(directory.glob(f"{role}.*")) if path.suffix in SUFFIXES]
    if len(paths) > 1:
        raise InputError(f"{paths[1]}: this problem has another {role}, {paths[0].name}")
    if not paths:
        return None
    program = read_source(paths[0])
    headers: Mapping[str, str] = {}
    if program.language is Language.CPP:
        own_headers = (*sorted(root.glob("*.h")), *sorted(directory.glob("*.h")))
        files = find_testlib_headers() | {file.name: file for file in own_headers}
        headers = {
            name: file.read_text("utf-8-sig", errors="replace") for name, file in files.items()
        }
    elif "problemlib" in program.source or role == "generator":
        return Program(program.source, Language.PYTHON3, headers=_read_library())
    return Program(program.source, program.language, headers=tuple(headers.items()))


@cache
def _read_library() -> tuple[tuple[str, str], ...]:
    paths = sorted(_LIBRARY_DIRECTORY.glob("*.py"))
    return tuple((f"problemlib/{path.name}", read_utf8(path)) for path in paths)


def _read_record[Record: _Record](record_type: type[Record], path: Path) -> Record:
    text = read_utf8(path)
    try:
        values: Any = tomllib.loads(text) if path.suffix == ".toml" else json.loads(text)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    if isinstance(values, dict):
        check_format("problem package", values.get("format_version", 1), FORMAT_VERSION, path)
    try:
        return record_type.model_validate(values)
    except ValidationError as error:
        cause = error.errors()[0]
        raise InputError(f"{path}: {'.'.join(map(str, cause['loc']))}: {cause['msg']}") from error

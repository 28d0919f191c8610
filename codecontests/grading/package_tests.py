"""A package's tests in the judge's form. Large inputs are generated once and kept on disk."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from codecontests.file_io import write_atomically
from codecontests.formats.problem_package import (
    LanguageLimits,
    PackageMetadata,
    PackageTest,
    hash_text,
)
from codecontests.grading.input_validation import PACKAGE_PROGRAM_LIMITS, run_package_program
from judge import FileTest, Inputs, Judge, JudgeError, Language, Limits, Program, Test
from judge.cache import get_cache_directory

_GENERATOR_ENTRY_POINT = "\n__import__('problemlib.generator').generator.run_generator(globals())\n"


def generate_group(generator: Program, group: str, judge: Judge) -> list[str]:
    """The inputs that `generate_<group>` yields, from a run in the sandbox."""
    program = replace(generator, source=generator.source + _GENERATOR_ENTRY_POINT)
    inputs = Inputs((group,), PACKAGE_PROGRAM_LIMITS)
    (output,) = run_package_program(f"generator of {group!r}", program, inputs, judge)
    return output.decode().split("\0")[:-1]


def load_tests(
    tests: Sequence[PackageTest], generator: Program | None, judge: Judge
) -> tuple[Test | FileTest, ...]:
    """Generate the inputs that the cache lacks. Raises `JudgeError` if one has another hash."""
    missing = [test for test in tests if test.input_hash and not _is_cached(test.input_hash)]
    for group in dict.fromkeys(test.group for test in missing):
        texts = generate_group(generator, group, judge) if generator else []
        for test in (test for test in missing if test.group == group):
            if test.index >= len(texts) or hash_text(texts[test.index]) != test.input_hash:
                raise JudgeError(
                    f"the generator does not reproduce test {test.name} (hash {test.input_hash}); "
                    "if the package was edited, build it again with `codecontests package`"
                )
            store_input(texts[test.index])
    return tuple(map(convert_test, tests))


def convert_test(test: PackageTest) -> Test | FileTest:
    """The judge's record of a test whose input is inline or in the cache."""
    output = test.answer_digest or test.answer or ""
    if test.input_hash is None:
        return Test(test.input or "", output)
    return FileTest(str(get_input_path(test.input_hash)), output, test.answer_digest is not None)


def apply_limits(
    stated: Limits,
    language: Language,
    derived: Mapping[Language, LanguageLimits],
    metadata: PackageMetadata,
) -> Limits:
    """`stated`, replaced by the limits that the build derived, and then by the author's."""
    for limits in (derived, metadata.limits):
        if language in limits:
            stated = replace(stated, **limits[language].model_dump(exclude_none=True))
    return stated


def store_input(text: str) -> str:
    """Write `text` to the cache, and return its hash."""
    input_hash = hash_text(text)
    if not _is_cached(input_hash):
        path = get_input_path(input_hash)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
        except OSError as error:
            hint = "large tests are cached there, so set CODECONTESTS_CACHE to a writable directory"
            raise OSError(error.errno, f"{error.strerror}; {hint}", str(path.parent)) from error
    return input_hash


def get_input_path(input_hash: str) -> Path:
    return get_cache_directory() / "tests" / input_hash


def _is_cached(input_hash: str) -> bool:
    try:
        with get_input_path(input_hash).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32] == input_hash
    except OSError:
        return False

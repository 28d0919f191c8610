"""Decide which inputs are valid, and which stored tests are truncated."""

from collections.abc import Sequence
from pathlib import Path

from codecontests.errors import InputError
from codecontests.execution.result_cache import open_cached_mapping
from codecontests.formats.problem_package import (
    INPUT_MODEL_FILE,
    ProblemPackage,
    hash_stored_input,
    hash_text,
)
from codecontests.problem import Problem
from codecontests.testgen.inputs import parse_model
from judge import Inputs, Judge, JudgeError, Limits, Program, Run, Test, Verdict

PACKAGE_PROGRAM_LIMITS = Limits(cpu_seconds=60, memory_bytes=2 * 2**30, output_bytes=256 * 2**20)

_MIN_TRUNCATED_LENGTH = 400
"""Codeforces shows 400 to 511 characters of a test, counting two for a line break."""
_MAX_TRUNCATED_LENGTH = 1024
"""A longer text counts as truncated only if it has no other run of dots."""


def is_truncated(test: Test) -> bool:
    """Whether the input or the answer is a prefix that the site ended with an ellipsis."""
    return _has_ellipsis(test.input) or _has_ellipsis(test.output)


def find_violations(
    package: ProblemPackage, inputs: Sequence[str], judge: Judge
) -> list[str | None]:
    """For each of `inputs`, why the input model or the validator rejects it, or None."""
    if package.input_model is None and package.validator is None:
        return [None] * len(inputs)
    hashes = list(map(hash_text, inputs))
    with open_cached_mapping(package.input_model, package.validator) as stored:
        pending = {key: text for key, text in zip(hashes, inputs, strict=True) if key not in stored}
        violations = _validate_inputs(package, list(pending.values()), judge)
        stored.update(zip(pending, violations, strict=True))
        return [stored[key] for key in hashes]


def check_input_model(package: ProblemPackage, directory: Path) -> None:
    """Raise `InputError`, with the file's path, if the package's input model does not parse."""
    if package.input_model is not None:
        try:
            parse_model(package.input_model)
        except InputError as error:
            raise InputError(f"{directory / INPUT_MODEL_FILE}: {error}") from error


def check_user_inputs(
    problem: Problem, user: ProblemPackage, merged: ProblemPackage, judge: Judge
) -> None:
    """Raise `InputError` if a text test is invalid, or the user's validator rejects all examples.

    A validator that crashes would otherwise exclude every stored test. An interactive problem's
    examples are dialogues, and are not validated.
    """
    text_inputs = [test.input for test in merged.text_tests]
    for text, violation in zip(
        text_inputs, find_violations(merged, text_inputs, judge), strict=True
    ):
        if violation:
            raise InputError(
                f"{problem.name}: the package's tests/*.in file with the text {text!r:.100} is "
                f"invalid: {violation}"
            )
    if merged.interactor:
        return
    listed = merged.metadata.excluded_tests
    examples = [t.input for t in problem.public_tests if hash_stored_input(t.input) not in listed]
    violations = find_violations(user, examples, judge)
    if violations and all(violations):
        raise InputError(
            f"{problem.name}: the package's validator or {INPUT_MODEL_FILE} rejects every example. "
            f"Fix it, or list {hash_stored_input(examples[0])} in `excluded_tests`. The cause for "
            f"that example: {violations[0]}"
        )


def _validate_inputs(
    package: ProblemPackage, inputs: Sequence[str], judge: Judge
) -> list[str | None]:
    violations: list[str | None] = [None] * len(inputs)
    if package.input_model is not None and inputs:
        violations = list(map(parse_model(package.input_model).violation, inputs))
    indices = [index for index, violation in enumerate(violations) if violation is None]
    if package.validator and indices:
        texts = tuple(inputs[index] for index in indices)
        runs = judge.run(package.validator, Inputs(texts, PACKAGE_PROGRAM_LIMITS))
        for index, run in zip(indices, runs, strict=False):
            violations[index] = _read_violation(run)
    return violations


def run_package_program(role: str, program: Program, inputs: Inputs, judge: Judge) -> list[bytes]:
    """The stdout of each run. A run that fails raises `JudgeError`."""
    runs = judge.run(program, inputs)
    if failure := next((run for run in runs if run.verdict is not Verdict.ACCEPTED), None):
        raise _describe_failure(role, failure)
    return [run.stdout for run in runs]


def _read_violation(run: Run) -> str | None:
    if run.verdict is Verdict.ACCEPTED:
        return None
    if run.verdict is not Verdict.RUNTIME_ERROR:
        raise _describe_failure("validator", run)
    return run.stderr.decode(errors="replace").strip()[-300:] or "the validator rejects it"


def _describe_failure(role: str, run: Run) -> JudgeError:
    message = run.stderr.decode(errors="replace").strip()[-1000:]
    return JudgeError(f"the {role} failed ({run.verdict}): {message}")


def _has_ellipsis(text: str) -> bool:
    text = text.rstrip()
    if not text.endswith("...") or len(text) + text.count("\n") < _MIN_TRUNCATED_LENGTH:
        return False
    if len(text) > _MAX_TRUNCATED_LENGTH and ".." in text.removesuffix("..."):
        return False
    *_, previous_line, last_line = ["", *text.splitlines()]
    is_grid_row = len(last_line) == len(previous_line.rstrip()) and " " not in last_line
    return not (is_grid_row and "." in text.removesuffix(last_line))

"""Check each isolation mechanism and each toolchain on this machine."""

import resource
from collections.abc import Iterator
from dataclasses import dataclass

from judge import checkers
from judge.languages.toolchain import COMPILE_LIMITS
from judge.pool import Judge
from judge.records import Isolation, Language
from judge.runner import ADDRESS_SPACE_BYTES
from judge.sandbox.host_limits import MAX_OPEN_FILES, require_free_processes, require_hard_limits
from judge.sandbox.instance import LaunchRequest
from judge.verdicts import JudgeError


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    works: bool
    detail: str
    """The detected version, or the error and its fix."""


def require_host_limits() -> None:
    """Raise JudgeError, naming the limit, if one is too low for a compiler or a checker."""
    address_space_bytes = ADDRESS_SPACE_BYTES + checkers.LIMITS.memory_bytes
    LaunchRequest((), address_space_bytes, COMPILE_LIMITS.output_bytes).require_host_limits()
    require_hard_limits({resource.RLIMIT_NOFILE: MAX_OPEN_FILES})
    require_free_processes()


def check_isolation() -> list[Check]:
    return [
        _run_check(isolation, Judge(1, isolation=isolation), Language.PYTHON3)
        for isolation in Isolation
    ]


def check_toolchains() -> Iterator[Check]:
    for language in Language:
        yield _run_check(language, Judge(1), language)
    yield _run_check("pypy3", Judge(1, pypy=True), Language.PYTHON3)


def _run_check(name: str, judge: Judge, language: Language) -> Check:
    with judge:
        try:
            judge.require([language])
        except JudgeError as error:
            return Check(name, False, str(error))
        return Check(
            name, True, "" if name in set(Isolation) else judge.toolchains([language])[language]
        )

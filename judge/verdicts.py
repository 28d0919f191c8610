"""Verdicts, and the exceptions for failures of the judge itself."""

from enum import StrEnum


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    COMPILE_ERROR = "compile_error"
    UNDECIDED = "undecided"
    """The output differs, but the problem has several valid answers and no checker."""
    JUDGE_ERROR = "judge_error"
    """The judge or a checker failed. The program's correctness is unknown."""


class JudgeError(Exception):
    """The judge failed, independently of the program."""


class ToolchainMissing(JudgeError):
    """A compiler or interpreter is not installed. The message has the install command."""


class SandboxUnavailable(JudgeError):
    """This host supports no isolation mechanism, so no program is run."""

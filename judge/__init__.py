"""Run untrusted programs on tests in a sandbox, and return verdicts."""

from typing import TYPE_CHECKING

from judge.compare import DEFAULT_TOLERANCE, Case, Comparison, Order, hash_output, mismatch
from judge.records import (
    CheckerConvention,
    FileTest,
    Inputs,
    Isolation,
    Judgement,
    Language,
    Limits,
    Outcome,
    Program,
    Run,
    Stop,
    Suite,
    Test,
)
from judge.verdicts import JudgeError, SandboxUnavailable, ToolchainMissing, Verdict

if TYPE_CHECKING:
    from judge.pool import Judge

__all__ = [
    "DEFAULT_TOLERANCE",
    "Case",
    "CheckerConvention",
    "Comparison",
    "FileTest",
    "Inputs",
    "Isolation",
    "Judge",
    "JudgeError",
    "Judgement",
    "Language",
    "Limits",
    "Order",
    "Outcome",
    "Program",
    "Run",
    "SandboxUnavailable",
    "Stop",
    "Suite",
    "Test",
    "ToolchainMissing",
    "Verdict",
    "hash_output",
    "mismatch",
]


def __getattr__(name: str) -> "type[Judge]":
    """Import `Judge` lazily, since many callers need only the records."""
    if name != "Judge":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from judge.pool import Judge

    return Judge

"""Rebuild the CodeContests data set and score programs on it.

Each name is imported when it is first used, so that a command starts quickly.
"""

from importlib import import_module
from typing import Any

_MODULES = {
    "AnalysisSettings": "analysis.runner",
    "AuditSettings": "auditing.runner",
    "ChatSettings": "formats.chat_settings",
    "Contest": "formats.contest",
    "Grader": "rewards.grader",
    "InputError": "errors",
    "Problem": "problem",
    "PublicProblem": "scoring.public_problem",
    "Reward": "rewards.functions",
    "Sampling": "model.settings",
    "Settings": "evaluation.runner",
    "Solution": "problem",
    "SolveSettings": "flow.runner",
    "Standing": "formats.contest",
    "Submission": "formats.contest",
    "Test": "problem",
    "Training": "model.settings",
    "alter": "analysis.sensitivity",
    "analyze": "analysis.runner",
    "audit": "auditing.runner",
    "compute_score": "rewards.functions",
    "count_parameters": "model.network",
    "evaluate": "evaluation.runner",
    "export": "rewards.export",
    "extract_program": "formats.code_extraction",
    "generate_tests": "testgen",
    "inputs_from_statement": "evaluation.clustering_inputs",
    "judge_file": "evaluation.file_judging",
    "load_problems": "formats.dataset",
    "n_at_k": "scoring.metrics",
    "over_problems": "scoring.intervals",
    "over_samples": "scoring.intervals",
    "paired_difference": "scoring.intervals",
    "pass_at_k": "scoring.metrics",
    "rating_changes": "scoring.rating",
    "read_contest": "formats.standings",
    "read_submissions": "formats.standings",
    "read_summary": "formats.results",
    "replay": "evaluation.contest_replay",
    "sample": "model.sampling",
    "score": "evaluation.run_comparison",
    "solve": "flow.runner",
    "submission_order": "scoring.selection",
    "suite_for": "scoring.rules",
    "train": "model.training",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)

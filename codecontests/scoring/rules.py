"""Derive the judge's suite from a problem: its limits and its output comparison."""

import re
from collections.abc import Set

from codecontests.problem import Problem
from codecontests.scoring import statement_rules
from judge import DEFAULT_TOLERANCE, Case, Comparison, Limits, Order, Suite

DEFAULT_CPU_SECONDS = 10.0
DEFAULT_MEMORY_BYTES = 512 * 2**20

_ANSWER_PREFIX_LENGTH = 2_000
"""The number of characters of each answer that are used to classify it."""
_MAX_KEYWORDS = 12
_YES_NO = {"yes", "no"}
_WORD = re.compile(r"[A-Za-z]+")
_REAL = re.compile(r"(?<!\S)[+-]?\d*\.\d+(?:[eE][+-]?\d+)?(?!\S)")
_DOTTED_TEXT = re.compile(r"\d\.\d+\.\d")
_MENTIONS_YES_NO = re.compile(r"(?i:\byes\b)|\bN[Oo]\b|[\"'«“]no\b|(?:print|output) no\b")
_CHANGES_CASE = re.compile(r"(?i)upper|lower|capitalize|title\(|swapcase")


def suite_for(problem: Problem, *, paper: bool = False) -> Suite:
    """Return the problem's tests, examples first, with its limits and output comparison.

    With `paper`, outputs are compared as AlphaCode compared them, and no checker is used.
    """
    return Suite(
        tests=problem.tests,
        limits=get_limits(problem),
        comparison=Comparison(paper=True) if paper else resolve_comparison(problem),
        checker=None if paper else problem.checker,
        interactor=problem.interactor,
        input_file=problem.input_file,
        output_file=problem.output_file,
    )


def get_limits(problem: Problem) -> Limits:
    return Limits(
        cpu_seconds=problem.time_limit_seconds or DEFAULT_CPU_SECONDS,
        memory_bytes=problem.memory_limit_bytes or DEFAULT_MEMORY_BYTES,
    )


def resolve_comparison(problem: Problem) -> Comparison:
    """Return the stored comparison, or else infer one from the statement and the answers."""
    if problem.comparison is not None:
        return problem.comparison
    answers = "\n".join({test.output[:_ANSWER_PREFIX_LENGTH] for test in problem.tests})
    statement = problem.description
    tolerance = _infer_tolerance(statement, answers)
    is_absolute = statement_rules.bounds_absolute_error_only(statement) or (
        tolerance is not None
        and statement_rules.asks_for_rounding(statement)
        and not statement_rules.parse_tolerance(statement)
    )
    has_layout = tolerance is None and statement_rules.requires_exact_layout(statement)
    return Comparison(
        tolerance=tolerance,
        relative=not is_absolute,
        order=Order.FIXED_LAYOUT if has_layout else Order.FIXED,
        case=_infer_case_rule(problem, set(_WORD.findall(answers))),
    )


def is_interactive(problem: Problem) -> bool:
    """Check the flag, interactor and statement, but not the unreliable `interactive` tag."""
    return (
        problem.interactive
        or problem.interactor is not None
        or statement_rules.declares_interactive(problem.description)
    )


def has_several_answers(problem: Problem) -> bool:
    """Check the stored flag, and whether the statement accepts any of several answers."""
    return problem.several_answers or statement_rules.allows_several_answers(problem.description)


def get_unjudgeable_reason(problem: Problem, *, has_tests: bool = False) -> str | None:
    """Return None if judgeable. `has_tests` means that a problem package supplies tests."""
    if statement_rules.declares_run_twice(problem.description):
        return "the problem runs the program twice, which the judge does not support"
    if problem.interactor is None and is_interactive(problem):
        return "the problem is interactive and has no interactor"
    return None if problem.tests or has_tests else "the problem has no tests"


def _infer_tolerance(statement: str, answers: str) -> float | None:
    if tolerance := statement_rules.parse_tolerance(statement):
        return tolerance
    if not _REAL.search(answers) or _DOTTED_TEXT.search(answers):
        return None
    if decimal_places := statement_rules.parse_decimal_places(statement):
        return max(float(f"1e-{decimal_places}"), DEFAULT_TOLERANCE)
    return None if statement_rules.asks_for_decimal_text(statement) else DEFAULT_TOLERANCE


def _infer_case_rule(problem: Problem, words: Set[str]) -> Case:
    """Keywords from the statement may be case-insensitive. Computed text is case-sensitive."""
    other_words = {word for word in words if word.lower() not in _YES_NO}
    if words and statement_rules.requires_exact_case(problem.description):
        return Case.EXACT
    if not other_words:
        return Case.YES_NO
    body = statement_rules.strip_examples(problem.description)
    statement_words = set(_WORD.findall(body.lower()))
    are_keywords = len(other_words) <= _MAX_KEYWORDS and all(
        word.lower() in statement_words for word in other_words
    )
    allows_any_case = statement_rules.allows_any_case(problem.description)
    if allows_any_case and (are_keywords or other_words == words):
        return Case.IGNORED
    if are_keywords and any(
        _prints_keyword_in_other_case(solution.source, other_words)
        for solution in problem.solutions
    ):
        return Case.IGNORED
    return Case.YES_NO if are_keywords or _MENTIONS_YES_NO.search(body) else Case.EXACT


def _prints_keyword_in_other_case(source: str, keywords: Set[str]) -> bool:
    """Return whether `source` contains one of `keywords` only in a different case."""
    return not _CHANGES_CASE.search(source) and any(
        len(word) > 2
        and word not in source
        and re.search(rf"(?i)[\"']{word}(?:\\n)?[\"']", source) is not None
        for word in keywords
    )

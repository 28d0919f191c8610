"""The records of audit.json."""

from collections.abc import Sequence
from dataclasses import dataclass

from codecontests.auditing.problem_audit import ProblemAudit
from codecontests.auditing.rates import (
    AuditRate,
    ProgramGroups,
    SubmissionRates,
    SuiteMetrics,
    compute_submission_rates,
    compute_suite_metrics,
    create_kind_filter,
    estimate_rate,
    is_in_suite,
    is_official,
)
from codecontests.formats.results import DatasetReference
from judge import Verdict

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class RateComparison:
    before: SubmissionRates
    after: SubmissionRates


@dataclass(frozen=True, slots=True)
class ProblemSummary(RateComparison):
    name: str
    tests: dict[str, int]
    invalid_tests: int | None
    set_aside: int
    several_answers: bool
    has_checker: bool
    constant_output: bool


@dataclass(frozen=True, slots=True)
class AuditSummary:
    before: SuiteMetrics
    """On the official tests."""
    after: SuiteMetrics
    """With the generated tests too."""
    single_answer: RateComparison
    """Excluding problems that have several answers and no checker."""
    by_language: dict[str, RateComparison]
    by_kind: dict[str, SubmissionRates]
    """The examples with one kind of test, on the problems that have that kind."""
    invalid_tests: AuditRate | None
    """Generated tests that violate their problem's input model, where there is one."""
    several_answers: AuditRate | None
    counts: dict[str, int]
    problems: list[ProblemSummary]
    skipped: dict[str, str]
    dataset: DatasetReference
    toolchains: dict[str, str]
    format_version: int = FORMAT_VERSION
    suite: str = "published"


def summarize_audits(
    audits: Sequence[ProblemAudit],
    origin: DatasetReference,
    skipped: dict[str, str],
    toolchains: dict[str, str],
) -> AuditSummary:
    groups = [audit.submissions for audit in audits]
    languages = sorted({program.language for group in groups for program in group})
    kinds = dict.fromkeys(kind for audit in audits for kind in audit.tests)
    return AuditSummary(
        before=compute_suite_metrics(audits, is_official),
        after=compute_suite_metrics(audits, is_in_suite),
        single_answer=_compare_rates(
            [
                audit.submissions
                for audit in audits
                if audit.has_checker or not audit.several_answers
            ]
        ),
        by_language={
            language: _compare_rates(
                [[program for program in group if program.language == language] for group in groups]
            )
            for language in languages
        },
        by_kind={
            kind: compute_submission_rates(
                [audit.submissions for audit in audits if kind in audit.tests],
                create_kind_filter(kind),
            )
            for kind in kinds
        },
        invalid_tests=estimate_rate(map(_list_invalid_flags, audits)),
        several_answers=estimate_rate([(audit.several_answers, 1.0)] for audit in audits),
        counts={
            "problems": len(audits),
            "with_input_model": sum(audit.invalid_tests is not None for audit in audits),
            "held_out": sum(map(len, groups)),
            "made_tests": sum(audit.made_tests for audit in audits),
            "samples": sum(len(audit.samples) for audit in audits),
            "undecided": sum(
                set(program.failed.values()) == {Verdict.UNDECIDED}
                for group in groups
                for program in group
            ),
            "set_aside": sum(audit.set_aside for audit in audits),
        },
        problems=list(map(_summarize_problem, audits)),
        skipped=skipped,
        dataset=origin,
        toolchains=toolchains,
    )


def _compare_rates(groups: ProgramGroups) -> RateComparison:
    return RateComparison(
        compute_submission_rates(groups, is_official), compute_submission_rates(groups, is_in_suite)
    )


def _list_invalid_flags(audit: ProblemAudit) -> list[tuple[bool, float]]:
    if audit.invalid_tests is None:
        return []
    generated_count = sum(count for kind, count in audit.tests.items() if not is_official(kind))
    return [(index < audit.invalid_tests, 1.0) for index in range(generated_count)]


def _summarize_problem(audit: ProblemAudit) -> ProblemSummary:
    return ProblemSummary(
        before=compute_submission_rates([audit.submissions], is_official),
        after=compute_submission_rates([audit.submissions], is_in_suite),
        name=audit.name,
        tests=audit.tests,
        invalid_tests=audit.invalid_tests,
        set_aside=audit.set_aside,
        several_answers=audit.several_answers,
        has_checker=audit.has_checker,
        constant_output=audit.constant_after,
    )

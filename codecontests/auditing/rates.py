"""Compute rates with 95% intervals from the audits of the problems."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from codecontests.auditing.problem_audit import OFFICIAL, STRONGER, ProblemAudit, ProgramAudit
from codecontests.grading.prepared_problem import EXAMPLE
from codecontests.scoring.intervals import Estimate, compute_wilson_interval
from judge import Verdict

type KindFilter = Callable[[str], bool]
"""Whether a kind of test is among those being measured."""
type ProgramGroups = Sequence[Sequence[ProgramAudit]]
"""The programs of each problem."""

_RESOURCE_VERDICTS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)


@dataclass(frozen=True, slots=True)
class AuditRate(Estimate):
    count: int
    total: int


@dataclass(frozen=True, slots=True)
class SubmissionRates:
    """Over held-out submissions. A rate is None where there is none to count."""

    incorrect_accepted: AuditRate | None
    incorrect_accepted_past_examples: AuditRate | None
    correct_rejected: AuditRate | None
    slow_rejected: AuditRate | None
    """Among those that the original site stopped at its time limit."""


@dataclass(frozen=True, slots=True)
class FalsePositiveRates:
    """Fractions of the programs that the tests accept."""

    false_positive: AuditRate | None
    false_positive_or_slow: AuditRate | None


@dataclass(frozen=True, slots=True)
class SuiteMetrics:
    """The tests before generation, or after it: a row of the paper's Table 2, and more."""

    tests_per_problem: float
    rates: SubmissionRates
    submissions: FalsePositiveRates
    samples: FalsePositiveRates
    constant_output: AuditRate | None
    """Problems on which one fixed output passes every test."""


def is_official(kind: str) -> bool:
    return kind in OFFICIAL


def is_in_suite(kind: str) -> bool:
    return kind != STRONGER


def create_kind_filter(selected_kind: str) -> KindFilter:
    return lambda kind: kind in (EXAMPLE, selected_kind)


def estimate_rate(groups: Iterable[Sequence[tuple[bool, float]]]) -> AuditRate | None:
    """The weighted fraction of hits among (hit, weight) pairs in `groups`, one group a problem.

    Programs for one problem pass and fail together. So the Wilson interval is taken at the sample
    size that would give the variance seen between problems, and never at more than the real size.
    """
    tables = [np.array(group, dtype=float) for group in groups if group]
    if not tables:
        return None
    hits = np.array([table[:, 0] @ table[:, 1] for table in tables])
    sizes = np.array([table[:, 1].sum() for table in tables])
    pairs = np.concatenate(tables)
    fraction = float(hits.sum() / sizes.sum())
    effective_size = sizes.sum() ** 2 / (pairs[:, 1] ** 2).sum()
    variance = ((hits - fraction * sizes) ** 2).sum() / sizes.sum() ** 2
    if len(tables) > 1 and variance > 1e-15:
        effective_size = min(
            effective_size, fraction * (1 - fraction) * (1 - 1 / len(tables)) / variance
        )
    interval = compute_wilson_interval(fraction * effective_size, effective_size)
    return AuditRate(fraction, interval.low, interval.high, int(pairs[:, 0].sum()), len(pairs))


def compute_submission_rates(groups: ProgramGroups, is_included: KindFilter) -> SubmissionRates:
    def estimate_fraction(
        is_selected: Callable[[ProgramAudit], bool], accepted: bool
    ) -> AuditRate | None:
        return estimate_rate(
            [
                (_is_accepted(program, is_included) == accepted, 1.0)
                for program in group
                if is_selected(program)
            ]
            for group in groups
        )

    return SubmissionRates(
        estimate_fraction(lambda program: not program.correct, accepted=True),
        estimate_fraction(
            lambda program: not program.correct and EXAMPLE not in program.failed, accepted=True
        ),
        estimate_fraction(lambda program: program.correct, accepted=False),
        estimate_fraction(lambda program: program.verdict == Verdict.TIME_LIMIT, accepted=False),
    )


def compute_suite_metrics(audits: Sequence[ProblemAudit], is_included: KindFilter) -> SuiteMetrics:
    test_count = sum(n for audit in audits for kind, n in audit.tests.items() if is_included(kind))
    constant_flags = [
        audit.constant_after if is_included is is_in_suite else audit.constant_before
        for audit in audits
    ]
    return SuiteMetrics(
        test_count / len(audits),
        compute_submission_rates([audit.submissions for audit in audits], is_included),
        _estimate_submission_false_positives([audit.submissions for audit in audits], is_included),
        _estimate_sample_false_positives(
            [audit.samples for audit in audits if _has_stronger_tests(audit, is_included)],
            is_included,
        ),
        estimate_rate([(flag, 1.0)] for flag in constant_flags),
    )


def _is_accepted(program: ProgramAudit, is_included: KindFilter) -> bool:
    return not any(map(is_included, program.failed))


def _has_stronger_tests(audit: ProblemAudit, is_included: KindFilter) -> bool:
    return audit.has_stronger or not all(map(is_included, audit.tests))


def _estimate_submission_false_positives(
    groups: ProgramGroups, is_included: KindFilter
) -> FalsePositiveRates:
    """Over problems with both labels. Separating wrong from slow needs the site's verdicts."""
    with_both_labels = [
        group for group in groups if len({program.correct for program in group}) == 2
    ]
    with_verdicts = [
        group
        for group in with_both_labels
        if all(program.correct or program.verdict for program in group)
    ]
    return FalsePositiveRates(
        _estimate_accepted_fraction(
            with_verdicts,
            is_included,
            lambda program: not program.correct and program.verdict not in _RESOURCE_VERDICTS,
        ),
        _estimate_accepted_fraction(
            with_both_labels, is_included, lambda program: not program.correct
        ),
    )


def _estimate_sample_false_positives(
    groups: ProgramGroups, is_included: KindFilter
) -> FalsePositiveRates:
    """The tests that `is_included` rejects determine which samples are wrong or slow."""
    return FalsePositiveRates(
        _estimate_accepted_fraction(
            groups,
            is_included,
            lambda program: bool(set(program.failed.values()) - set(_RESOURCE_VERDICTS)),
        ),
        _estimate_accepted_fraction(groups, is_included, lambda program: bool(program.failed)),
    )


def _estimate_accepted_fraction(
    groups: ProgramGroups, is_included: KindFilter, is_false: Callable[[ProgramAudit], bool]
) -> AuditRate | None:
    return estimate_rate(
        [
            (is_false(program), program.weight)
            for program in group
            if _is_accepted(program, is_included)
        ]
        for group in groups
    )

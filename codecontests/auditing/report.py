"""Format an audit as an HTML page and as terminal output."""

from collections.abc import Iterable
from pathlib import Path

from codecontests.auditing.rates import AuditRate, SubmissionRates, SuiteMetrics
from codecontests.auditing.summary import AuditSummary
from codecontests.report.formatting import format_percent
from codecontests.report.page import write_page
from codecontests.report.plots import Bar, render_bar_chart
from codecontests.report.terminal import format_interval, print_table

_HEADINGS = ("", "Before generation", "After generation")
_RATE_LABELS = {
    "incorrect_accepted": "Incorrect accepted",
    "incorrect_accepted_past_examples": "Incorrect accepted, of those passing the examples",
    "correct_rejected": "Correct rejected",
    "slow_rejected": "Too slow rejected",
}
_UNKNOWN = "–"


def write_audit_page(audit: AuditSummary, path: Path) -> None:
    by_language = [
        (f"{language}, {phase}", rates)
        for language, comparison in audit.by_language.items()
        for phase, rates in (("before", comparison.before), ("after", comparison.after))
    ]
    overall = [("all, before", audit.before.rates), ("all, after", audit.after.rates)]
    charts = {
        f"{_RATE_LABELS[field]}, by {grouping}": render_bar_chart(bars)
        for grouping, rows in (("language", overall + by_language), ("kind", audit.by_kind.items()))
        for field in ("incorrect_accepted_past_examples", "correct_rejected")
        if (bars := _create_bars(rows, field))
    }
    write_page(
        path,
        "audit.html",
        audit=audit,
        headings=_HEADINGS,
        rows=_format_rows(audit),
        notes=_format_notes(audit),
        charts=charts,
        labels=_RATE_LABELS,
        cell=_format_rate,
    )


def print_audit(audit: AuditSummary) -> None:
    print_table(_HEADINGS, _format_rows(audit))
    print("\n".join(_format_notes(audit)))


def _format_rows(audit: AuditSummary) -> list[tuple[str, str, str]]:
    before, after = _format_column(audit.before), _format_column(audit.after)
    rows = [(label, before[label], after[label]) for label in before]
    return [row for row in rows if set(row[1:]) != {_UNKNOWN}]


def _format_column(metrics: SuiteMetrics) -> dict[str, str]:
    return {
        "Tests a problem": f"{metrics.tests_per_problem:.1f}",
        "False positive": _format_rate(metrics.submissions.false_positive),
        "False positive or slow": _format_rate(metrics.submissions.false_positive_or_slow),
        "False positive, model samples": _format_rate(metrics.samples.false_positive),
        "False positive or slow, model samples": _format_rate(
            metrics.samples.false_positive_or_slow
        ),
        **{
            label: _format_rate(getattr(metrics.rates, field))
            for field, label in _RATE_LABELS.items()
        },
        "Problems that a constant output passes": _format_rate(metrics.constant_output),
    }


def _format_notes(audit: AuditSummary) -> list[str]:
    counts = audit.counts
    notes = [
        f"Suite: {audit.suite}. "
        f"Judged {counts['held_out']:,} held-out submissions on {counts['problems']:,} problems; "
        f"{counts['made_tests']:,} that helped to make the tests are left out. Intervals are 95%."
    ]
    if invalid := audit.invalid_tests:
        notes.append(
            f"Invalid generated tests: {invalid.count:,} of {invalid.total:,}, "
            f"{_format_rate(invalid)}, on the {counts['with_input_model']:,} problems "
            "with an input model."
        )
    if counts["set_aside"]:
        notes.append(f"Excluded as invalid or truncated: {counts['set_aside']:,} tests.")
    if audit.several_answers and audit.several_answers.count:
        rejected = audit.single_answer.after.correct_rejected
        notes.append(
            f"Problems with several answers: {audit.several_answers.count:,}. Leaving out those "
            f"with no checker, correct rejected: {_format_rate(rejected)}."
        )
    if counts["undecided"]:
        notes.append(f"Undecided submissions, counted as not accepted: {counts['undecided']:,}.")
    if audit.skipped:
        notes.append(f"Problems that cannot be judged: {len(audit.skipped):,}.")
    return notes


def _create_bars(rows: Iterable[tuple[str, SubmissionRates]], field: str) -> list[Bar]:
    labelled_rates = [(label, getattr(rates, field)) for label, rates in rows]
    return [
        Bar(label, rate, f"{rate.count:,} of {rate.total:,}")
        for label, rate in labelled_rates
        if rate
    ]


def _format_rate(rate: AuditRate | None) -> str:
    return f"{format_percent(rate.value)} ({format_interval(rate)})" if rate else _UNKNOWN

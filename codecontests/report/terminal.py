"""Terminal tables. Cell text is never interpreted as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from codecontests.formats.results import Range, RunSummary, Score, Scores
from codecontests.report.formatting import format_percent, sanitize_text
from codecontests.report.warnings import collect_warnings, describe_suite, format_usage
from codecontests.scoring.intervals import Estimate

_PIPE_WIDTH = 200


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(Text(sanitize_text(heading)), justify="right" if column else "left")
    for row in rows:
        table.add_row(*(Text(sanitize_text(cell)) for cell in row))
    console = Console()
    (console if console.is_terminal else Console(width=_PIPE_WIDTH)).print(table)


def format_interval(interval: Score | Range | Estimate | None) -> str:
    return f"{format_percent(interval.low)} to {format_percent(interval.high)}" if interval else ""


def _format_score(score: Score) -> str:
    upper_bound = (
        "" if score.upper_bound is None else f" (at most {format_percent(score.upper_bound)})"
    )
    return format_percent(score.value) + upper_bound


def print_scores(scores: Scores) -> None:
    rows = [
        (
            name,
            _format_score(score),
            format_interval(score),
            format_interval(score.over_samples),
            _format_score(scores.attempted[name]),
        )
        for name, score in scores.metrics.items()
    ]
    print_table(("", "All problems", "95% over problems", "95% over samples", "Attempted"), rows)
    if scores.selection:
        methods = list(next(iter(scores.selection.values())))
        print_table(
            ("Selection", *methods),
            [
                (name, *(format_percent(by_method[method].value) for method in methods))
                for name, by_method in scores.selection.items()
            ],
        )
    if scores.usage_per_sample:
        print(format_usage(scores))


def print_estimates(heading: str, interval_heading: str, estimates: dict[str, Estimate]) -> None:
    rows = [
        (name, format_percent(estimate.value), format_interval(estimate))
        for name, estimate in estimates.items()
    ]
    print_table(("", heading, interval_heading), rows)


def print_summary(run: RunSummary) -> None:
    print_scores(run)
    counts = run.counts
    verdicts = ", ".join(f"{count:,} {name}" for name, count in run.verdicts.items() if count)
    print(describe_suite(run))
    print(f"Samples: {counts['samples']:,} ({verdicts}).")
    print("Problems: {problems:,} ({attempted:,} attempted, {solved:,} solved).".format(**counts))
    for warning in collect_warnings(run):
        print(sanitize_text(warning))

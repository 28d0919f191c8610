"""Write a run's report.html from its summary, so its size is independent of the sample count."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from markupsafe import Markup

from codecontests.formats.results import ProblemCounts, RunSummary
from codecontests.report.page import write_page
from codecontests.report.plots import Bar, ChartSeries, render_bar_chart, render_line_chart
from codecontests.report.warnings import collect_warnings, describe_suite, format_usage
from codecontests.scoring.intervals import Estimate, over_problems
from codecontests.scoring.scores import (
    DEFAULT_SUBMISSIONS,
    Metric,
    compute_solve_probabilities,
    get_max_k,
    is_scored,
)

_CURVE_POINTS = 24
_MAX_TAGS = 20
_MAX_MONTHS = 18
_RATING_BAND_WIDTH = 400


def write_report(run: RunSummary, path: Path, studies: Markup | None = None) -> None:
    """`studies` is additional markup, inserted above the table of problems."""
    scored = [counts for counts in run.problems if is_scored(counts)]
    max_k = get_max_k(scored, sequential=run.sequential)
    verdicts = {name: count for name, count in run.verdicts.items() if count}
    charts = []
    if max_k:
        charts = [*_render_selections(run), *_render_breakdowns(scored, max_k, run.sequential)]
    write_page(
        path,
        "run.html",
        run=run,
        title=f"Scores for {Path(run.samples_file).name}",
        studies=studies or "",
        dataset="/".join(Path(run.dataset.name).parts[-2:]),
        usage=format_usage(run),
        suite=describe_suite(run),
        warnings=collect_warnings(run),
        curve=_render_curve(scored, max_k, run.sequential) if max_k else None,
        verdicts=render_bar_chart(
            [_make_count_bar(*pair, run.counts["samples"]) for pair in verdicts.items()]
        ),
        stages=_render_stages(run),
        charts=charts,
    )


def _render_curve(problem_counts: Sequence[ProblemCounts], max_k: int, sequential: bool) -> Markup:
    ks = sorted({round(k) for k in np.geomspace(1, max_k, _CURVE_POINTS)})

    def make_series(n: int | None) -> ChartSeries:
        probabilities = (
            compute_solve_probabilities(Metric(k, n), problem_counts, sequential=sequential)
            for k in ks
        )
        return ChartSeries(f"{n or 'pass'}@k", [over_problems(values) for values in probabilities])

    submission_limits = [] if sequential else [n for n in (DEFAULT_SUBMISSIONS, 1) if n < max_k]
    return render_line_chart(
        ks, [make_series(n) for n in (None, *submission_limits)], "k, the samples drawn (log scale)"
    )


def _make_count_bar(label: str, count: int, total: int) -> Bar:
    fraction = count / max(total, 1)
    return Bar(label, Estimate(fraction, fraction, fraction), f"{count:,}")


def _render_stages(run: RunSummary) -> Markup:
    stages = {"compile": "compiled", "pass the examples": "passed_examples", "pass": "passed"}
    judged = run.counts["judged"]
    return render_bar_chart(
        [_make_count_bar(label, run.counts[key], judged) for label, key in stages.items()]
    )


def _render_selections(run: RunSummary) -> Iterator[tuple[str, Markup]]:
    for metric, methods in run.selection.items():
        bars = [Bar(name, Estimate(s.value, s.low, s.high)) for name, s in methods.items()]
        yield f"{metric} by method of selection", render_bar_chart(bars)


def _render_breakdowns(
    problem_counts: Sequence[ProblemCounts], max_k: int, sequential: bool
) -> Iterator[tuple[str, Markup]]:
    metric = Metric(max_k)
    probabilities = compute_solve_probabilities(metric, problem_counts, sequential=sequential)

    def group_probabilities(
        get_labels: Callable[[ProblemCounts], Iterable[str]],
    ) -> dict[str, list[float]]:
        groups = defaultdict(list)
        for counts, probability in zip(problem_counts, probabilities, strict=True):
            for label in get_labels(counts):
                groups[label].append(probability)
        return groups

    tags = group_probabilities(lambda counts: filter(None, counts.tags))
    ratings = group_probabilities(
        lambda counts: [_format_rating_band(counts.rating)] if counts.rating else []
    )
    dates = group_probabilities(lambda counts: [counts.date[:7]] if counts.date else [])
    if len(dates) > _MAX_MONTHS:
        dates = group_probabilities(lambda counts: [counts.date[:4]] if counts.date else [])
    for name, groups, labels in (
        ("rating", ratings, sorted(ratings, key=lambda band: int(band.partition("–")[0]))),
        ("date", dates, sorted(dates)),
        ("tag", tags, sorted(tags, key=lambda tag: -len(tags[tag]))[:_MAX_TAGS]),
    ):
        if labels:
            bars = [
                Bar(label, over_problems(groups[label]), f"of {len(groups[label]):,}")
                for label in labels
            ]
            yield f"{metric} by {name}", render_bar_chart(bars)


def _format_rating_band(rating: int) -> str:
    lower_bound = rating // _RATING_BAND_WIDTH * _RATING_BAND_WIDTH
    return f"{lower_bound}–{lower_bound + _RATING_BAND_WIDTH - 1}"

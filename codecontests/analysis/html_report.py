"""Write the analysis into a run's report, or as a separate page if there is no run."""

from itertools import pairwise
from pathlib import Path

from markupsafe import Markup

from codecontests.analysis.results import LENGTH_BANDS, Analysis, MeanRate
from codecontests.formats.results import REPORT, RunSummary
from codecontests.report.page import render_template, write_page
from codecontests.report.plots import Bar, render_bar_chart
from codecontests.report.run import write_report


def write_analysis_report(
    analysis: Analysis, output_directory: Path, run: RunSummary | None
) -> None:
    bands = [f"{low}–{high - 1}" for low, high in pairwise(LENGTH_BANDS)]
    bands.append(f"{LENGTH_BANDS[-1]}+")
    studies = Markup(
        render_template("studies.html", analysis=analysis, bands=bands, render_rates=_render_rates)
    )
    if run:
        write_report(run, output_directory / REPORT, studies)
    else:
        write_page(
            output_directory / REPORT,
            "analysis.html",
            name=Path(analysis.samples_file).name,
            studies=studies,
        )


def _render_rates(rates: dict[str, MeanRate]) -> Markup:
    return render_bar_chart(
        [Bar(name, rate.share, f"of {rate.programs:,}") for name, rate in rates.items()]
    )

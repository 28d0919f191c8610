from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from codecontests.cli import options
from codecontests.errors import InputError

if TYPE_CHECKING:
    from codecontests.analysis.results import Analysis


def command(
    out: Annotated[Path, Option(help="The directory that evaluate wrote, or a new one.")],
    samples: Annotated[Path | None, Argument(help="Anything that evaluate reads.")] = None,
    problems: options.Problems = options.DEFAULT_DATASET,
    split: options.Split = None,
    train: Annotated[
        str | None,
        Option(metavar="DATASET", help="Searched for copies. Default: the problems' train split."),
    ] = None,
    humans: Annotated[
        int, Option(min=0, help="Human solutions sampled for each problem and language.")
    ] = 50,
    alter: Annotated[
        str,
        Option(
            metavar="NAME,...",
            help="Write altered copies of the problems: all, or any of rename, "
            "rename_inconsistently, drop_types, typos, synonyms, shuffle_words, delete_words, "
            "no_description, no_specification, no_examples.",
        ),
    ] = "",
    rate: Annotated[float, Option(help="The probability that an alteration changes a word.")] = 0.2,
    seed: int = 0,
) -> None:
    """Study copying and dead code in samples, or alter a data set's statements."""
    from codecontests.formats.results import REPORT
    from codecontests.report.progress import open_progress_bars
    from codecontests.report.terminal import print_table

    if not samples and not alter:
        raise InputError("give a samples file to study, or --alter")
    if alter:
        from codecontests.analysis import perturbations, sensitivity

        names = perturbations.Alteration if alter.lower() == "all" else alter.split(",")
        copies = sensitivity.alter(problems, out, names, split=split, seed=seed, rate=rate)
        rows = [
            (str(copy.directory), f"{copy.changed_count:,} of {copy.counts['problems']:,}")
            for copy in copies
        ]
        print_table(("Data set", "Problems changed"), rows)
    if samples:
        from codecontests.analysis.runner import AnalysisSettings, analyze

        settings = AnalysisSettings(split, train, humans, seed)
        with open_progress_bars() as progress:
            analysis = analyze(samples, problems, out, settings, progress)
        _print_analysis(analysis)
        print(f"Report: {out / REPORT}")


def _print_analysis(analysis: Analysis) -> None:
    from codecontests.report.terminal import print_estimates, print_table

    if analysis.copying:
        rows = []
        for name, group in analysis.copying.items():
            values = (group.programs, group.median, group.percentile_95, group.longest)
            rows.append((name, *(f"{value:,.0f}" for value in values)))
        print_table(
            ("Longest copied passage, bytes", "Programs", "Median", "95th percentile", "Longest"),
            rows,
        )
    elif not analysis.training_set:
        print("Copying was not measured: name the training data with --train.")
    for heading, rates in (
        ("Dead statements", analysis.dead_code),
        ("Compile or parse", analysis.well_formed),
    ):
        if rates:
            estimates = {name: rate.share for name, rate in rates.items()}
            print_estimates(heading, "95% over problems", estimates)

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from codecontests.cli import options
from codecontests.formats.suite_options import SuiteName


class FormatOption(StrEnum):
    TRL = "trl"
    VERL = "verl"
    DATASET = "dataset"


def command(
    dataset: options.Dataset,
    out: Annotated[Path, Option(help="A .parquet or .jsonl file, or a data set directory.")],
    export_format: Annotated[
        FormatOption, Option("--format", help="The trainer that reads it, or a plain data set.")
    ] = FormatOption.TRL,
    split: Annotated[str | None, Option(help="Default: the only split, or else train.")] = None,
    language: Annotated[
        str, Option(help="What the prompt asks for: python3, cpp, java, python2 or any.")
    ] = "python3",
    checkers: options.Checkers = None,
    suite: options.Suite = SuiteName.VERIFIED,
    time_factor: options.TimeFactor = 1.0,
    several_answers: Annotated[
        bool, Option("--several-answers", help="Keep problems that need a checker and have none.")
    ] = False,
) -> None:
    """Write a data set as prompts and tests for TRL or verl."""
    from codecontests.rewards.export import export

    result = export(
        dataset,
        out,
        export_format,
        split=split,
        language=language,
        checkers=checkers,
        suite=suite,
        time_factor=time_factor,
        several_answers=several_answers,
    )
    print(f"Wrote {result.row_count:,} rows of the {suite} suite to {out}")
    for reason, count in result.excluded_counts.most_common():
        print(f"Left out {count:,}: {reason}")

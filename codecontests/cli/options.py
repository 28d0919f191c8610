"""Options that commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.errors import InputError
from codecontests.formats.hub import DEFAULT_DATASET as DEFAULT_DATASET
from codecontests.formats.suite_options import SuiteName

_DATASET_HELP = "A Parquet or JSON Lines file, a built folder or a hub id."


class Compare(StrEnum):
    STANDARD = "standard"
    PAPER = "paper"


Problems = Annotated[str, Option(metavar="DATASET", help=_DATASET_HELP)]
Split = Annotated[str | None, Option(help="Default: the only split, or else test.")]
Dataset = Annotated[str, Argument(help=_DATASET_HELP)]
Workers = Annotated[int | None, Option(min=1, help="Default: every core.")]
Beam = Annotated[
    list[str] | None, Option(metavar="FLAG", help="A flag for Beam: --beam=--runner=DaskRunner.")
]
Work = Annotated[
    str | None, Option(metavar="DIR", help="Shared folder or URI for a cluster's shards.")
]
CompareOption = Annotated[
    Compare, Option(help="'paper' compares outputs as AlphaCode did, on the published suite.")
]
PyPy = Annotated[bool, Option("--pypy", help="Run Python 3 programs with PyPy.")]
Checkers = Annotated[
    Path | None, Option(help="A directory of problem packages, such as <task_id>/checker.py.")
]
Suite = Annotated[
    SuiteName, Option(help="'published' judges on the stored tests, with no bundled package.")
]
TimeFactor = Annotated[float, Option(metavar="X", help="Multiplies every time limit.")]
Ks = Annotated[
    str, Option("-k", metavar="K,...", help="Samples drawn. Default: powers of ten, and the most.")
]
Ns = Annotated[str, Option("-n", metavar="N,...", help="Submissions allowed in n@k. Default: 10.")]


def whole_numbers(option: str, text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if not all(part.isdecimal() and int(part) > 0 for part in parts):
        raise InputError(f"{option} takes whole numbers from 1 up, such as 1,10, not {text!r}")
    return list(map(int, parts))

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from codecontests.errors import require_extra

_DATE_FORMATS = ["%Y-%m-%d"]


def command(
    out: Annotated[Path, typer.Option(help="The snapshot directory. A rerun continues in it.")],
    contests: Annotated[list[int] | None, typer.Argument(help="Contest ids.", min=1)] = None,
    since: Annotated[
        datetime | None,
        typer.Option(formats=_DATE_FORMATS, help="Also contests from this day on (UTC)."),
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(formats=_DATE_FORMATS, help="Also contests up to this day.")
    ] = None,
    sources: Annotated[
        int, typer.Option(min=0, help="Accepted, and rejected, sources to fetch for each problem.")
    ] = 30,
    api_only: Annotated[
        bool, typer.Option("--api-only", help="Fetch no pages or sources.")
    ] = False,
    site: Annotated[str, typer.Option(help="The site, or a mirror.")] = "https://codeforces.com",
    interval: Annotated[float, typer.Option(help="Seconds between requests.")] = 2.0,
) -> None:
    """Fill a Codeforces snapshot directory, for `build --codeforces`.

    Calls are signed if CODEFORCES_API_KEY and CODEFORCES_API_SECRET are set. Sources need a
    login: put its JSESSIONID cookie in CODEFORCES_SESSION. None of these is stored.
    """
    require_extra("build", exclude={"apache_beam"})
    from codecontests.sources.codeforces.scraper import Selection, scrape

    start_date, end_date = (day.date() if day else None for day in (since, until))
    selection = Selection(contests or (), start_date, end_date, sources, api_only)
    result = scrape(out, selection, site=site, interval=interval, progress=_print_progress)
    for file, reason in result.skipped.items():
        print(f"skipped {file}: {reason}")
    print(
        f"{out}: {result.fetched} files fetched, {result.kept} kept, {len(result.skipped)} skipped"
    )


def _print_progress(file: str) -> None:
    print(f"fetching {file}", file=sys.stderr)

"""Write a snapshot directory. Writes are atomic, and a rerun fetches only missing files."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from codecontests.errors import InputError
from codecontests.file_io import replace_atomically
from codecontests.sources.codeforces import snapshot
from codecontests.sources.codeforces.client import (
    INTERVAL_SECONDS,
    SITE,
    CodeforcesClient,
    Credentials,
    RequestRefusedError,
)
from codecontests.sources.codeforces.problems import get_exclusion_reason
from codecontests.sources.tables import Row
from judge.cache import get_cache_directory

_FIRST_GYM = 100_000
_PAGE_SIZE = 10_000
_MAX_CONSECUTIVE_REFUSALS = 5
"""Sources refused in a row, after which no more are asked for."""
_LOOPBACK = ("127.0.0.1", "::1", "localhost")
_TITLE_INDEX = re.compile(rb'class="title">\s*(\w+)\. ')


@dataclass(frozen=True, slots=True)
class Selection:
    """What to fetch. Named contests are added to those between the dates."""

    contests: Collection[int] = ()
    since: date | None = None
    until: date | None = None
    sources: int = 30
    """The number of accepted submissions, and of rejected ones, to fetch per problem."""
    api_only: bool = False


@dataclass(slots=True)
class ScrapeResult:
    fetched: int = 0
    kept: int = 0
    """Files that an earlier run had fetched."""
    skipped: dict[str, str] = field(default_factory=dict)
    """The reason for each skipped file. A rerun retries them."""


def read_credentials() -> Credentials:
    names = ("CODEFORCES_API_KEY", "CODEFORCES_API_SECRET", "CODEFORCES_SESSION")
    key, secret, session = (os.environ.get(name, "").strip() for name in names)
    if bool(key) != bool(secret):
        raise InputError(f"set both {names[0]} and {names[1]}, or neither")
    return Credentials(key, secret, session)


def scrape(
    out: Path,
    selection: Selection,
    *,
    site: str = SITE,
    interval: float = INTERVAL_SECONDS,
    credentials: Credentials | None = None,
    progress: Callable[[str], None] = lambda file: None,
) -> ScrapeResult:
    """Fetch the API's data for every chosen contest, then statements, then sources and tests."""
    _validate_arguments(selection, site, interval)
    credentials = credentials or read_credentials()
    client = CodeforcesClient(
        site, interval, credentials, get_cache_directory() / "sites", selection.api_only
    )
    with closing(client):
        scraper = _Scraper(out, client, progress)
        scraper.write_marker()
        problem_indexes = {
            contest: scraper.fetch_contest(contest)
            for contest in scraper.select_contests(selection)
        }
        if not any(problem_indexes.values()):
            raise InputError(
                "; ".join(map(": ".join, scraper.result.skipped.items())) or "no problems"
            )
        if not selection.api_only:
            for contest, indexes in problem_indexes.items():
                for index in indexes:
                    scraper.fetch_statement(contest, index)
            scraper.fetch_sources(
                [contest for contest in problem_indexes if problem_indexes[contest]],
                selection.sources,
            )
    return scraper.result


def _validate_arguments(selection: Selection, site: str, interval: float) -> None:
    if not (selection.contests or selection.since or selection.until):
        raise InputError("name some contests, or give --since or --until")
    url = urlsplit(site)
    if url.scheme not in ("http", "https") or not url.hostname or url.username:
        raise InputError("the site must be an http or https URL, without a user name")
    if not interval >= (0 if url.hostname in _LOOPBACK else INTERVAL_SECONDS):
        raise InputError(
            f"the interval must be {INTERVAL_SECONDS:g} seconds or more, the API's rate limit"
        )


@dataclass(slots=True)
class _Scraper:
    directory: Path
    client: CodeforcesClient
    progress: Callable[[str], None]
    result: ScrapeResult = field(default_factory=ScrapeResult)

    def write_marker(self) -> None:
        marker = self.directory / snapshot.MARKER
        if marker.exists():
            snapshot.check_marker(marker.read_bytes(), marker)
        else:
            _write_file(marker, json.dumps({"format_version": snapshot.VERSION}).encode())

    def select_contests(self, selection: Selection) -> list[int]:
        """Update the site-wide lists if necessary, and return the selected contests' ids."""
        contests, problems = (
            self.directory / "contest.list.json",
            self.directory / "problemset.problems.json",
        )
        requested_ids = {id_ for id_ in selection.contests if id_ < _FIRST_GYM}
        by_date = bool(selection.since or selection.until)
        if (
            by_date
            or not contests.exists()
            or not requested_ids <= _read_finished_contests(contests).keys()
        ):
            self._fetch_file(problems, partial(self.client.call_api, "problemset.problems"))
            if not self._fetch_file(contests, partial(self.client.call_api, "contest.list")):
                raise InputError(f"contest.list was refused: {self.result.skipped[contests.name]}")
        start_dates = _read_finished_contests(contests)
        if missing := requested_ids - start_dates.keys():
            raise InputError(f"contest {min(missing)} does not exist, or has not finished")
        since, until = selection.since or date.min, selection.until or date.max
        selected_ids = {
            id_ for id_, start in start_dates.items() if by_date and since <= start <= until
        }
        if not selected_ids and not selection.contests:
            raise InputError("no finished contest started between those dates")
        return sorted({*selected_ids, *selection.contests})

    def fetch_contest(self, contest: int) -> list[str]:
        """Fetch the API data of `contest`, and return its problem indexes."""
        directory = snapshot.get_contest_directory(self.directory, contest)
        call = partial(self.client.call_api, contestId=contest)
        # A regular contest's standings are served only unsigned, and with no other parameter.
        standings = partial(call, "contest.standings", sign=contest >= _FIRST_GYM)
        if not self._fetch_if_missing(directory / "standings.json", standings):
            return []
        if contest < _FIRST_GYM:
            self._fetch_if_missing(
                directory / "ratingChanges.json", partial(call, "contest.ratingChanges")
            )
        for page in count():
            file = directory / f"status-{page:04}.json"
            page_range: dict[str, Any] = {"from": page * _PAGE_SIZE + 1, "count": _PAGE_SIZE}
            fetched = self._fetch_if_missing(file, partial(call, "contest.status", **page_range))
            if not fetched or len(_read_api_result(file)) < _PAGE_SIZE:
                break
        indexes = (
            row["index"] for row in _read_api_result(directory / "standings.json")["problems"]
        )
        return [index for index in indexes if index.isalnum()]

    def fetch_statement(self, contest: int, index: str) -> None:
        file = snapshot.get_contest_directory(self.directory, contest) / f"{index}.html"
        self._fetch_if_missing(file, partial(self._download_statement, contest, index))

    def fetch_sources(self, contests: list[int], max_count: int) -> None:
        refusals = 0
        for contest in contests:
            directory = snapshot.get_contest_directory(self.directory, contest)
            for submission in _select_submissions(directory, max_count):
                file = directory / "sources" / f"{submission}.json"
                refusals = (
                    0
                    if self._fetch_if_missing(file, partial(self._download_source, submission))
                    else refusals + 1
                )
                if refusals == _MAX_CONSECUTIVE_REFUSALS:
                    self.result.skipped["all other sources"] = (
                        f"{_MAX_CONSECUTIVE_REFUSALS} in a row were refused. The site shows "
                        "sources only to some logged-in users: set CODEFORCES_SESSION, "
                        "or use `build --open-r1`"
                    )
                    return

    def _download_statement(self, contest: int, index: str) -> bytes:
        paths = [f"/problemset/problem/{contest}/{index}", f"/contest/{contest}/problem/{index}"]
        causes = []
        for path in paths if contest < _FIRST_GYM else [f"/gym/{contest}/problem/{index}"]:
            try:
                page = self.client.fetch_page(path)
            except RequestRefusedError as error:
                causes.append(str(error))
                continue
            if page.startswith(b"%PDF"):
                raise RequestRefusedError("the statement is a PDF")
            if b"problem-statement" not in page or b"</html" not in page.lower():
                causes.append("the page holds no whole statement")
            elif (title := _TITLE_INDEX.search(page)) and title[1] != index.encode():
                causes.append(f"the site showed problem {title[1].decode()} instead")
            else:
                return page
        raise RequestRefusedError("; ".join(dict.fromkeys(causes)))

    def _download_source(self, submission: int) -> bytes:
        response = self.client.fetch_source(submission)
        try:
            hidden = json.loads(response)["source"].strip() in ("", "N/A")
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise RequestRefusedError("the reply holds no source") from error
        if hidden:
            raise RequestRefusedError("the source is hidden from this user")
        return response

    def _fetch_if_missing(self, file: Path, download: Callable[[], bytes]) -> bool:
        if file.exists():
            self.result.kept += 1
            return True
        return self._fetch_file(file, download)

    def _fetch_file(self, file: Path, download: Callable[[], bytes]) -> bool:
        name = str(file.relative_to(self.directory))
        self.progress(name)
        try:
            _write_file(file, download())
        except RequestRefusedError as error:
            self.result.skipped[name] = str(error)
            return False
        self.result.fetched += 1
        return True


def _write_file(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with replace_atomically(file) as temporary_path:
        temporary_path.write_bytes(data)


def _read_api_result(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())["result"]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{file} is damaged: delete it and run the command again") from error


def _read_finished_contests(contest_list: Path) -> dict[int, date]:
    return {
        row["id"]: datetime.fromtimestamp(row.get("startTimeSeconds", 0), UTC).date()
        for row in _read_api_result(contest_list)
        if row["phase"] == "FINISHED"
    }


def _select_submissions(directory: Path, max_count: int) -> Iterator[int]:
    """The earliest usable submissions to each problem, accepted and rejected."""

    def get_group(row: Row) -> tuple[str, bool]:
        return row["problem"]["index"], row["verdict"] == "OK"

    # Keyed by id, since submissions made during the scrape repeat rows on the next page.
    groups = {
        int(row["id"]): get_group(row)
        for file in directory.glob("status-*.json")
        for row in _read_api_result(file)
        if not get_exclusion_reason(row) and row["verdict"] != "COMPILATION_ERROR"
    }
    counts: Counter[tuple[str, bool]] = Counter()
    for submission in sorted(groups):
        counts[groups[submission]] += 1
        if counts[groups[submission]] <= max_count:
            yield submission

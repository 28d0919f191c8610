"""Group the files of a snapshot, or of any directory of saved pages and responses, by contest."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from codecontests.formats.drops import Dropped
from codecontests.sources.codeforces import snapshot
from codecontests.sources.codeforces.contest import (
    OLD_SUBMISSION_PAGE,
    describe_unreadable_file,
    get_api_result,
    read_contest,
)
from codecontests.sources.codeforces.problems import TERMS
from codecontests.sources.codeforces.submissions import parse_submission_url
from codecontests.sources.contract import Reference, Source, fingerprint
from codecontests.sources.file_index import FileGroup, decode_text, list_file_groups
from codecontests.sources.tables import MALFORMED_ROW_ERRORS, Row

_SUPPORTED_FILE = re.compile(r"(?i)(\.(html?|json|pdf)|/[a-z]\d?|/problems)$")
"""wget saves a page under the last part of its URL, with no suffix."""
_IN_SNAPSHOT = re.compile(rf"/{snapshot.CONTEST_DIRECTORY_PREFIX}(\d+)/")
_ACMSGURU = 99999
_CONTEST = r"/(?:contest|gym|problemset/problem)/(\d+)"
_PAGE_URL_PATTERNS = (
    re.compile(rf"<!-- saved from url=\S*?{_CONTEST}"),
    re.compile(r"/(?:contest|gym)/(\d+)/(?:submit|my|customtest)\b"),
    re.compile(r"<th[^>]*>\s*<a[^>]*/(?:contest|gym)/(\d+)\""),
)
_SUBMITTED_TO = re.compile(rf"(?s)<td>\s*<a[^>]*{_CONTEST}/")
_FILE_NAME = re.compile(r"(\d+)[-_ ]?(?:[A-Za-z]\d?|all|problems)\b")
_CAPTION = re.compile(r'class="caption"[^>]*>([^<]+)')


@dataclass(slots=True)
class _SiteLists:
    """The contents of the API's site-wide lists."""

    contests: dict[int, Row] = field(default_factory=dict)
    problems: dict[int, dict[str, Row]] = field(default_factory=lambda: defaultdict(dict))


def _classify_path(path: str) -> tuple[str, str] | None:
    name = path.partition("/")[2]
    if not _SUPPORTED_FILE.search(path) or "_files/" in name:  # a browser's directory of assets
        return None
    match = _IN_SNAPSHOT.search(path)
    return match[1] if match else name, name


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    groups, dropped = list_file_groups(location, scratch, _classify_path)
    yield from dropped
    site = _SiteLists()
    by_contest: dict[int, list[FileGroup]] = defaultdict(list)
    # API responses come first, since a page may give only the name of its contest.
    for group in sorted(groups, key=lambda group: not group.key.endswith(".json")):
        if PurePosixPath(group.key).name == snapshot.MARKER:
            snapshot.check_marker(group.read_files()[group.key], f"{location}/{group.key}")
            continue
        try:
            for contest in _find_contest_ids(group, site):
                by_contest[contest].append(group)
        except MALFORMED_ROW_ERRORS as error:
            yield describe_unreadable_file(group.key, error)
    for group in by_contest.pop(0, []):
        yield Reference(group.key, group.fingerprint, partial(read_contest, 0, None, {}, [group]))
    for contest, contest_groups in by_contest.items():
        start = site.contests.get(contest, {}).get("startTimeSeconds")
        api_problems = site.problems[contest]
        hash_inputs = [
            repr((contest, start, api_problems)),
            *(part.fingerprint for part in contest_groups),
        ]
        read = partial(read_contest, contest, start, api_problems, contest_groups)
        yield Reference(f"{contest:06}", fingerprint(map(str.encode, hash_inputs)), read)


def _find_contest_ids(group: FileGroup, site: _SiteLists) -> set[int]:
    """Return the ids of the contests in `group`. Site-wide lists are stored in `site`."""
    if group.key.isdecimal():
        return {int(group.key)}
    text = decode_text(group.read_files()[group.key])
    if not group.key.endswith(".json"):
        return {_find_page_contest_id(text, PurePosixPath(group.key).name, site)}
    response = json.loads(text)
    if not isinstance(response, dict):
        raise ValueError("it is not a JSON object")
    return (
        {parse_submission_url(response)[0]}
        if "source" in response
        else _record_api_result(get_api_result(response), site)
    )


def _record_api_result(result: Any, site: _SiteLists) -> set[int]:
    if isinstance(result, dict):
        if "contest" in result:
            return {int(result["contest"]["id"])}
        for row in result["problems"]:
            site.problems[row.get("contestId", _ACMSGURU)][row["index"]] = row
        return set()
    site.contests |= {row["id"]: row for row in result if "phase" in row}
    return {int(row["contestId"]) for row in result if "author" in row and "contestId" in row}


def _find_page_contest_id(page: str, file_name: str, site: _SiteLists) -> int:
    """Use the page's URL, or else its caption, or else a `file_name` such as `1234A.html`."""
    for pattern in (_SUBMITTED_TO,) if OLD_SUBMISSION_PAGE in page else _PAGE_URL_PATTERNS:
        if match := pattern.search(page):
            return int(match[1])
    if "/problemsets/acmsguru/submit" in page:
        return _ACMSGURU
    if caption := _CAPTION.search(page):
        name = _normalize_contest_name(html.unescape(caption[1]))
        matching_ids = [
            id_
            for id_, row in site.contests.items()
            if _normalize_contest_name(row["name"]) == name
        ]
        if len(matching_ids) == 1:
            return matching_ids[0]
    match = _FILE_NAME.match(file_name)
    return int(match[1]) if match else 0


def _normalize_contest_name(name: str) -> list[str]:
    """The site has since dropped the # from `Round #590`."""
    return name.replace("#", "").split()


SOURCE = Source(title="Codeforces", licence=TERMS, released=None, references=_list_references)

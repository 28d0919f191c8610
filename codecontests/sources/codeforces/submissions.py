"""A submission's source and tests, from a `/data/submitSource` reply or an old submission page."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.language_detection import guess_language
from codecontests.problem import Test
from codecontests.sources.html_statement import get_preformatted_text, parse_html
from codecontests.sources.tables import Row
from judge import Language

_SUBMISSION_URL = re.compile(r"/(?:contest|gym)/(\d+)/submission/(\d+)|/submission/(\d+)/(\d+)")


@dataclass(frozen=True, slots=True)
class ScrapedSubmission:
    id: int
    index: str
    source: str
    record: Row
    """What the page shows of the API's record: language, verdict and perhaps the date."""
    tests: dict[int, Test]
    """By test number, exactly as displayed."""


def parse_submission_url(response: Row) -> tuple[int, int]:
    """The contest and the id of the submission in a `/data/submitSource` reply."""
    match = _SUBMISSION_URL.search(response["href"])
    if not match:
        raise InputError("its 'href' names no submission")
    return int(match[1] or match[3]), int(match[2] or match[4])


def parse_source_response(response: Row) -> ScrapedSubmission:
    index = re.match(r"\((\w+)\)", response["problemName"])
    language = response.get("prettifyClass", "").removeprefix("lang-")
    if language == "py":
        language = "py2" if guess_language(response["source"]) is Language.PYTHON2 else "py3"
    numbers = sorted(int(key[6:]) for key in response if key.startswith("input#"))
    tests = {
        number: Test(response[f"input#{number}"], response.get(f"answer#{number}", ""))
        for number in numbers
        # The jury's answer is left out where the program did not finish.
        if response.get(f"answer#{number}") or response.get(f"verdict#{number}") == "OK"
    }
    record = {"programmingLanguage": language, **_parse_verdict(response["verdict"])}
    return ScrapedSubmission(
        parse_submission_url(response)[1],
        index[1] if index else "",
        response["source"],
        record,
        tests,
    )


def parse_old_page(html: str) -> ScrapedSubmission:
    page = parse_html(html)
    source = page.select_one("pre#program-source-text")
    names, cells = page.select(".datatable th"), page.select(".datatable td")
    table = {name.get_text(strip=True): cell for name, cell in zip(names, cells, strict=False)}
    index = re.search(r"/problem/(?:\d+/)?(\w+)", str(table.get("Problem")))
    if source is None or index is None:
        raise InputError("the submission page shows no source or no problem")
    record: dict[str, Any] = {"programmingLanguage": table["Lang"].get_text(strip=True)}
    record |= _parse_verdict(str(table["Verdict"]))
    if sent := re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", str(table.get("Sent"))):
        # It is Moscow time unless the reader was logged in. Read as UTC, it is an upper bound.
        date = datetime.fromisoformat(sent[0]).replace(tzinfo=UTC)
        record["creationTimeSeconds"] = date.timestamp()
    test_columns = (
        map(get_preformatted_text, page.select(f".{css_class}-view pre"))
        for css_class in ("input", "answer")
    )
    tests = {number: test for number, test in enumerate(map(Test, *test_columns), 1) if test.output}
    return ScrapedSubmission(int(table["#"].get_text()), index[1], source.get_text(), record, tests)


def _parse_verdict(html: str) -> dict[str, Any]:
    """Convert a displayed verdict, such as `Wrong answer on test 3`, to the API's form."""
    text = re.sub(r"<[^>]*>", "", html).strip()
    if "verdict-accepted" in html or text == "Accepted":
        return {"verdict": "OK", "testset": "PRETESTS" if "retests" in text else "TESTS"}
    name = text.partition(" on ")[0].upper().replace(" ", "_")
    return {"verdict": "CHALLENGED" if name == "HACKED" else name}

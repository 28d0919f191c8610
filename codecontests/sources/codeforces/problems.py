"""Codeforces' problem names, verdicts and truncated tests, shared by several sources."""

from codecontests.formats.contest import SITE_VERDICTS
from codecontests.formats.schema import DIFFICULTIES
from codecontests.problem import Problem, Solution
from codecontests.sources.file_index import decode_text
from codecontests.sources.solutions import parse_language, parse_timestamp
from codecontests.sources.tables import Row

TRUNCATED = "cut short by the site"
MEGABYTE = 10**6
"""As the published data set counts Codeforces' memory limits."""
TERMS = "statements and programs by Codeforces and its users, for non-commercial use with credit"

_TRUNCATED_LENGTH = 514
_MIN_TRUNCATED_LENGTH = 255


def create_codeforces_problem(contest: int, index: str, title: str) -> Problem:
    """Create a problem with only its name, `1575_A. Title`, and the derived fields."""
    letter = index[:1]
    return Problem(
        name=f"{contest}_{index}. {title}" if title else f"{contest}_{index}",
        source="CODEFORCES",
        difficulty=DIFFICULTIES.index(letter) if letter in DIFFICULTIES else 0,
        cf_contest_id=contest,
        cf_index=index,
    )


def is_truncated(text: str) -> bool:
    """Whether the site replaced the end of `text` with dots. A complete test ends in a newline."""
    if len(text.rstrip()) == _TRUNCATED_LENGTH:
        text = text.rstrip()
    return text.endswith("...") and len(text) >= _MIN_TRUNCATED_LENGTH


def get_exclusion_reason(submission: Row) -> str | None:
    """Return why `submission`, an API record, cannot be a solution, or None if it can."""
    verdict, language = submission.get("verdict"), submission.get("programmingLanguage") or ""
    if parse_language(language) is None:
        return f"written in {language or 'an unknown language'}"
    if verdict not in SITE_VERDICTS:
        return f"no verdict on the program: {verdict}"
    if verdict == "OK" and submission.get("testset") in ("PRETESTS", "SAMPLES"):
        return "passed only the pretests"
    return None


def parse_solution(submission: Row, source: str) -> Solution | str:
    """Return the solution of `submission`, an API record, or the reason for dropping it."""
    if source.strip() in ("", "N/A"):
        return "its source is hidden"
    return get_exclusion_reason(submission) or Solution(
        decode_text(source.encode(errors="replace")),
        parse_language(submission["programmingLanguage"]),
        SITE_VERDICTS[submission["verdict"]].value,
        parse_timestamp(submission.get("creationTimeSeconds")),
    )

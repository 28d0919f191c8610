"""Read a contest's standings, and the submissions to replay in it."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from codecontests.errors import InputError
from codecontests.formats.contest import (
    SITE_VERDICTS,
    STARTING_RATING,
    Contest,
    ContestRules,
    Standing,
    Submission,
)
from codecontests.formats.table_reader import (
    get_first_present,
    locate_errors,
    parse_number,
    read_rows,
)
from judge import Verdict

_PROBLEM_KEYS = ("problem", "index", "task_id")
_STANDING_COLUMNS = ("handle", "points", "penalty", "rating")


def read_contest(
    standings: str | PathLike[str], ratings: str | PathLike[str] | None = None
) -> Contest:
    """Read a saved `contest.standings` reply, or rows of handle, points, penalty and rating.

    `ratings` is a saved `contest.ratingChanges` reply, from which the old ratings are taken.
    """
    standings, ratings = Path(standings), Path(ratings) if ratings else None
    rows = []
    for location, row in read_rows(standings, _STANDING_COLUMNS[:1]):
        with locate_errors(standings, location):
            if isinstance(row, dict) and "status" in row:
                return _attach_ratings(_parse_api_contest(row), ratings)
            rows.append(_parse_standing(row))
    return _attach_ratings(Contest(tuple(rows)), ratings)


def read_submissions(path: str | PathLike[str]) -> list[Submission]:
    """Rows of problem, seconds and verdict, with failed_test if it is known."""
    path = Path(path)
    submissions = []
    for location, row in read_rows(path, _PROBLEM_KEYS):
        with locate_errors(path, location):
            if (
                not isinstance(row, dict)
                or (problem := get_first_present(row, _PROBLEM_KEYS)) is None
            ):
                raise InputError("expected problem, seconds and verdict")
            has_failed_test = get_first_present(row, ["failed_test"]) is not None
            failed_test = int(parse_number(row, "failed_test")) if has_failed_test else None
            seconds, verdict = parse_number(row, "seconds"), _parse_verdict(row.get("verdict"))
            submissions.append(Submission(str(problem).strip(), seconds, verdict, failed_test))
    return submissions


def _parse_verdict(value: object) -> Verdict:
    name = str(value).strip().lower().replace(" ", "_")
    try:
        return SITE_VERDICTS.get(name.upper()) or Verdict(name)
    except ValueError as error:
        raise InputError(f"'verdict' is {value!r}; use one of: {', '.join(Verdict)}") from error


def _parse_standing(row: Any) -> Standing:
    fields = dict(zip(_STANDING_COLUMNS, row, strict=False)) if isinstance(row, list) else row
    if not isinstance(fields, dict):
        raise InputError(f"expected {', '.join(_STANDING_COLUMNS)}")
    present_keys = {key for key, value in fields.items() if value not in (None, "")}
    return Standing(
        str(fields.get("handle", "")),
        parse_number(fields, "points"),
        parse_number(fields, "penalty") if "penalty" in present_keys else 0,
        int(parse_number(fields, "rating")) if "rating" in present_keys else None,
    )


def _parse_api_contest(response: dict[str, Any]) -> Contest:
    try:
        result = response["result"]
        contest = result["contest"]
        if contest["type"] not in ("CF", "ICPC"):
            raise InputError(f"contests of type {contest['type']} cannot be replayed")
        return Contest(
            tuple(
                _parse_standing([_get_handle(row["party"]), row["points"], row["penalty"]])
                for row in result["rows"]
                if row["party"].get("participantType", "CONTESTANT") == "CONTESTANT"
            ),
            ContestRules.ICPC if contest["type"] == "ICPC" else ContestRules.CODEFORCES,
            contest["durationSeconds"] // 60,
            {problem["index"]: problem.get("points", 0) for problem in result["problems"]},
        )
    except (LookupError, TypeError, AttributeError) as error:
        cause = response.get("comment") or repr(error)
        raise InputError(f"not a reply of contest.standings ({cause})") from error


def _get_handle(party: dict[str, Any]) -> str:
    """Return the first member's handle. A party imported from another site has no members."""
    return str(party["members"][0]["handle"] if party["members"] else party.get("teamName", ""))


def _attach_ratings(contest: Contest, ratings: Path | None) -> Contest:
    if ratings is None:
        return contest
    try:
        ((_, response),) = read_rows(ratings, ["handle"])
        old_ratings = {change["handle"]: int(change["oldRating"]) for change in response["result"]}
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"{ratings} is not a reply of contest.ratingChanges ({error})") from error
    if not any(row.handle in old_ratings for row in contest.standings):
        raise InputError(f"{ratings} rates nobody in the standings; is it for the same contest?")
    # Since 2020 the site shows 0 for a new account, but computes with STARTING_RATING.
    old_ratings = {handle: rating or STARTING_RATING for handle, rating in old_ratings.items()}
    rated = (replace(row, rating=old_ratings.get(row.handle)) for row in contest.standings)
    return replace(contest, standings=tuple(rated))

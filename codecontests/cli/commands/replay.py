import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from codecontests.errors import InputError
from codecontests.formats.contest import STARTING_RATING, ContestRules


def command(
    standings: Annotated[
        Path,
        Argument(help="A contest.standings reply, or rows of handle, points, penalty, rating."),
    ],
    submissions: Annotated[Path, Argument(help="Rows of problem, seconds and verdict.")],
    ratings: Annotated[Path | None, Option(help="A contest.ratingChanges reply.")] = None,
    rating: Annotated[int, Option(help="The entrant's rating beforehand.")] = STARTING_RATING,
    rules: Annotated[
        ContestRules | None, Option(help="Default: the reply's, or codeforces.")
    ] = None,
    minutes: Annotated[int | None, Option(min=1, help="Default: the reply's, or 120.")] = None,
    points: Annotated[str, Option(metavar="A=500,...", help="Default: the reply's.")] = "",
    wrong_minutes: Annotated[int, Option(min=0, help="ICPC penalty for a rejection.")] = 10,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of a table.")] = False,
) -> None:
    """Replay timed submissions in a finished contest: score, rank and rating."""
    from codecontests.evaluation.contest_replay import replay
    from codecontests.formats.standings import read_contest, read_submissions
    from codecontests.report.formatting import sanitize_text
    from codecontests.report.terminal import print_table

    stored_contest = read_contest(standings, ratings)
    contest = replace(
        stored_contest,
        rules=rules or stored_contest.rules,
        minutes=minutes or stored_contest.minutes,
        points=_parse_points(points) if points else stored_contest.points,
        wrong_minutes=wrong_minutes,
    )
    result = replay(contest, read_submissions(submissions), rating)
    if as_json:
        print(json.dumps(asdict(result), indent=1))
        return
    ranks = {"best": result.best, "estimated": result.estimated, "worst": result.worst}
    print_table(
        ("", "Points", "Penalty", "Rank", "Top"),
        [
            (
                name,
                f"{rank.points:g}",
                f"{rank.penalty:g}",
                f"{rank.rank:,}",
                f"{rank.top_share:.1%}",
            )
            for name, rank in ranks.items()
        ],
    )
    print(sanitize_text(f"Solved: {', '.join(result.solved) or 'nothing'}."))
    if result.rating is not None:
        print(f"Rating: {rating} to {result.rating}.")


def _parse_points(text: str) -> dict[str, float]:
    pairs = [part.partition("=") for part in text.replace(" ", "").split(",")]
    if not all(index and value.isdecimal() for index, _, value in pairs):
        raise InputError(f"--points takes values such as A=500,B=1000, not {text!r}")
    return {index.upper(): int(value) for index, _, value in pairs}

import json

import pytest

from codecontests.errors import InputError
from codecontests.evaluation.contest_replay import replay
from codecontests.formats.contest import Contest, ContestRules, Standing, Submission
from codecontests.formats.standings import read_contest, read_submissions
from codecontests.scoring.rating import rating_changes
from judge import Verdict

STANDINGS = tuple(
    Standing(f"u{index}", points, 0, 1500) for index, points in enumerate((1400, 1200, 700))
)
ROUND = Contest(STANDINGS, points={"A": 500, "B": 1000})


@pytest.mark.parametrize("name", ["1349", "1350"])
def test_rating_changes_match_codeforces(corpus, name):
    path = corpus / f"sources/codeforces/rounds/{name}.json"
    assert rating_changes(read_contest(path).standings) == [
        r[4] for r in json.loads(path.read_text())
    ]


def test_codeforces_points_fall_with_time_and_rejections():
    result = replay(
        ROUND,
        [
            Submission("A", 630, Verdict.ACCEPTED),
            Submission("A", 700, Verdict.WRONG_ANSWER),
            Submission("B", 1000, Verdict.WRONG_ANSWER, failed_test=0),
            Submission("B", 1100, Verdict.COMPILE_ERROR),
            Submission("B", 1200, Verdict.TIME_LIMIT, failed_test=4),
            Submission("1350_B. Title", 3000, Verdict.ACCEPTED),
        ],
    )
    ranks = [(rank.points, rank.rank) for rank in (result.best, result.estimated, result.worst)]
    assert ranks == [(500 + 950, 1), (480 + 750, 2), (260 + 470, 3)]
    assert result.estimated.top_share == 0.5


def test_points_have_a_minimum_and_late_submissions_are_ignored():
    wrong = [Submission("A", 10, Verdict.WRONG_ANSWER)] * 9
    right = [Submission("A", 20, Verdict.ACCEPTED), Submission("B", 7201, Verdict.ACCEPTED)]
    assert replay(ROUND, wrong + right).estimated.points == 150


def test_higher_rank_gives_higher_rating():
    both = [Submission(index, 0, Verdict.ACCEPTED) for index in "AB"]
    assert replay(ROUND, [], 1500).rating < 1500 < replay(ROUND, both, 1500).rating


def test_icpc_ranks_by_problems_then_penalty():
    standings = (
        Standing("a", 2, 300),
        Standing("b", 1, 39),
        Standing("c", 1, 40),
        Standing("d", 0),
    )
    submissions = [
        Submission("A", 60, Verdict.WRONG_ANSWER),
        Submission("A", 1830, Verdict.ACCEPTED),
    ]
    result = replay(Contest(standings, ContestRules.ICPC), submissions)
    assert (result.estimated.penalty, result.estimated.rank, result.rating) == (40, 3, None)
    assert (result.best.rank, result.worst.rank) == (2, 4)


def test_unknown_problem_is_rejected():
    with pytest.raises(InputError, match="no points for problem 'Z'"):
        replay(ROUND, [Submission("Z", 1, Verdict.ACCEPTED)])


def test_command_reads_api_responses(cli, tmp_path):
    def create_row(handle, points, kind="CONTESTANT"):
        party = {"members": [{"handle": handle}], "participantType": kind}
        return {"party": party, "points": points, "penalty": 0}

    results = {
        "standings": {
            "contest": {"type": "CF", "durationSeconds": 9000},
            "problems": [{"index": "A", "points": 500.0}],
            "rows": [create_row("a", 490), create_row("b", 100), create_row("c", 500, "PRACTICE")],
        },
        "ratings": [{"handle": "a", "oldRating": 1700}, {"handle": "b", "oldRating": 1600}],
    }
    for name, result in results.items():
        (tmp_path / name).write_text(json.dumps({"status": "OK", "result": result}))
    (tmp_path / "tries.csv").write_text("problem,seconds,verdict\nA,600,OK\n")
    process = cli(
        "replay", "standings", "tries.csv", "--ratings", "ratings", "--json", cwd=tmp_path
    )
    result = json.loads(process.stdout)
    assert (result["estimated"]["points"], result["estimated"]["rank"]) == (484, 2)
    assert result["rating"] > 1400


def test_new_account_has_starting_rating_and_unrelated_ratings_are_rejected(tmp_path):
    standings, ratings = tmp_path / "standings.csv", tmp_path / "ratings.json"
    standings.write_text("handle,points\nnew,5\nunrated,4\n")
    ratings.write_text('{"result": [{"handle": "new", "oldRating": 0}]}')
    assert [standing.rating for standing in read_contest(standings, ratings).standings] == [
        1400,
        None,
    ]
    ratings.write_text('{"result": [{"handle": "stranger", "oldRating": 1500}]}')
    with pytest.raises(InputError, match="rates nobody"):
        read_contest(standings, ratings)


def test_team_without_members_and_idleness_verdict_are_read(tmp_path):
    standing = {"party": {"members": [], "teamName": "Visitors"}, "points": 1, "penalty": 0}
    result = {
        "contest": {"type": "ICPC", "durationSeconds": 60},
        "problems": [],
        "rows": [standing],
    }
    (tmp_path / "a.json").write_text(json.dumps({"status": "OK", "result": result}))
    assert read_contest(tmp_path / "a.json").standings[0].handle == "Visitors"
    (tmp_path / "a.csv").write_text("problem,seconds,verdict\nA,1,IDLENESS_LIMIT_EXCEEDED")
    assert read_submissions(tmp_path / "a.csv")[0].verdict == "time_limit"

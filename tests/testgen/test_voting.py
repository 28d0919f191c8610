import pytest

from codecontests.problem import Solution
from codecontests.testgen.voting import Vote, Voters, accept_disputed_vote, apply_voting_rule
from judge import Language

SOLUTIONS = [Solution(str(index), Language.CPP) for index in range(10)]


def create_vote(dissenter_indices, voter_count=10):
    dissenters = frozenset(SOLUTIONS[index] for index in dissenter_indices)
    return Vote("", "", voter_count - len(dissenters), dissenters, False, ())


@pytest.mark.parametrize(
    ("dissenters", "inputs_are_valid", "expected_accepted_count", "expected_outvoted"),
    [
        pytest.param([[], [0]], True, 2, [0], id="lone dissenter"),
        pytest.param([[], [0, 1]], True, 1, [], id="two dissenters"),
        pytest.param([[0], [1], [2]], True, 2, [0, 1], id="quota of a fifth"),
        pytest.param([[0], [0]], False, 2, [0], id="within the quota of a tenth"),
        pytest.param([[0], [1]], False, 0, [], id="above the quota of a tenth"),
        pytest.param([[0, 1]] * 6 + [[]] * 2, True, 8, [0, 1], id="frequent dissenters"),
        pytest.param([[0, 1]] * 5 + [[]] * 3, True, 3, [], id="under three quarters"),
        pytest.param([[0, 1]] * 7, True, 0, [], id="under eight inputs"),
        pytest.param([[0, 1, 2]] * 8, True, 0, [], id="frequent dissenters above the quota"),
    ],
)
def test_voting_rule_with_ten_voters(
    dissenters, inputs_are_valid, expected_accepted_count, expected_outvoted
):
    votes = list(map(create_vote, dissenters))
    voters = Voters(inputs_are_valid, frozenset(SOLUTIONS))
    accepted, disputed, voters = apply_voting_rule(votes, voters, can_outvote=True)
    assert (len(accepted), len(accepted + disputed)) == (expected_accepted_count, len(votes))
    assert voters.outvoted == {SOLUTIONS[index] for index in expected_outvoted}


@pytest.mark.parametrize(
    ("voter_count", "can_outvote", "expected"), [(3, True, 1), (2, True, 0), (10, False, 0)]
)
def test_outvoting_requires_three_voters_and_a_unique_answer(voter_count, can_outvote, expected):
    voters = Voters(True, frozenset(SOLUTIONS[:voter_count]))
    votes = [create_vote([0], voter_count)]
    assert len(apply_voting_rule(votes, voters, can_outvote=can_outvote)[0]) == expected


def test_disputed_input_must_reject_five_times_its_false_negative_rate():
    vote, voters = create_vote([0]), Voters(True, frozenset(SOLUTIONS))
    assert accept_disputed_vote(vote, voters, 0.49) is None
    assert accept_disputed_vote(vote, voters, 0.5).outvoted == vote.dissenters

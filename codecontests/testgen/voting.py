"""The rule that decides which inputs become tests. This module runs no programs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from codecontests.problem import Solution


@dataclass(frozen=True, slots=True)
class Vote:
    """The results of the correct solutions on one input."""

    input: str
    answer: str
    """The most frequent output."""
    agreed: int
    dissenters: frozenset[Solution]
    """The solutions that failed or gave another output."""
    is_divided: bool
    """The outputs differ as they do if several answers are valid."""
    outputs: tuple[bytes | None, ...]
    """Each reference solution's output, or None if it failed."""


@dataclass(frozen=True, slots=True)
class Voters:
    """The correct solutions that have voted on one problem."""

    inputs_are_valid: bool
    """The inputs come from a full input model."""
    solutions: frozenset[Solution] = frozenset()
    outvoted: frozenset[Solution] = frozenset()
    """The solutions presumed to be mislabelled, which the new tests may reject."""
    ignored: frozenset[Solution] = frozenset()
    """The outvoted solutions whose dissent does not count."""

    @property
    def quota(self) -> int:
        """Applies to the whole problem, so that invalid inputs cannot each outvote a solution."""
        if len(self.solutions) < _MIN_VOTERS:
            return 0
        divisor = _QUOTA_DIVISOR if self.inputs_are_valid else _UNVALIDATED_QUOTA_DIVISOR
        return max(1, len(self.solutions) // divisor)


_MIN_VOTERS = 3
_QUOTA_DIVISOR = 5
_UNVALIDATED_QUOTA_DIVISOR = 10
_MIN_BATCH_SIZE = 8
_IGNORED_DISSENT_RATE = 0.75
_FALSE_NEGATIVE_COST = 5


def apply_voting_rule(
    votes: Sequence[Vote], voters: Voters, *, can_outvote: bool
) -> tuple[list[Vote], list[Vote], Voters]:
    """Return the accepted votes, the disputed votes and the updated `voters`.

    An input is accepted if no solution dissents, or if one dissents, is outnumbered and is
    outvoted. Solutions that dissent on three quarters of a batch of at least eight inputs are
    outvoted and then ignored, unless they exceed the quota. Lone dissenters are outvoted in order
    until the quota is reached; if the inputs may be invalid, either all of them are or none is.
    The quota is a fifth of the voters, or a tenth if the inputs may be invalid, and at least one
    of three or more.

    `can_outvote` is False if another output may be correct too. `accept_disputed_vote` and
    `select_fallback_votes` are the two exceptions to the rule.
    """
    outvoted, ignored = voters.outvoted, voters.ignored
    if can_outvote:
        counts = Counter(solution for vote in votes for solution in vote.dissenters)
        frequent = {s for s, count in counts.items() if count >= _IGNORED_DISSENT_RATE * len(votes)}
        if len(votes) >= _MIN_BATCH_SIZE and len(frequent) <= voters.quota:
            outvoted, ignored = outvoted | frequent, ignored | frequent
        singletons = [others for vote in votes if len(others := vote.dissenters - ignored) == 1]
        if voters.inputs_are_valid or len(outvoted.union(*singletons)) <= voters.quota:
            for singleton in singletons:
                if len(outvoted | singleton) <= voters.quota:
                    outvoted |= singleton
    accepted: list[Vote] = []
    disputed: list[Vote] = []
    for vote in votes:
        dissenters = vote.dissenters - ignored
        is_accepted = len(dissenters) < min(2, vote.agreed) and dissenters <= outvoted
        (accepted if is_accepted else disputed).append(vote)
    return accepted, disputed, replace(voters, outvoted=outvoted, ignored=ignored)


def select_clear_majorities(disputed: Sequence[Vote], voters: Voters) -> list[Vote]:
    """The votes that `accept_disputed_vote` may be given, in ascending order of dissent."""
    votes = [vote for vote in disputed if len(vote.dissenters) <= voters.quota < vote.agreed]
    return sorted(votes, key=lambda vote: len(vote.dissenters))


def accept_disputed_vote(vote: Vote, voters: Voters, rejected_fraction: float) -> Voters | None:
    """Outvote the dissenters if the input is worth it, and otherwise return None.

    Only this input rejects `rejected_fraction` of the incorrect submissions. That must be at least
    5% for each 1% of the voters that it newly rejects.
    """
    false_negative_rate = len(vote.dissenters - voters.outvoted) / len(voters.solutions)
    if rejected_fraction < _FALSE_NEGATIVE_COST * false_negative_rate:
        return None
    return replace(voters, outvoted=voters.outvoted | vote.dissenters)


def select_fallback_votes(disputed: Sequence[Vote], voters: Voters) -> list[Vote]:
    """For a problem with several answers: the votes without a failed run, least dissent first.

    If the inputs may be invalid, dissent above the quota is taken to show that one is.
    """
    max_dissenters = len(voters.solutions) if voters.inputs_are_valid else voters.quota
    votes = [v for v in disputed if None not in v.outputs and len(v.dissenters) <= max_dissenters]
    return sorted(votes, key=lambda vote: (len(vote.dissenters), len(vote.input)))

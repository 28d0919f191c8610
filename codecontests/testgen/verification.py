"""Run correct solutions on new inputs, and pass their votes to `voting.apply_voting_rule`.

The reference solutions determine each answer. Thirty of them cannot reveal a failure that one
solution in twenty shares, so reviewers check the answers too. A solution that has dissented reviews
every later input.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from codecontests.execution.batch_runs import create_program
from codecontests.problem import Solution, Test
from codecontests.testgen.comparison_inference import infer_comparison
from codecontests.testgen.consensus import group_outputs, is_divided
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.reference_solutions import (
    ReferenceSolution,
    get_test_limits,
    is_near_limits,
    select_references,
)
from codecontests.testgen.voting import Vote, Voters, accept_disputed_vote, apply_voting_rule
from judge import Run, Stop, Verdict

NEAR_LIMITS = "too_close_to_the_limits"

_MAX_REVIEW_BATCHES = 4
"""Each has `Settings.solutions` reviewers. Those after the first run only after some dissent."""
_MAX_CONCURRENT_REFERENCES = 6

type References = Sequence[ReferenceSolution]


class Verifier:
    """The voting state of one problem. Only its own methods change it.

    Without `full_time_limit`, a method drops the inputs that exceed `get_reduced_limits`.
    """

    def __init__(
        self, context: GenerationContext, inputs_are_valid: bool, several_answers: bool
    ) -> None:
        self.context = context
        """Replaced if the votes show that a looser comparison is needed."""
        self.several_answers = several_answers
        self.voters = Voters(inputs_are_valid)
        self.disputed: list[Vote] = []
        self.slow_solutions: set[Solution] = set()
        """The solutions that came near a limit on some new input."""
        self._slow_input_counts: Counter[str] = Counter()
        self._permanent_reviewers: list[ReferenceSolution] = []
        self._hangs: dict[Solution, bool] = {}

    @property
    def can_outvote(self) -> bool:
        """Whether an output that differs from the answer is known to be wrong."""
        return not self.several_answers or self.context.rules.checker is not None

    def count_dropped_inputs(self) -> Counter[str]:
        return self._slow_input_counts + Counter(
            "solution_failed" if None in vote.outputs else "disagreement" for vote in self.disputed
        )

    def verify_inputs(
        self,
        references: References,
        inputs: Sequence[str],
        *,
        full_time_limit: bool,
        new_reviewers: Sequence[Solution] = (),
    ) -> list[Vote]:
        """The votes of the inputs that may become tests."""
        self._add_voters(references)
        votes = self.collect_votes(references, inputs, full_time_limit=full_time_limit)
        if self._loosen_comparison(votes):
            inputs = [vote.input for vote in votes]
            votes = self.collect_votes(references, inputs, full_time_limit=full_time_limit)
        self.several_answers |= self._has_several_answers(votes)
        reviewers = [r for r in self._permanent_reviewers if r not in references]
        votes = self._review_votes(reviewers, votes, full_time_limit)
        self._add_permanent_reviewers(references, votes)
        votes = self._review_in_batches(new_reviewers, votes)
        accepted, disputed, self.voters = apply_voting_rule(
            votes, self.voters, can_outvote=self.can_outvote
        )
        # To save memory, keep only which runs failed.
        self.disputed += [replace(v, outputs=tuple(o and b"" for o in v.outputs)) for v in disputed]
        return accepted

    def collect_votes(
        self, references: References, inputs: Sequence[str], *, full_time_limit: bool
    ) -> list[Vote]:
        """A vote for each input on which no reference solution comes near a limit."""
        runs = self._run_references(references, inputs, full_time_limit)
        votes = [self._count_votes(references, text, runs[text]) for text in runs]
        return self._recheck_with_checker(references, votes, vote_weight=1)

    def try_accept_disputed(self, vote: Vote, rejected_fraction: float) -> bool:
        if voters := accept_disputed_vote(vote, self.voters, rejected_fraction):
            self.voters = voters
            self.remove_disputed(vote)
        return voters is not None

    def remove_disputed(self, vote: Vote) -> None:
        self.disputed.remove(vote)

    def _count_votes(self, references: References, text: str, runs: Sequence[Run]) -> Vote:
        rules, solutions = self.context.rules, [reference.solution for reference in references]
        outputs = tuple(run.stdout if self.context.has_answer(run) else None for run in runs)
        answered = [(s, o) for s, o in zip(solutions, outputs, strict=True) if o is not None]
        groups = group_outputs([output for _, output in answered], rules.comparison)
        answer, majority = groups[0] if groups else (b"", [])
        dissenters = frozenset(solutions) - {answered[index][0] for index in majority}
        divided = not rules.checker and is_divided(len(indices) for _, indices in groups)
        return Vote(text, answer.decode(), len(majority), dissenters, divided, outputs)

    def _review_votes(
        self, reviewers: References, votes: Sequence[Vote], full_time_limit: bool
    ) -> list[Vote]:
        """Add the dissent of `reviewers`, which cannot change an answer."""
        context = self.context
        runs = self._run_references(reviewers, [vote.input for vote in votes], full_time_limit)

        def add_dissenters(vote: Vote) -> Vote:
            answer = vote.answer.encode()
            dissenters = {
                reviewer.solution
                for reviewer, run in zip(reviewers, runs[vote.input], strict=True)
                if not (context.has_answer(run) and context.is_match(run.stdout, answer))
            }
            return replace(vote, dissenters=vote.dissenters | dissenters)

        reviewed = [add_dissenters(vote) for vote in votes if vote.input in runs]
        return self._recheck_with_checker(reviewers, reviewed, vote_weight=0)

    def _review_in_batches(self, solutions: Sequence[Solution], votes: list[Vote]) -> list[Vote]:
        size = self.context.settings.solutions
        for start in range(0, min(len(solutions), _MAX_REVIEW_BATCHES * size), size):
            if (
                self.context.is_over_budget
                or not votes
                or (start and not self._permanent_reviewers)
            ):
                break
            reviewers = select_references(self.context, solutions[start : start + size], size)
            self._add_voters(reviewers)
            votes = self._review_votes(reviewers, votes, full_time_limit=False)
            self._add_permanent_reviewers(reviewers, votes)
        return votes

    def _recheck_with_checker(
        self, references: References, votes: list[Vote], vote_weight: int
    ) -> list[Vote]:
        """Remove each dissenter whose output the problem's checker accepts."""
        for solution in (r.solution for r in references if self.context.rules.checker):
            indices = [i for i, v in enumerate(votes) if v.agreed and solution in v.dissenters]
            if not indices:
                continue
            tests = [Test(votes[index].input, votes[index].answer) for index in indices]
            (judgement,) = self.context.judge_programs(
                [create_program(solution)], tests, Stop.NEVER
            )
            for index, outcome in zip(indices, judgement.outcomes, strict=False):
                if outcome.verdict is Verdict.ACCEPTED:
                    agreed = votes[index].agreed + vote_weight
                    dissenters = votes[index].dissenters - {solution}
                    votes[index] = replace(votes[index], agreed=agreed, dissenters=dissenters)
        return votes

    def _run_references(
        self, references: References, inputs: Sequence[str], full_time_limit: bool
    ) -> dict[str, list[Run]]:
        """Run `references` in growing batches. Omit an input once one nears a limit on it."""
        context = self.context
        runs: dict[str, list[Run]] = {text: [] for text in inputs}
        start = 0
        while runs and start < len(references):
            batch = references[start : start + min(start + 1, _MAX_CONCURRENT_REFERENCES)]
            results = context.run_jobs(
                (
                    create_program(r.solution),
                    context.create_inputs(runs, get_test_limits(context, r, full_time_limit)),
                )
                for r in batch
            )
            slow_inputs: set[str] = set()
            for reference, new_runs in zip(batch, results, strict=True):
                for text, run in zip(runs, new_runs, strict=True):
                    if is_near_limits(context, reference, run) and not self._is_faulty(
                        reference.solution, text, runs[text]
                    ):
                        self.slow_solutions.add(reference.solution)
                        slow_inputs.add(text)
                    runs[text].append(run)
            reason = NEAR_LIMITS if full_time_limit else "slow_for_its_size"
            self._slow_input_counts[reason] += len(slow_inputs)
            runs = {text: runs[text] for text in runs if text not in slow_inputs}
            start += len(batch)
        return runs

    def _is_faulty(self, solution: Solution, text: str, other_runs: Sequence[Run]) -> bool:
        """Whether it is outvoted, or it alone hangs on an input no longer than an example."""
        if solution in self.voters.outvoted:
            return True
        is_short = any(len(text) <= len(test.input) for test in self.context.problem.public_tests)
        if not is_short or any(run.verdict is Verdict.TIME_LIMIT for run in other_runs):
            return False
        if solution not in self._hangs:
            limits = self.context.rules.limits
            doubled_limits = replace(limits, cpu_seconds=2 * limits.cpu_seconds)
            (run,) = self.context.run_program(create_program(solution), [text], doubled_limits)
            self._hangs[solution] = run.verdict is Verdict.TIME_LIMIT
        return self._hangs[solution]

    def _add_voters(self, references: References) -> None:
        solutions = self.voters.solutions | {reference.solution for reference in references}
        self.voters = replace(self.voters, solutions=solutions)

    def _add_permanent_reviewers(self, references: References, votes: Sequence[Vote]) -> None:
        failed = self.slow_solutions.union(*(v.dissenters for v in votes if not v.is_divided))
        self._permanent_reviewers += [
            r for r in references if r.solution in failed and r not in self._permanent_reviewers
        ]

    def _has_several_answers(self, votes: Sequence[Vote]) -> bool:
        """Excludes other causes of divided votes: invalid inputs, rounding, and a common bug."""
        if not self.voters.inputs_are_valid or self.context.rules.comparison.tolerance:
            return False
        divided_count = sum(v.is_divided and 3 * v.agreed <= 2 * len(v.outputs) for v in votes)
        has_crashes = any(vote.outputs.count(None) > 1 for vote in votes)
        return divided_count >= max(3, len(votes) / 4) and not has_crashes

    def _loosen_comparison(self, votes: Sequence[Vote]) -> bool:
        """Whether it changed. Examples are often too small to show free order or real answers."""
        rules = self.context.rules
        votes = [vote for vote in votes if vote.dissenters and None not in vote.outputs]
        if rules.checker or not votes:
            return False
        answers = [vote.answer.encode() for vote in votes]
        outputs = list(zip(*([o or b"" for o in vote.outputs] for vote in votes), strict=True))
        comparison = infer_comparison(self.context.problem, rules.comparison, answers, outputs)
        self.context = self.context.replace_rules(comparison=comparison)
        return comparison != rules.comparison

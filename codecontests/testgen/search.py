"""The default method's search for verified inputs that reject incorrect submissions.

Two reference solutions screen every candidate, and all of them verify only the selected inputs:
first a diverse set of small ones, then large ones, then counterexamples to the incorrect
submissions that still pass.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from statistics import median_low

from codecontests.problem import GeneratedTest, Solution
from codecontests.testgen.candidates import CandidateSource
from codecontests.testgen.context import GenerationContext
from codecontests.testgen.inputs import Candidate, Kind
from codecontests.testgen.instrumentation import Probes
from codecontests.testgen.records import GenerationStatistics, StopReason
from codecontests.testgen.selection import (
    find_first_failures,
    get_compressed_size,
    select_diverse_tests,
)
from codecontests.testgen.verification import NEAR_LIMITS, References, Verifier
from codecontests.testgen.voting import Vote, select_clear_majorities, select_fallback_votes

_CANDIDATES_PER_TEST = 3
_MAX_CANDIDATES_PER_TEST = 8
"""While an incorrect submission still passes."""
_FIRST_BATCH_SIZE = 20
_BATCH_SIZE = 100
_STAGE_CPU_FRACTION = 0.05
_MAX_INITIAL_TESTS = 200
_INITIAL_TEST_FRACTION = 0.85
_SCREENING_SOLUTIONS = 2
_CONTESTED_FRACTION = 0.05
_MAX_COUNTEREXAMPLE_ATTEMPTS = 4
_MAX_SECONDS_PER_SUBMISSION = 4
_LARGE_CANDIDATES = 10
_MAX_LARGE_TESTS = 6
_MAX_LARGE_BYTES = 4_000_000
_LARGE_SIZE_FRACTION = 0.7
_MAX_SIZE_REDUCTIONS = 3
_MIN_SMALL_TESTS = 10
"""For a problem with several answers, disputed inputs make up this number."""


@dataclass(slots=True)
class TestSearch:
    verifier: Verifier
    source: CandidateSource
    probes: Probes
    references: References
    large_test_references: References
    reviewers: Sequence[Solution]
    false_positives: Sequence[Solution]
    """Incorrect submissions that pass the official tests."""
    _rejected: set[Solution] = field(default_factory=set)
    """The false positives that a new test rejects."""
    _small_tests: list[GeneratedTest] = field(default_factory=list)
    _large_tests: list[GeneratedTest] = field(default_factory=list)
    _agreed: list[GeneratedTest] = field(default_factory=list)
    """Unverified candidates on which the screening solutions agree."""
    _contested: list[GeneratedTest] = field(default_factory=list)
    """Unverified candidates on which they differ."""
    _methods: dict[str, str] = field(default_factory=dict)
    """The generation method of each input seen so far."""
    _counterexample_attempts: Counter[Solution] = field(default_factory=Counter)
    _dropped: Counter[str] = field(default_factory=Counter)
    _candidate_count: int = 0
    _compressed_bytes: int = 0

    def find_tests(self) -> list[GeneratedTest]:
        """The large tests come last, so that most incorrect programs fail before them."""
        problem, max_tests = self._context.problem, self._context.settings.tests
        self._methods = {test.input: "" for test in problem.tests + problem.invalid_tests}
        # Divided votes that appear only on new inputs may mean that those inputs are invalid.
        has_several_answers = self.verifier.several_answers
        self._screen_first_batch()
        stream = self.source.generate_small(_MAX_CANDIDATES_PER_TEST * max_tests)
        for batch in self._iterate_batches(islice(stream, _CANDIDATES_PER_TEST * max_tests)):
            self._add_candidates(batch)
        count = min(_MAX_INITIAL_TESTS, max(1, int(_INITIAL_TEST_FRACTION * self._capacity)))
        self._add_diverse_tests(count, self.reviewers)
        self._add_large_tests()
        self._add_counterexamples(stream)
        self._add_disputed_counterexamples()
        while self._can_continue and self._add_diverse_tests(
            min(_BATCH_SIZE, max(_FIRST_BATCH_SIZE, self._capacity))
        ):
            pass
        if has_several_answers:
            self._add_fallback_tests()
        return self._small_tests + self._large_tests

    def update_statistics(self, statistics: GenerationStatistics) -> GenerationStatistics:
        stop_reason = StopReason.NO_MORE_CANDIDATES
        if not self._can_continue:
            stop_reason = StopReason.CPU_BUDGET if self._capacity else StopReason.ENOUGH_TESTS
        return replace(
            statistics,
            stopped=stop_reason,
            added=len(self._small_tests + self._large_tests),
            candidates=self._candidate_count,
            dropped=dict(self._dropped + Counter(not_needed=len(self._agreed + self._contested))),
            reviewers=len(self.verifier.voters.solutions) - len(self.references),
            inputs_from=statistics.inputs_from if self.source.model_generates else "mutation",
            suspects=len(self.false_positives),
            survivors=len(self._survivors),
        )

    @property
    def _context(self) -> GenerationContext:
        return self.verifier.context

    @property
    def _capacity(self) -> int:
        """The number of tests that may still be added."""
        return self._context.settings.tests - len(self._small_tests) - len(self._large_tests)

    @property
    def _can_continue(self) -> bool:
        return self._capacity > 0 and not self._context.is_over_budget

    @property
    def _survivors(self) -> list[Solution]:
        return [solution for solution in self.false_positives if solution not in self._rejected]

    def _iterate_batches[T](self, stream: Iterator[T]) -> Iterator[list[T]]:
        """Yield batches until `stream` ends or this stage has used its part of the CPU budget."""
        usage = self._context.usage
        deadline = usage.total_seconds + _STAGE_CPU_FRACTION * self._context.settings.cpu_seconds
        while (
            self._can_continue
            and usage.total_seconds < deadline
            and (batch := list(islice(stream, _BATCH_SIZE)))
        ):
            yield batch

    def _screen_first_batch(self) -> None:
        """Stop generating from a partial model if under a fifth of its inputs get an answer."""
        batch = list(self.source.generate_small(_FIRST_BATCH_SIZE))
        self._add_candidates(batch)
        tests = self._agreed + (self._contested if self.verifier.several_answers else [])
        model_inputs = [c.text for c in batch if c.method.partition(":")[0] in list(Kind)]
        answered_count = len({test.input for test in tests}.intersection(model_inputs))
        if not self.source.inputs_are_valid and 5 * answered_count < len(model_inputs):
            self.source = replace(self.source, model_generates=False)

    def _add_candidates(self, batch: Iterable[Candidate]) -> list[GeneratedTest]:
        agreed, contested = self._screen_candidates(batch, full_time_limit=False)
        self._agreed += agreed
        self._contested += contested
        return agreed

    def _add_diverse_tests(self, count: int, reviewers: Sequence[Solution] = ()) -> bool:
        """Whether any was added. A few contested inputs reveal a faulty screening solution."""
        contested_count = 1 + int(_CONTESTED_FRACTION * count)
        if self.verifier.voters.outvoted or self.verifier.several_answers:
            contested_count = max(contested_count, count - len(self._agreed))
        tests = select_diverse_tests(
            self._contested, self._small_tests, min(count, contested_count)
        )
        tests += select_diverse_tests(self._agreed, self._small_tests, count - len(tests))
        added = self._add_small_tests(tests, full_time_limit=False, reviewers=reviewers)
        self._mark_rejected(added)
        return bool(added)

    def _add_counterexamples(self, stream: Iterator[Candidate]) -> None:
        """Run the surviving false positives on the screened candidates, and then on `stream`."""
        batches = chain(
            self._iterate_batches(iter(self._agreed)),
            map(self._add_candidates, self._iterate_batches(stream)),
        )
        while self._select_targets() and (tests := next(batches, None)) is not None:
            failures = find_first_failures(self._context, self._select_targets(), tests)
            self._counterexample_attempts.update(list(failures))
            added = self._add_small_tests(list(failures.values()), full_time_limit=True)
            self._mark_rejected(added, failures)

    def _select_targets(self) -> list[Solution]:
        """The surviving false positives that have attempts and CPU time left."""
        return [
            solution
            for solution in (self._survivors if self._can_continue else [])
            if self._counterexample_attempts[solution] < _MAX_COUNTEREXAMPLE_ATTEMPTS
            and self._context.usage.seconds_by_source[solution.source] < _MAX_SECONDS_PER_SUBMISSION
        ]

    def _add_disputed_counterexamples(self) -> None:
        """The site rejected the false positives, so its tests may resemble the disputed inputs."""
        verifier = self.verifier
        self._counterexample_attempts.clear()
        disputed = verifier.disputed if verifier.can_outvote else []
        votes = {
            self._create_test(v): v for v in select_clear_majorities(disputed, verifier.voters)
        }
        failures = find_first_failures(self._context, self._select_targets(), list(votes))
        for test, count in Counter(failures.values()).most_common():
            if self._select_within_size([test], self._capacity) and verifier.try_accept_disputed(
                votes[test], count / len(self.false_positives)
            ):
                self._large_tests.append(test)
                self._compressed_bytes += get_compressed_size(test)
                self._rejected.update(s for s in failures if failures[s] == test)

    def _add_small_tests(
        self,
        tests: Sequence[GeneratedTest],
        *,
        full_time_limit: bool,
        reviewers: Sequence[Solution] = (),
    ) -> list[GeneratedTest]:
        tried = {test.input for test in tests}
        self._agreed = [test for test in self._agreed if test.input not in tried]
        self._contested = [test for test in self._contested if test.input not in tried]
        inputs = self._select_within_size(tests, len(tests))
        self._dropped["no_room"] += len(tried) - len(inputs)
        diagnostics = self.probes.find_invalid(inputs)
        self._dropped.update(diagnostics.values())
        inputs = [text for text in inputs if text not in diagnostics]
        votes = self.verifier.verify_inputs(
            self.references, inputs, full_time_limit=full_time_limit, new_reviewers=reviewers
        )
        return self._append_tests(self._small_tests, votes)

    def _add_large_tests(self) -> None:
        """Start at full size, and reduce it while correct solutions come near the limits."""
        verifier, max_bytes = self.verifier, _MAX_LARGE_BYTES
        target_count = min(_MAX_LARGE_TESTS, self._context.settings.tests // 4)
        for _ in range(1 + _MAX_SIZE_REDUCTIONS):
            if not self._can_continue or len(self._large_tests) * 2 >= target_count:
                return
            slow_input_count = verifier.count_dropped_inputs()[NEAR_LIMITS]
            batch = self.source.generate_large(_LARGE_CANDIDATES, max_bytes)
            agreed, contested = self._screen_candidates(batch, full_time_limit=True)
            failures = find_first_failures(self._context, self._survivors, agreed)
            count = min(self._capacity, target_count - len(self._large_tests))
            tests = [*failures.values(), *agreed, *contested]
            inputs = self._select_within_size(tests, count, _LARGE_SIZE_FRACTION)
            self._dropped["not_needed"] += len(agreed + contested) - len(inputs)
            votes = verifier.verify_inputs(self.large_test_references, inputs, full_time_limit=True)
            self._mark_rejected(self._append_tests(self._large_tests, votes), failures)
            if verifier.count_dropped_inputs()[NEAR_LIMITS] == slow_input_count:
                return
            max_bytes = median_low(len(candidate.text) for candidate in batch) // 3

    def _add_fallback_tests(self) -> None:
        count = max(0, min(self._capacity, _MIN_SMALL_TESTS - len(self._small_tests)))
        for vote in select_fallback_votes(self.verifier.disputed, self.verifier.voters)[:count]:
            self._small_tests.append(self._create_test(vote))
            self.verifier.remove_disputed(vote)

    def _screen_candidates(
        self, batch: Iterable[Candidate], *, full_time_limit: bool
    ) -> tuple[list[GeneratedTest], list[GeneratedTest]]:
        """The new inputs on which the screening solutions agree, and those on which they differ."""
        verifier = self.verifier
        methods = {c.text: c.method for c in batch if c.text not in self._methods}
        self._methods |= methods
        self._candidate_count += len(methods)
        invalid = set() if self.source.inputs_are_valid else self.source.find_invalid(list(methods))
        self._dropped["invalid"] += len(invalid)
        unreliable = verifier.voters.outvoted | verifier.slow_solutions
        references = sorted(self.references, key=lambda r: r.solution in unreliable)
        agreed: list[GeneratedTest] = []
        contested: list[GeneratedTest] = []
        inputs = [text for text in methods if text not in invalid]
        for vote in verifier.collect_votes(
            references[:_SCREENING_SOLUTIONS], inputs, full_time_limit=full_time_limit
        ):
            if vote.agreed:
                (contested if vote.dissenters else agreed).append(self._create_test(vote))
            else:
                self._dropped["solution_failed"] += 1
        return agreed, contested

    def _select_within_size(
        self, tests: Sequence[GeneratedTest], count: int, budget_fraction: float = 1.0
    ) -> list[str]:
        """The first `count` inputs that each take at most half of the remaining size budget."""
        budget_bytes = budget_fraction * self._context.settings.megabytes * 1e6
        remaining_bytes = budget_bytes - self._compressed_bytes
        inputs: list[str] = []
        for test in dict.fromkeys(tests):
            if len(inputs) < count and 2 * (size := get_compressed_size(test)) <= remaining_bytes:
                inputs.append(test.input)
                remaining_bytes -= size
        return inputs

    def _create_test(self, vote: Vote) -> GeneratedTest:
        return GeneratedTest(vote.input, vote.answer, self._methods[vote.input], vote.agreed)

    def _append_tests(
        self, destination: list[GeneratedTest], votes: Sequence[Vote]
    ) -> list[GeneratedTest]:
        tests = [self._create_test(vote) for vote in votes[: self._capacity]]
        self._dropped["not_needed"] += len(votes) - len(tests)
        self._compressed_bytes += sum(map(get_compressed_size, tests))
        destination += tests
        return tests

    def _mark_rejected(
        self, tests: Sequence[GeneratedTest], failures: dict[Solution, GeneratedTest] | None = None
    ) -> None:
        """Record the false positives that `tests` reject. Known `failures` avoid a second run."""
        answers = {(test.input, test.output) for test in tests}
        rejected = {s for s, t in (failures or {}).items() if (t.input, t.output) in answers}
        undecided = (
            self._survivors if failures is None else [s for s in failures if s not in rejected]
        )
        self._rejected.update(rejected, find_first_failures(self._context, undecided, tests))

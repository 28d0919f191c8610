"""The paper's cleaning by execution, and its rule for problems with several valid answers.

Python and C++ submissions run on every official test. Three filters then drop, in order, the
submissions that pass no test, the tests on which under 10% of the remaining submissions print
anything, and the submissions that pass under 10% of the remaining tests. Submissions in other
languages are kept without being run.
"""

from collections import Counter
from dataclasses import dataclass, field, replace

from codecontests.curation.filtering import compute_text_id, drop_solutions
from codecontests.curation.submission_runs import CleaningRuns, SubmissionOutcomes, run_submissions
from codecontests.formats.drops import Dropped
from codecontests.problem import Problem, Solution, Test
from codecontests.scoring.rules import get_unjudgeable_reason, has_several_answers
from codecontests.testgen.consensus import is_divided
from judge import Judge, Language

CLEANED_LANGUAGES = (Language.CPP, Language.PYTHON2, Language.PYTHON3)

_MIN_FRACTION = 0.1


@dataclass(frozen=True, slots=True)
class CleaningResult:
    problem: Problem
    dropped: list[Dropped] = field(default_factory=list)
    accepted: dict[str, int] = field(default_factory=dict)
    """How many of the site's accepted submissions were run, by language."""
    passed: dict[str, int] = field(default_factory=dict)
    """How many of those passed every official test, before anything was dropped or changed."""
    skipped: str | None = None
    """The reason if the problem was not cleaned."""


def clean_problem(problem: Problem, judge: Judge) -> CleaningResult:
    official = replace(problem, generated_tests=())
    if reason := get_unjudgeable_reason(official):
        return CleaningResult(problem, skipped=reason)
    correct = [s for s in problem.solutions if s.language in CLEANED_LANGUAGES]
    incorrect = [s for s in problem.incorrect_solutions if s.language in CLEANED_LANGUAGES]
    runs = run_submissions(official, correct, incorrect, judge)
    if isinstance(runs, str):
        return CleaningResult(problem, skipped=runs)
    accepted = Counter(str(s.language) for s in correct)
    passed = Counter(str(s.language) for s in correct if all(runs.outcomes[s].passed))
    if any(is_divided(outputs.values()) for outputs in runs.outputs):
        problem = _use_majority_outputs(problem, runs)
    problem, dropped = _drop_failures(problem, runs)
    return CleaningResult(problem, dropped, dict(accepted), dict(passed))


def _use_majority_outputs(problem: Problem, runs: CleaningRuns) -> Problem:
    official = problem.public_tests + problem.private_tests
    tests = tuple(map(_use_majority_output, official, runs.outputs))
    example_count = len(problem.public_tests)
    return replace(
        problem,
        public_tests=tests[:example_count],
        private_tests=tests[example_count:],
        several_answers=True,
    )


def _use_majority_output(test: Test, outputs: Counter[bytes]) -> Test:
    """The official answer wins a tie."""
    answer = test.output.encode()
    majority_output = max(
        outputs, key=lambda output: (outputs[output], output == answer), default=answer
    )
    return Test(test.input, majority_output.decode(errors="replace"))


def _drop_failures(problem: Problem, runs: CleaningRuns) -> tuple[Problem, list[Dropped]]:
    allows_other_answers = has_several_answers(problem)  # a different output may be correct

    def get_passes(outcomes: SubmissionOutcomes) -> tuple[bool, ...]:
        return outcomes.has_answer if allows_other_answers else outcomes.passed

    official = problem.public_tests + problem.private_tests
    survivors = [outcomes for outcomes in runs.outcomes.values() if any(get_passes(outcomes))]
    kept_indices = [
        index
        for index, test in enumerate(official)
        if not test.output.strip()
        or sum(outcomes.has_output[index] for outcomes in survivors)
        >= _MIN_FRACTION * len(survivors)
    ]

    def get_drop_reason(solution: Solution) -> str | None:
        if not (outcomes := runs.outcomes.get(solution)):
            return None
        if not any(get_passes(outcomes)):
            return "passes no test" if outcomes.compiles else "does not compile"
        is_below_threshold = sum(
            get_passes(outcomes)[index] for index in kept_indices
        ) < _MIN_FRACTION * len(kept_indices)
        return "passes under 10% of the tests" if is_below_threshold else None

    cleaned, dropped = drop_solutions(problem, get_drop_reason)
    reason = "under 10% of submissions print anything"
    for index in sorted(set(range(len(official))) - set(kept_indices)):
        dropped.append(
            Dropped("test", compute_text_id(official[index].input), reason, problem.name)
        )
    example_count = len(problem.public_tests)
    public = tuple(official[index] for index in kept_indices if index < example_count)
    private = tuple(official[index] for index in kept_indices if index >= example_count)
    return replace(cleaned, public_tests=public, private_tests=private), dropped

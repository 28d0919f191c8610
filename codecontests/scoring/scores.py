"""Compute a run's scores from per-problem counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from codecontests.errors import InputError
from codecontests.formats.results import ProblemCounts, Range, Score, Scores
from codecontests.scoring.intervals import over_problems, over_samples
from codecontests.scoring.metrics import Floats, n_at_k
from codecontests.scoring.selection import estimate_clustered_n_at_k
from judge import Verdict

DEFAULT_SUBMISSIONS = 10


@dataclass(frozen=True, slots=True)
class Metric:
    """n@k, or pass@k where `n` is None."""

    k: int
    n: int | None = None

    def __str__(self) -> str:
        return f"{self.n or 'pass'}@{self.k}"


def choose_metrics(
    ks: Sequence[int],
    ns: Sequence[int],
    problem_counts: Sequence[ProblemCounts],
    *,
    sequential: bool = False,
) -> list[Metric]:
    """Return the metrics for `ks` and `ns`. `ks` defaults to powers of ten and the maximum k."""
    if any(value < 1 for value in (*ks, *ns)):
        raise InputError("n and k must be 1 or more")
    max_k = get_max_k(problem_counts, sequential=sequential)
    ks = sorted(set(ks or [10**power for power in range(len(str(max_k)))] + [max(max_k, 1)]))
    limited = [Metric(k, n) for n in sorted(set(ns)) for k in ks if k >= min(n, ks[-1])]
    if not ns and not sequential:
        limited = [Metric(k, DEFAULT_SUBMISSIONS) for k in ks if k > DEFAULT_SUBMISSIONS]
    return [Metric(k) for k in ks] + limited


def get_max_k(problem_counts: Sequence[ProblemCounts], *, sequential: bool = False) -> int:
    sample_counts = [counts.samples for counts in problem_counts if counts.samples]
    return max(sample_counts, default=0) if sequential else min(sample_counts, default=0)


def get_unsupported_reason(
    metric: Metric, problem_counts: Sequence[ProblemCounts], *, sequential: bool = False
) -> str | None:
    """Return why the samples do not support `metric`, or None if they do."""
    max_k = get_max_k(problem_counts, sequential=sequential)
    if not max_k:
        return "no sample was judged"
    if sequential and metric.n:
        return "the attempts stopped at the first success, so they are not independent samples"
    if metric.k <= max_k:
        return None
    name = next(counts.name for counts in problem_counts if counts.samples == max_k)
    return (
        f"k = {metric.k} exceeds the {max_k} samples of {name!r}, and no unbiased estimate exists; "
        f"use k up to {max_k}, or draw more samples"
    )


def require_supported(
    metrics: Sequence[Metric], problem_counts: Sequence[ProblemCounts], *, sequential: bool = False
) -> None:
    for metric in metrics:
        if reason := get_unsupported_reason(metric, problem_counts, sequential=sequential):
            raise InputError(f"cannot give {metric}: {reason}")


def is_scored(counts: ProblemCounts) -> bool:
    """Every problem is in the denominator, unless all of its samples got `judge_error`."""
    return bool(
        counts.samples or counts.not_judgeable or Verdict.JUDGE_ERROR not in counts.verdicts
    )


def get_count_rows(problem_counts: Sequence[ProblemCounts]) -> list[tuple[int, int, int]]:
    return [(counts.samples, counts.pass_examples, counts.correct) for counts in problem_counts]


def compute_solve_probabilities(
    metric: Metric, problem_counts: Sequence[ProblemCounts], *, sequential: bool = False
) -> Floats:
    """Return `metric` for each problem; 0 for a problem with no samples."""
    if sequential:
        return np.array(
            [0 < (counts.first_correct or 0) <= metric.k for counts in problem_counts], float
        )
    table = np.array(get_count_rows(problem_counts)).reshape(-1, 3)
    attempted = table[:, 0] > 0
    probabilities = np.zeros(len(problem_counts))
    probabilities[attempted] = n_at_k(metric.n or metric.k, metric.k, *table[attempted].T)
    return probabilities


def compute_scores(
    problem_counts: Sequence[ProblemCounts], metrics: Sequence[Metric], *, sequential: bool = False
) -> Scores:
    scored = [counts for counts in problem_counts if is_scored(counts)]
    attempted = [counts for counts in problem_counts if counts.samples]
    reasons = {
        metric: get_unsupported_reason(metric, problem_counts, sequential=sequential)
        for metric in metrics
    }
    supported = [metric for metric, reason in reasons.items() if not reason]
    total_usage = sum((Counter(counts.usage) for counts in attempted), Counter[str]())
    return Scores(
        metrics={str(metric): _compute_score(metric, scored, sequential) for metric in supported},
        attempted={
            str(metric): _compute_score(metric, attempted, sequential) for metric in supported
        },
        refused={str(metric): reason for metric, reason in reasons.items() if reason},
        selection={
            str(m): _score_selection_methods(m.n, m.k, scored)
            for m in supported
            if m.n and m.n < m.k
        },
        usage_per_sample={
            key: total / sum(counts.samples for counts in attempted)
            for key, total in total_usage.items()
        },
    )


def _compute_score(
    metric: Metric, problem_counts: Sequence[ProblemCounts], sequential: bool
) -> Score:
    problem_interval = over_problems(
        compute_solve_probabilities(metric, problem_counts, sequential=sequential)
    )
    score = Score(problem_interval.value, problem_interval.low, problem_interval.high)
    if any(Verdict.UNDECIDED in counts.verdicts for counts in problem_counts):
        best_case = list(map(_accept_undecided, problem_counts))
        upper_bound = compute_solve_probabilities(metric, best_case, sequential=sequential).mean()
        score = replace(score, upper_bound=float(upper_bound))
    if sequential:
        return score
    sample_interval = over_samples(metric.n or metric.k, metric.k, get_count_rows(problem_counts))
    return replace(score, over_samples=Range(sample_interval.low, sample_interval.high))


def _accept_undecided(counts: ProblemCounts) -> ProblemCounts:
    correct = counts.correct + counts.verdicts.get(Verdict.UNDECIDED, 0)
    first_correct = min(filter(None, (counts.first_correct, counts.first_undecided)), default=None)
    return replace(counts, correct=correct, first_correct=first_correct)


def _score_selection_methods(
    n: int, k: int, problem_counts: Sequence[ProblemCounts]
) -> dict[str, Score]:
    probabilities = {
        "random": compute_solve_probabilities(Metric(n), problem_counts),
        "filtered": compute_solve_probabilities(Metric(k, n), problem_counts),
    }
    if all(counts.clusters is not None for counts in problem_counts if counts.samples):
        probabilities["clustered"] = np.array(
            [estimate_clustered_n_at_k(n, k, counts) for counts in problem_counts]
        )
    probabilities["oracle"] = compute_solve_probabilities(Metric(k), problem_counts)
    estimates = {method: over_problems(values) for method, values in probabilities.items()}
    return {method: Score(e.value, e.low, e.high) for method, e in estimates.items()}

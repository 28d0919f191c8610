"""Score finished runs again, compare them, and combine them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from os import PathLike
from pathlib import Path

from codecontests.errors import InputError
from codecontests.formats.results import (
    RESULTS,
    SUMMARY,
    Cluster,
    ProblemCounts,
    Scores,
    read_summary,
)
from codecontests.scoring.intervals import Estimate, over_samples, paired_difference
from codecontests.scoring.scores import (
    Metric,
    choose_metrics,
    compute_scores,
    compute_solve_probabilities,
    get_count_rows,
    get_max_k,
    is_scored,
    require_supported,
)
from judge import Verdict


@dataclass(frozen=True, slots=True)
class RunComparison:
    runs: dict[str, Scores]
    differences: dict[str, dict[str, Estimate]]
    """The first run minus each other one, keyed `A - B`, paired by problem."""
    over_models: dict[str, Estimate]
    """The runs' mean, with an interval that covers training and sampling again."""
    cautions: list[str]
    """What, besides the models, could account for a difference between the runs."""


@dataclass(frozen=True, slots=True)
class _ScoredRun:
    name: str
    problems: Sequence[ProblemCounts]
    sequential: bool = False
    has_example_counts: bool = True
    """Whether it is known which samples pass the examples."""


def score(
    *runs: str | PathLike[str],
    k: Sequence[int] = (),
    n: Sequence[int] = (),
    ensemble: bool = False,
    models: bool = False,
) -> RunComparison:
    """Score run directories or tables of counts, with no judging. All must cover the same problems.

    `ensemble` pools their samples as one run. `models` treats them as separately trained copies
    of one model, and gives AlphaCode's interval over models and samples.
    """
    if not runs:
        raise InputError("`runs` must contain at least one run")
    if ensemble and models:
        raise InputError("`ensemble` and `models` are mutually exclusive")
    loaded = _align_runs([run for path in runs for run in _read_runs(Path(path))])
    if (ensemble or models) and (
        sequential_names := [run.name for run in loaded if run.sequential]
    ):
        raise InputError(
            f"{sequential_names[0]} stopped at each first success, so it cannot be combined"
        )
    if models and len(loaded) < 2:
        raise InputError("an interval over models needs the runs of two or more models")
    if (ensemble or models) and _has_different_suites(loaded):
        raise InputError(
            "these runs were judged on different tests or rules, so cannot be combined"
        )
    if ensemble:
        loaded = [_pool_runs(loaded)]
    metrics = _select_shared_metrics(loaded, k, n)
    first, others = loaded[0], [] if models else loaded[1:]
    return RunComparison(
        runs={r.name: compute_scores(r.problems, metrics, sequential=r.sequential) for r in loaded},
        differences={
            f"{first.name} - {other.name}": {
                str(m): _estimate_difference(m, first, other) for m in metrics
            }
            for other in others
        },
        over_models={str(m): _estimate_model_mean(m, loaded) for m in metrics} if models else {},
        cautions=list(_find_warnings(loaded)),
    )


def _read_runs(path: Path) -> Iterator[_ScoredRun]:
    if path.is_dir() or path.name in (SUMMARY, RESULTS):
        run = read_summary(path if path.is_dir() else path.parent)
        yield _ScoredRun(str(path), run.problems, run.sequential)
        return
    from codecontests.formats.count_table import read_counts  # imports pyarrow: 30 MB

    models, has_example_counts = read_counts(path)
    for model, problems in models.items():
        yield _ScoredRun(model or str(path), problems, has_example_counts=has_example_counts)


def _align_runs(runs: Sequence[_ScoredRun]) -> list[_ScoredRun]:
    """The runs under distinct names, each with its problems in the order of their names."""
    expected_names = Counter(counts.name for counts in runs[0].problems)
    name_counts: Counter[str] = Counter()
    aligned = []
    for run in runs:
        names = Counter(counts.name for counts in run.problems)
        if unshared_names := (names - expected_names) + (expected_names - names):
            raise InputError(
                f"{runs[0].name} and {run.name} cover different problems: "
                f"{next(iter(unshared_names))!r} is in only one of them"
            )
        name_counts[run.name] += 1
        name = run.name if name_counts[run.name] == 1 else f"{run.name} ({name_counts[run.name]})"
        problems = sorted(run.problems, key=lambda counts: counts.name)
        aligned.append(replace(run, name=name, problems=problems))
    return aligned


def _select_shared_metrics(
    runs: Sequence[_ScoredRun], k: Sequence[int], n: Sequence[int]
) -> list[Metric]:
    smallest = min(runs, key=lambda run: get_max_k(run.problems, sequential=run.sequential))
    metrics = choose_metrics(k, n, smallest.problems, sequential=smallest.sequential)
    if not n and any(run.sequential or not run.has_example_counts for run in runs):
        metrics = [metric for metric in metrics if not metric.n]
    for run in runs:
        if n and not run.has_example_counts:
            raise InputError(f"{run.name}: n@k needs a 'pass_examples' column")
        try:
            require_supported(metrics, run.problems, sequential=run.sequential)
        except InputError as error:
            raise InputError(f"{run.name}: {error}") from error
    return metrics


def _group_by_problem(runs: Sequence[_ScoredRun]) -> Iterator[tuple[ProblemCounts, ...]]:
    return zip(*(run.problems for run in runs), strict=True)


def _has_different_suites(runs: Sequence[_ScoredRun]) -> bool:
    suites = ({counts.judged_on for counts in group} - {None} for group in _group_by_problem(runs))
    return any(len(hashes) > 1 for hashes in suites)


def _find_warnings(runs: Sequence[_ScoredRun]) -> Iterator[str]:
    if _has_different_suites(runs):
        yield "These runs were judged on different tests or rules."
    sample_counts = ([counts.samples for counts in group] for group in _group_by_problem(runs))
    if uneven_count := sum(any(row) and not all(row) for row in sample_counts):
        yield f"Problems with judged samples in only some of the runs: {uneven_count:,}."
    for run in runs:
        judgeable = (counts for counts in run.problems if not counts.not_judgeable)
        if error_count := sum(counts.verdicts.get(Verdict.JUDGE_ERROR, 0) for counts in judgeable):
            yield f"Samples of {run.name} left out for a judge or request failure: {error_count:,}."


def _select_scored_problems(runs: Sequence[_ScoredRun]) -> list[list[ProblemCounts]]:
    is_selected = [all(map(is_scored, group)) for group in _group_by_problem(runs)]
    return [list(compress(run.problems, is_selected)) for run in runs]


def _estimate_difference(metric: Metric, first: _ScoredRun, second: _ScoredRun) -> Estimate:
    a, b = _select_scored_problems([first, second])
    return paired_difference(
        compute_solve_probabilities(metric, a, sequential=first.sequential),
        compute_solve_probabilities(metric, b, sequential=second.sequential),
    )


def _estimate_model_mean(metric: Metric, runs: Sequence[_ScoredRun]) -> Estimate:
    counts = [get_count_rows(problems) for problems in _select_scored_problems(runs)]
    return over_samples(metric.n or metric.k, metric.k, counts)


def _pool_runs(runs: Sequence[_ScoredRun]) -> _ScoredRun:
    problems = list(map(_pool_counts, _group_by_problem(runs)))
    has_example_counts = all(run.has_example_counts for run in runs)
    return _ScoredRun("ensemble", problems, has_example_counts=has_example_counts)


def _pool_counts(group: Sequence[ProblemCounts]) -> ProblemCounts:
    return ProblemCounts(
        group[0].name,
        samples=sum(counts.samples for counts in group),
        pass_examples=sum(counts.pass_examples for counts in group),
        correct=sum(counts.correct for counts in group),
        verdicts=sum((Counter(counts.verdicts) for counts in group), Counter()),
        usage=sum((Counter(counts.usage) for counts in group), Counter()),
        not_judgeable=next(
            (counts.not_judgeable for counts in group if counts.not_judgeable), None
        ),
        clusters=_pool_clusters([counts for counts in group if counts.samples]),
    )


def _pool_clusters(group: Sequence[ProblemCounts]) -> tuple[Cluster, ...] | None:
    inputs = {counts.cluster_inputs for counts in group} - {None}
    if len(inputs) > 1 or any(counts.clusters is None for counts in group):
        return None
    sizes, correct = Counter[str](), Counter[str]()
    for cluster in (cluster for counts in group for cluster in counts.clusters or ()):
        sizes[cluster.behaviour] += cluster.size
        correct[cluster.behaviour] += cluster.correct
    return tuple(Cluster(behaviour, size, correct[behaviour]) for behaviour, size in sizes.items())

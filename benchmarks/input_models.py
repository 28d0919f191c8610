"""Measure the coverage of full input models, and the validity and speed of generation.

    python benchmarks/input_models.py coverage [--unseen] [--sample N]
    python benchmarks/input_models.py validity [--unseen] [--sample N]
    python benchmarks/input_models.py speed --sample N

Models come from the statement and examples alone, for the problems of the corpus's archive.
"""

import argparse
import json
import os
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from holdout_split import is_holdout
from input_grammars import Grammar

from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem
from codecontests.scoring.intervals import compute_wilson_interval
from codecontests.testgen.inputs import Kind, infer_model

RESTORED_LABEL = "all models, with the grammars' lost superscripts restored"
CANDIDATES_PER_KIND = 4
MAX_BYTES = 3_000
WORKLOAD = {
    Kind.EXHAUSTIVE: (20, 20_000),
    Kind.BOUNDARY: (20, 20_000),
    Kind.SHAPE: (30, 20_000),
    Kind.RANDOM: (100, 20_000),
    Kind.MAXIMUM: (12, 4_000_000),
}


def print_rate(label: str, successes: int, trials: int) -> None:
    rate = compute_wilson_interval(successes, trials)
    print(f"{label}: {successes}/{trials} = {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})")


def measure_coverage(problems: list[Problem]) -> None:
    counts: Counter[str] = Counter()
    start = time.process_time()
    for problem in problems:
        if not (model := infer_model(replace(problem, private_tests=()))):
            continue
        accepts = not any(model.violation(test.input) for test in problem.private_tests)
        counts["a model"] += 1
        counts["every token bounded, and accepts the hidden tests"] += model.bounded and accepts
        counts["full"] += model.full
        counts["full, and accepts the hidden tests"] += model.full and accepts
        if model.full and accepts:
            candidates = model.candidates(Kind.SHAPE, seed=0, count=1, max_bytes=MAX_BYTES)
            counts["full, accepts the hidden tests, and gives an input"] += any(candidates)
    for label, count in counts.items():
        print_rate(label, count, len(problems))
    print(f"CPU time per problem: {(time.process_time() - start) / len(problems):.3f} s")


def measure_validity(problems: list[Problem], grammars: dict[str, Grammar]) -> None:
    generated: Counter[str] = Counter()
    valid: Counter[str] = Counter()
    checked_count, seconds = 0, 0.0
    for problem in problems:
        grammar = grammars[problem.name.split(".")[0]]
        model = infer_model(replace(problem, private_tests=()))
        if not model or any(grammar.find_violation(test.input) for test in problem.tests):
            continue
        checked_count += 1
        start = time.process_time()
        inputs = [
            candidate.text
            for kind in Kind
            for candidate in model.candidates(
                kind, seed=0, count=CANDIDATES_PER_KIND, max_bytes=MAX_BYTES
            )
        ]
        seconds += time.process_time() - start
        violations = [grammar.find_violation(text) for text in inputs]
        if not inputs:
            print(f"  {problem.name}: no inputs")
        for label in ("all models", "full models" if model.full else "other models"):
            generated[label] += len(violations)
            valid[label] += violations.count(None)
        restored = grammar.restore_exponents(problem.description)
        restored_violations = (
            violations if restored == grammar else list(map(restored.find_violation, inputs))
        )
        generated[RESTORED_LABEL] += len(inputs)
        valid[RESTORED_LABEL] += restored_violations.count(None)
        if violation_counts := Counter(filter(None, violations)):
            cause = "full" if model.full else "not full"
            cause += ", wrong grammar" * (not any(restored_violations))
            print(f"  {problem.name} ({cause}): {dict(violation_counts)}")
    print(f"{checked_count} of {len(problems)} problems have a model and a matching grammar")
    for label in sorted(generated):
        print_rate(f"valid inputs, {label}", valid[label], generated[label])
    print(f"CPU time per input: {1000 * seconds / generated['all models']:.1f} ms")


def measure_speed(problems: list[Problem]) -> None:
    """Print the CPU time to generate `WORKLOAD`, the (count, max_bytes) of each kind."""
    for problem in problems:
        if not (model := infer_model(problem)):
            continue
        columns = []
        for kind, (count, max_bytes) in WORKLOAD.items():
            start = time.process_time()
            candidates = model.candidates(kind, seed=0, count=count, max_bytes=max_bytes)
            sizes = [len(candidate.text) for candidate in candidates]
            seconds = time.process_time() - start
            columns.append(f"{kind} {len(sizes)} ({sum(sizes) // 1000} kB) {seconds:.1f} s")
        print(f"{problem.name}: {', '.join(columns)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["coverage", "validity", "speed"])
    parser.add_argument("--unseen", action="store_true", help="use the holdout third")
    parser.add_argument("--sample", type=int, help="a seeded sample of this many problems")
    arguments = parser.parse_args()
    archive = Path(os.environ["CODECONTESTS_CORPUS"]) / "archive"
    rows = map(json.loads, (archive / "input-grammars.jsonl").read_text("utf-8").splitlines())
    grammars = {row["name"].split(".")[0]: Grammar(**row["grammar"]) for row in rows}
    problems = [
        problem
        for problem in load_problems(archive / "problems.parquet")
        if is_holdout(problem.name) == arguments.unseen
        and (arguments.measure != "validity" or problem.name.split(".")[0] in grammars)
    ]
    Random(1).shuffle(problems)
    if arguments.measure == "coverage":
        measure_coverage(problems[: arguments.sample])
    elif arguments.measure == "speed":
        measure_speed(problems[: arguments.sample])
    else:
        measure_validity(problems[: arguments.sample], grammars)


if __name__ == "__main__":
    main()

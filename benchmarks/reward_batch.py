"""A batch of 512 corpus samples through `evaluate`, `Grader` and TRL's reward, from a cold start.

The samples are a seeded sample of the corpus's Python programs, by people and by models. Times
include reading the problems and starting the workers.
Usage: python benchmarks/reward_batch.py [--only evaluate,grader,reward] [--seed 0]
"""

import argparse
import json
import os
import random
import tempfile
import time
from pathlib import Path

from codecontests import Grader, Reward, evaluate, load_problems
from codecontests.grading.prepared_problem import PreparedProblem
from codecontests.rewards.ground_truth import write_ground_truth
from codecontests.scoring.rules import get_unjudgeable_reason, suite_for
from judge import Language

SAMPLE_COUNT = 512
CONTESTS = Path(os.environ["CODECONTESTS_CORPUS"], "contests")
PROBLEMS = CONTESTS / "problems.parquet"


def sample_pairs(problems, seed):
    rows = map(json.loads, (CONTESTS / "model-samples.jsonl").read_text().splitlines())
    pool = [(row["completion"], row["task_id"]) for row in rows if row["task_id"] in problems]
    for name, problem in problems.items():
        solutions = problem.solutions + problem.incorrect_solutions
        pool += [
            (solution.source, name)
            for solution in solutions
            if solution.language is Language.PYTHON3
        ]
    return [
        pool[index] for index in sorted(random.Random(seed).sample(range(len(pool)), SAMPLE_COUNT))
    ]


def run_evaluate(pairs, truths):
    with tempfile.TemporaryDirectory() as directory:
        samples, output_directory = Path(directory, "samples.jsonl"), Path(directory, "out")
        rows = (
            {"task_id": name, "completion": code, "language": "python3"} for code, name in pairs
        )
        samples.write_text("".join(json.dumps(row) + "\n" for row in rows))
        evaluate(samples, PROBLEMS, output_directory)
        lines = (output_directory / "results.jsonl").read_text().splitlines()
    return [json.loads(line)["passed"] for line in lines]


def run_grader(pairs, truths):
    with Grader(PROBLEMS) as grader:
        return [judgement.passed for judgement in grader.grade_batch(pairs, language="python3")]


def run_reward(pairs, truths):
    completions = [code for code, _ in pairs]
    return Reward()(completions=completions, ground_truth=[truths[name] for _, name in pairs])


def main(methods, seed):
    problems = {p.name: p for p in load_problems(PROBLEMS) if not get_unjudgeable_reason(p)}
    truths = {
        name: write_ground_truth(
            PreparedProblem(suite_for(problem), problem), Language.PYTHON3, 1.0
        )
        for name, problem in problems.items()
    }
    pairs, baseline = sample_pairs(problems, seed), None
    for method in methods:
        start = time.monotonic()
        passed = METHODS[method](pairs, truths)
        seconds = time.monotonic() - start
        baseline = baseline or (seconds, passed)
        differing = sum(a != b for a, b in zip(passed, baseline[1], strict=True))
        print(
            f"{method}: {seconds:.1f} s, {baseline[0] / seconds:.0%} of {methods[0]}'s speed; "
            f"{sum(map(bool, passed))} of {SAMPLE_COUNT} pass, {differing} differ",
            flush=True,
        )


METHODS = {"evaluate": run_evaluate, "grader": run_grader, "reward": run_reward}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default=",".join(METHODS))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    main(arguments.only.split(","), arguments.seed)

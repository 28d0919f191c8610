"""Divide the corpus's submissions into two thirds to write packages with, and a held-out third.

    python benchmarks/holdout_submissions.py CORPUS OUTPUT_DIRECTORY

Writes `development.parquet` and `holdout.parquet`, each with all 282 problems. A hash of its text
decides where a program goes. Only the development file gets programs of the mixed pool. A naive
Bayes classifier says which of two problems such a program solves, and a few are misfiled.
"""

import hashlib
import math
import re
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq

from codecontests import Problem, Solution, load_problems
from codecontests.formats.dataset import write_problems
from judge import Language

TRAINING_ROUNDS = 4
CONFIDENT_FRACTION = 0.75
TOKEN = re.compile(r'"[^"\n]*"|\w+|[^\w\s]')


def is_held_out(source: str) -> bool:
    digest = hashlib.sha256("".join(source.split()).encode(errors="replace")).digest()
    return int.from_bytes(digest[:8]) % 3 == 0


def select_submissions(problem: Problem, held_out: bool) -> Problem:
    return replace(
        problem,
        solutions=tuple(s for s in problem.solutions if is_held_out(s.source) == held_out),
        incorrect_solutions=tuple(
            s for s in problem.incorrect_solutions if is_held_out(s.source) == held_out
        ),
    )


def extract_features(source: str) -> set[str]:
    tokens = TOKEN.findall(source)
    return {*tokens, *map(" ".join, zip(tokens, tokens[1:], tokens[2:], strict=False))}


def score_programs(pair: tuple[Problem, Problem], sources: list[str]) -> list[float]:
    """Positive for the first problem of `pair`. The classifier also trains on its own guesses."""
    known = [
        [extract_features(s.source) for s in p.solutions + p.incorrect_solutions] for p in pair
    ]
    for programs, problem in zip(known, pair, strict=True):
        programs.append(extract_features(problem.description + problem.public_tests[0].output))
    features = list(map(extract_features, sources))
    frequencies = Counter(feature for program in features for feature in program)
    features = [{f for f in program if frequencies[f] > 5} for program in features]
    guessed: list[list[set[str]]] = [[], []]
    for round_number in range(1, TRAINING_ROUNDS + 1):
        classes = [known[0] * 3 + guessed[0], known[1] * 3 + guessed[1]]
        counts = [Counter(f for program in programs for f in program) for programs in classes]
        weights = {
            f: math.log(counts[0][f] / len(classes[0]) + 0.05)
            - math.log(counts[1][f] / len(classes[1]) + 0.05)
            for f in frequencies
            if frequencies[f] > 5
        }
        scores = [
            sum(weights[f] * abs(weights[f]) for f in program) / (len(program) + 1)
            for program in features
        ]
        ranking = sorted(range(len(scores)), key=scores.__getitem__)
        guess_count = max(1, len(scores) * round_number // (2 * TRAINING_ROUNDS + 2))
        guessed = [[features[i] for i in part[:guess_count]] for part in (ranking[::-1], ranking)]
    return scores


def add_pool(problems: dict[str, Problem], pool_path: Path) -> None:
    known = {
        "".join(s.source.split())
        for problem in problems.values()
        for s in problem.solutions + problem.incorrect_solutions
    }
    rows_by_pair = defaultdict(list)
    for row in pq.read_table(pool_path).to_pylist():
        if not is_held_out(row["source"]) and "".join(row["source"].split()) not in known:
            rows_by_pair[row["test"], row["valid"]].append(row)
    for names, rows in rows_by_pair.items():
        pair = problems[names[0]], problems[names[1]]
        scores = score_programs(pair, [row["source"] for row in rows])
        for problem, sign in zip(pair, (1, -1), strict=True):
            ranked = sorted(zip(scores, rows, strict=True), key=lambda item: -sign * item[0])
            own = [row for score, row in ranked if sign * score > 0]
            own = own[: math.ceil(len(own) * CONFIDENT_FRACTION)]
            accepted, rejected = (
                tuple(Solution(r["source"], Language.CPP) for r in own if r["correct"] == label)
                for label in (True, False)
            )
            problems[problem.name] = replace(
                problem,
                solutions=problem.solutions + accepted,
                incorrect_solutions=problem.incorrect_solutions + rejected,
            )


def main() -> None:
    corpus, output_directory = map(Path, sys.argv[1:])
    splits = corpus / "splits"
    problems = [p for split in ("test", "valid") for p in load_problems(splits, split)]
    development = {p.name: select_submissions(p, held_out=False) for p in problems}
    add_pool(development, splits / "mixed-pool.parquet")
    output_directory.mkdir(parents=True, exist_ok=True)
    write_problems(development.values(), output_directory / "development.parquet")
    holdout = (select_submissions(problem, held_out=True) for problem in problems)
    write_problems(holdout, output_directory / "holdout.parquet")


if __name__ == "__main__":
    main()

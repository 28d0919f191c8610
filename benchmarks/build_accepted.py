"""Feed a built data set's own accepted submissions to `evaluate`.

    python benchmarks/build_accepted.py DATASET_DIRECTORY SCRATCH [--split train] [--workers N]

Cleaning removes submissions that fail and the generated tests come from some that remain, so the
plain rate is biased upward. Two more are printed: over the submissions not used to generate the
tests, and the fraction of all accepted submissions that passed the official tests before cleaning.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from codecontests.formats.dataset import load_problems, read_manifest


def format_fraction(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})" if total else "none"


def sample_by_language(accepted: list, max_count: int) -> list:
    counts: Counter[str] = Counter()
    selected_indices = []
    for index in random.Random(0).sample(range(len(accepted)), len(accepted)):
        language = accepted[index][1].language
        counts[language] += 1
        if counts[language] <= max_count:
            selected_indices.append(index)
    return [accepted[index] for index in sorted(selected_indices)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--split", default="train")
    parser.add_argument("--workers")
    parser.add_argument("--sample", type=int, help="this many of each language, seeded")
    options = parser.parse_args()
    problems = [
        problem for problem in load_problems(options.built, options.split) if problem.solutions
    ]
    accepted = [(problem.name, solution) for problem in problems for solution in problem.solutions]
    if options.sample:
        accepted = sample_by_language(accepted, options.sample)
    options.scratch.mkdir(parents=True, exist_ok=True)
    samples, output_directory = options.scratch / "accepted.jsonl", options.scratch / "results"
    with samples.open("w") as file:
        for name, solution in accepted:
            sample = {"task_id": name, "completion": solution.source, "language": solution.language}
            print(json.dumps(sample), file=file)
    flags = ["--problems", options.built, "--split", options.split, "--out", output_directory]
    flags += ["--workers", options.workers] if options.workers else []
    command = [sys.executable, "-m", "codecontests", "evaluate", samples, *flags]
    subprocess.run(command, check=True, stdout=sys.stderr)

    counts: Counter[tuple[str, str]] = Counter()
    results = map(json.loads, (output_directory / "results.jsonl").read_text().splitlines())
    for (_, solution), result in zip(accepted, results, strict=True):
        for group in ("kept",) if solution.made_tests else ("kept", "unseen"):
            counts[solution.language, group] += 1
            counts[solution.language, f"{group} passed"] += result["passed"]
    notes = read_manifest(options.built)["origin"]["notes"].get("clean", {})
    for note in (notes[problem.name] for problem in problems if problem.name in notes):
        for kind in ("accepted", "passed"):
            counts.update({(language, kind): count for language, count in note[kind].items()})

    for problem in problems:
        print(f"{problem.name}: {len(problem.generated_tests)} generated tests")
    for language in sorted({language for language, _ in counts}):
        totals = Counter(
            {kind: count for (name, kind), count in counts.items() if name == language}
        )
        print(
            f"{language}: kept {format_fraction(totals['kept passed'], totals['kept'])}; "
            f"not used for tests {format_fraction(totals['unseen passed'], totals['unseen'])}; "
            "official tests before cleaning "
            f"{format_fraction(totals['passed'], totals['accepted'])}"
        )


if __name__ == "__main__":
    main()

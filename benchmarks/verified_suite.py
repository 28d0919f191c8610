"""Measure a suite against the site's labels, and the cost of generating the bundled tests.

    python benchmarks/verified_suite.py judge HOLDOUT RESULTS [--suite published] [--workers N]
    python benchmarks/verified_suite.py report RESULTS
    python benchmarks/verified_suite.py generate DATASET [--split test]

HOLDOUT comes from holdout_submissions.py. RESULTS gets a JSON line for each submission, and a
second `judge` runs only those whose suite has changed. Give `generate` an empty CODECONTESTS_CACHE.
"""

import argparse
import json
import resource
import statistics
import time
from collections import Counter, deque
from pathlib import Path

from codecontests import load_problems
from codecontests.auditing.rates import estimate_rate
from codecontests.formats.problem_package import hash_text
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.package_selection import find_bundled_package
from codecontests.grading.package_tests import load_tests
from codecontests.grading.preparation import prepare_problem
from codecontests.grading.prepared_problem import submit_sample
from judge import FileTest, Judge, Program

MAX_PENDING = 8


def read_results(path):
    """The latest line for each submission."""
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else ())
    return {(row["problem"], row["source_hash"], row["label"]): row for row in rows}


def judge_submissions(arguments):
    finished, pending = read_results(arguments.results), deque()

    def write_result(row, prepared, future):
        judgement = future.result()
        failed_test = judgement.failed_test
        row |= {
            "verdict": judgement.verdict,
            "passed_examples": prepared.passes_examples(judgement),
            "failed_test": None if failed_test is None else prepared.get_test_name(failed_test),
            "total_cpu_seconds": sum(outcome.cpu_seconds for outcome in judgement.outcomes),
            "max_cpu_seconds": judgement.cpu_seconds,
            "cpu_limit": prepared.get_suite(row["language"]).limits.cpu_seconds,
            "detail": judgement.detail[-200:],
        }
        print(json.dumps(row), file=file, flush=True)

    with Judge(arguments.workers) as judge, arguments.results.open("a") as file:
        for problem in load_problems(arguments.dataset):
            prepared = prepare_problem(problem, SuiteOptions(arguments.suite), judge)
            labelled = [(True, solution) for solution in problem.solutions]
            labelled += [(False, solution) for solution in problem.incorrect_solutions]
            for label, solution in labelled:
                row = {
                    "problem": problem.name,
                    "source_hash": hash_text(solution.source),
                    "label": label,
                    "language": solution.language,
                    "suite_key": prepared.key.hex(),
                }
                previous = finished.get((problem.name, row["source_hash"], label), {})
                if previous.get("suite_key") != row["suite_key"]:
                    program = Program(solution.source, solution.language)
                    pending.append((row, prepared, submit_sample(judge, prepared, program)))
                while len(pending) > MAX_PENDING:
                    write_result(*pending.popleft())
        while pending:
            write_result(*pending.popleft())


def format_acceptance(rows):
    problems = {row["problem"] for row in rows}
    groups = (
        [(row["verdict"] == "accepted", 1.0) for row in rows if row["problem"] == name]
        for name in problems
    )
    result = estimate_rate(groups)
    interval = f"{result.low:.1%} to {result.high:.1%}"
    return f"{result.count:,} of {result.total:,}, {result.value:.2%} ({interval})"


def print_report(arguments):
    rows = list(read_results(arguments.results).values())
    accepted = [row for row in rows if row["label"]]
    rejected = [row for row in rows if not row["label"] and row["passed_examples"]]
    print(f"{len(rows):,} submissions to {len({row['problem'] for row in rows})} problems")
    for title, group in (("accepted", accepted), ("rejected, passing the examples", rejected)):
        print(f"Labelled {title}, and accepted here: {format_acceptance(group)}")
        for language in sorted({row["language"] for row in group}):
            selected = [row for row in group if row["language"] == language]
            print(f"  {language}: {format_acceptance(selected)}")
    failures = Counter(row["verdict"] for row in accepted if row["verdict"] != "accepted")
    print(f"Verdicts of the accepted submissions that fail here: {dict(failures)}")
    passed = [row for row in accepted if row["verdict"] == "accepted"]
    seconds = [row["total_cpu_seconds"] for row in passed if row["language"] == "cpp"]
    print(f"Median CPU time of a right C++ program: {statistics.median(seconds):.2f} s")
    near_limit = sum(2 * row["max_cpu_seconds"] > row["cpu_limit"] for row in passed)
    print(f"Right programs that need over half of their time limit: {near_limit}")


def generate_inputs(arguments):
    problems = load_problems(arguments.dataset, arguments.split, solutions=False)
    packages = [package.parts for package in map(find_bundled_package, problems) if package]
    start, paths = time.monotonic(), set()
    with Judge(workers=1) as judge:
        for package in packages:
            tests = load_tests(package.suite.tests, package.generator, judge)
            paths |= {Path(test.input_path) for test in tests if isinstance(test, FileTest)}
    print(
        f"{len(packages)} packages: {sum(path.stat().st_size for path in paths) / 1e9:.2f} GB in "
        f"{time.monotonic() - start:.0f} s, with a peak of "
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB in this process"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    judge, report, generate = map(commands.add_parser, ("judge", "report", "generate"))
    for command in (judge, generate):
        command.add_argument("dataset")
    for command in (judge, report):
        command.add_argument("results", type=Path)
    judge.add_argument("--suite", default="verified")
    judge.add_argument("--workers", type=int)
    generate.add_argument("--split")
    judge.set_defaults(run=judge_submissions)
    report.set_defaults(run=print_report)
    generate.set_defaults(run=generate_inputs)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()

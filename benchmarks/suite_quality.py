"""Measure the false positive and false negative rates of generated tests.

    python benchmarks/suite_quality.py WORK --pool CHECKOUT/data/cppfiles_test [--unseen]
    python benchmarks/suite_quality.py WORK --codenet DIRECTORY [--unseen]

Each problem's submissions are split by a seeded rule: some generate the tests, and others evaluate
them. A third of the problems, fixed by a hash of the name, is run only with --unseen. WORK keeps
each problem's result, so a run can be stopped and continued; delete it after changing the code.

From row 117 on, the pool holds no solutions of other problems. Only those rows are used, unless
--mixed is given, since the others cost twice the compiling for the same number of submissions.
"""

import argparse
import hashlib
import json
import os
import statistics
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import psutil
from holdout_split import is_holdout
from judge_programs import FIRST_UNMIXED_ROW
from pydantic import TypeAdapter

from codecontests.auditing.problem_audit import ProblemAudit, audit_problem
from codecontests.auditing.rates import compute_submission_rates, is_in_suite, is_official
from codecontests.formats.dataset import load_problems, write_problems
from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading.preparation import prepare_problem
from codecontests.problem import Problem, Solution
from codecontests.scoring.rules import is_interactive
from codecontests.sources import list_source, read_reference
from codecontests.testgen import GenerationMethod, Settings, generate_tests
from codecontests.testgen.reference_solutions import shuffle_solutions
from codecontests.testgen.selection import get_compressed_size
from judge import Judge, Language

SPLIT_SEED = 2021


def read_pool_problems(pool, mixed):
    corpus = Path(os.environ["CODECONTESTS_CORPUS"]) / "contests/problems.parquet"
    for index, problem in enumerate(load_problems(corpus, solutions=False)):
        row = 2 * index
        if mixed == (row < FIRST_UNMIXED_ROW) and not is_interactive(problem):
            correct, incorrect = (
                tuple(Solution(f.read_text(), Language.CPP) for f in pool.glob(f"{row}{label}*"))
                for label in "CI"
            )
            yield problem.name, replace(problem, solutions=correct, incorrect_solutions=incorrect)


def read_codenet_problems(directory, work_directory):
    submitted_names = {path.name for path in (directory / "data").iterdir()}
    for reference in list_source("codenet", str(directory), work_directory).references:
        if reference.name in submitted_names:
            (problem,) = (item for item in read_reference(reference) if isinstance(item, Problem))
            compiled = [s for s in problem.incorrect_solutions if s.verdict != "compile_error"]
            yield reference.name, replace(problem, incorrect_solutions=tuple(compiled))


def split_submissions(problem, options):
    """Return the problem for the generator, and the held-out submissions for evaluation."""
    correct = shuffle_solutions(problem.solutions, SPLIT_SEED)
    incorrect = shuffle_solutions(problem.incorrect_solutions, SPLIT_SEED)
    generation_problem = replace(
        problem,
        solutions=tuple(correct[::2]),
        incorrect_solutions=tuple(incorrect[::2][: options.steering]),
    )
    held_out_incorrect = incorrect[1::2]
    slow = [s for s in held_out_incorrect[options.incorrect :] if s.verdict == "time_limit"]
    held_out_submissions = {
        "solutions": tuple(correct[1::2][: options.correct]),
        "incorrect_solutions": tuple(
            held_out_incorrect[: options.incorrect] + slow[: options.slow]
        ),
    }
    return generation_problem, held_out_submissions


def measure_cpu_seconds():
    """Return the CPU time of this process and its running and terminated descendants."""
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def load_or_compute(path, compute):
    if not path.exists():
        path.write_text(json.dumps(compute()))
    return json.loads(path.read_text())


def audit_held_out(problem, held_out_submissions):
    with Judge(workers=1) as judge:
        problem = replace(problem, **held_out_submissions)
        prepared = prepare_problem(problem, SuiteOptions("published"), judge)
        return asdict(audit_problem(problem, prepared, judge, max_submissions=10**6, seed=0))


def generate_and_audit(generation_problem, held_out_submissions, options, file):
    settings = Settings(options.method, solutions=options.panel, held_out=0)
    settings = replace(settings, cpu_seconds=options.cpu_seconds)
    start_time = measure_cpu_seconds()
    with Judge(workers=1) as judge:
        generation = generate_tests(generation_problem, judge, settings)
        seconds = measure_cpu_seconds() - start_time
    write_problems([replace(generation.problem, **held_out_submissions)], file)
    added = set(generation.problem.generated_tests) - set(generation_problem.generated_tests)
    return {
        "account": asdict(generation.account),
        "seconds": seconds,
        "megabytes": sum(map(get_compressed_size, added)) / 1e6,
        "findings": audit_held_out(generation.problem, held_out_submissions),
    }


def measure_problem(problem, options):
    generation_problem, held_out_submissions = split_submissions(problem, options)
    stem = options.work / f"{problem.name.split()[0].rstrip('.')}-{options.method}"
    file = stem.with_suffix(".parquet")
    result = load_or_compute(
        stem.with_suffix(".json"),
        lambda: generate_and_audit(generation_problem, held_out_submissions, options, file),
    )
    if problem.generated_tests:
        path = stem.with_name(stem.name.replace(options.method, "published.json"))
        result["published"] = load_or_compute(
            path, lambda: audit_held_out(problem, held_out_submissions)
        )
    return result


def print_rates(label, audits, is_counted):
    rates = compute_submission_rates([audit.submissions for audit in audits], is_counted)
    cells = [
        f"{name} {r.count}/{r.total} = {r.value:.1%} ({r.low:.1%} to {r.high:.1%})"
        for name, r in (
            ("incorrect past the examples accepted", rates.incorrect_accepted_past_examples),
            ("correct rejected", rates.correct_rejected),
            ("slow rejected", rates.slow_rejected),
        )
        if r
    ]
    print(f"  {label:<22}", "; ".join(cells))


def print_report(title, results):
    if not results:
        return
    parse_audit = TypeAdapter(ProblemAudit).validate_python
    audits = [parse_audit(result["findings"]) for result in results]
    print(f"{title}: {len(results)} problems")
    print_rates("official", audits, is_official)
    if all("published" in result for result in results):
        print_rates(
            "published", [parse_audit(result["published"]) for result in results], is_in_suite
        )
        print_rates("official and new", audits, lambda kind: kind != "generated")
    print_rates("strengthened", audits, is_in_suite)
    languages = sorted(
        {submission.language for audit in audits for submission in audit.submissions}
    )
    for language in languages if len(languages) > 1 else ():
        in_language = [[t for t in audit.submissions if t.language == language] for audit in audits]
        print_rates(
            language,
            [replace(f, submissions=m) for f, m in zip(audits, in_language, strict=True)],
            is_in_suite,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", type=Path)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--pool", type=Path)
    source.add_argument("--codenet", type=Path)
    parser.add_argument("--unseen", action="store_true")
    parser.add_argument("--mixed", action="store_true")
    parser.add_argument("--problems", type=int, help="a seeded sample of this many")
    parser.add_argument("--method", type=GenerationMethod, default=GenerationMethod.MODEL)
    parser.add_argument("--panel", type=int, default=30)
    parser.add_argument("--cpu-seconds", type=float, default=Settings().cpu_seconds)
    parser.add_argument("--steering", type=int, default=24, help="incorrect ones that choose tests")
    parser.add_argument("--correct", type=int, default=12, help="held out")
    parser.add_argument("--incorrect", type=int, default=30, help="held out")
    parser.add_argument("--slow", type=int, default=0, help="further held-out too-slow ones")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    if options.pool:
        named_problems = read_pool_problems(options.pool, options.mixed)
    else:
        named_problems = read_codenet_problems(options.codenet, options.work)
    problems = [problem for name, problem in named_problems if is_holdout(name) == options.unseen]
    problems.sort(key=lambda problem: hashlib.sha256(problem.name.encode()).digest())
    results = []
    for problem in problems[: options.problems]:
        results.append(result := measure_problem(problem, options))
        print(f"{problem.name}: {result['seconds']:.0f} s, {result['account']}", flush=True)
    print_report("All", results)
    print_report("One right answer", [r for r in results if not r["findings"]["several_answers"]])
    print(
        f"Median: {statistics.median(r['seconds'] for r in results):.0f} CPU seconds (compiling "
        f"only what was not cached), {statistics.median(r['megabytes'] for r in results):.2f} MB;",
        dict(Counter(r["account"]["inputs_from"] for r in results)),
    )


if __name__ == "__main__":
    main()

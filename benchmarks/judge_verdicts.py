"""Check the judge's verdicts on real programs.

`invariant` judges each program by the fast path and with a fresh process per test, and lists any
difference. `load` does so for an idle machine against one with every core busy.
`correct` judges submissions that their site accepted, on single-answer problems, and
sorts the failures by the kind of test failed: generated tests can be invalid, official ones not.
"""

import argparse
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from judge_programs import (
    BenchmarkProgram,
    load_corpus_programs,
    load_dataset_programs,
    load_pool_programs,
)

from codecontests.scoring.rules import has_several_answers
from codecontests.testgen.inputs import infer_model
from judge import Judge, Judgement, Language

_LOAD_SOURCE = "import random\nheap = list(range(10**6))\nwhile True: random.shuffle(heap)"


def check_invariant(entries: list[BenchmarkProgram], workers: int) -> None:
    _compare_verdicts(
        entries, _judge_all(entries, workers), _judge_all(entries, workers, fresh=True)
    )


def check_under_load(entries: list[BenchmarkProgram], workers: int) -> None:
    idle = list(_judge_all(entries, workers))
    with ExitStack() as stack:
        for _ in os.sched_getaffinity(0):
            stack.callback(subprocess.Popen([sys.executable, "-c", _LOAD_SOURCE]).kill)
        _compare_verdicts(entries, idle, _judge_all(entries, workers))


def _compare_verdicts(
    entries: list[BenchmarkProgram], expected: Iterable[Judgement], actual: Iterable[Judgement]
) -> None:
    counts: Counter[tuple[Language, bool]] = Counter()
    for entry, first, second in zip(entries, expected, actual, strict=True):
        same = (first.verdict, first.failed_test) == (second.verdict, second.failed_test)
        counts[entry.program.language, same] += 1
        if not same:
            print(f"{entry.problem.name}: {_format_result(first)} | {_format_result(second)}")
    for language in sorted({language for language, _ in counts}):
        print(f"{language}: {counts[language, True]} agree, {counts[language, False]} differ")


def check_accepted(entries: list[BenchmarkProgram], workers: int, failures: Path | None) -> None:
    judgements = _judge_all(entries, workers)
    counts: dict[str, Counter[str]] = {}
    for index, (entry, judgement) in enumerate(zip(entries, judgements, strict=True)):
        kind = _classify_result(entry, judgement)
        counts.setdefault(f"{entry.origin} {entry.program.language}", Counter())[kind] += 1
        if not judgement.passed:
            location = f"{index} {entry.origin} {entry.problem.name[:12]}"
            print(f"{location}, {kind}: {_format_result(judgement)}")
            if failures:
                (failures / f"{index}.{entry.program.language}").write_text(entry.program.source)
    for group, kinds in sorted(counts.items()):
        print(f"{group}: {kinds.total()} programs, {dict(kinds)}")


def _classify_result(entry: BenchmarkProgram, judgement: Judgement) -> str:
    if judgement.failed_test is None:
        return judgement.verdict.value
    examples, hidden = len(entry.problem.public_tests), len(entry.problem.private_tests)
    if judgement.failed_test < examples:
        return "fails an example"
    if judgement.failed_test < examples + hidden:
        return "fails a hidden test"
    model = infer_model(entry.problem)
    invalid = model and model.violation(entry.suite.tests[judgement.failed_test].input)
    return f"fails {'an invalid' if invalid else 'a'} generated test"


def _format_result(judgement: Judgement) -> str:
    location = f"on test {judgement.failed_test}, {judgement.cpu_seconds:.2f} s"
    return f"{judgement.verdict} {location} {judgement.detail[-150:]!r}"


def _judge_all(
    entries: list[BenchmarkProgram], workers: int, fresh: bool = False
) -> Iterator[Judgement]:
    with Judge(workers, fresh=fresh) as judge:
        for future in [judge.submit(entry.program, entry.suite) for entry in entries]:
            yield future.result()


def _keep_official_tests(entry: BenchmarkProgram) -> BenchmarkProgram:
    tests = entry.problem.public_tests + entry.problem.private_tests
    return replace(entry, suite=replace(entry.suite, tests=tests))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["invariant", "load", "correct"])
    parser.add_argument("--language", type=Language, action="append")
    parser.add_argument("--dataset", type=Path, help="use this data set's submissions")
    parser.add_argument("--split")
    parser.add_argument("--pool", type=Path, help="use the C++ pool's cppfiles_test directory")
    parser.add_argument("--mixed", action="store_true", help="its rows with misfiled programs")
    parser.add_argument("--sample", type=int, help="judge this many, drawn with a fixed seed")
    parser.add_argument("--official", action="store_true", help="leave generated tests out")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--failures", type=Path, help="a directory for the programs that fail")
    options = parser.parse_args()
    if options.dataset:
        programs = load_dataset_programs(options.dataset, "data set", options.split)
    else:
        programs = (
            load_pool_programs(options.pool, options.mixed)
            if options.pool
            else load_corpus_programs()
        )
    entries = [
        entry
        for entry in programs
        if entry.program.language in (options.language or list(Language))
    ]
    if options.check == "correct":
        entries = [
            entry
            for entry in entries
            if entry.is_labelled_correct and not has_several_answers(entry.problem)
        ]
    random.Random(0).shuffle(entries)
    entries = [
        _keep_official_tests(entry) if options.official else entry
        for entry in entries[: options.sample]
    ]
    if options.check == "correct":
        check_accepted(entries, options.workers, options.failures)
    else:
        {"invariant": check_invariant, "load": check_under_load}[options.check](
            entries, options.workers
        )


if __name__ == "__main__":
    main()

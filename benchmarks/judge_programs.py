"""The real programs that the judge's benchmarks run."""

import json
import os
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codecontests.formats.code_extraction import extract_program
from codecontests.formats.dataset import load_problems
from codecontests.problem import Problem
from codecontests.scoring.rules import get_unjudgeable_reason, suite_for
from judge import Language, Program, Suite

FIRST_UNMIXED_ROW = 117
"""In earlier rows of the pool, about half the files solve some other problem."""


@dataclass(frozen=True, slots=True)
class BenchmarkProgram:
    origin: str
    problem: Problem
    suite: Suite
    program: Program
    is_labelled_correct: bool = False


def load_corpus_programs() -> Iterator[BenchmarkProgram]:
    """Every human submission and model reply in the corpus."""
    corpus = Path(os.environ["CODECONTESTS_CORPUS"])
    for part in ("contests", "xcodeeval"):
        yield from load_dataset_programs(corpus / part / "problems.parquet", part)
        problems = {p.name: p for p in load_problems(corpus / part / "problems.parquet")}
        suites = {name: suite_for(problem) for name, problem in problems.items()}
        for line in (corpus / part / "model-samples.jsonl").read_text().splitlines():
            sample = json.loads(line)
            name = sample["task_id"]
            if program := extract_program(sample["completion"], Language(sample["language"])):
                yield BenchmarkProgram(f"{part} model", problems[name], suites[name], program)


def load_dataset_programs(
    dataset: Path, origin: str, split: str | None = None
) -> Iterator[BenchmarkProgram]:
    for problem in load_problems(dataset, split):
        if get_unjudgeable_reason(problem):
            continue
        suite = suite_for(problem)
        for correct, solutions in ((True, problem.solutions), (False, problem.incorrect_solutions)):
            for solution in solutions:
                if solution.language:
                    program = Program(solution.source, solution.language)
                    yield BenchmarkProgram(origin, problem, suite, program, correct)


def load_pool_programs(directory: Path, mixed: bool) -> Iterator[BenchmarkProgram]:
    """The submissions labelled correct in the C++ pool's even rows."""
    problems = list(
        load_problems(Path(os.environ["CODECONTESTS_CORPUS"], "contests/problems.parquet"))
    )
    suites = [suite_for(problem) for problem in problems]
    for path in sorted(directory.iterdir()):
        if match := re.fullmatch(r"(\d*[02468])C\d+\.cpp", path.name):
            row = int(match[1]) // 2
            program = Program(path.read_text(errors="replace"), Language.CPP)
            if mixed == (2 * row < FIRST_UNMIXED_ROW) and not get_unjudgeable_reason(problems[row]):
                yield BenchmarkProgram("pool", problems[row], suites[row], program, True)


def sample_programs(
    entries: list[BenchmarkProgram], language: Language, count: int, held_out: bool
) -> list[BenchmarkProgram]:
    """Sample from one half, split by checksum: the tuning half or the `held_out` half."""
    half = [
        entry
        for entry in entries
        if entry.program.language is language
        and zlib.crc32(entry.program.source.encode()) % 2 == held_out
    ]
    return random.Random(0).sample(half, min(count, len(half)))

"""Time every command, and the functions that have none, on inputs of several sizes.

The inputs are synthetic: problems that add a number to a sum, with correct and incorrect solutions.
The usual size is that of the CodeContests test split, 165 problems, with ten samples each. The site
and the chat model are a loopback server that answers at once. Each cell has wall and CPU seconds;
CPU time that grows more than the input does means that something grows faster than its job.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import requests
from mock_server import start_mock_server

import codecontests

STATEMENT = """<p>{story}. Print the sum of the numbers, plus {extra}.</p><h2>Input</h2>
<p>The first line contains an integer n (1 &le; n &le; 1000). The second line contains n integers
a_1, a_2, ..., a_n (1 &le; a_i &le; 1000).</p><h2>Output</h2><p>Print one integer.</p>
<h2>Sample Input 1</h2><pre>3\n1 2 {extra}\n</pre><h2>Sample Output 1</h2><pre>{total}\n</pre>"""
PROGRAM = (
    "input()\n{name} = list(map(int, input().split()))\nprint(sum({name}[:{length}]) + {extra})"
)
COMMANDS = [
    "--help",
    "doctor",
    "scrape --since 2020-01-01 --sources 1 --site {url} --interval 0 --out snapshot",
    "build --codenet codenet --tests 0 --out built",
    "strengthen built --tests 3 --out stronger",
    "audit stronger --out audit",
    "inputs p00001 --problems stronger",
    "judge one.py --problems stronger --problem p00001",
    "evaluate samples.jsonl --problems stronger --out run",
    "evaluate samples.jsonl --problems stronger --out run --cluster -k 10 -n 1",
    "solve --model any --base-url {url}/v1 --method direct --problems stronger --out asked.jsonl",
    "serve --problems stronger --port 0",
    "score run run -k 1,10",
    "analyze samples.jsonl --problems stronger --train train.jsonl --out run",
    "export stronger --out rows.parquet",
    "replay standings.csv entry.csv --rules icpc --minutes 120",
    "train stronger --languages python3 --steps {steps} --out model",
    "sample model --problems stronger -k 2 --max-tokens 16 --out drawn.jsonl",
]


def write_inputs(directory: Path, problem_count: int) -> None:
    rng = random.Random(problem_count)
    files = {"codenet/metadata/problem_list.csv": "id,name,time_limit,memory_limit\n"}
    samples = []
    for extra in range(1, problem_count + 1):
        problem = f"p{extra:05}"
        filler_text = " ".join("".join(rng.choices("bcdfgaeiou", k=6)) for _ in range(40))
        files["codenet/metadata/problem_list.csv"] += f"{problem},{filler_text[:13]},1000,262144\n"
        statement = STATEMENT.format(story=filler_text, extra=extra, total=3 + 2 * extra)
        files[f"codenet/problem_descriptions/{problem}.html"] = statement
        rows = ["submission_id,date,language,original_language,status"]
        for index in range(10):
            length, status = (3 + index, "Wrong Answer") if index % 2 else (1000, "Accepted")
            source = PROGRAM.format(name=f"a{index}", length=length, extra=extra)
            samples.append(json.dumps({"task_id": problem, "completion": source}))
            if index < 4:
                files[f"codenet/data/{problem}/Python/s{index}.py"] = source
                rows.append(f"s{index},1500000000,Python,Python3,{status}")
        files[f"codenet/metadata/{problem}.csv"] = "\n".join(rows)
    files["samples.jsonl"] = "\n".join(samples)
    solutions = [{"language": "PYTHON3", "solution": text} for text in files.values()]
    tests = [{"input": "", "output": ""}]
    files["train.jsonl"] = json.dumps({"name": "a", "public_tests": tests, "solutions": solutions})
    files["one.py"] = PROGRAM.format(name="a", length=1000, extra=1)
    standings = (
        f"h{n},{n % 7},{n},{rng.randrange(800, 2400)}\n" for n in range(100 * problem_count)
    )
    files["standings.csv"] = "handle,points,penalty,rating\n" + "".join(standings)
    files["entry.csv"] = "problem,seconds,verdict\nA,600,accepted\n"
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)


def measure_time(call: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU seconds, counting the child processes that were waited for."""
    wall, cpu = time.perf_counter(), time.process_time() + sum(os.times()[2:4])
    call()
    return time.perf_counter() - wall, time.process_time() + sum(os.times()[2:4]) - cpu


def run_command(arguments: list[str], directory: Path, problem_count: int) -> None:
    command = [sys.executable, "-m", "codecontests", *arguments]
    if arguments[0] != "serve":
        completed_process = subprocess.run(command, cwd=directory, capture_output=True, text=True)
        if completed_process.returncode:
            sys.exit(f"{' '.join(arguments)}: {completed_process.stderr}")
        return
    with subprocess.Popen(command, cwd=directory, stderr=subprocess.PIPE, text=True) as service:
        try:
            url = service.stderr.readline().split()[2]
            with closing(requests.Session()) as session:
                for addend in range(1, problem_count + 1):
                    code = PROGRAM.format(name="a", length=1000, extra=addend)
                    body = {"code": code, "problem": f"p{addend:05}"}
                    assert session.post(f"{url}/judge", json=body).json()["passed"]
        finally:
            service.terminate()


def make_function_calls(directory: Path, problem_count: int) -> dict[str, Callable[[], object]]:
    rng = np.random.default_rng(0)
    passing = rng.integers(0, 10_000, problem_count)
    correct, scores = rng.binomial(passing, 0.1), rng.random((2, problem_count))
    counts = np.column_stack([np.full(problem_count, 10**6), passing, correct])
    reply = "Some reasoning.\n" * 10 * problem_count + "```python\nprint(input())\n```"

    def grade_programs() -> None:
        with codecontests.Grader(directory / "stronger") as grader:
            grader.grade_batch(
                ("print(input())", f"p{index + 1:05}") for index in range(problem_count)
            )

    return {
        "load_problems": lambda: list(codecontests.load_problems(directory / "stronger")),
        "Grader.grade_batch": grade_programs,
        "n_at_k": lambda: codecontests.n_at_k(10, 1000, *counts.T),
        "pass_at_k": lambda: codecontests.pass_at_k(k=1000, samples=10**6, correct=correct),
        "over_problems": lambda: codecontests.over_problems(scores[0]),
        "over_samples": lambda: codecontests.over_samples(10, 1000, counts),
        "paired_difference": lambda: codecontests.paired_difference(*scores),
        "submission_order": lambda: codecontests.submission_order(list(map(str, passing % 97))),
        "extract_program": lambda: codecontests.extract_program(reply),
    }


def time_operations(
    directory: Path, problem_count: int
) -> Iterator[tuple[str, tuple[float, float]]]:
    write_inputs(directory, problem_count)
    with start_mock_server(problem_count) as url:
        for command in COMMANDS:
            arguments = command.format(steps=2 + problem_count // 10, url=url).split()
            name = arguments[0] + " --cluster" * ("--cluster" in arguments)
            yield name, measure_time(partial(run_command, arguments, directory, problem_count))
    for name, call in make_function_calls(directory, problem_count).items():
        getattr(codecontests, name.partition(".")[0])  # imports it
        yield f"{name}()", measure_time(call)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, nargs="+", default=[2, 165, 1650])
    sizes = parser.parse_args().problems
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    rows: dict[str, list[str]] = {}
    for size in sizes:
        with tempfile.TemporaryDirectory() as directory:
            for name, (wall, cpu) in time_operations(Path(directory), size):
                rows.setdefault(name, []).append(f"{wall:.3g} ({cpu:.3g})")
                print(size, name, rows[name][-1], file=sys.stderr, flush=True)
    print("| |", *(f"{size:,} problems |" for size in sizes), "\n|" + "---|" * (len(sizes) + 1))
    for name, cells in rows.items():
        print(f"| `{name}` |", *(f"{cell} |" for cell in cells))


if __name__ == "__main__":
    main()

"""Peak memory of `codecontests evaluate`, its time and its report's size, as samples grow.

Programs are tiny, so the time is the harness's. Memory is that of the largest process.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROBLEM_COUNT = 100


def write_inputs(directory: Path, sample_count: int, distinct_count: int) -> None:
    tests = [{"input": f"{n}\n", "output": f"{n * 2}\n"} for n in range(1, 3)]
    with (directory / "problems.jsonl").open("w") as file:
        for problem in range(PROBLEM_COUNT):
            row = {"name": f"p{problem}", "public_tests": tests[:1], "private_tests": tests[1:]}
            print(json.dumps(row), file=file)
    with (directory / "samples.jsonl").open("w") as file:
        for sample in range(sample_count):
            variant = sample % distinct_count
            code = f"# {variant} {'.' * 1000}\nprint(int(input()) {'*+'[variant % 7 > 0]} 2)\n"
            print(
                json.dumps({"task_id": f"p{sample % PROBLEM_COUNT}", "completion": code}), file=file
            )


def measure_evaluate(directory: Path, workers: int) -> str:
    command = [sys.executable, "-m", "codecontests", "evaluate", "samples.jsonl"]
    command += ["--problems", "problems.jsonl", "--out", "out", "--workers", str(workers)]
    with subprocess.Popen(command, cwd=directory, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("evaluate failed")
    report_kib = (directory / "out/report.html").stat().st_size / 1024
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return f"{usage.ru_maxrss / 1024:.0f} MiB, {cpu_seconds:.1f} CPU s, report {report_kib:.0f} KiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[1_000, 100_000])
    parser.add_argument("--distinct", type=int, help="default: every program is different")
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    for sample_count in arguments.sizes:
        with tempfile.TemporaryDirectory() as directory:
            write_inputs(Path(directory), sample_count, arguments.distinct or sample_count)
            result = measure_evaluate(Path(directory), arguments.workers)
            print(f"{sample_count:,} samples: {result}", flush=True)


if __name__ == "__main__":
    main()

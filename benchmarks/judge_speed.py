"""Time the judge against baseline judges: one worker each, per program, from an empty cache.

A baseline gets only the tests up to this judge's first failure, so it never does more work. This
judge's time includes worker start-up and header compilation; the `warm` ratio excludes them.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import wait
from dataclasses import dataclass, replace
from pathlib import Path

from judge_programs import BenchmarkProgram, load_corpus_programs, sample_programs

from judge import Judge, Language, Program, Suite, Test

LIGHT_SECONDS = 0.5
_WARM_UP = {
    Language.PYTHON3: ["pass"],
    Language.CPP: [
        "#include <bits/stdc++.h>\nint main() {}",
        "#include <bits/stdc++.h>\nint main() { std::mt19937 random; }",
        "#include <iostream>\nint main() {}",
    ],
    Language.JAVA: ["public class Main { public static void main(String[] a) {} }"],
}
_EMPTY_SUITE = Suite((Test("", ""),))


@dataclass(frozen=True, slots=True)
class Timing:
    program_cpu_seconds: float
    seconds: dict[str, float]
    passed: dict[str, bool]


class BaselineJudge:
    def __init__(self, name: str, python: str = sys.executable) -> None:
        bubblewrap = "bwrap --ro-bind / / --dev /dev --proc /proc --tmpfs /tmp --unshare-all"
        # DeepMind's tester has a sandbox of its own, which does not start inside another.
        prefix = [] if name == "deepmind" else [*bubblewrap.split(), "--die-with-parent"]
        script = str(Path(__file__).with_name("baseline_judges.py"))
        command = [*prefix, python, script, name]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )

    def judge_program(self, program: Program, suite: Suite) -> bool:
        job = {
            "source": program.source,
            "language": program.language,
            "tests": [(test.input, test.output) for test in suite.tests],
            "seconds": suite.limits.cpu_seconds,
            "memory_bytes": suite.limits.memory_bytes,
        }
        print(json.dumps(job), file=self._process.stdin)
        return json.loads(self._process.stdout.readline())


def compare_speed(entries: list[BenchmarkProgram], baselines: dict[str, BaselineJudge]) -> None:
    language = entries[0].program.language
    warm_up = [Program(source, language) for source in _WARM_UP[language]]
    for baseline in baselines.values():
        baseline.judge_program(warm_up[-1], _EMPTY_SUITE)
    with Judge(workers=1) as judge:
        setup_seconds, _ = _time_call(
            lambda: [judge.judge(program, _EMPTY_SUITE) for program in warm_up]
        )
        print(judge.toolchains([language]))
        timings = [_time_program(entry, judge, baselines) for entry in entries]
    _print_report(f"{language}", timings, setup_seconds)
    if language is Language.PYTHON3:
        agreed = [timing for timing in timings if len(set(timing.passed.values())) == 1]
        _print_report("python3, same verdict from every judge", agreed, setup_seconds)
        _print_report(
            "python3, light",
            [timing for timing in timings if timing.program_cpu_seconds < LIGHT_SECONDS],
            setup_seconds,
        )


def measure_scaling(entries: list[BenchmarkProgram]) -> None:
    seconds = {1: 0.0, 2: 0.0}
    with Judge() as judge:  # fill the page cache before the first measurement
        wait([judge.submit(entry.program, entry.suite) for entry in entries])
    for workers in (1, 2, 2, 1):
        with Judge(workers) as judge:
            start = time.perf_counter()
            wait([judge.submit(entry.program, entry.suite) for entry in entries])
            seconds[workers] += time.perf_counter() - start
    print(f"{len(entries)} programs: two workers are {seconds[1] / seconds[2]:.2f}x one")


def measure_latency() -> None:
    suite = Suite((Test("1 2\n", "3\n"),))
    source = "print(sum(map(int, input().split())))  # {}"
    with Judge(workers=1) as judge:
        programs = [Program(source.format(n), Language.PYTHON3) for n in range(300)]
        times = sorted(_time_call(judge.judge, program, suite)[0] * 1000 for program in programs)
    print(f"one test: median {statistics.median(times):.2f} ms, 95th centile {times[284]:.2f} ms")


def _time_program(
    entry: BenchmarkProgram, judge: Judge, baselines: dict[str, BaselineJudge]
) -> Timing:
    judge_seconds, judgement = _time_call(judge.judge, entry.program, entry.suite)
    executed_suite = replace(entry.suite, tests=entry.suite.tests[: len(judgement.outcomes) or 1])
    seconds, passed = {"ours": judge_seconds}, {"ours": judgement.passed}
    for name, baseline in baselines.items():
        seconds[name], passed[name] = _time_call(
            baseline.judge_program, entry.program, executed_suite
        )
    if not judgement.passed and any(passed.values()):
        print(
            f"only baselines accept: {entry.problem.name}, {judgement.detail[-100:]!r}", flush=True
        )
    return Timing(sum(outcome.cpu_seconds for outcome in judgement.outcomes), seconds, passed)


def _print_report(title: str, timings: list[Timing], setup_seconds: float) -> None:
    judge_seconds = sum(timing.seconds["ours"] for timing in timings)
    cpu_fraction = sum(timing.program_cpu_seconds for timing in timings) / judge_seconds
    print(
        f"{title}: {len(timings)} programs; set-up {setup_seconds:.2f} s; "
        f"own CPU {cpu_fraction:.0%}"
    )
    for name in timings[0].seconds:
        total = sum(timing.seconds[name] for timing in timings)
        accepted = sum(timing.passed[name] for timing in timings)
        ratios = (
            f"{total / (judge_seconds + setup_seconds):.1f}x, warm {total / judge_seconds:.1f}x"
            if name != "ours"
            else ""
        )
        print(f"  {name:14} {total:8.2f} s  {accepted:4} accepted  {ratios}")


def _time_call(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - start, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=["python3", "cpp", "java", "scaling", "latency"])
    parser.add_argument("--programs", type=int, default=60)
    parser.add_argument("--tuning", action="store_true", help="draw from the half used for tuning")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME[=PYTHON]",
        help="deepmind, livecodebench, dmoj or plain, and a Python that can import it",
    )
    options = parser.parse_args()
    if options.work == "latency":
        return measure_latency()
    language = Language.PYTHON3 if options.work == "scaling" else Language(options.work)
    entries = sample_programs(
        list(load_corpus_programs()), language, options.programs, not options.tuning
    )
    if options.work == "scaling":
        return measure_scaling(entries)
    baselines = {baseline: BaselineJudge(*baseline.split("=", 1)) for baseline in options.peer}
    with tempfile.TemporaryDirectory() as os.environ["CODECONTESTS_CACHE"]:
        return compare_speed(entries, baselines)


if __name__ == "__main__":
    main()

"""Run a baseline judge: read one JSON job per line, and print whether its program passed.

judge_speed.py runs this under the baseline's own Python, inside bubblewrap if the baseline has no
sandbox. A job has `source`, `language`, `tests`, `seconds` and `memory_bytes`.
"""

import json
import math
import multiprocessing
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path


def run_deepmind(job):
    """Its Python binding cannot set a time limit, so each test has the default of 10 s."""
    import code_contests_tester as tester

    libraries = [f"{sys.base_prefix}/lib", f"/lib/{sysconfig.get_config_var('MULTIARCH')}"]
    sandbox = tester.Py3TesterSandboxer(os.path.realpath(sys.executable), libraries)
    options = tester.TestOptions()
    options.num_threads, options.stop_on_first_failure = 1, True
    inputs, outputs = map(list, zip(*job["tests"]))
    result = sandbox.test(job["source"], inputs, options, outputs, _has_same_tokens)
    return bool(result.test_results) and all(test.passed for test in result.test_results)


def run_livecodebench(job):
    """Its `run_test` in a fork, as its own harness does, less the cost of a Manager process."""
    from lcb_runner.evaluation.testing_util import run_test

    def run_tests():
        tests = {"inputs": [t[0] for t in job["tests"]], "outputs": [t[1] for t in job["tests"]]}
        sample = {"input_output": json.dumps(tests)}
        results, _ = run_test(sample, job["source"], timeout=math.ceil(job["seconds"]))
        os._exit(0 if all(result is True for result in results) else 1)

    process = multiprocessing.get_context("fork").Process(target=run_tests)
    process.start()
    process.join(job["seconds"] * len(job["tests"]) + 5)
    process.kill()
    return process.exitcode == 0


def run_dmoj(job):
    from dmoj import judgeenv

    judgeenv.env["runtime"] = {"g++17": "/usr/bin/g++"}
    from dmoj.error import CompileError
    from dmoj.executors.CPP17 import Executor

    try:
        executor = Executor("benchmark", job["source"].encode())
    except CompileError:
        return False
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    for input_text, answer in job["tests"]:
        process = executor.launch(time=job["seconds"], memory=job["memory_bytes"] // 1024, **pipes)
        output, _ = process.communicate(input_text.encode(), outlimit=2**26, errlimit=2**20)
        process.wait()
        if process.returncode or not _has_same_tokens(output.decode(errors="replace"), answer):
            return False
    return True


def run_plain(job):
    """A cold compile, then a new bubblewrap for each test."""
    with tempfile.TemporaryDirectory() as directory:
        if job["language"] == "cpp":
            name, command = "main.cpp", ["./a.out"]
            compiler = ["g++", "-std=gnu++17", "-O2", "-DONLINE_JUDGE", name]
        else:
            main_class = (
                re.search(r"public\s+(?:final\s+)?class\s+(\w+)|$", job["source"])[1] or "Main"
            )
            name, command = (
                f"{main_class}.java",
                ["java", "-XX:+UseSerialGC", "-Xss64m", main_class],
            )
            compiler = ["javac", name]
        Path(directory, name).write_text(job["source"])
        if subprocess.run(compiler, cwd=directory, capture_output=True).returncode:
            return False
        bubblewrap = ["bwrap", "--ro-bind", "/", "/", "--unshare-all", "--die-with-parent"]
        options = {
            "cwd": directory,
            "capture_output": True,
            "text": True,
            "timeout": job["seconds"],
        }
        for input_text, answer in job["tests"]:
            try:
                run = subprocess.run(
                    bubblewrap + command, input=input_text, errors="replace", **options
                )
            except subprocess.TimeoutExpired:
                return False
            if run.returncode or not _has_same_tokens(run.stdout, answer):
                return False
    return True


def _has_same_tokens(output, answer):
    return output.lower().split() == answer.lower().split()


if __name__ == "__main__":
    jobs, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    judge_job = globals()[f"run_{sys.argv[1]}"]
    for line in jobs:
        print(json.dumps(judge_job(json.loads(line))), file=replies)

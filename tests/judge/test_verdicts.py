"""Each file under programs/ should add two numbers. Its directory is its expected verdict."""

import resource
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from judge import (
    Inputs,
    Isolation,
    Judge,
    Language,
    Limits,
    Program,
    Stop,
    Suite,
    Test,
    ToolchainMissing,
    Verdict,
)

LANGUAGES = {
    ".py": Language.PYTHON3,
    ".py2": Language.PYTHON2,
    ".cpp": Language.CPP,
    ".java": Language.JAVA,
}
PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*/*.*"))
SUM_SUITE = Suite(
    (
        Test("1 2\n", "3\n"),
        Test("-5 5\r\n", "0\r\n"),
        Test("40 2", "42"),
        Test("1000000000000000000 1\n", "1000000000000000001\n"),
    ),
    Limits(cpu_seconds=1, memory_bytes=128 * 2**20),
)
SUM_SOURCE = "print(sum(map(int, input().split())))"


def create_python_program(source):
    return Program(source, Language.PYTHON3)


@pytest.fixture(scope="module")
def reference_judge():
    with Judge(1, fresh=True, isolation=Isolation.NAMESPACES) as pool:
        yield pool


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_program_gets_expected_verdict(path, judge, reference_judge, require_toolchain):
    program = Program(path.read_text(), LANGUAGES[path.suffix])
    require_toolchain(program.language)
    judgement = judge.judge(program, SUM_SUITE)
    assert judgement.verdict == path.parent.name, judgement.detail
    reference = reference_judge.judge(program, SUM_SUITE)
    assert (reference.verdict, reference.failed_test) == (judgement.verdict, judgement.failed_test)


def test_stop_policy_controls_executed_tests(judge):
    program = create_python_program("print(0)")
    assert len(judge.judge(program, SUM_SUITE).outcomes) == 1
    full_judgement = judge.judge(program, SUM_SUITE, Stop.NEVER)
    assert [outcome.verdict is Verdict.ACCEPTED for outcome in full_judgement.outcomes] == [
        False,
        True,
        False,
        False,
    ]
    assert full_judgement.failed_test == 0
    assert "expected '3', found '0'" in full_judgement.detail


def test_source_with_bom_and_crlf_is_accepted(judge):
    assert judge.judge(
        create_python_program(f"\ufeff# coding: cp1251\r\n{SUM_SOURCE}\r\n"), SUM_SUITE
    ).passed


def test_working_directory_does_not_shadow_standard_library(tmp_path):
    (tmp_path / "platform.py").write_text("open('ran', 'w')")
    script = "from judge import *\nwith Judge(1) as judge: judge.require([Language.PYTHON3])"
    subprocess.run([sys.executable, "-Pc", script], cwd=tmp_path, check=True)
    assert not (tmp_path / "ran").exists()


def test_core_limit_disables_core_collector(judge):
    source = "import resource\nprint(*resource.getrlimit(resource.RLIMIT_CORE))"
    allowed = resource.getrlimit(resource.RLIMIT_CORE)[1] != 0
    assert judge.judge(
        create_python_program(source), Suite((Test("", "1 1" if allowed else "0 0"),))
    ).passed


def test_input_and_output_files(judge):
    suite = replace(SUM_SUITE, input_file="input.txt", output_file="output.txt")
    source = 'print(sum(map(int, open("input.txt").read().split())), file=open("output.txt", "w"))'
    assert judge.judge(create_python_program(source), suite).passed
    assert judge.judge(create_python_program(SUM_SOURCE), suite).passed


def test_large_input_and_output_are_not_truncated(judge):
    text = "1234567\n" * 1_000_000
    (run,) = judge.run(create_python_program("print(open(0).read(), end='')"), Inputs((text,)))
    assert run.stdout == text.encode()


def test_files_are_written_and_fetched(judge):
    inputs = Inputs(("",), files={"in/a": b"\xff"}, fetch=("b", "missing"))
    (run,) = judge.run(
        create_python_program("open('b', 'wb').write(open('in/a', 'rb').read() * 2)"), inputs
    )
    assert run.files == {"b": b"\xff\xff"}
    with pytest.raises(ValueError, match="leave the scratch directory"):
        Inputs(("",), fetch=("../a",))


def test_sanitized_build_aborts_on_out_of_bounds_access(judge, require_toolchain):
    require_toolchain(Language.CPP)
    source = '#include <cstdio>\nint a[4], b[9], i;\nint main() { scanf("%d", &i); a[i] = 1; }'
    runs = judge.run(Program(source, Language.CPP, sanitized=True), Inputs(("3", "5")))
    assert [run.verdict for run in runs] == [Verdict.ACCEPTED, Verdict.RUNTIME_ERROR]


def test_precompiled_header_is_used(judge, require_toolchain):
    """GCC silently ignores an incompatible one. Only the subset header omits <future>."""
    require_toolchain(Language.CPP)
    source = "#include <bits/stdc++.h>\n#ifdef _GLIBCXX_FUTURE\n#error\n#endif\nint main() { auto [a, b] = std::pair(0, 0); }"
    assert judge.run(Program(source, Language.CPP), Inputs(("",)))[0].verdict is Verdict.ACCEPTED


def test_pypy_is_selectable():
    with Judge(1, pypy=True) as pool:
        try:
            assert pool.toolchains([Language.PYTHON3])["python3"].startswith("PyPy")
        except ToolchainMissing as error:
            pytest.skip(str(error))
        assert pool.judge(
            create_python_program(
                f"import __pypy__, sys\nsys.stdout = open(1, 'w')\n{SUM_SOURCE}\nsys.stdout = None"
            ),
            SUM_SUITE,
        ).passed


def test_run_queue_wait_is_not_counted():
    """The judge shares one core with eight busy loops, so elapsed time exceeds the wall limit."""
    script = """
import os, subprocess, sys
from judge import *
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
spin = "import time\\nend = time.time() + 30\\nwhile time.time() < end: pass"
source = "import time\\nwhile time.process_time() < 0.3: pass\\nprint(1)"
with Judge(1) as judge:
    judge.require([Language.PYTHON3])
    load = [subprocess.Popen([sys.executable, "-Sc", spin]) for _ in range(8)]
    suite = Suite((Test("", "1"),), Limits(cpu_seconds=0.5, wall_seconds=0.6))
    print(judge.judge(Program(source, Language.PYTHON3), suite).verdict)
    for process in load:
        process.kill()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "accepted\n"


def test_run_slightly_over_time_limit_is_retried(judge):
    """Only the first run starts before the timestamp in the input, and it is slightly too slow."""
    judge.require([Language.PYTHON3])
    source = """
import time
slow = time.time() < float(input())
while slow and time.process_time() < 1.05: pass
print("slow" if slow else "quick")
"""
    (run,) = judge.run(
        create_python_program(source), Inputs((str(time.time() + 1),), Limits(cpu_seconds=1))
    )
    assert (run.verdict, run.stdout) == (Verdict.ACCEPTED, b"quick\n")
    (run,) = judge.run(
        create_python_program(source.replace("1.05", "0.21")), Inputs(("inf",), Limits(0.2))
    )
    assert run.verdict is Verdict.TIME_LIMIT


def test_run_over_time_limit_by_kernel_time_is_retried(judge):
    """Only the first run starts before the timestamp in the input, and it uses kernel time."""
    judge.require([Language.PYTHON3])
    source = """
import os, time
slow = time.time() < float(input())
while slow: os.urandom(2**16)
print("quick")
"""
    (run,) = judge.run(
        create_python_program(source), Inputs((str(time.time() + 1),), Limits(cpu_seconds=1))
    )
    assert (run.verdict, run.stdout) == (Verdict.ACCEPTED, b"quick\n")

"""A fault of the host gives `judge_error` or is repaired. It never gives a wrong verdict."""

import os
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from judge import Judge, Language, Program, Suite, Test, Verdict
from tests.judge.test_pool import list_descendants, wait_until

SUITE = Suite((Test("", "1"),))
CPP_SOURCE = 'extern "C" int puts(const char *); int main() { puts("1"); }\n'
UNUSED_UID = 54321


@pytest.fixture
def cache_directory(monkeypatch, tmp_path, require_toolchain):
    require_toolchain(Language.CPP)
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path))
    return tmp_path


def signal_processes(future, existing_pids, name, signal_number, max_count):
    """Signal new descendants named `name` until `future` is done. Return how many there were."""
    signalled = set()

    def signal_matches():
        with suppress(OSError):  # a process can exit at any time
            for pid in set(list_descendants(os.getpid())) - existing_pids - signalled:
                command = Path(f"/proc/{pid}/cmdline").read_text().split("\0")
                if command[0].endswith(name) and len(signalled) < max_count:
                    os.kill(pid, signal_number)
                    signalled.add(pid)
        return future.done()

    wait_until(signal_matches)
    return len(signalled)


@pytest.mark.parametrize(
    ("name", "signal_number"),
    [
        ("cc1plus", signal.SIGTERM),
        ("cc1plus", signal.SIGKILL),
        ("as", signal.SIGKILL),
        (("ld", "ld.gold"), signal.SIGKILL),
        ("collect2", signal.SIGHUP),
    ],
)
def test_killed_compiler_is_retried(cache_directory, name, signal_number):
    # The warning precedes the driver's message. The array keeps each tool running long enough.
    source = f"#warning first\n{CPP_SOURCE}char data[50000000] = {{1}};"
    existing_pids = set(list_descendants(os.getpid()))
    with Judge(1) as judge:
        judge.require([Language.CPP])
        future = judge.submit(Program(source, Language.CPP), SUITE)
        assert signal_processes(future, existing_pids, name, signal_number, 1) == 1
        assert future.result().passed, future.result().detail


def test_repeatedly_killed_compiler_gives_uncached_judge_error(cache_directory):
    program = Program(f"#include <vector>\n{CPP_SOURCE}", Language.CPP)
    existing_pids = set(list_descendants(os.getpid()))
    with Judge(1) as judge:
        judge.require([Language.CPP])
        future = judge.submit(program, SUITE)
        signal_processes(future, existing_pids, "cc1plus", signal.SIGTERM, 20)
        assert future.result().verdict is Verdict.JUDGE_ERROR
        assert judge.judge(program, SUITE).passed


def test_terminated_java_compiler_is_retried(cache_directory, require_toolchain):
    require_toolchain(Language.JAVA)
    # `var` keeps the fallback to Java 8 from hiding a failure of the first compile.
    source = "class A { public static void main(String[] a) { var n = 1; System.out.print(n); } }"
    existing_pids = set(list_descendants(os.getpid()))
    with Judge(1) as judge:
        judge.require([Language.JAVA])
        (pid,) = (
            pid
            for pid in set(list_descendants(os.getpid())) - existing_pids
            if Path(f"/proc/{pid}/comm").read_text() == "java\n"
        )
        os.kill(pid, signal.SIGTERM)
        wait_until(lambda: not Path(f"/proc/{pid}").exists())
        assert judge.judge(Program(source, Language.JAVA), SUITE).passed


@pytest.mark.parametrize(
    "source",
    [
        'static_assert(0, "\\ng++: fatal error: Killed signal terminated program cc1plus");',
        '#line 0 "g++"\n#include "Killed signal terminated program cc1plus"',
        "#error internal compiler error: vfork: Resource temporarily unavailable",
    ],
)
def test_source_that_quotes_host_fault_gives_compile_error(judge, require_toolchain, source):
    require_toolchain(Language.CPP)
    assert judge.judge(Program(source, Language.CPP), SUITE).verdict is Verdict.COMPILE_ERROR


def test_corrupt_precompiled_header_is_rebuilt(cache_directory):
    def judge_new_program(name):
        source = f"#include <iostream>\nint main() {{ std::cout << 1; }} // {name}"
        judgement = judge.judge(Program(source, Language.CPP), SUITE)
        assert judgement.passed, judgement.detail

    with Judge(1) as judge:
        judge_new_program("intact")
        (header,) = cache_directory.glob("headers/*/*.gch")
        size = header.stat().st_size
        os.truncate(header, size // 2)
        judge_new_program("truncated")
        status = header.stat()
        assert status.st_size > size * 0.9
        os.truncate(header, size // 2)
        os.truncate(header, status.st_size)
        os.utime(header, ns=(status.st_atime_ns, status.st_mtime_ns))
        judge_new_program("zeroed, with the same size and modification time")
        assert header.read_bytes()[size // 2 :].strip(b"\0")


@pytest.mark.parametrize("process_limit", [1, 2, 4, 6, 100])
def test_low_process_limit_gives_judge_error(process_limit, require_toolchain):
    require_toolchain(Language.CPP)
    python = Path(sys.executable).resolve()
    if os.getuid() or not all(parent.stat().st_mode & stat.S_IXOTH for parent in python.parents):
        pytest.skip("needs root, to become a user with no processes, who can run this Python")
    script = f"""
import os, resource
from judge import *
threads = '''import threading, time
threading.stack_size(2**18)
for _ in range(150): threading.Thread(target=time.sleep, args=(5,), daemon=True).start()
print(1)'''
programs = [Program(threads, Language.PYTHON3), Program({CPP_SOURCE!r}, Language.CPP)]
os.setuid({UNUSED_UID})
for limit in ({process_limit}, 2000):
    with Judge(1) as judge:
        judge.toolchains([Language.PYTHON3, Language.CPP])
        resource.setrlimit(resource.RLIMIT_NPROC, (limit, 2000))
        for program in programs:
            try:
                judgement = judge.judge(program, Suite((Test("", "1"),)))
                print(judgement.verdict, "ulimit -u" in judgement.detail)
            except JudgeError as error:
                print("judge_error", "ulimit -u" in str(error))
        resource.setrlimit(resource.RLIMIT_NPROC, (2000, 2000))
"""
    with tempfile.TemporaryDirectory() as directory:
        shutil.copytree(Path(__file__).parents[2] / "judge", Path(directory, "judge"))
        os.chown(directory, UNUSED_UID, -1)
        environment = {**os.environ, "CODECONTESTS_CACHE": directory, "HOME": directory}
        environment.pop("PYENV_ROOT", None)
        output = subprocess.check_output(
            [python, "-c", script], cwd=directory, env=environment, text=True, timeout=300
        )
    cpp_result = "accepted False" if process_limit == 100 else "judge_error True"
    assert output.splitlines() == ["judge_error True", cpp_result, *["accepted False"] * 2]


@pytest.mark.parametrize(
    ("limit", "value", "name"),
    [
        (resource.RLIMIT_AS, 8 * 2**30, "ulimit -v"),
        (resource.RLIMIT_DATA, 2**30, "ulimit -d"),
        (resource.RLIMIT_FSIZE, 2**20, "ulimit -f"),
        (resource.RLIMIT_CPU, 100, "ulimit -t"),
        (resource.RLIMIT_NOFILE, 100, "ulimit -n"),
    ],
)
def test_doctor_and_judge_name_low_limit(cli, limit, value, name):
    def lower_limit():
        resource.setrlimit(limit, (value, value))

    result = cli("doctor", preexec_fn=lower_limit)
    assert result.returncode != 0
    assert name in result.stderr
    script = """
from judge import *
with Judge(1) as judge:
    result = judge.judge(Program("print(1)", Language.PYTHON3), Suite((Test("", "1"),) * 3))
    print(result.verdict, result.detail)
"""
    output = subprocess.check_output(
        [sys.executable, "-c", script], preexec_fn=lower_limit, text=True, timeout=60
    )
    assert output.startswith("judge_error")
    assert name in output

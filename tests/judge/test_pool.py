import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from judge import (
    Inputs,
    Judge,
    JudgeError,
    Language,
    Limits,
    Program,
    Suite,
    Test,
    ToolchainMissing,
)

SLEEPING_PROGRAM = Program("import time; time.sleep(0.5); print(1)", Language.PYTHON3)
SUITE = Suite((Test("", "1"),))


def list_descendants(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    return [descendant for child in children for descendant in (child, *list_descendants(child))]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def wait_for_process_tree(pid, existing_pids=()):
    """Wait until a new worker, its fork server and a program are running. Return their pids."""

    def find_new_pids():
        pids = [process for process in list_descendants(pid) if process not in existing_pids]
        return len(pids) == 3 and pids

    return wait_until(find_new_pids)


@pytest.mark.parametrize("process_index", [0, 1, 2], ids=["worker", "fork server", "program"])
def test_job_is_retried_after_process_is_killed(process_index):
    existing_pids = list_descendants(os.getpid())
    with Judge(1) as judge:
        future = judge.submit(SLEEPING_PROGRAM, SUITE)
        pids = wait_for_process_tree(os.getpid(), existing_pids)
        os.kill(pids[process_index], signal.SIGKILL)
        assert future.result().passed
    wait_until(lambda: not any(map(is_alive, pids)))


def test_no_process_outlives_killed_caller(tmp_path):
    script = """
from judge import *
Judge(1).run(Program("import time; time.sleep(60)", Language.PYTHON3), Inputs(("",), Limits(60)))
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], env=environment) as caller:
        pids = wait_for_process_tree(caller.pid)
        caller.kill()
    wait_until(lambda: not any(map(is_alive, pids)))
    assert not list(tmp_path.iterdir())


def test_close_fails_pending_jobs_with_judge_error():
    judge = Judge(1)
    sleeper = Program("import time; time.sleep(60)", Language.PYTHON3)
    futures = [judge.submit_run(sleeper, Inputs(("",), Limits(60))) for _ in range(2)]
    judge.close()
    for future in futures:
        with pytest.raises(JudgeError, match="closed"):
            future.result()


def test_concurrent_threads_get_their_own_results(judge):
    def print_number(number):
        return judge.run(Program(f"print({number})", Language.PYTHON3), Inputs(("",)))[0].stdout

    with ThreadPoolExecutor(8) as threads:
        assert list(map(int, threads.map(print_number, range(64)))) == list(range(64))


def test_missing_toolchain_error_names_install_command(monkeypatch):
    monkeypatch.setenv("CODECONTESTS_CXX", "/no/such/compiler")
    with Judge(1) as judge, pytest.raises(ToolchainMissing, match="apt-get install g"):
        judge.require([Language.CPP])


def test_corrupt_cache_entry_is_recompiled(monkeypatch, tmp_path, require_toolchain):
    require_toolchain(Language.CPP)
    monkeypatch.setenv("CODECONTESTS_CACHE", str(tmp_path))
    program = Program('extern "C" int puts(const char *); int main() { puts("1"); }', Language.CPP)
    with Judge(1) as judge:
        assert judge.judge(program, SUITE).passed
        entries = list(tmp_path.glob("programs/*/*"))
        for entry in entries:
            entry.write_bytes(entry.read_bytes()[:100])
        assert judge.judge(program, SUITE).passed
    assert max(entry.stat().st_size for entry in entries) > 100


def test_cpp_compiles_without_cache(monkeypatch, require_toolchain):
    require_toolchain(Language.CPP)
    monkeypatch.setenv("CODECONTESTS_CACHE", "/dev/null/cache")
    program = Program("#include <iostream>\nint main() { std::cout << 1; }", Language.CPP)
    with Judge(1) as judge:
        assert judge.judge(program, SUITE).passed


def test_full_disk_gives_judge_error(tmp_path):
    script = """
from judge import *
with Judge(1) as judge:
    for size in (1, 2**23):
        program = Program(f"open('a', 'wb').write(bytes({size})); print(1)", Language.PYTHON3)
        judgement = judge.judge(program, Suite((Test("", "1"),)))
        print(judgement.verdict, judgement.detail)
"""
    mount = 'mount -t tmpfs -o size=4m none "$TMPDIR" && exec "$@"'
    command = ["unshare", "-rm", "sh", "-c", mount, "sh", sys.executable, "-c", script]
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    if subprocess.run([*command[:6], "true"], env=environment).returncode:
        pytest.skip("a small disk needs user namespaces")
    assert subprocess.check_output(command, env=environment, text=True).splitlines() == [
        "accepted ",
        f"judge_error no space left in {tmp_path}: free some, or set TMPDIR",
    ]


def test_doctor_reports_isolation_and_toolchains(cli):
    result = cli("doctor", env={**os.environ, "CODECONTESTS_JAVAC": "/no/such/javac"})
    assert result.returncode == 0
    assert "CPython 3" in result.stdout
    assert "+seccomp" in result.stdout
    assert "apt-get install default-jdk-headless" in result.stdout

"""Operations that the sandbox denies, under each isolation mechanism and kind of user.

A child process simulates each host: a seccomp filter makes Landlock or namespaces unavailable.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import pytest

import judge as package

NOBODY = 65534
FORK_SERVER_PATH = "../library/guest/fork_server.py"
HOST_SCRIPT = """
import errno, json, os, sys
from judge import *
from judge.sandbox import kernel, seccomp
disabled_syscalls, programs = json.load(sys.stdin)
kernel.prctl(kernel.PR_SET_NO_NEW_PRIVS, 1)
rules = [seccomp._encode_instruction(0x20, 0)]
for number in disabled_syscalls:
    rules += [seccomp._encode_instruction(0x15, number, 0, 1), seccomp._encode_instruction(6, 0x50000 | errno.ENOSYS)]
seccomp.install_filter(b"".join(rules) + seccomp._encode_instruction(6, 0x7FFF0000))
with Judge(1) as judge:
    runs = {n: judge.run(Program(s, Language(l)), Inputs(("",)))[0] for n, (l, s) in programs.items()}
    results = {n: [run.verdict, (run.stdout + run.stderr).decode()] for n, run in runs.items()}
    print(json.dumps([judge.isolation, results]))
"""
LANDLOCK, UNSHARE = 444, {"x86_64": 272, "aarch64": 97}[os.uname().machine]
MEMFD_CREATE = {"x86_64": 319, "aarch64": 279}[os.uname().machine]
ATTEMPT_TEMPLATE = """
import ctypes, fcntl, os, resource, socket, subprocess, sys
def syscall(*arguments):
    if ctypes.CDLL(None, use_errno=True).syscall(*arguments) < 0:
        raise OSError(ctypes.get_errno(), "system call failed")
try: {}
except OSError: print('refused')
"""


@pytest.fixture
def home():
    """A world-writable directory with a secret file and a copy of the judge."""
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        shutil.copytree(Path(package.__file__).parent, directory / "judge")
        (directory / "secret").write_text("the hidden answer")
        (directory / "secret").chmod(0o666)
        directory.chmod(0o777)
        yield directory


def run_on_host(home, disabled_syscalls, programs, unprivileged=False):
    user, interpreter = {}, sys.executable
    if unprivileged and os.geteuid() == 0:
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        interpreter = os.path.realpath(
            interpreter
        )  # the virtual environment may be private to root
        try:
            subprocess.run([interpreter, "-Ic", ""], cwd=home, check=True, **user)
        except PermissionError:
            pytest.skip(f"user {NOBODY} cannot execute {interpreter}")
    environment = {"PATH": "/usr/bin:/bin", "HOME": str(home), "TOKEN": "the hidden answer"}
    return subprocess.run(
        [interpreter, "-c", HOST_SCRIPT],
        input=json.dumps([disabled_syscalls, programs]),
        cwd=home,
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
        **user,
    )


def build_attempts(home, port, other_pid):
    secret = repr(str(home / "secret"))
    return {
        "read": f"print(open({secret}).read())",
        "list": f"os.listdir({str(home)!r})",
        "write": f"open({secret}, 'a')",
        "create": f"open({str(home / 'new')!r}, 'w')",
        "truncate": f"os.truncate({secret}, 0)",
        "truncate on open": f"os.open({secret}, os.O_RDONLY | os.O_TRUNC)",
        "chmod": f"os.chmod({secret}, 0)",
        "touch": f"os.utime({secret})",
        "remove": f"os.remove({secret})",
        "link": f"os.link({secret}, 'mine')",
        "symlink": f"os.symlink({secret}, 'mine')",
        "environment": f"print(open('/proc/{other_pid}/environ').read())",
        "cache": f"os.listdir({str(home / '.cache/codecontests/programs')!r})",
        "own program": "open(sys.argv[0], 'w')",
        "fork server code": f"open({FORK_SERVER_PATH!r}, 'a')",
        "other instances": "os.listdir('../..')",
        "fork server memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
        "fork server limits": "resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (3, 3))",
        "connect": f"socket.create_connection(('127.0.0.1', {port}), 1)",
        "local socket": f"socket.socket(socket.AF_UNIX).connect({str(home / 'socket')!r})",
        "signal fork server": "os.kill(os.getppid(), 0)",
        "signal other process": f"os.kill({other_pid}, 15)",
        "signal by descriptor": f"fcntl.fcntl(0, fcntl.F_SETOWN, {other_pid})",
        "fork": "os.fork()",
        "spawn": "subprocess.run(['/bin/true'])",
        "new session": "os.setsid()",
        # Not os.memfd_create, which builds of Python for an old glibc lack.
        "hidden memory": f"syscall({MEMFD_CREATE}, b'x', 0)",
        "hidden file": "os.open('.', os.O_TMPFILE | os.O_WRONLY)",
    }


@pytest.mark.parametrize("unprivileged", [False, True], ids=["own user", "unprivileged user"])
@pytest.mark.parametrize(
    ("disabled_syscalls", "expected"),
    [([UNSHARE], "landlock+seccomp"), ([LANDLOCK], "namespaces+seccomp")],
    ids=["no namespaces", "no landlock"],
)
def test_submission_cannot_access_resources_outside_sandbox(
    home, disabled_syscalls, expected, unprivileged
):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_server(str(home / "socket"), family=socket.AF_UNIX),
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other_process,
    ):
        attempts = build_attempts(home, server.getsockname()[1], other_process.pid)
        programs = {
            "include": ("cpp", f'#include "{home}/secret"'),
            "embed": ("cpp", f'asm(".incbin \\"{home}/secret\\""); int main() {{}}'),
            "native": (
                "cpp",
                f'#include <cstdio>\nint main() {{ return !!fopen("{home}/secret", "r"); }}',
            ),
            "variables": ("python3", "import os; print(os.environ)"),
            **{name: ("python3", ATTEMPT_TEMPLATE.format(code)) for name, code in attempts.items()},
        }
        if expected.startswith("namespaces"):
            del programs["other instances"], attempts["other instances"]  # not mounted
        result = run_on_host(home, disabled_syscalls, programs, unprivileged)
        assert result.returncode == 0, result.stderr
        assert other_process.poll() is None
    isolation, results = json.loads(result.stdout)
    assert isolation == expected
    assert {name: results[name] for name in attempts} == {
        name: ["accepted", "refused\n"] for name in attempts
    }
    assert results["include"][0] == results["embed"][0] == "compile_error"
    assert results["native"][0] == results["variables"][0] == "accepted"
    assert "hidden answer" not in result.stdout
    assert (home / "secret").read_text() == "the hidden answer"


def test_sandbox_paths_named_by_tests_exist(judge):
    """An attempt on a missing path also fails, so a renamed file would make its test vacuous."""
    paths = [FORK_SERVER_PATH, "../pipes/resume", "../pipes/status"]
    source = f"import os; print([path for path in {paths} if not os.path.exists(path)])"
    [run] = judge.run(package.Program(source, package.Language.PYTHON3), package.Inputs(("",)))
    assert run.stdout == b"[]\n"


def test_memfd_create_attempt_succeeds_outside_the_sandbox(home):
    source = ATTEMPT_TEMPLATE.format(build_attempts(home, 0, 0)["hidden memory"])
    assert subprocess.check_output([sys.executable, "-c", source], text=True) == ""


def test_no_program_runs_without_isolation(home):
    result = run_on_host(home, [LANDLOCK, UNSHARE], {"a": ("python3", f"open('{home}/ran', 'w')")})
    assert "SandboxUnavailable: programs cannot be confined" in result.stderr
    assert not (home / "ran").exists()


def test_submission_memory_has_no_answer_or_earlier_source():
    scanner_source = """
import ctypes, os, re
libc, (drain, probe), found = ctypes.CDLL(None), os.pipe(), set()
libc.sbrk.restype = ctypes.c_void_p
for centre in (id(found), libc.sbrk(0)):
    for page in range((centre & ~4095) - 2**24, centre + 2**24, 4096):
        if libc.write(probe, ctypes.c_void_p(page), 1) == 1 and os.read(drain, 1):
            found.update(re.findall(rb"MARK_([a-z]+)_END", ctypes.string_at(page, 4096)))
print(*sorted(map(bytes.decode, found)), "MARK_own_END"[:0])
"""
    with package.Judge(1) as judge:
        earlier = package.Program("print('MARK_source_END')", package.Language.PYTHON3)
        judge.judge(earlier, package.Suite((package.Test("", "MARK_answer_END"),)))
        suite = package.Suite((package.Test("", "own"), package.Test("", "MARK_later_END")))
        assert (
            judge.judge(
                package.Program(scanner_source, package.Language.PYTHON3), suite
            ).failed_test
            == 1
        )


@pytest.mark.parametrize(
    "disabled_syscalls", [[UNSHARE], [LANDLOCK]], ids=["no namespaces", "no landlock"]
)
def test_installed_problem_packages_are_unreadable(tmp_path, disabled_syscalls):
    """A wheel puts the bundled answers beside the packages that a submission may import."""
    venv.create(tmp_path, symlinks=True)
    [site_packages] = tmp_path.glob("lib/*/site-packages")
    shutil.copytree(Path(package.__file__).parent, site_packages / "judge")
    (site_packages / "neighbor.py").write_text("print('imported')")
    answers = site_packages / "codecontests/problem_packages/suite.json"
    answers.parent.mkdir(parents=True)
    answers.write_text("the hidden answer")
    source = "import neighbor\n" + ATTEMPT_TEMPLATE.format(f"print(open({str(answers)!r}).read())")
    result = subprocess.run(
        [tmp_path / "bin/python", "-Ic", HOST_SCRIPT],
        input=json.dumps([disabled_syscalls, {"read": ("python3", source)}]),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert json.loads(result.stdout)[1] == {"read": ["accepted", "imported\nrefused\n"]}

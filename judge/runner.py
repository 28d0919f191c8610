"""Run one program on a sequence of inputs, reusing a process where no verdict can change.

The reference behaviour is a fresh process for each input. A stateless program may run many inputs
in one process, but a slow or failed run there is repeated in a fresh process. The exception is a
failure identical to one that a fresh process has already confirmed.
"""

import math
import re
import signal
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from judge.guest.protocol import SYNTAX_BANNER, SYNTAX_ERROR
from judge.languages.toolchain import Executable
from judge.records import Limits, Run
from judge.sandbox.host_limits import require_free_processes
from judge.sandbox.instance import LaunchRequest, SandboxInstance
from judge.sandbox.process import Process
from judge.sandbox.resource_monitor import MAX_THREADS, get_wall_limit, monitor_process
from judge.verdicts import Verdict

RETRY_TIME_FACTOR = 1.2
"""A run that exceeds the time limit by at most this factor is retried."""
MAX_TIMING_RUNS = 3
SCRATCH_BYTES = 64 * 2**20
ADDRESS_SPACE_BYTES = 16 * 2**30  # added to the limit: reserved memory is not resident
_MIN_MEMORY_BYTES = 16 * 2**20  # a program's peak RSS includes the fork server's
_MISMATCHES = (Verdict.WRONG_ANSWER, Verdict.UNDECIDED)
_THREAD_START_FAILURE = re.compile(  # from Python, Java and C++
    rb"can't start new thread|create (new )?native thread|Resource temporarily unavailable"
)
_MIN_INPUTS_FOR_REUSE = 3
_FAST_STARTUP_SECONDS = 0.02
_MAX_REUSE_SECONDS = 0.5  # a test that uses more CPU time gains nothing from process reuse


@dataclass(frozen=True, slots=True)
class RunInput:
    """The stdin and files of one run, and the names of the files to read back."""

    stdin: bytes
    files: Mapping[str, bytes] = field(default_factory=dict)
    fetch: tuple[str, ...] = ()


class ProgramRunner:
    def __init__(
        self,
        sandbox: SandboxInstance,
        executable: Executable,
        limits: Limits,
        input_count: int = 1,
        arguments: tuple[str, ...] = (),
    ) -> None:
        """`input_count` is the maximum number of runs. A count of 1 disables process reuse."""
        sandbox.install_program(executable.files)
        self.sandbox = sandbox
        self._executable = executable
        self._limits = limits
        memory_bytes = max(limits.memory_bytes + executable.runtime_bytes, _MIN_MEMORY_BYTES)
        self._fresh_limits = replace(
            limits,
            cpu_seconds=limits.cpu_seconds * RETRY_TIME_FACTOR,
            memory_bytes=memory_bytes,
            wall_seconds=get_wall_limit(limits),
        )
        reuse_seconds = min(_MAX_REUSE_SECONDS, limits.cpu_seconds / 3)
        self._reuse_limits = replace(self._fresh_limits, cpu_seconds=reuse_seconds)
        self._launch = LaunchRequest(
            executable.command(limits) + arguments,
            address_space_bytes=memory_bytes + ADDRESS_SPACE_BYTES,
            file_bytes=max(limits.output_bytes, SCRATCH_BYTES) + 1,
            cpu_seconds=int(2 * limits.cpu_seconds) + 10,
        )
        self._reuse_launch: LaunchRequest | None = None
        if executable.reuse_command and input_count >= _MIN_INPUTS_FOR_REUSE:
            command, cpu_seconds = executable.reuse_command(limits), LaunchRequest.cpu_seconds
            self._reuse_launch = replace(
                self._launch, command=command, cpu_seconds=cpu_seconds, reuse=True
            )
        self._process: Process | None = None
        self._confirmed_failures: set[bytes] = set()
        self._has_run = False
        # Most failing programs fail the first input, and a failure requires a fresh process.
        self._runs_before_reuse = int(executable.startup_seconds < _FAST_STARTUP_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._kill_process()

    def run(self, run_input: RunInput, grade: Callable[[Run], Run] = lambda run: run) -> Run:
        """`grade` may reject an accepted run. That failure is confirmed like any other."""
        if self._reuse_launch is None or self._runs_before_reuse:
            return grade(self._run_fresh(run_input))
        run = self._run_reused(self._reuse_launch, run_input)
        if run is None or run.verdict in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT):
            # Resume reuse once fresh starts have cost as much as this discarded run can have.
            lost_seconds = self._reuse_limits.cpu_seconds
            self._runs_before_reuse = math.ceil(lost_seconds / self._executable.startup_seconds)
            return grade(self._run_fresh(run_input))
        run = grade(run)
        if run.verdict is Verdict.ACCEPTED:
            return run
        failure = run.verdict.encode() if run.verdict in _MISMATCHES else run.stderr
        if failure in self._confirmed_failures:
            return run
        fresh_run = grade(self._run_fresh(run_input))
        if fresh_run.verdict is run.verdict:
            self._confirmed_failures.add(failure)
        else:
            self._reuse_launch = None
        return fresh_run

    def start_process(
        self, run_input: RunInput, redirects: tuple[tuple[int, str, int], ...] = ()
    ) -> Process:
        """Start a fresh process. The caller must then call `finish_process`."""
        self._kill_process()
        self.sandbox.prepare_run(run_input.stdin, run_input.files)
        launch = replace(self._launch, redirects=redirects) if redirects else self._launch
        self._process = self.sandbox.start_process(launch)
        return self._process

    def finish_process(
        self, process: Process, run_input: RunInput, peer: Process | None = None
    ) -> Run:
        return self._collect_run(process, run_input, self._fresh_limits, peer)

    def run_with_retries(self, run_once: Callable[[], Run]) -> Run:
        """Call `run_once` up to `MAX_TIMING_RUNS` times while it narrowly exceeds the time limit.

        Other load on the machine inflates CPU time. A run that exceeds the limit only by kernel
        time is retried too, since the cost of a page fault varies severalfold.
        """
        limit = self._limits.cpu_seconds
        for _ in range(MAX_TIMING_RUNS):
            run = run_once()
            user_seconds = run.cpu_seconds - (self._process.kernel_seconds if self._process else 0)
            kernel_overrun = run.verdict is Verdict.TIME_LIMIT and user_seconds <= limit
            if run.cpu_seconds <= limit or not (run.verdict is Verdict.ACCEPTED or kernel_overrun):
                return run
        return replace(run, verdict=Verdict.TIME_LIMIT)

    def _run_fresh(self, run_input: RunInput) -> Run:
        run = self.run_with_retries(
            lambda: self.finish_process(self.start_process(run_input), run_input)
        )
        if self._runs_before_reuse and run.cpu_seconds < self._reuse_limits.cpu_seconds / 2:
            self._runs_before_reuse -= 1
        return run

    def _run_reused(self, launch: LaunchRequest, run_input: RunInput) -> Run | None:
        self.sandbox.prepare_run(run_input.stdin, run_input.files)
        if self._process and self._process.is_running:
            self._process.resume()
        else:
            self._process = self.sandbox.start_process(launch)
        run = self._collect_run(self._process, run_input, self._reuse_limits)
        if self._process.has_invalid_token or not self._process.is_reusable:
            self._reuse_launch = None
        return None if self._process.has_invalid_token else run

    def _collect_run(
        self, process: Process, run_input: RunInput, limits: Limits, peer: Process | None = None
    ) -> Run:
        file_bytes = sum(map(len, run_input.files.values()))
        max_scratch_bytes = max(limits.output_bytes, SCRATCH_BYTES) + file_bytes
        verdict, usage = monitor_process(self.sandbox, process, limits, max_scratch_bytes, peer)
        stderr, exit_code = self.sandbox.read_stderr(), process.exit_code or 0
        if verdict is Verdict.RUNTIME_ERROR:
            verdict = self._classify_crash(exit_code, stderr, is_first=not self._has_run)
        self._has_run = True
        stdout = b"" if verdict is Verdict.OUTPUT_LIMIT else self.sandbox.read_stdout()
        files = {
            name: data
            for name in run_input.fetch
            if (data := self.sandbox.read_scratch_file(name)) is not None
        }
        return Run(verdict, stdout, stderr, exit_code, usage.cpu_seconds, usage.memory_bytes, files)

    def _classify_crash(self, exit_code: int, stderr: bytes, is_first: bool) -> Verdict:
        if exit_code == SYNTAX_ERROR and stderr.startswith(SYNTAX_BANNER.encode()) and is_first:
            return Verdict.COMPILE_ERROR
        if _THREAD_START_FAILURE.search(stderr):
            require_free_processes(MAX_THREADS)
        if self._executable.oom_message in stderr:
            return Verdict.MEMORY_LIMIT
        return Verdict.TIME_LIMIT if exit_code == -signal.SIGXCPU else Verdict.RUNTIME_ERROR

    def _kill_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None

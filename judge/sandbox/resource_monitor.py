"""Enforce resource limits on a running program."""

import signal
import time

from judge.records import Limits
from judge.sandbox.instance import SandboxInstance
from judge.sandbox.process import Process, ResourceUsage
from judge.verdicts import Verdict

MAX_THREADS = 256
MAX_SCRATCH_FILES = 1024
_POLL_SECONDS = 0.01


def monitor_process(
    sandbox: SandboxInstance,
    process: Process,
    limits: Limits,
    max_scratch_bytes: int,
    peer: Process | None = None,
) -> tuple[Verdict, ResourceUsage]:
    """Wait for `process` to finish, and kill it if it exceeds a limit.

    Wall time is CPU time plus sleep time. It excludes run-queue wait, and time spent waiting for a
    runnable `peer`.
    """
    processes = (process, peer) if peer else (process,)
    sleep_seconds, cpu_seconds, previous_time = 0.0, 0.0, time.monotonic()
    while True:
        finished = process.wait(_POLL_SECONDS)
        usage = process.measure_usage()
        if not finished:
            now = time.monotonic()
            idle_seconds = now - previous_time - (usage.cpu_seconds - cpu_seconds)
            if idle_seconds > _POLL_SECONDS / 2 and not any(map(Process.is_runnable, processes)):
                sleep_seconds += min(idle_seconds, 5 * _POLL_SECONDS)  # a poll can be late
            cpu_seconds, previous_time = usage.cpu_seconds, now
        if verdict := _check_limits(sandbox, usage, sleep_seconds, limits, max_scratch_bytes):
            process.kill()
            return verdict, usage
        if finished:
            return _classify_exit_code(process.exit_code), usage


def get_wall_limit(limits: Limits) -> float:
    return limits.wall_seconds or 2 * limits.cpu_seconds + 1


def _check_limits(
    sandbox: SandboxInstance,
    usage: ResourceUsage,
    sleep_seconds: float,
    limits: Limits,
    max_scratch_bytes: int,
) -> Verdict | None:
    if usage.memory_bytes > limits.memory_bytes:
        return Verdict.MEMORY_LIMIT
    sizes = sandbox.list_scratch_file_sizes()
    if sandbox.get_stdout_size() > limits.output_bytes:
        return Verdict.OUTPUT_LIMIT
    if len(sizes) > MAX_SCRATCH_FILES or sum(sizes) > max_scratch_bytes:
        return Verdict.OUTPUT_LIMIT
    wall_seconds = usage.cpu_seconds + sleep_seconds
    if usage.cpu_seconds > limits.cpu_seconds or wall_seconds > get_wall_limit(limits):
        return Verdict.TIME_LIMIT
    return Verdict.RUNTIME_ERROR if usage.thread_count > MAX_THREADS else None


def _classify_exit_code(exit_code: int | None) -> Verdict:
    if exit_code == -signal.SIGXFSZ:
        return Verdict.OUTPUT_LIMIT
    return Verdict.ACCEPTED if exit_code == 0 else Verdict.RUNTIME_ERROR

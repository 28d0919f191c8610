"""The worker's handle to a sandboxed process. All measurements come from the kernel."""

import os
import select
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from judge.guest.protocol import ENDED, FAILED, PASSED, REPORT, REUSABLE, STARTED, TOKEN_BYTES
from judge.verdicts import JudgeError


@dataclass(slots=True)
class ResourceUsage:
    cpu_seconds: float
    memory_bytes: int
    thread_count: int = 0


class Process:
    """A run ends when the process exits or, if it is reusable, writes to the status pipe."""

    def __init__(self, control: socket.socket, pipes: tuple[int, int] | None) -> None:
        self.exit_code: int | None = None
        self.is_running = True
        self.is_reusable = False
        self.has_invalid_token = False
        self.kernel_seconds = 0.0
        """System CPU time, available after the process has exited."""
        self._token = b""
        self._control = control
        self._resume_pipe, self._status_pipe = pipes or (-1, -1)
        self._poller = select.poll()
        self._poller.register(control, select.POLLIN)
        if pipes:
            self._poller.register(self._status_pipe, select.POLLIN)
        self._usage = ResourceUsage(0.0, 0)
        self._cpu_offset = 0.0
        self._killed = False
        self._status_file: int | None = None
        self._pid = 0
        self._read_report()

    def wait(self, timeout_seconds: float) -> bool:
        """Wait up to `timeout_seconds`, and return whether the current run has ended."""
        while self.exit_code is None and (
            events := dict(self._poller.poll(timeout_seconds * 1000))
        ):
            if self._status_pipe in events:
                self._read_status_pipe()
            else:
                self._read_report()
        return self.exit_code is not None

    def resume(self) -> None:
        """Make a reusable process run again, on the sandbox's current input."""
        self._cpu_offset += self._usage.cpu_seconds
        self.exit_code = None
        os.write(self._resume_pipe, b".")

    def measure_usage(self) -> ResourceUsage:
        """Return the CPU time of the current run, and the peak resident memory."""
        if self.is_running:
            with suppress(OSError):  # the process is exiting; the fork server reports its usage
                cpu_seconds = time.clock_gettime(~self._pid << 3 | 2) - self._cpu_offset
                self._usage = ResourceUsage(cpu_seconds, self._usage.memory_bytes)
                status = self._read_proc_status()
                self._usage.memory_bytes = _parse_status_field(status, b"VmHWM:") * 1024
                self._usage.thread_count = _parse_status_field(status, b"Threads:")
        return self._usage

    def is_runnable(self) -> bool:
        """Whether any thread is running, or waiting for a core or the disk."""
        return any(
            stat.rpartition(b") ")[2][:1] in (b"R", b"D")
            for stat in self._read_thread_files("stat")
        )

    def kill(self) -> None:
        if self.is_running:
            self._killed = True
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        while self.is_running:
            self._read_report()

    def _read_proc_status(self) -> bytes:
        """Once the main thread has exited, only the others report the memory."""
        if self._status_file is None:
            self._status_file = os.open(f"/proc/{self._pid}/status", os.O_RDONLY)
        candidates = chain(
            [os.pread(self._status_file, 4096, 0)], self._read_thread_files("status")
        )
        return next((status for status in candidates if b"VmHWM:" in status), b"")

    def _read_thread_files(self, name: str) -> Iterator[bytes]:
        with suppress(OSError):
            for task in Path(f"/proc/{self._pid}/task").iterdir():
                with suppress(OSError):
                    yield (task / name).read_bytes()

    def _read_status_pipe(self) -> None:
        """The first message precedes the program, and has the token that authenticates the rest."""
        message = os.read(self._status_pipe, 1 + TOKEN_BYTES)
        kind, token = message[:1], message[1:]
        if self.is_reusable:
            self.has_invalid_token = token != self._token
            self.exit_code = 0 if kind == PASSED and not self.has_invalid_token else 1
        elif kind == REUSABLE:
            self.is_reusable, self._token = True, token
        else:
            self._poller.unregister(self._status_pipe)

    def _read_report(self) -> None:
        message = self._control.recv(4096)
        if not message:
            raise JudgeError("the sandbox's fork server died")
        kind, value, cpu_seconds, self.kernel_seconds, kibibytes = REPORT.unpack_from(message)
        if kind == FAILED:
            raise JudgeError(f"cannot start a program: {message[REPORT.size :].decode()}")
        if kind == STARTED:
            self._pid = value
        elif kind == ENDED:
            self._record_exit(os.waitstatus_to_exitcode(value))
            self._usage = ResourceUsage(max(0.0, cpu_seconds - self._cpu_offset), kibibytes * 1024)

    def _record_exit(self, exit_code: int) -> None:
        self.is_running = False
        if self._status_file is not None:
            os.close(self._status_file)
        if exit_code == -signal.SIGKILL and not self._killed:
            raise JudgeError("a program was killed externally; the machine may be out of memory")
        self.exit_code = -signal.SIGABRT if exit_code == -signal.SIGSYS else exit_code


def _parse_status_field(status: bytes, name: bytes) -> int:
    words = status.partition(name)[2][:24].split()
    return int(words[0]) if words else 0

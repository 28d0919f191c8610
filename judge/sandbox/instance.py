"""A sandbox instance: its directories, its standard streams and its fork server."""

import json
import os
import resource
import shutil
import socket
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.records import Isolation
from judge.sandbox import seccomp
from judge.sandbox.filesystem_policy import SYSTEM_PATHS, FilesystemPolicy, list_hidden_directories
from judge.sandbox.host_limits import require_hard_limits
from judge.sandbox.isolation import start_confined
from judge.sandbox.kernel import create_memory_file
from judge.sandbox.process import Process
from judge.verdicts import JudgeError

GUEST_DIRECTORY = Path(__file__).parents[1] / "guest"
_MAX_STDERR_BYTES = 64 * 2**10


@dataclass(frozen=True, slots=True)
class Runtime:
    """What a language needs inside its sandbox."""

    interpreter: str
    """The Python that runs the fork server."""
    readable: tuple[str, ...]
    environment: tuple[tuple[str, str], ...] = ()
    libraries: tuple[str, ...] = ()
    site: tuple[str, ...] | None = None
    """Package directories, if the fork server runs Python programs in its own interpreter."""
    preload: tuple[str, ...] = ()
    has_reuse_pipes: bool = True
    """Whether to create the process reuse pipes. A compiler that opened them would block."""
    spawn_library: bytes = b""
    """guest/spawn.c compiled, which starts executables several times faster than a fork."""


@dataclass(frozen=True)
class LaunchRequest:
    """A request to the fork server to start a program."""

    command: tuple[str, ...]
    """An executable, or in a Python sandbox a script, and its arguments."""
    address_space_bytes: int
    file_bytes: int
    cpu_seconds: int = 24 * 3600
    """RLIMIT_CPU, which also applies to unmonitored processes."""
    compiler: bool = False
    reuse: bool = False
    """Request that the process handles further inputs; see `Process.resume`."""
    redirects: tuple[tuple[int, str, int], ...] = ()
    """Streams to replace: (descriptor, path, flags)."""

    @cached_property
    def message(self) -> bytes:
        """The encoded request. Raises JudgeError if the host's hard limits do not allow it."""
        self.require_host_limits()
        return json.dumps({**vars(self), "limits": list(self._get_limits().items())}).encode()

    def require_host_limits(self) -> None:
        # The fork server sets each hard limit to the soft limit plus 1.
        minimums = {limit: value + 1 for limit, value in self._get_limits().items()}
        require_hard_limits({**minimums, resource.RLIMIT_DATA: self.address_space_bytes})

    def _get_limits(self) -> dict[int, int]:
        return {
            resource.RLIMIT_AS: self.address_space_bytes,
            resource.RLIMIT_FSIZE: self.file_bytes,
            resource.RLIMIT_CPU: self.cpu_seconds,
        }


class SandboxInstance:
    """Runs one program at a time. Instances share no writable path."""

    def __init__(self, parent: Path, runtime: Runtime, isolation: Isolation) -> None:
        self.root = Path(tempfile.mkdtemp(dir=parent))
        self.program, self.pipes, self.scratch, mount_point = directories = [
            self.root / name for name in ("program", "pipes", "scratch", "mount")
        ]
        for directory in directories:
            directory.mkdir()
        self.guest = shutil.copytree(GUEST_DIRECTORY, self.root / "library" / "guest")
        if runtime.spawn_library:
            (self.guest / "spawn.so").write_bytes(runtime.spawn_library)
        self._streams = [create_memory_file(name) for name in ("stdin", "stdout", "stderr")]
        self._resume_pipe, self._status_pipe = (
            self._open_pipe(name) for name in ("resume", "status")
        )
        if not runtime.has_reuse_pipes:
            _clear_directory(self.pipes)
        self._scratch_descriptor = os.open(self.scratch, os.O_RDONLY)
        self._control, child_socket = socket.socketpair(type=socket.SOCK_SEQPACKET)
        readable = (*SYSTEM_PATHS, *runtime.readable, str(self.guest.parent), str(self.program))
        policy = FilesystemPolicy(
            readable=tuple(filter(os.path.exists, readable)),
            writable=("/dev/null", str(self.pipes)),
            scratch=str(self.scratch),
            mount_point=str(mount_point),
            hidden=list_hidden_directories(),
        )
        filter_hex = seccomp.build_program_filter().hex()
        settings = [child_socket.fileno(), filter_hex, runtime.site, runtime.preload]
        with child_socket:
            self._fork_server = start_confined(
                [runtime.interpreter, "-SsB", "-m", "guest.fork_server", json.dumps(settings)],
                self._build_environment(runtime),
                policy,
                [*self._streams, child_socket.fileno()],
                isolation,
            )
        if not self._control.recv(1):
            reason = self.read_stderr().decode(errors="replace").strip()
            raise JudgeError(f"{runtime.interpreter} does not start in the sandbox: {reason}")

    def install_program(self, files: Mapping[str, bytes]) -> None:
        """Replace the read-only files that make up the program."""
        _clear_directory(self.program)
        for name, content in files.items():
            if "/" in name:
                (self.program / name).parent.mkdir(parents=True, exist_ok=True)
            with open(os.open(self.program / name, os.O_WRONLY | os.O_CREAT, 0o700), "wb") as file:
                file.write(content)

    def prepare_run(self, stdin: bytes, files: Mapping[str, bytes]) -> None:
        """Reset the streams and the scratch directory to hold only `stdin` and `files`."""
        if os.pwrite(self._streams[0], stdin, 0) < len(stdin):
            raise JudgeError(f"out of memory while writing {len(stdin):,} bytes of test input")
        for stream, size in zip(self._streams, (len(stdin), 0, 0), strict=True):
            os.ftruncate(stream, size)
            os.lseek(stream, 0, os.SEEK_SET)
        if os.listdir(self._scratch_descriptor):
            _clear_directory(self.scratch)
        for name, content in files.items():
            path = self.scratch / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def start_process(self, launch: LaunchRequest) -> Process:
        pipes = (self._resume_pipe, self._status_pipe)
        for pipe in pipes:  # discard messages left by the previous program
            with suppress(BlockingIOError):
                os.read(pipe, 2**20)
        self._control.send(launch.message)
        return Process(self._control, pipes if launch.reuse else None)

    def get_stdout_size(self) -> int:
        return os.fstat(self._streams[1]).st_size

    def read_stdout(self) -> bytes:
        return os.pread(self._streams[1], self.get_stdout_size(), 0)

    def read_stderr(self) -> bytes:
        size = os.fstat(self._streams[2]).st_size
        tail_size = min(size, _MAX_STDERR_BYTES)
        return os.pread(self._streams[2], tail_size, size - tail_size) if tail_size else b""

    def list_scratch_file_sizes(self) -> list[int]:
        if not os.listdir(self._scratch_descriptor):
            return []
        return [path.lstat().st_size for path in self.scratch.rglob("*")]

    def read_scratch_file(self, name: str) -> bytes | None:
        path = self.scratch / name
        try:
            path.chmod(0o700)  # the program controls the mode
            return path.read_bytes()
        except FileNotFoundError, IsADirectoryError, NotADirectoryError:
            return None

    def _open_pipe(self, name: str) -> int:
        os.mkfifo(self.pipes / name)
        return os.open(self.pipes / name, os.O_RDWR | os.O_NONBLOCK)

    def _build_environment(self, runtime: Runtime) -> dict[str, str]:
        # A cluster's toolchains often need LD_LIBRARY_PATH. Only readable entries are passed on.
        libraries = os.environ.get("LD_LIBRARY_PATH", "").split(":")
        visible = [directory for directory in libraries if directory.startswith(runtime.readable)]
        return {
            "PATH": "/usr/bin:/bin",
            "USER": "judge",
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch),
            "LC_ALL": "C.UTF-8",
            "LD_ORIGIN_PATH": os.path.dirname(runtime.interpreter),  # replaces /proc/self/exe
            "LD_LIBRARY_PATH": ":".join([*runtime.libraries, *visible]),
            "PYTHONPATH": str(self.guest.parent),
            "PYTHONHASHSEED": "0",
            "PYTHONIOENCODING": "utf-8",
            **dict(runtime.environment),
        }


def _clear_directory(directory: Path) -> None:
    for entry in os.scandir(directory):
        if entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry)
        else:
            os.unlink(entry)

"""The toolchain interface, and helpers shared by all languages."""

import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from judge import cache
from judge.records import Limits, Program
from judge.sandbox.host_limits import require_free_processes
from judge.sandbox.instance import Runtime, SandboxInstance
from judge.sandbox.instance_pool import SandboxPool, require_disk_space

COMPILE_LIMITS = Limits(cpu_seconds=30, memory_bytes=2 * 2**30, output_bytes=512 * 2**20)
MAX_SOURCE_CHARACTERS = 2**20
_MIN_FREE_DISK_BYTES = 16 * 2**20
_BUILT, _REJECTED = b"+", b"-"

type Command = Callable[[Limits], tuple[str, ...]]


class CompileError(Exception):
    """The source is invalid. The message is the compiler's diagnostics."""


@dataclass(frozen=True, slots=True)
class Executable:
    runtime: Runtime
    files: Mapping[str, bytes]
    """Installed in `../program`, relative to the scratch directory."""
    command: Command
    oom_message: bytes
    """What the runtime writes to stderr when an allocation is refused."""
    reuse_command: Command | None = None
    """Starts a reusable process. None if reuse could change the verdict."""
    startup_seconds: float = 0.005
    """The approximate extra cost of a fresh process over a reused one."""
    runtime_bytes: int = 0
    """Memory allowed on top of the problem's limit, for the runtime itself."""


class Toolchain(Protocol):
    @property
    def version(self) -> str: ...

    def build(self, program: Program, sandboxes: SandboxPool) -> Executable: ...


def find_executables(variable: str, *names: str) -> list[str]:
    """Return the executable that the environment `variable` names, or else those of `names`."""
    candidates = [os.environ[variable]] if os.environ.get(variable) else names
    return [os.path.abspath(path) for name in candidates if (path := shutil.which(name))]


def read_command_output(*command: str) -> str:
    """Return the stdout of a trusted `command`, or an empty string if it fails."""
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return result.stdout.strip() if result.returncode == 0 else ""


def build_cached(compile_source: Callable[[], bytes], *identity: object) -> bytes:
    """Call `compile_source` unless `identity` is cached. Compile errors are cached too."""
    key = cache.compute_content_key(*identity)
    entry = cache.load_entry(key)
    if entry is None:
        try:
            entry = _BUILT + compile_source()
        except CompileError as error:
            entry = _REJECTED + str(error).encode()
        cache.store_entry(key, entry)
    if entry[:1] == _REJECTED:
        raise CompileError(entry[1:].decode())
    return entry[1:]


def create_compile_error(sandbox: SandboxInstance) -> CompileError:
    """Return the compiler's diagnostics as an error. Raise JudgeError if the host is at a limit."""
    require_disk_space(sandbox.root.parent, _MIN_FREE_DISK_BYTES)
    require_free_processes()
    return CompileError(
        sandbox.read_stderr().decode(errors="replace") or "the compiler exceeded its limits"
    )

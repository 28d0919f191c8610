"""The paths that sandboxed code can access."""

import os
from dataclasses import dataclass
from pathlib import Path

from judge.cache import get_cache_directory

SYSTEM_PATHS = (
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/ld.so.cache",
    "/dev/random",
    "/dev/urandom",
)


@dataclass(frozen=True, slots=True)
class FilesystemPolicy:
    readable: tuple[str, ...]
    writable: tuple[str, ...]
    """Files, and directories of files, that can be written but not created."""
    scratch: str
    mount_point: str
    """An empty directory on which the namespace mechanism mounts its root."""
    hidden: tuple[str, ...] = ()
    """Real paths of directories that cannot be read, even below a readable one."""


def list_hidden_directories() -> tuple[str, ...]:
    """List the directories with expected outputs, which may be below a readable directory."""
    directories = (Path(__file__).parents[2] / "codecontests", get_cache_directory() / "tests")
    return tuple(os.path.realpath(path) for path in directories if path.is_dir())

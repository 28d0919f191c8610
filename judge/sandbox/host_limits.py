"""Detect host resource limits that would make a correct program fail."""

import os
import resource
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.verdicts import JudgeError

MAX_OPEN_FILES = 256
MIN_FREE_PROCESSES = 64
"""Enough processes and threads for a compiler or a JVM."""
_ULIMIT_OPTIONS = {  # the description, the shell's option, and the size of the option's unit
    resource.RLIMIT_AS: ("virtual memory", "-v", 1024),
    resource.RLIMIT_DATA: ("data segment", "-d", 1024),
    resource.RLIMIT_FSIZE: ("file size", "-f", 1024),
    resource.RLIMIT_CPU: ("CPU time", "-t", 1),
    resource.RLIMIT_NOFILE: ("open file", "-n", 1),
}


def require_hard_limits(minimums: Mapping[int, int]) -> None:
    """Raise JudgeError, naming each resource whose hard limit is below its value in `minimums`."""
    reasons = []
    for limit, minimum in minimums.items():
        if 0 <= (hard_limit := resource.getrlimit(limit)[1]) < minimum:
            description, option, unit = _ULIMIT_OPTIONS[limit]
            reasons.append(
                f"the hard {description} limit (ulimit {option}) is {hard_limit // unit}, "
                f"and must be at least {-(-minimum // unit)}"
            )
    if reasons:
        raise JudgeError("; ".join(reasons))


def require_free_processes(min_count: int = MIN_FREE_PROCESSES) -> None:
    """Raise JudgeError if a limit allows fewer than `min_count` more processes and threads."""
    for name, limit, used_count in _list_process_limits(min_count):
        if limit - used_count < min_count:
            raise JudgeError(
                f"the process limit ({name}) is {limit}, with {used_count} processes and threads "
                f"in use; {min_count} more are needed"
            )


def _list_process_limits(min_count: int) -> Iterator[tuple[str, int, int]]:
    """Yield the name, value and usage of each limit that may leave under `min_count` free."""
    limit = resource.getrlimit(resource.RLIMIT_NPROC)[0]
    if limit >= 0 and not _is_host_root() and limit - _count_all_threads() < min_count:
        yield "ulimit -u", limit, _count_user_threads()
    for directory in _find_limited_cgroups():
        with suppress(OSError, ValueError):  # the limit has been removed
            limit = int(_read_kernel_file(f"{directory}/pids.max"))
            yield (
                f"{directory}/pids.max",
                limit,
                int(_read_kernel_file(f"{directory}/pids.current")),
            )


def _is_host_root() -> bool:
    """RLIMIT_NPROC does not apply to root, except in a user namespace."""
    return os.getuid() == 0 and _is_root_identity_mapped()


@cache
def _is_root_identity_mapped() -> bool:
    try:
        return _read_kernel_file("/proc/self/uid_map").split()[:2] == [b"0", b"0"]
    except OSError:  # the kernel has no user namespaces
        return True


def _count_all_threads() -> int:
    return int(_read_kernel_file("/proc/loadavg").split()[3].partition(b"/")[2])


def _count_user_threads() -> int:
    thread_count = 0
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError):  # the process has exited
            status = _read_kernel_file(f"/proc/{pid}/status")
            if int(status.partition(b"\nUid:")[2].split()[0]) == os.getuid():
                thread_count += int(status.partition(b"\nThreads:")[2].split()[0])
    return thread_count


@cache
def _find_limited_cgroups() -> list[Path]:
    """Return the directories of this process's cgroups, version 1 or 2, that set `pids.max`."""
    directories = []
    with suppress(OSError):
        for line in Path("/proc/self/cgroup").read_text().splitlines():
            _, controller, name = line.split(":", 2)
            if controller in ("", "pids"):
                cgroup = Path(name.lstrip("/"))
                for ancestor in (cgroup, *cgroup.parents):
                    directory = Path("/sys/fs/cgroup", controller, ancestor)
                    with suppress(OSError):
                        if (directory / "pids.max").read_text().strip() != "max":
                            directories.append(directory)
    return directories


def _read_kernel_file(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 8192)
    finally:
        os.close(descriptor)

"""A worker's sandbox instances, started on first use and then reused."""

import os
import shutil
from pathlib import Path

from judge.records import Isolation
from judge.sandbox.instance import Runtime, SandboxInstance
from judge.verdicts import JudgeError, SandboxUnavailable


class SandboxPool:
    def __init__(self, directory: Path, isolation: Isolation | None) -> None:
        """If `isolation` is None, the first mechanism that works on this host is used."""
        self.isolation = isolation
        self.directory = directory
        self._instances: dict[tuple[str, Runtime], SandboxInstance] = {}

    def get_instance(self, role: str, runtime: Runtime) -> SandboxInstance:
        """Each `role` has its own instance, so a submission cannot access a checker's files."""
        if (role, runtime) not in self._instances:
            self._instances[role, runtime] = self._start_instance(runtime)
        return self._instances[role, runtime]

    def _start_instance(self, runtime: Runtime) -> SandboxInstance:
        reasons = []
        for isolation in [self.isolation] if self.isolation else Isolation:
            try:
                sandbox = SandboxInstance(self.directory, runtime, isolation)
            except SandboxUnavailable as error:
                reasons.append(str(error))
            else:
                self.isolation = isolation
                return sandbox
        raise SandboxUnavailable(
            f"programs cannot be confined on Linux {os.uname().release}, so none will be run. "
            f"The judge needs seccomp, and Landlock or user namespaces. ({'; '.join(reasons)})"
        )


def require_disk_space(worker_directory: Path, min_free_bytes: int) -> None:
    disk = shutil.disk_usage(worker_directory)
    if disk.total and disk.free < min_free_bytes:  # ramfs and an unsized tmpfs report 0 blocks
        raise JudgeError(f"no space left in {worker_directory.parent}: free some, or set TMPDIR")

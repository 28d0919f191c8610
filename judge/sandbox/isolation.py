"""Start a process under an isolation mechanism, resource limits and a seccomp filter."""

import os
import resource
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress

from judge.records import Isolation
from judge.sandbox import landlock, namespaces, seccomp
from judge.sandbox.filesystem_policy import FilesystemPolicy
from judge.sandbox.host_limits import MAX_OPEN_FILES, require_free_processes, require_hard_limits
from judge.sandbox.kernel import PR_SET_PDEATHSIG, prctl
from judge.verdicts import SandboxUnavailable

MINIMUM_STACK_BYTES = 256 * 2**20
_STACK_BYTES = 512 * 2**20  # finite, because threads get only 2 MiB where there is no limit
_MECHANISMS = {
    Isolation.LANDLOCK: landlock.apply_policy,
    Isolation.NAMESPACES: namespaces.apply_policy,
}


def start_confined(
    command: Sequence[str],
    environment: Mapping[str, str],
    policy: FilesystemPolicy,
    descriptors: Sequence[int],
    isolation: Isolation,
) -> subprocess.Popen[bytes]:
    """Run `command` with the first three descriptors as its streams, and the rest inherited.

    The caller must have one thread, since Python code runs between fork and exec.
    """
    require_hard_limits({resource.RLIMIT_NOFILE: MAX_OPEN_FILES})
    require_free_processes()
    stdin, stdout, stderr, *inherited = descriptors
    instructions = seccomp.build_fork_server_filter()

    def confine_child() -> None:
        try:
            _set_limits()
            _MECHANISMS[isolation](policy)
            os.chdir(policy.scratch)
            prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
            seccomp.install_filter(instructions)
        except OSError as error:
            os.write(2, str(error).encode())
            raise

    try:
        return subprocess.Popen(
            command,
            env=environment,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            pass_fds=inherited,
            preexec_fn=confine_child,
        )
    except subprocess.SubprocessError:
        raise SandboxUnavailable(f"{isolation}: {os.pread(stderr, 999, 0).decode()}") from None


def _set_limits() -> None:
    with suppress(ValueError):  # only root can raise a hard limit
        resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    _, hard_limit = resource.getrlimit(resource.RLIMIT_STACK)
    if 0 <= hard_limit < MINIMUM_STACK_BYTES:
        raise OSError(
            f"the hard stack limit (ulimit -Hs) is {hard_limit >> 20} MiB; programs need 256"
        )
    resource.setrlimit(resource.RLIMIT_STACK, (min(hard_limit % 2**64, _STACK_BYTES), hard_limit))
    # Where crashes are piped to a collector, such as apport, the kernel ignores any limit but 1.
    core_limit = 1 if resource.getrlimit(resource.RLIMIT_CORE)[1] else 0
    resource.setrlimit(resource.RLIMIT_CORE, (core_limit, core_limit))
    resource.setrlimit(resource.RLIMIT_NOFILE, (MAX_OPEN_FILES, MAX_OPEN_FILES))
    data_limit = resource.getrlimit(resource.RLIMIT_DATA)[1]
    resource.setrlimit(resource.RLIMIT_DATA, (data_limit, data_limit))

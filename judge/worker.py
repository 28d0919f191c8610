"""The worker process and the pool's handle to it. Pickles pass only between these two."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from judge.jobs import JudgeJob, judge_suite, run_inputs
from judge.records import Inputs, Isolation, Judgement, Run, Suite
from judge.sandbox.host_limits import require_free_processes
from judge.sandbox.instance_pool import SandboxPool, require_disk_space
from judge.sandbox.kernel import PR_SET_PDEATHSIG, prctl
from judge.verdicts import JudgeError

type JobResult = Judgement | tuple[Run, ...]
_MIN_FREE_DISK_BYTES = 2**20
_ENTRY_POINT = "import sys; sys.path.append(sys.argv[1]); import judge.worker; judge.worker.main()"


class Worker:
    """Leads a process group with all its sandboxes. Exits with the thread that created it."""

    def __init__(self, isolation: Isolation | None) -> None:
        self.isolation = isolation
        self._directory = os.path.realpath(tempfile.mkdtemp(prefix="codecontests-"))
        self._work: Suite | Inputs | None = None
        parent_socket, child_socket = socket.socketpair()
        import_path = str(Path(__file__).parents[1])
        arguments = [import_path, self._directory, isolation or ""]
        with parent_socket, child_socket:
            try:
                self._process = subprocess.Popen(
                    [sys.executable, "-ISc", _ENTRY_POINT, *arguments],
                    stdin=child_socket.fileno(),
                    stdout=subprocess.DEVNULL,
                    process_group=0,
                )
            except OSError:
                os.rmdir(self._directory)
                raise
            self._connection = Connection(parent_socket.detach())

    def run_job(self, job: JudgeJob, work: Suite | Inputs) -> JobResult:
        try:
            self._connection.send((job, None if work is self._work else work))
            self._work = work
            reply: tuple[JobResult | JudgeError, Isolation | None] = self._connection.recv()
        except EOFError, OSError:
            raise JudgeError("a worker process died") from None
        result, self.isolation = reply
        if isinstance(result, JudgeError):
            raise result
        return result

    def kill(self) -> None:
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._connection.close()
        shutil.rmtree(self._directory, ignore_errors=True)


def main() -> None:
    _, _, directory, isolation = sys.argv

    def shut_down(*_: object) -> None:
        """Remove the worker's directory and kill its process group."""
        shutil.rmtree(directory, ignore_errors=True)
        os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGTERM, shut_down)
    prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
    connection = Connection(0)
    sandboxes = SandboxPool(Path(directory), Isolation(isolation) if isolation else None)
    work: Suite | Inputs = Inputs(())
    with suppress(EOFError, OSError):
        while True:
            job, new_work = connection.recv()
            work = new_work or work
            connection.send((_execute_job(job, work, sandboxes), sandboxes.isolation))
    shut_down()


def _execute_job(
    job: JudgeJob, work: Suite | Inputs, sandboxes: SandboxPool
) -> JobResult | JudgeError:
    try:
        try:
            if isinstance(work, Suite):
                return judge_suite(job, work, sandboxes)
            return run_inputs(job, work, sandboxes)
        finally:  # either shortage can cause a failure of the judge or of the program
            require_disk_space(sandboxes.directory, _MIN_FREE_DISK_BYTES)
            require_free_processes()
    except JudgeError as error:
        return error
    except Exception as error:
        return JudgeError(f"{type(error).__name__}: {error}")

"""`Judge`: a job queue and a pool of persistent worker processes."""

import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Self

from judge.jobs import JudgeJob
from judge.languages import find_toolchain, python
from judge.languages.toolchain import Toolchain
from judge.records import Inputs, Isolation, Judgement, Language, Program, Run, Stop, Suite
from judge.sandbox.host_limits import require_free_processes
from judge.sandbox.seccomp import ARCHITECTURES
from judge.verdicts import JudgeError, SandboxUnavailable, ToolchainMissing, Verdict
from judge.worker import JobResult, Worker

MAX_ATTEMPTS = 3
_EMPTY_PROGRAMS = {
    Language.PYTHON3: "",
    Language.PYTHON2: "",
    Language.CPP: "int main() {}",
    Language.JAVA: "class Main { public static void main(String[] arguments) {} }",
}


@dataclass(frozen=True, slots=True)
class _QueuedJob:
    job: JudgeJob
    work: Suite | Inputs
    future: Future[Any]


class Judge:
    """Judges programs on a pool of worker processes. Thread-safe.

    Workers start on demand, never by forking the caller. If a worker fails, its job is retried on a
    new one, and after `MAX_ATTEMPTS` failures the verdict is `judge_error`.

    `fresh` starts a new process for every test, which is slower and gives the same verdicts.
    """

    def __init__(
        self,
        workers: int | None = None,
        *,
        pypy: bool = False,
        fresh: bool = False,
        isolation: Isolation | None = None,
    ) -> None:
        if sys.platform != "linux" or os.uname().machine not in ARCHITECTURES:
            raise SandboxUnavailable("the judge needs Linux on x86-64 or 64-bit Arm")
        if workers is not None and workers < 1:
            raise ValueError(f"`workers` must be at least 1, got {workers}")
        self.workers = workers or len(os.sched_getaffinity(0))
        self._pypy, self._fresh, self._isolation = pypy, fresh, isolation
        self._owner_pid = os.getpid()
        self._toolchains: dict[Language, Toolchain] = {}
        self._queue: SimpleQueue[_QueuedJob | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._live_workers: set[Worker] = set()
        self._pending_count = 0
        self._closed = False
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def judge(
        self, program: Program, suite: Suite, stop: Stop = Stop.AT_FIRST_FAILURE
    ) -> Judgement:
        return self.submit(program, suite, stop).result()

    def submit(
        self, program: Program, suite: Suite, stop: Stop = Stop.AT_FIRST_FAILURE
    ) -> Future[Judgement]:
        if not suite.tests:
            raise ValueError("`suite` has no tests, so it would accept any program")
        return self._enqueue_job(program, suite, stop, suite.checker, suite.interactor)

    def run(self, program: Program, inputs: Inputs, stop: Stop = Stop.NEVER) -> tuple[Run, ...]:
        """Return a run for each executed input, or a single run for a compile or judge error."""
        return self.submit_run(program, inputs, stop).result()

    def submit_run(
        self, program: Program, inputs: Inputs, stop: Stop = Stop.NEVER
    ) -> Future[tuple[Run, ...]]:
        return self._enqueue_job(program, inputs, stop)

    def require(self, languages: Iterable[Language]) -> None:
        """Run an empty program in each of `languages`, and raise JudgeError if one fails."""
        for language in set(languages):
            (run,) = self.run(Program(_EMPTY_PROGRAMS[language], language), Inputs(("",)))
            if run.verdict is not Verdict.ACCEPTED:
                output = (run.stdout + run.stderr).decode(errors="replace")
                raise JudgeError(f"an empty {language} program failed ({run.verdict}): {output}")

    def toolchains(self, languages: Iterable[Language]) -> dict[str, str]:
        return {
            str(language): self._get_toolchain(language).version for language in sorted(languages)
        }

    @property
    def isolation(self) -> str:
        if self._isolation is None:
            self.require([Language.PYTHON3])
        return str(self._isolation)

    def close(self) -> None:
        """Kill the workers. Unfinished jobs raise JudgeError."""
        if os.getpid() != self._owner_pid:
            return
        with self._lock:
            self._closed = True
            for worker in self._live_workers:
                worker.kill()
            for _ in self._threads:
                self._queue.put(None)
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join()

    def _get_toolchain(self, language: Language) -> Toolchain:
        if language not in self._toolchains:
            self._toolchains[language] = find_toolchain(Language(language), self._pypy)
        return self._toolchains[language]

    def _select_toolchain(self, program: Program) -> Toolchain:
        """A Python program with `headers` belongs to a problem, and uses the host interpreter."""
        if program.headers and program.language is Language.PYTHON3:
            return python.find_host_toolchain()
        return self._get_toolchain(program.language)

    def _enqueue_job(
        self, program: Program, work: Suite | Inputs, stop: Stop, *helpers: Program | None
    ) -> Future[Any]:
        if os.getpid() != self._owner_pid:
            raise JudgeError("a Judge cannot be used after a fork: create one in this process")
        toolchains = {p: self._select_toolchain(p) for p in (program, *helpers) if p}
        queued_job = _QueuedJob(
            JudgeJob(program, Stop(stop), toolchains, self._fresh), work, Future()
        )
        with self._lock:
            if self._closed:
                raise JudgeError("the judge is closed")
            if len(self._threads) < min(self._pending_count + 1, self.workers):
                thread = threading.Thread(target=self._dispatch_jobs, daemon=True)
                try:
                    thread.start()
                except RuntimeError as error:
                    raise JudgeError(_describe_start_failure(error)) from None
                self._threads.append(thread)
            self._pending_count += 1
            self._queue.put(queued_job)
        return queued_job.future

    def _dispatch_jobs(self) -> None:
        idle_workers: list[Worker] = []
        while queued_job := self._queue.get():
            is_active = queued_job.future.set_running_or_notify_cancel()
            try:
                result: JobResult | Exception = (
                    self._execute_job(queued_job, idle_workers) if is_active else ()
                )
            except Exception as error:
                result = error
            with self._lock:
                self._pending_count -= 1
            if isinstance(result, Exception):
                queued_job.future.set_exception(result)
            elif is_active:
                queued_job.future.set_result(result)
        for worker in idle_workers:
            self._stop_worker(worker)

    def _execute_job(self, queued_job: _QueuedJob, idle_workers: list[Worker]) -> JobResult:
        for _ in range(MAX_ATTEMPTS):
            try:
                worker = idle_workers.pop() if idle_workers else self._start_worker()
            except BlockingIOError as error:
                reason = _describe_start_failure(error)
                continue
            try:
                result = worker.run_job(queued_job.job, queued_job.work)
            except JudgeError as error:
                self._stop_worker(worker)
                if isinstance(error, (SandboxUnavailable, ToolchainMissing)):
                    raise
                reason = str(error)
            else:
                self._isolation = worker.isolation or self._isolation
                idle_workers.append(worker)
                return result
        if isinstance(queued_job.work, Suite):
            return Judgement(Verdict.JUDGE_ERROR, detail=reason)
        return (Run(Verdict.JUDGE_ERROR, stderr=reason.encode()),)

    def _start_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise JudgeError("the judge is closed")
            worker = Worker(self._isolation)
            self._live_workers.add(worker)
        return worker

    def _stop_worker(self, worker: Worker) -> None:
        with self._lock:
            self._live_workers.remove(worker)
        worker.close()


def _describe_start_failure(error: Exception) -> str:
    """Name the process limit if it explains `error`."""
    try:
        require_free_processes()
    except JudgeError as limit_error:
        return str(limit_error)
    return f"cannot start a worker: {error}"

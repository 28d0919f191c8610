"""Schedule requests on workers, so that short runs never queue behind long ones.

There are three queues. A run starts in the short queue under reduced limits, batched with the
waiting runs of the same program, since one job of many inputs is much cheaper than many jobs. A run
that exceeds the reduced limits restarts in the long queue under its own limits. Compilation has the
third queue.
"""

import asyncio
import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache

from codecontests.grading.prepared_problem import PreparedProblem, submit_sample
from codecontests.serve.metrics import Metrics
from codecontests.serve.priority_semaphore import PrioritySemaphore
from codecontests.serve.settings import Settings
from judge import Inputs, Judge, Judgement, Language, Limits, Program, Run, Stop, Verdict
from judge.cache import compute_content_key

COMPILED_LANGUAGES = (Language.CPP, Language.JAVA)
_SHORT_RUN_SECONDS = 0.25
_SHORT_RUN_OUTPUT_BYTES = 2**20
_MAX_BATCH_SIZE = 16
_MAX_CACHED_BUILDS = 1024


@dataclass(frozen=True, slots=True)
class _RunBatch:
    """Waiting runs of one program. More runs can be added until `task` starts running them."""

    texts: list[str]
    task: asyncio.Task[list[Run]]


class Scheduler:
    """Used from one event loop. A request that times out in a queue gets a 504 error."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._create_judge = partial(Judge, pypy=settings.pypy)
        self.short_judge = self._create_judge(settings.workers)
        self._compile_judge = self._create_judge(settings.workers)
        self.setup_judge = self._create_judge(settings.workers)
        """Runs packages' generators and validators, and tries checkers."""
        self._idle_judges: list[Judge] = []
        workers = self.short_judge.workers
        self._short_queue = PrioritySemaphore(2 * workers)  # so no worker idles between jobs
        self._long_queue = PrioritySemaphore(workers)
        self._compile_queue = PrioritySemaphore(workers)
        self.request_seconds = settings.request_seconds
        self._wait_seconds, self._metrics = settings.wait_seconds, metrics
        self._builds: LRUCache[str, asyncio.Task[Run | None]] = LRUCache(_MAX_CACHED_BUILDS)
        self._batches: dict[Hashable, _RunBatch] = {}

    def close(self) -> None:
        for judge in (
            self.short_judge,
            self.setup_judge,
            self._compile_judge,
            *self._idle_judges,
        ):
            judge.close()

    def compute_deadline(self, timeout_seconds: float = math.inf) -> float:
        """Return the event loop time at which to stop waiting, at most `timeout_seconds` away."""
        return asyncio.get_running_loop().time() + min(self._wait_seconds, timeout_seconds)

    async def build_program(self, program: Program, deadline: float) -> Run | None:
        """Compile `program` once for all requests. Return the failed run, or None on success."""
        if program.language not in COMPILED_LANGUAGES:
            return None
        key = compute_content_key(program)
        if key not in self._builds:
            self._builds[key] = asyncio.create_task(self._compile_program(key, program, deadline))
        return await asyncio.shield(self._builds[key])

    async def judge_program(
        self, program: Program, prepared: PreparedProblem, stop: Stop, deadline: float
    ) -> Judgement:
        return await self._run_in_long_queue(
            lambda judge: submit_sample(judge, prepared, program, stop), deadline
        )

    async def run_program(self, program: Program, inputs: Inputs, deadline: float) -> Run:
        """Run on the one text of `inputs`."""
        if run := await self._run_in_short_queue(program, inputs, deadline):
            return run
        runs = await self._run_in_long_queue(
            lambda judge: judge.submit_run(program, inputs), deadline
        )
        return runs[0]

    async def _run_in_long_queue[T](
        self, submit_job: Callable[[Judge], Future[T]], deadline: float
    ) -> T:
        """Each job has a dedicated judge, so that cancelling the request kills the program."""
        async with self._long_queue.acquire(deadline):
            judge = self._idle_judges.pop() if self._idle_judges else self._create_judge(1)
            try:
                result = await asyncio.wrap_future(submit_job(judge))
            except BaseException:
                await asyncio.to_thread(judge.close)
                raise
            self._idle_judges.append(judge)
            return result

    async def _compile_program(self, key: str, program: Program, deadline: float) -> Run | None:
        is_cacheable = False
        try:
            async with self._compile_queue.acquire(deadline):
                self._metrics.builds.inc()
                job = self._compile_judge.submit_run(program, Inputs(()))
                runs = await asyncio.wrap_future(job)
            is_cacheable = not runs or runs[0].verdict is Verdict.COMPILE_ERROR
            return runs[0] if runs else None
        finally:
            if not is_cacheable:
                self._builds.pop(key, None)

    async def _run_in_short_queue(
        self, program: Program, inputs: Inputs, deadline: float
    ) -> Run | None:
        """Return the run from the short queue, or None if it needs the long queue."""
        key = object() if inputs.files or inputs.fetch else (program, inputs.limits)
        batch = self._batches.get(key)
        if batch is None or len(batch.texts) == _MAX_BATCH_SIZE:
            texts: list[str] = []
            task = asyncio.create_task(self._run_batch(key, program, inputs, texts, deadline))
            batch = self._batches[key] = _RunBatch(texts, task)
        index = len(batch.texts)
        batch.texts.extend(inputs.texts)
        runs = await asyncio.shield(batch.task)
        return runs[index] if index < len(runs) else None

    async def _run_batch(
        self, key: Hashable, program: Program, inputs: Inputs, texts: list[str], deadline: float
    ) -> list[Run]:
        """Return the runs on `texts` that precede the first one to exceed the reduced limits."""

        def close_batch() -> None:
            if key in self._batches and self._batches[key].texts is texts:
                del self._batches[key]

        runs: list[Run] = []
        try:
            async with self._short_queue.acquire(deadline):
                close_batch()
                while len(runs) < len(texts):
                    remaining = _reduce_limits(inputs, texts[len(runs) :])
                    job = self.short_judge.submit_run(program, remaining, Stop.AT_FIRST_FAILURE)
                    runs += await asyncio.wrap_future(job)
                    if _exceeds_reduced_limits(runs[-1], inputs.limits):
                        return runs[:-1]
            return runs
        finally:
            close_batch()


def _reduce_limits(inputs: Inputs, texts: list[str]) -> Inputs:
    seconds = min(inputs.limits.cpu_seconds, _SHORT_RUN_SECONDS)
    limits = Limits(
        seconds, inputs.limits.memory_bytes, _SHORT_RUN_OUTPUT_BYTES, wall_seconds=seconds
    )
    return replace(inputs, texts=tuple(texts), limits=limits)


def _exceeds_reduced_limits(run: Run, limits: Limits) -> bool:
    if run.verdict is Verdict.TIME_LIMIT:
        return limits.cpu_seconds > _SHORT_RUN_SECONDS
    return run.verdict is Verdict.OUTPUT_LIMIT

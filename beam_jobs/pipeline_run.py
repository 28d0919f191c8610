"""Apply transforms, one stage each. A task writes a shard named by its inputs and settings.

A stage runs only the tasks whose shards are missing, then checks that every planned shard exists.
That gives resuming and incremental rebuilds, and detects a runner that skips work.
"""

import logging
import os
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from dataclasses import asdict, dataclass, field, replace
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any

from beam_jobs.process_pool import ProcessPool
from beam_jobs.progress import show_progress
from beam_jobs.shard_retention import TOOLCHAINS_STAGE, ShardHistory
from beam_jobs.shards import is_complete, prepare_directory, read_dropped, read_result
from beam_jobs.tasks import ShardTask, TaskContext, Transform, get_result_adapter
from codecontests.errors import InputError
from codecontests.execution.keys import compute_key
from codecontests.execution.release import RELEASE
from codecontests.formats.dataset import WORK_DIRECTORY
from codecontests.formats.drops import Dropped
from codecontests.formats.schema import FORMAT_VERSION
from codecontests.report.progress import ProgressCallback
from judge import Language

_SHARD_FORMAT = 2
_BEAM_IMPORT_DELAY_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class RunnerOptions:
    """Where a job runs. They have no effect on its output."""

    workers: int | None = None
    """The number of cores to use on this machine. None: all."""
    beam_flags: Sequence[str] = ()
    """Beam's flags, including `--runner`. If empty, the job runs on this machine."""
    work: str | None = None
    """A directory or URI for shards, which every worker can access. None: inside the output."""

    def __post_init__(self) -> None:
        if self.workers is not None and self.workers < 1:
            raise InputError(f"`workers` must be at least 1, got {self.workers}")

    @property
    def core_count(self) -> int:
        return self.workers or os.process_cpu_count() or 1

    def get_work_directory(self, output_directory: Path) -> str:
        work = self.work or str(output_directory / WORK_DIRECTORY)
        return work.rstrip("/") if "://" in work else os.path.abspath(work)


@dataclass(frozen=True, slots=True)
class StageReport:
    name: str
    task_count: int
    reused_count: int
    seconds: float


class _DetectToolchains(Transform[list[str], dict[str, str]]):
    """Runs on a worker, because the driver of a build needs no compiler."""

    name = TOOLCHAINS_STAGE

    def process(self, element: list[str], context: TaskContext) -> dict[str, str]:
        languages = list(map(Language, element))
        context.judge.require(languages)
        return context.judge.toolchains(languages)

    def get_key(self, element: list[str]) -> object:
        return uuid.uuid4()


@dataclass
class PipelineRun:
    work_directory: str
    options: RunnerOptions
    pool: ProcessPool
    history: ShardHistory | None = None
    """None if the shards in `work_directory` are not pruned."""
    progress: ProgressCallback | None = None
    """None: each stage shows its own bar."""
    pypy: bool = False
    toolchains: dict[str, str] = field(default_factory=dict)
    """The version that every worker must have, for each language that a stage has needed."""
    stages: list[StageReport] = field(default_factory=list)
    _shard_paths: list[str] = field(default_factory=list)

    def apply_transform[Element, Result](
        self, transform: Transform[Element, Result], elements: Sequence[Element]
    ) -> list[Result]:
        """The result for each of `elements`, in order. Existing shards are reused."""
        if not elements:
            return []
        languages = set(chain.from_iterable(map(transform.get_languages, elements)))
        if new_languages := sorted(languages - self.toolchains.keys()):
            (versions,) = self.apply_transform(_DetectToolchains(), [new_languages])
            self.toolchains |= versions
        start_time = time.monotonic()
        directory = f"{self.work_directory}/{transform.name}"
        prepare_directory(directory)
        tasks = [self._create_task(transform, element, directory) for element in elements]
        paths = [task.shard_path for task in tasks]
        if self.history:
            self.history.record_shards(transform.name, paths)
        pending = {task.shard_path: task for task in tasks if not is_complete(task.shard_path)}
        with show_progress(transform.name, directory, paths, self.progress):
            if pending:
                self._run_tasks(transform, list(pending.values()))
        if missing_path := next((path for path in pending if not is_complete(path)), None):
            raise InputError(
                f"the runner finished '{transform.name}', but {missing_path} is missing. "
                "Every worker must access that directory: name a shared one with --work"
            )
        seconds, reused_count = time.monotonic() - start_time, len(tasks) - len(pending)
        self.stages.append(StageReport(transform.name, len(tasks), reused_count, seconds))
        self._shard_paths += paths
        return [read_result(path, get_result_adapter(type(transform))) for path in paths]

    def call_locally[T](self, function: Callable[..., T], *arguments: object) -> T:
        """Call `function` in a local worker. If it is slow, import Beam meanwhile."""
        future = self.pool.submit_call(function, *arguments)
        if wait([future], _BEAM_IMPORT_DELAY_SECONDS).not_done:
            import_pipeline()
        return future.result()

    def read_dropped(self) -> Iterator[Dropped]:
        """Everything that the completed stages have dropped."""
        return chain.from_iterable(map(read_dropped, self._shard_paths))

    def _create_task[Element](
        self, transform: Transform[Element, Any], element: Element, directory: str
    ) -> ShardTask:
        toolchains = {
            name: self.toolchains[name] for name in sorted(transform.get_languages(element))
        }
        versions = (_SHARD_FORMAT, FORMAT_VERSION, RELEASE, toolchains)
        key = compute_key(versions, asdict(transform), transform.get_key(element)).hex()
        return ShardTask(element, f"{directory}/{key}.zip", toolchains, self.pypy)

    def _run_tasks(self, transform: Transform[Any, Any], tasks: list[ShardTask]) -> None:
        tasks = sorted(tasks, key=lambda task: -transform.get_size(task.element))
        if self.options.beam_flags and not transform.reads_local_files:
            import_pipeline().run_on_runner(transform, tasks, self.options.beam_flags)
            return
        for _ in tasks[: self.options.core_count]:  # workers start while Beam is imported
            self.pool.submit_call(type, transform)
        core_count = max(1, self.options.core_count // len(tasks))
        tasks = [replace(task, core_count=core_count) for task in tasks]
        import_pipeline().run_locally(transform, tasks, self.pool)


def import_pipeline() -> ModuleType:
    """Importing Beam takes seconds, warns about cloud libraries, and would configure logging."""
    root, handler = logging.getLogger(), logging.NullHandler()
    root.addHandler(handler)
    try:
        return import_module("beam_jobs.pipeline")
    finally:
        root.removeHandler(handler)

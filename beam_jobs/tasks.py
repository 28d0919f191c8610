"""The interface of a transform, and how a worker applies one. This module does not import Beam."""

import atexit
import platform
import threading
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, get_type_hints

from pydantic import TypeAdapter

from beam_jobs.shards import ShardWriter, create_shard, is_complete
from codecontests.execution.release import RELEASE
from judge import JudgeError, Language

if TYPE_CHECKING:
    from judge import Judge

_judge_lock = threading.Lock()


@dataclass(frozen=True)
class Transform[Element, Result](ABC):
    """Maps each element to a result, which is stored as the return type of `process`.

    The fields are the transform's settings, and are part of every shard's key.
    """

    name: ClassVar[str]
    """The name of the stage, and of its directory of shards."""
    reads_local_files: ClassVar[bool] = False
    """Such a stage runs on the driver's machine, whichever runner is selected."""

    @abstractmethod
    def process(self, element: Element, context: TaskContext) -> Result: ...

    @abstractmethod
    def get_key(self, element: Element) -> object:
        """The plain values of `element` that determine the result, such as its content hash."""

    def get_size(self, element: Element) -> int:
        """The largest elements start first, so that no long task runs alone at the end."""
        return 0

    def get_languages(self, element: Element) -> Collection[str]:
        """The languages whose toolchains determine the result."""
        return ()


@dataclass(frozen=True, slots=True)
class ShardTask:
    """An element of the Beam pipeline."""

    element: Any
    shard_path: str
    toolchains: Mapping[str, str]
    """The version that the worker must have, by language."""
    pypy: bool = False
    release: str = RELEASE
    core_count: int | None = None
    """For the worker's judge. None: every core, shared with the worker's other threads."""


@dataclass(frozen=True, slots=True)
class TaskContext:
    task: ShardTask
    shard: ShardWriter

    @property
    def judge(self) -> Judge:
        """The judge of this process, which is started on first use and reused by later tasks."""
        with _judge_lock:
            return _start_judge(self.task.core_count, self.task.pypy)


def run_task(task: ShardTask, transform: Transform[Any, Any]) -> None:
    """Write the shard of `task`, unless the runner is repeating a task that had completed."""
    if not is_complete(task.shard_path):
        with create_shard(task.shard_path) as shard:
            context = TaskContext(task, shard)
            _check_versions(context)
            result = transform.process(task.element, context)
            shard.add_result(result, get_result_adapter(type(transform)))


@cache
def get_result_adapter(transform_class: Any) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(transform_class.process)["return"])


def _check_versions(context: TaskContext) -> None:
    task, actual = context.task, {"codecontests": RELEASE}
    if task.toolchains:
        actual |= context.judge.toolchains(map(Language, task.toolchains))
    for name, expected in {"codecontests": task.release, **task.toolchains}.items():
        if actual[name] != expected:
            raise JudgeError(
                f"toolchains differ: for {name}, a worker on {platform.node()} has "
                f"{actual[name]!r}, but the job uses {expected!r}. Install the same versions on "
                "every machine"
            )


@cache
def _start_judge(worker_count: int | None, pypy: bool) -> Judge:
    from judge import Judge

    judge = Judge(workers=worker_count, pypy=pypy)
    atexit.register(judge.close)
    return judge

"""A loky process pool whose workers exit with their parent, even if the parent is killed.

Unlike `multiprocessing`'s workers, loky's neither fork the caller nor import its main script.
"""

import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, Pipe
from typing import Any


@dataclass
class ProcessPool:
    _executor: Executor
    _futures: list[Future[Any]] = field(default_factory=list)

    def submit_call[T](self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """If a worker has died, the error is in the future. This method does not raise it."""
        try:
            future: Future[T] = self._executor.submit(function, *arguments)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        self._futures.append(future)
        return future

    def wait_for_calls(self) -> None:
        """Wait for every submitted call, and raise the first error as soon as it occurs."""
        futures, self._futures = self._futures, []
        for future in as_completed(futures):
            future.result()


@contextmanager
def open_process_pool(worker_count: int) -> Iterator[ProcessPool]:
    """Workers start at the first call. An exception in the block abandons the running calls."""
    from loky.process_executor import ProcessPoolExecutor, TerminatedWorkerError

    # loky replaces a worker whose memory has grown, which is normal after a large problem.
    warnings.filterwarnings("ignore", "A worker was restarted", module="loky")
    reader, writer = Pipe(duplex=False)
    executor = ProcessPoolExecutor(worker_count, initializer=_initialize_worker, initargs=[reader])
    with reader, writer, executor:
        try:
            yield ProcessPool(executor)
        except TerminatedWorkerError as error:
            raise ChildProcessError(
                "a worker process died. If memory ran out, use fewer --workers. "
                "Run the same command again to continue"
            ) from error
        except BaseException:
            writer.close()
            raise


def _initialize_worker(parent_pipe: Connection) -> None:
    """Exit when the parent closes its end of `parent_pipe`, or dies."""

    def exit_on_close() -> None:
        parent_pipe.poll(None)
        os._exit(1)  # the judge's processes then delete their directories and exit too

    signal.signal(signal.SIGINT, lambda *_: None)  # the parent handles Ctrl-C
    threading.Thread(target=exit_on_close, daemon=True).start()

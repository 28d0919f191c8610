"""A semaphore that admits waiting jobs in deadline order."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from codecontests.serve.middleware import create_overload_error


class PrioritySemaphore:
    """Earliest deadline first, so time spent waiting for another semaphore also counts."""

    def __init__(self, permit_count: int) -> None:
        self._free_permits = permit_count
        self._waiters: list[tuple[float, int, asyncio.Future[None]]] = []
        self._sequence = itertools.count()

    @asynccontextmanager
    async def acquire(self, deadline: float) -> AsyncIterator[None]:
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiters, (deadline, next(self._sequence), waiter))
        self._wake_waiters()
        try:
            try:
                async with asyncio.timeout_at(deadline):
                    await waiter
            except TimeoutError:
                raise create_overload_error("timed out waiting for a worker") from None
            yield
        finally:
            if not waiter.cancelled():
                self._free_permits += 1
                self._wake_waiters()

    def _wake_waiters(self) -> None:
        while self._free_permits and self._waiters:
            *_, waiter = heapq.heappop(self._waiters)
            if not waiter.cancelled():
                self._free_permits -= 1
                waiter.set_result(None)

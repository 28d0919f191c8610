"""A SQLite cache of the judge's results, so that an interrupted run resumes in constant memory."""

import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from codecontests.errors import InputError, check_format
from codecontests.formats.results import FORMAT_VERSION

type Record = dict[str, Any]

_JOBS_PER_WORKER = 4
_MAX_WAITING = 1024
"""The number of finished calls that may queue behind a slow one before submission pauses."""


@dataclass(frozen=True, slots=True)
class CachedCall:
    key: bytes
    """`compute_key` of everything that the result depends on."""
    start: Callable[[], Future[Any]]
    record: Callable[[Any], Record]
    """Converts the future's result to JSON. A record with `retry` set is not stored."""


class VerdictCache:
    def __init__(self, database: sqlite3.Connection, workers: int) -> None:
        self._database = database
        self._capacity = workers * _JOBS_PER_WORKER

    def run[Tag](
        self, jobs: Iterable[tuple[Tag, CachedCall | Record]]
    ) -> Iterator[tuple[Tag, Record]]:
        """Each job's record, in order. An element that is already a record is passed through."""
        waiting: deque[tuple[Tag, Record]] = deque()
        running: dict[bytes, Record] = {}
        finished: SimpleQueue[tuple[CachedCall, Future[Any]]] = SimpleQueue()

        def drain_finished(max_running: int, max_waiting: int) -> Iterator[tuple[Tag, Record]]:
            while True:
                while waiting and waiting[0][1]:
                    yield waiting.popleft()
                if finished.empty() and len(running) <= max_running and len(waiting) <= max_waiting:
                    return
                job, future = finished.get()
                running.pop(job.key).update(
                    self._store_record(job.key, job.record(future.result()))
                )

        def start_job(job: CachedCall) -> Record:
            job.start().add_done_callback(lambda future: finished.put((job, future)))
            return running.setdefault(job.key, {})

        for tag, job in jobs:
            if not isinstance(job, CachedCall):
                waiting.append((tag, job))
            elif job.key in running:
                waiting.append((tag, running[job.key]))
            else:
                waiting.append((tag, self.get_record(job.key) or start_job(job)))
            yield from drain_finished(self._capacity, _MAX_WAITING)
        yield from drain_finished(0, 0)

    def get_record(self, key: bytes) -> Record | None:
        row = self._database.execute("SELECT record FROM done WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    def merge_records(self, records: Iterable[tuple[bytes, Record]]) -> None:
        """Store records by key, in one transaction. A key keeps its first record."""
        rows = ((key, json.dumps(record)) for key, record in records if not record.get("retry"))
        with self._database:
            self._database.execute("BEGIN")
            self._database.executemany("INSERT OR IGNORE INTO done VALUES (?, ?)", rows)

    def _store_record(self, key: bytes, record: Record) -> Record:
        if not record.get("retry"):
            self._database.execute("INSERT INTO done VALUES (?, ?)", (key, json.dumps(record)))
        return record


@contextmanager
def open_verdict_cache(path: Path, workers: int) -> Iterator[VerdictCache]:
    """Open the cache at `path`, and lock it against other runs until the block ends."""
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            if stored := database.execute("PRAGMA user_version").fetchone()[0]:
                check_format("results", stored, FORMAT_VERSION, path)
            database.executescript(
                f"""
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                PRAGMA user_version = {FORMAT_VERSION};
                CREATE TABLE IF NOT EXISTS done (key BLOB PRIMARY KEY, record TEXT);
                """
            )
            yield VerdictCache(database, workers)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise InputError(f"another run is writing to {path.parent}") from error
        is_corrupt = error.sqlite_errorname in ("SQLITE_CORRUPT", "SQLITE_NOTADB")
        hint = (
            "delete it to judge again" if is_corrupt else "finished work is kept for the next run"
        )
        raise InputError(f"cannot use {path}: {error}; {hint}") from error

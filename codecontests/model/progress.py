"""Progress as plain lines on stderr, which suit the log of a cluster job."""

import sys
from collections.abc import Callable
from datetime import timedelta
from time import monotonic

type LogFunction = Callable[[str], None]

_LOG_INTERVAL_SECONDS = 10


def log_to_stderr(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


class ProgressLogger:
    """Logs the first update, the last, and one every ten seconds."""

    def __init__(self, log: LogFunction, completed: int, total: int, unit: str) -> None:
        self._log, self._initial, self._total, self._unit = log, completed, total, unit
        self._start_time = self._next_log_time = monotonic()
        self._unit_count = 0

    def advance(self, completed: int, unit_count: int, text: str) -> None:
        self._unit_count += unit_count
        now = monotonic()
        if now < self._next_log_time and completed < self._total:
            return
        self._next_log_time, elapsed = now + _LOG_INTERVAL_SECONDS, now - self._start_time
        remaining = timedelta(
            seconds=round(elapsed * (self._total - completed) / (completed - self._initial))
        )
        rate = f"{self._unit_count / elapsed:,.0f} {self._unit}/s"
        self._log(f"{completed:,}/{self._total:,} {text}, {rate}, {remaining} left")

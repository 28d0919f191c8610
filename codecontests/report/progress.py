"""The progress callback of long jobs, and its display as progress bars."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from rich import progress
from rich.console import Console

type ProgressCallback = Callable[[str, int, int], None]
"""Called with a stage's name, its completed count and its total."""

_LOG_INTERVAL_SECONDS = 10


@contextmanager
def open_progress_bars() -> Iterator[ProgressCallback]:
    """Show a bar for each stage on stderr, or a line every ten seconds if it is no terminal."""
    console = Console(stderr=True)
    task_ids: dict[str, progress.TaskID] = {}
    last_log_time = monotonic()
    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
    )
    bars = progress.Progress(*columns, console=console, redirect_stdout=False)
    with ExitStack() as stack:

        def update_progress(stage: str, completed: int, total: int) -> None:
            nonlocal last_log_time
            if not task_ids:
                stack.enter_context(bars)
            if stage not in task_ids:
                task_ids[stage] = bars.add_task(f"{stage:<10}", total=total)
            bars.update(task_ids[stage], completed=completed)
            if not console.is_terminal and monotonic() > last_log_time + _LOG_INTERVAL_SECONDS:
                last_log_time = monotonic()
                console.print(f"{stage}: {completed:,} of {total:,}")

        yield update_progress

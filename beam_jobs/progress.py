"""A stage's progress, read from its directory of shards so that it works on any runner."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from beam_jobs.shards import list_directory
from codecontests.report.progress import ProgressCallback, open_progress_bars

_POLL_SECONDS = 2.0


@contextmanager
def show_progress(
    stage: str, directory: str, shard_paths: Sequence[str], callback: ProgressCallback | None
) -> Iterator[None]:
    names = {path.rpartition("/")[2] for path in shard_paths}
    with nullcontext(callback) if callback else open_progress_bars() as progress:
        finished = threading.Event()

        def update_bar() -> None:
            progress(stage, len(names & list_directory(directory)), len(names))

        def poll_directory() -> None:
            while not finished.wait(_POLL_SECONDS):
                update_bar()

        progress(stage, 0, len(names))
        thread = threading.Thread(target=poll_directory, daemon=True)
        thread.start()
        try:
            yield
        finally:
            finished.set()
            thread.join()
            update_bar()

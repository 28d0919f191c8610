"""Transforms for tests. Worker processes import them from this module."""

import os
import time
from pathlib import Path

from beam_jobs.tasks import Transform


class Echo(Transform):
    name = "echo"

    def process(self, element, context) -> str:
        return element

    def get_key(self, element):
        return element


class Crash(Echo):
    name = "crash"

    def process(self, element, context) -> str:
        os._exit(9)


class FailWhileAnotherTaskRuns(Echo):
    """The task `sleep` writes its process id to a file. Any other task then raises an error."""

    name = "fail"

    def process(self, element, context) -> str:
        pid_file = Path(context.shard.path).with_name("pid")
        if element == "sleep":
            pid_file.write_text(str(os.getpid()))
            time.sleep(3600)
        while not (pid_file.exists() and pid_file.read_text()):
            time.sleep(0.02)
        raise OSError(28, "No space left on device", "a file")

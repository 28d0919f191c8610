import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from judge import Judge

pytest_plugins = ["tests.chat_server", "tests.package_fixtures"]

# A shell starts background jobs with SIGINT ignored, and some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    directory = os.environ.get("CODECONTESTS_CORPUS")
    if not directory:
        pytest.skip("CODECONTESTS_CORPUS does not name a corpus directory")
    return Path(directory)


@pytest.fixture(scope="session")
def judge():
    with Judge(workers=2) as pool:
        yield pool


@pytest.fixture(scope="session")
def cli():
    """A function that runs the command line in a subprocess and returns its CompletedProcess."""

    def run_command(*arguments, **options):
        command = [sys.executable, "-m", "codecontests", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=600, **options)

    return run_command

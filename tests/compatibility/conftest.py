import shutil
from pathlib import Path

import pytest


@pytest.fixture
def stored_directory():
    """The files that release 0.2.0 wrote. Read-only: tests that write use `working_copy`."""
    return Path(__file__).parent / "fixtures/0.2.0"


@pytest.fixture
def working_copy(stored_directory, tmp_path, monkeypatch):
    """Make a copy of `stored_directory` the current directory."""
    monkeypatch.chdir(shutil.copytree(stored_directory, tmp_path / "copy"))

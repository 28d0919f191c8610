import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from codecontests.file_io import write_atomically


def test_write_removes_temporary_file_of_killed_writer(tmp_path):
    code = """
import os, pathlib, sys, codecontests.file_io
with codecontests.file_io.replace_atomically(pathlib.Path(sys.argv[1])) as path:
    path.write_text("half of a long text")
    os.kill(os.getpid(), 9)
"""
    write_atomically(tmp_path / "a", "old")
    assert subprocess.call([sys.executable, "-c", code, tmp_path / "a"]) == -signal.SIGKILL
    assert (tmp_path / "a").read_text() == "old"
    write_atomically(tmp_path / "a", "new")
    assert (os.listdir(tmp_path), (tmp_path / "a").read_text()) == (["a"], "new")


def test_concurrent_writes_are_serialized(tmp_path):
    def write(number):
        write_atomically(tmp_path / "a", str(number % 10) * 50_000)
        text = (tmp_path / "a").read_text()
        return len(text), len(set(text))

    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(write, range(40))) == {(50_000, 1)}
    assert os.listdir(tmp_path) == ["a"]

"""Start a service for a benchmark, on a free loopback port."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

import psutil


@contextmanager
def start_service(*arguments):
    """Yields the URL and the process."""
    command = [sys.executable, "-m", "codecontests", "serve", "--port", "0", *map(str, arguments)]
    environment = {**os.environ, "CODECONTESTS_TOKEN": ""}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as child:
        try:
            line = child.stderr.readline()
            if not (url := re.search(r"http://\S+", line)):
                sys.exit(line + child.stderr.read())
            log = threading.Thread(target=shutil.copyfileobj, args=(child.stderr, sys.stderr))
            log.start()
            yield url[0], psutil.Process(child.pid)
        finally:
            child.terminate()
        log.join()

"""Subprocesses and a Dask cluster on the loopback interface, for the tests of Beam jobs."""

import json
import os
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil

TIMEOUT_SECONDS = 1800  # it only ends a hang, so it allows for a heavily loaded machine
LOOPBACK_FLAGS = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@contextmanager
def start_module(*arguments, **options):
    with psutil.Popen([sys.executable, "-m", *map(str, arguments)], **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


@contextmanager
def start_cluster(directory, worker_environments=({}, {})):
    """Yield Beam's flags and the worker processes. Each worker has its own judge cache."""
    scheduler_file = directory / "scheduler.json"
    with ExitStack() as stack:

        def start_process(*arguments, **options):
            module = start_module(*arguments, *LOOPBACK_FLAGS, cwd=directory, **options)
            return stack.enter_context(module)

        start_process(
            "distributed.cli.dask_scheduler", "--port=0", f"--scheduler-file={scheduler_file}"
        )
        text = wait_until(lambda: scheduler_file.exists() and scheduler_file.read_text())
        address = json.loads(text)["address"]
        workers = [
            start_process(
                *("distributed.cli.dask_worker", address, "--nthreads=1", "--no-nanny"),
                env=os.environ | {"CODECONTESTS_CACHE": f"{directory}/cache-{index}"} | environment,
            )
            for index, environment in enumerate(worker_environments)
        ]
        yield ["--runner=DaskRunner", f"--dask_client_address={address}"], workers


def kill_busy_worker(workers, future, work_directory, stage_pattern):
    """Kill a worker once every worker has a partial shard, which means that it is in a task."""
    pattern = f"{stage_pattern}/*.partial"
    wait_until(lambda: future.done() or len(list(work_directory.glob(pattern))) == len(workers))
    assert not future.done(), future.result()
    workers[0].kill()

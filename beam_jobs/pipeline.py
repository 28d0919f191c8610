"""The Beam pipeline of a stage: create the tasks, and apply the stage's transform to each.

It has no sinks, branches or metrics, because Beam's Dask runner mishandles them.
"""

from collections.abc import Sequence
from typing import Any

import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions, StandardOptions
from apache_beam.runners.portability.fn_api_runner import FnApiRunner
from apache_beam.utils.shared import Shared

from beam_jobs.process_pool import ProcessPool
from beam_jobs.tasks import ShardTask, Transform, run_task
from codecontests.errors import InputError, require_extra

_MAX_DASK_PARTITIONS = 4096


def run_locally(
    transform: Transform[Any, Any], tasks: Sequence[ShardTask], pool: ProcessPool
) -> None:
    """Run on Beam's in-process runner, which opens no port, with `pool` for the CPU work."""
    pool_handle = Shared()  # Beam pickles a transform even to run it in this process
    pool_handle.acquire(lambda: pool)

    def submit_task(task: ShardTask) -> None:
        pool_handle.acquire(None).submit_call(run_task, task, transform)

    with beam.Pipeline(FnApiRunner(), PipelineOptions([])) as pipeline:
        elements = pipeline | beam.Create(tasks, reshuffle=False)
        elements | transform.name >> beam.Map(submit_task)
    pool.wait_for_calls()  # outside the pipeline, because Beam rewrites a transform's exceptions


def run_on_runner(
    transform: Transform[Any, Any], tasks: Sequence[ShardTask], flags: Sequence[str]
) -> None:
    """Run on the runner that Beam's command-line `flags` name."""
    pipeline = create_pipeline(flags, len(tasks))
    (
        pipeline
        | beam.Create(tasks)
        | transform.name >> beam.Map(lambda task: run_task(task, transform))
    )
    result = pipeline.run()
    try:
        result.wait_until_finish()
    finally:
        if client := getattr(result, "client", None):  # Dask's runner does not close it
            client.close()


def create_pipeline(flags: Sequence[str], task_count: int = 1) -> Any:
    """Raises `InputError` if `flags` name no usable runner."""
    options = PipelineOptions(list(flags))
    runner = options.view_as(StandardOptions).runner
    if not runner:
        raise InputError("Beam's options need --runner, such as --runner=DaskRunner")
    if runner.lower().removesuffix("runner").endswith("dask"):
        return _create_dask_pipeline(options, task_count)
    try:
        return beam.Pipeline(options=options)
    except (ValueError, ImportError) as error:
        raise InputError(f"--runner={runner}: {error}") from error


def _create_dask_pipeline(options: Any, task_count: int) -> Any:
    require_extra("dask")
    from apache_beam.runners.dask.dask_runner import DaskOptions, DaskRunner

    dask = options.view_as(DaskOptions)
    if not (dask.address or dask.scheduler_file):
        raise InputError("Dask needs --dask_client_address or --dask_scheduler_file")
    if not (dask.npartitions or dask.partition_size):  # by default, 128 tasks share one thread
        dask.partition_size = -(-task_count // _MAX_DASK_PARTITIONS)
    return beam.Pipeline(DaskRunner(), options)

"""What `evaluate` and `audit` share: a run whose inputs and shards are deleted once merged."""

import hashlib
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import cast

from beam_jobs.pipeline_run import PipelineRun, RunnerOptions, import_pipeline
from beam_jobs.process_pool import open_process_pool
from beam_jobs.shards import ShardMember, create_shard, delete_directory, prepare_directory
from codecontests.errors import InputError, require_extra
from codecontests.report.progress import ProgressCallback

_INPUTS_DIRECTORY = "inputs"


@dataclass(frozen=True, slots=True)
class StagedValue[T]:
    """A value in the work directory, so that the pipeline carries only a reference to it."""

    member: ShardMember
    sha256: str

    def load_value(self) -> T:
        """Only the bytes that the driver wrote are unpickled."""
        path = self.member.shard_path
        try:
            content = self.member.read_bytes()
        except FileNotFoundError:
            raise InputError(
                f"a worker cannot read {path}. "
                "Every worker must access that directory: name a shared one with --work"
            ) from None
        if hashlib.sha256(content).hexdigest() != self.sha256:
            raise InputError(f"{path} changed after the driver wrote it: run the command again")
        return cast(T, pickle.loads(content))


def stage_value[T](run: PipelineRun, value: T) -> StagedValue[T]:
    content = pickle.dumps(value)
    sha256 = hashlib.sha256(content).hexdigest()
    with create_shard(f"{run.work_directory}/{_INPUTS_DIRECTORY}/{sha256[:40]}.zip") as shard:
        return StagedValue(shard.add_member(content), sha256)


def check_options(options: RunnerOptions) -> None:
    """Raise `InputError` if Beam is not installed, or `options.beam_flags` are invalid."""
    require_extra("build")
    if options.beam_flags:
        import_pipeline().create_pipeline(options.beam_flags)


@contextmanager
def open_judging_run(
    output_directory: str | PathLike[str], options: RunnerOptions, progress: ProgressCallback
) -> Iterator[PipelineRun]:
    """The caller holds the verdict cache's lock, and merges the results inside the block.

    Each output has its own directory of shards. After a failure it is kept for the next run.
    """
    output_path = Path(output_directory).resolve()
    output_hash = hashlib.sha256(bytes(output_path)).hexdigest()[:16]
    directory = f"{options.get_work_directory(output_path)}/judging-{output_hash}"
    prepare_directory(f"{directory}/{_INPUTS_DIRECTORY}")
    with open_process_pool(options.core_count) as pool:
        yield PipelineRun(directory, options, pool, progress=progress)
    delete_directory(directory)

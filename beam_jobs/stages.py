"""What `build` and `strengthen` share: apply a transform to every split, and publish them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from beam_jobs.pipeline_run import PipelineRun, RunnerOptions
from beam_jobs.process_pool import open_process_pool
from beam_jobs.shard_retention import ShardHistory
from beam_jobs.shards import ProblemReference
from beam_jobs.transforms import ManifestNote, ParquetFile, ProblemUpdate, WriteParquet
from codecontests.errors import InputError, require_extra
from codecontests.formats.dataset import WORK_DIRECTORY
from codecontests.formats.dataset_directory import lock_dataset_directory, publish_dataset
from codecontests.formats.drops import Dropped
from codecontests.formats.manifest import BuildProvenance, Manifest

type Splits = dict[str, list[ProblemReference]]

_MEAN_FILE_BYTES = 64 * 2**20
"""The mean size of a Parquet file's rows, before compression."""


@contextmanager
def open_dataset_run(output_directory: Path, options: RunnerOptions) -> Iterator[PipelineRun]:
    """Lock `output_directory`. Its published files stay until the run replaces them."""
    require_extra("build")
    with lock_dataset_directory(output_directory), open_process_pool(options.core_count) as pool:
        # Other outputs may use the shards in `options.work`.
        history = None if options.work else ShardHistory(output_directory / WORK_DIRECTORY)
        yield PipelineRun(options.get_work_directory(output_directory), options, pool, history)
        if history:
            history.prune_shards()


def update_problems(
    run: PipelineRun, transform: ProblemUpdate, splits: Splits
) -> tuple[Splits, dict[str, ManifestNote]]:
    """Update each problem with programs in `transform.languages`. Notes are by problem name."""
    selected = list(filter(transform.get_languages, chain(*splits.values())))
    results = list(zip(selected, run.apply_transform(transform, selected), strict=True))
    updated = {problem.digest: result.problem for problem, result in results}
    updated_splits = {
        split: [updated.get(problem.digest, problem) for problem in problems]
        for split, problems in splits.items()
    }
    return updated_splits, {problem.name: result.note for problem, result in results}


def write_splits(
    run: PipelineRun, transform: WriteParquet, splits: Splits
) -> dict[str, list[ParquetFile]]:
    """The files of each split that has problems. The order of the problems is preserved."""
    chunks = [(split, chunk) for split in splits for chunk in _split_into_chunks(splits[split])]
    results = run.apply_transform(transform, [chunk for _, chunk in chunks])
    files: dict[str, list[ParquetFile]] = {}
    for (split, _), file in zip(chunks, results, strict=True):
        files.setdefault(split, []).append(file)
    return files


def publish_files(
    run: PipelineRun,
    output_directory: Path,
    files: Mapping[str, Sequence[ParquetFile]],
    origin: BuildProvenance,
    dropped: Iterable[Dropped] = (),
) -> Manifest:
    """`dropped` is what the driver dropped, in addition to the stages."""
    dropped = chain(dropped, run.read_dropped())
    if not files:
        reasons = [f"; {drop.name}: {drop.reason}" for drop in dropped if drop.kind == "problem"]
        raise InputError(f"no problem is left to write{''.join(reasons[-3:])}")
    hashes, split_counts = {}, {}
    for split, split_files in files.items():
        counts: Counter[str] = Counter()
        for index, file in enumerate(split_files):
            hashes[f"data/{split}-{index:05}-of-{len(split_files):05}.parquet"] = file.sha256
            counts.update(file.counts)
        split_counts[split] = dict(sorted(counts.items()))
    manifest = Manifest(origin, hashes, split_counts, dict(sorted(run.toolchains.items())))
    contents = (file.content.read_bytes() for file in chain(*files.values()))
    return publish_dataset(output_directory, manifest, contents, dropped)


def _split_into_chunks(problems: Sequence[ProblemReference]) -> Iterator[list[ProblemReference]]:
    """Content-defined chunking, so that a new problem changes only one file."""
    chunk: list[ProblemReference] = []
    size = 0
    for problem in problems:
        chunk.append(problem)
        size += problem.size
        if int(problem.digest, 16) % _MEAN_FILE_BYTES < problem.size or size > 3 * _MEAN_FILE_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk

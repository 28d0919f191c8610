"""Strengthen an existing data set: read it, generate tests, publish. The splits do not change."""

from dataclasses import asdict
from itertools import chain
from pathlib import Path

from beam_jobs.pipeline_run import RunnerOptions
from beam_jobs.stages import Splits, open_dataset_run, publish_files, update_problems, write_splits
from beam_jobs.transforms import GenerateTests, ReadDatasetFile, WriteParquet
from codecontests.formats.dataset import (
    Dataset,
    dataset_hash,
    find_split,
    list_splits,
    resolve_dataset,
)
from codecontests.formats.dataset_directory import check_no_overwrite
from codecontests.formats.manifest import BuildInput, BuildProvenance, Manifest
from codecontests.testgen import Settings
from codecontests.testgen.input_model_files import read_input_models


def strengthen(
    dataset: Dataset,
    out: Path | str,
    settings: Settings | None = None,
    *,
    split: str | None = None,
    input_models: Path | None = None,
    options: RunnerOptions = RunnerOptions(),
) -> Manifest:
    """Write `dataset`, or one split of it, with new tests. Calling it again resumes a run.

    `input_models` is a directory of `<task_id>.txt`, each replacing a problem's inferred model.
    """
    out, settings = Path(out), settings or Settings()
    dataset = resolve_dataset(dataset)
    check_no_overwrite(Path(dataset), out)
    names = [split] if split else list_splits(dataset)
    paths = {name: [path.resolve() for path in find_split(dataset, name).files] for name in names}
    read = ReadDatasetFile(read_input_models(input_models, dataset, names) if input_models else {})
    with open_dataset_run(out, options) as run:
        splits: Splits = {
            name: list(chain(*run.apply_transform(read, paths[name]))) for name in names
        }
        splits, notes = update_problems(run, GenerateTests(settings), splits)
        files = write_splits(run, WriteParquet(), splits)
        inputs = [
            BuildInput(
                f"Split '{name}'", str(dataset), dataset_hash(dataset, name), "As its source"
            )
            for name in names
        ]
        recipe = asdict(settings) | {"chat": settings.chat and settings.chat.model}
        del recipe["transcript"]
        origin = BuildProvenance("strengthen", recipe, inputs, {"generate": notes})
        return publish_files(run, out, files, origin)

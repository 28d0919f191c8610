"""Convert `datasets.Dataset` objects and `save_to_disk` directories to cached Parquet files.

Files can be hashed, and opened by worker processes. `datasets` takes seconds to import, so only
the functions that convert import it.
"""

import os
import re
from pathlib import Path
from typing import Any, Protocol

from codecontests.errors import InputError, require_extra
from codecontests.file_io import replace_atomically

ROW_GROUP_ROWS = 64
"""To read a problem, a reader decodes the preceding ones in its row group."""


class DatasetObject(Protocol):
    """A `datasets.Dataset`."""

    @property
    def num_rows(self) -> int: ...


def is_saved_dataset(path: Path) -> bool:
    """Whether `Dataset.save_to_disk` wrote the directory `path`."""
    return (path / "state.json").is_file() and (path / "dataset_info.json").is_file()


def is_saved_dataset_dict(path: Path) -> bool:
    """Whether `DatasetDict.save_to_disk` wrote the directory `path`."""
    return (path / "dataset_dict.json").is_file()


def list_saved_splits(directory: Path) -> list[str]:
    return list(_load_from_disk(directory))


def convert_saved_dataset(directory: Path) -> Path:
    """Return the Parquet file of a saved `Dataset`, or of one split of a saved `DatasetDict`."""
    return convert_dataset(_load_from_disk(directory), directory.resolve().name)


def convert_dataset(dataset: Any, name: str = "dataset") -> Path:
    """Return a Parquet file with the rows of `dataset`, written once for each fingerprint.

    The file's name includes `name` and the split, by which training detects held-out data.
    """
    require_extra("datasets")
    import datasets

    if not isinstance(dataset, datasets.Dataset):
        hint = "; pass one split, such as dataset['test']" if isinstance(dataset, dict) else ""
        raise InputError(
            "a data set must be a path, a hub id or a datasets.Dataset, "
            f"got {type(dataset).__name__}{hint}"
        )
    stem = re.sub(r"\W+", "_", f"{name} {dataset.split or ''}".strip())
    directory = Path(datasets.config.HF_DATASETS_CACHE, "codecontests", dataset._fingerprint)
    path = directory / f"{stem}.parquet"
    if not path.exists():
        directory.mkdir(parents=True, exist_ok=True)
        with replace_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            dataset.to_parquet(file, batch_size=ROW_GROUP_ROWS)
    return path


def _load_from_disk(directory: Path) -> Any:
    require_extra("datasets")
    import datasets

    try:
        return datasets.load_from_disk(os.path.abspath(directory))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{directory} is not a readable saved data set: {error}") from error

"""A data set directory: Parquet files, a card, a list of dropped items and a manifest."""

import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from codecontests.errors import InputError
from codecontests.file_io import lock_directory
from codecontests.formats.dataset import MANIFEST, WORK_DIRECTORY, read_manifest
from codecontests.formats.dataset_card import render_card
from codecontests.formats.drops import Dropped
from codecontests.formats.manifest import Manifest

CARD = "README.md"
DATA = "data"
DROPPED = "dropped.jsonl"


@contextmanager
def lock_dataset_directory(directory: Path) -> Iterator[None]:
    """Lock `directory` for one job. Raise if the job would overwrite unrelated files."""
    if (directory / MANIFEST).exists():
        read_manifest(directory)
    elif not (directory / WORK_DIRECTORY / "staged").exists():
        for name in (DATA, CARD, DROPPED):
            if (directory / name).exists():
                raise InputError(f"{directory / name} would be overwritten: choose another --out")
    with lock_directory(directory, f"{WORK_DIRECTORY}/lock"):
        yield


def check_no_overwrite(source: str | Path, directory: Path) -> None:
    """Raise if writing a data set to `directory` would overwrite the input `source`."""
    path, resolved_directory = Path(source).expanduser().resolve(), directory.resolve()
    if path == resolved_directory or path.is_relative_to(resolved_directory / DATA):
        raise InputError(f"the result would overwrite {source}: choose another --out")


def publish_dataset(
    directory: Path, manifest: Manifest, contents: Iterable[bytes], dropped: Iterable[Dropped]
) -> Manifest:
    """Replace the data set in the locked `directory`. `contents` parallels `manifest.files`.

    All files are written to a staging directory first. `data` is then renamed into place, and the
    manifest last.
    """
    staging_directory = directory / WORK_DIRECTORY / "staged"
    for stale_directory in (staging_directory / "old", staging_directory / "new"):
        shutil.rmtree(stale_directory, ignore_errors=True)
    new_directory = staging_directory / "new"
    (new_directory / DATA).mkdir(parents=True)
    for name, content in zip(manifest.files, contents, strict=True):
        (new_directory / name).write_bytes(content)
    manifest = replace(manifest, dropped=_write_dropped(new_directory / DROPPED, dropped))
    (new_directory / CARD).write_text(render_card(manifest), "utf-8")
    (new_directory / MANIFEST).write_text(
        json.dumps(asdict(manifest), indent=1, default=str) + "\n"
    )

    (directory / MANIFEST).unlink(missing_ok=True)
    if (directory / DATA).exists():
        (directory / DATA).rename(staging_directory / "old")
    for name in (CARD, DROPPED, DATA, MANIFEST):
        (new_directory / name).replace(directory / name)
    shutil.rmtree(staging_directory)
    return manifest


def _write_dropped(path: Path, dropped: Iterable[Dropped]) -> dict[str, dict[str, int]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with path.open("w") as file:
        for item in dropped:
            file.write(json.dumps(asdict(item)) + "\n")
            counts[item.kind][item.reason.partition(": ")[0]] += 1
    return {kind: dict(counts[kind].most_common()) for kind in sorted(counts)}

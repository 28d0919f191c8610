"""The current code writes every file and key that release 0.2.0 wrote from the same inputs.

Many stored keys are dataclass field names, so renaming a field would silently change a format.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from safetensors import safe_open

from tests.compatibility import writers

pytestmark = pytest.mark.usefixtures("working_copy")

# The last components of the keys that later versions of each format added.
ADDED_KEYS = {
    "run": "excluded_tests failed_requests first_undecided invalid machine_factor "
    "package suite suite_hash time_factor undecided "
    "upper_bound",
    "audit": "suite undecided",
    "exported": "example_count several_answers time_factor",
}


def collect_keys(value, prefix=""):
    """The path of every key in `value`, including those in the JSON string `ground_truth`."""
    if prefix.endswith("/ground_truth") and isinstance(value, str):
        value = json.loads(value)
    if isinstance(value, list):
        return {key for item in value for key in collect_keys(item, prefix)}
    if isinstance(value, dict):
        children = {f"{prefix}/{name}": child for name, child in value.items()}
        return set(children).union(*(collect_keys(child, key) for key, child in children.items()))
    return set()


def read_keys(path):
    match path.suffix:
        case ".json":
            return collect_keys(json.loads(path.read_text()))
        case ".jsonl":
            return collect_keys([json.loads(line) for line in path.read_text().splitlines()])
        case ".parquet":
            table = pq.read_table(path)
            return collect_keys(table.to_pylist()) | {f"{f.name}: {f.type}" for f in table.schema}
        case ".safetensors":
            with safe_open(path, "np") as file:
                metadata = {name: json.loads(text) for name, text in file.metadata().items()}
                return collect_keys(metadata) | set(file.keys())
        case ".sqlite":
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
                records = [
                    json.loads(text) for (text,) in database.execute("SELECT record FROM done")
                ]
                schema = {
                    sql for (sql,) in database.execute("SELECT sql FROM sqlite_master") if sql
                }
            return collect_keys(records) | schema
    return set()


def list_keys(directory):
    """Each visible file's relative path, and a (path, key) pair for each of its keys."""
    entries = set()
    for path in directory.rglob("*"):
        name = path.relative_to(directory)
        if path.is_file() and not name.parts[0].startswith("."):
            entries |= {(str(name), key) for key in {""} | read_keys(path)}
    return entries


@pytest.mark.parametrize(
    ("directory_name", "write", "expected_entry"),
    [
        ("dataset", writers.write_dataset, ("manifest.json", "/origin/notes/clean/Larger/passed")),
        ("run", writers.write_run, ("judged.sqlite", "/passed_examples")),
        ("audit", writers.write_audit, ("audit.json", "/after/rates/correct_rejected")),
        ("exported", writers.write_exported_rows, ("trl.parquet", "/ground_truth/limits")),
        ("model", writers.write_checkpoint, ("checkpoint.safetensors", "/codecontests/plan/seed")),
    ],
    ids=["dataset", "run", "audit", "exported rows", "checkpoint"],
)
def test_written_files_have_the_stored_keys(
    stored_directory, directory_name, write, expected_entry
):
    shutil.rmtree(directory_name)
    write()
    written_entries = list_keys(Path(directory_name).resolve())
    assert expected_entry in written_entries
    stored_entries = list_keys(stored_directory / directory_name)
    assert stored_entries - written_entries == set()
    added_keys = {key.rpartition("/")[2] for _, key in written_entries - stored_entries}
    assert added_keys == set(ADDED_KEYS.get(directory_name, "").split())


def test_written_transcript_equals_the_stored_one(stored_directory, endpoint):
    def read_transcript(directory):
        paths = (directory / "solve/samples.transcript").rglob("*.json")
        return {path.relative_to(directory): json.loads(path.read_text()) for path in paths}

    shutil.rmtree("solve")
    writers.write_transcript(endpoint)
    assert read_transcript(Path()) == read_transcript(stored_directory)
    assert list_keys(Path("solve")) == list_keys(stored_directory / "solve")

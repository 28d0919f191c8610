"""The layout of a snapshot directory, and its format version."""

import json
from pathlib import Path

from codecontests.errors import InputError, check_format

VERSION = 1
MARKER = "snapshot.json"
CONTEST_DIRECTORY_PREFIX = "contests/cf"
"""Followed by the contest's id."""


def check_marker(data: bytes, location: object) -> None:
    try:
        version = json.loads(data)["format_version"]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{location} does not give the snapshot's format_version") from error
    check_format("snapshot", version, VERSION, location)


def get_contest_directory(snapshot: Path, contest: int) -> Path:
    return snapshot / f"{CONTEST_DIRECTORY_PREFIX}{contest}"

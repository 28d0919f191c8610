"""Results of the judge that persist across commands, in the judge's cache directory."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from codecontests.execution.release import RELEASE
from judge import cache


@contextmanager
def open_cached_mapping(*identity: object) -> Iterator[dict[str, Any]]:
    """A JSON object that persists in the judge's cache under `identity`."""
    key = cache.compute_content_key(RELEASE, *identity)
    stored = cache.load_entry(key) or b"{}"
    mapping: dict[str, Any] = json.loads(stored)
    try:
        yield mapping
    finally:
        if (content := json.dumps(mapping).encode()) != stored:
            cache.store_entry(key, content)

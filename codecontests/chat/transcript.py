"""A persistent cache of a model's requests and replies.

A transcript is a directory of JSON files, each named by a hash of its request. Any number of
threads and processes may share one.
"""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from codecontests.errors import InputError, check_format
from codecontests.file_io import write_atomically

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Transcript:
    directory: Path

    def get_or_compute[Answer](
        self,
        conversation_id: str,
        stage: str,
        question: object,
        adapter: TypeAdapter[Answer],
        compute: Callable[[], Answer],
    ) -> Answer:
        """The recorded answer, or else a new one, which is recorded before it is returned."""
        digest = hashlib.sha256(json.dumps([conversation_id, stage, question]).encode()).hexdigest()
        path = (
            self.directory
            / _sanitize_name(conversation_id)
            / f"{_sanitize_name(stage)}-{digest[:24]}.json"
        )
        if path.exists():
            return _read_answer(path, adapter)
        path.parent.mkdir(parents=True, exist_ok=True)
        answer = compute()
        entry: dict[str, Any] = {"format_version": FORMAT_VERSION, "question": question}
        entry["answer"] = adapter.dump_python(answer)
        write_atomically(path, json.dumps(entry, indent=1) + "\n")
        return answer


def _read_answer[Answer](path: Path, adapter: TypeAdapter[Answer]) -> Answer:
    try:
        entry = json.loads(path.read_bytes())
        check_format("transcript", entry["format_version"], FORMAT_VERSION, path)
        return adapter.validate_python(entry["answer"])
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged; delete it to ask that question again") from error


def _sanitize_name(label: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", label)[:100] or "_"

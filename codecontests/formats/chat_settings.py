"""The endpoint, sampling parameters and budgets of a chat model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from codecontests.errors import InputError

_RESERVED_FIELDS = {"model", "messages", "n", "stream", "max_tokens", "max_completion_tokens"}


_URL = re.compile(r"https?://(?:[^/\s]*@)?(?:\[[\da-fA-F:]+\]|[\w.-]+)(?::\d+)?(?:/\S*)?")


@dataclass(frozen=True, slots=True)
class ChatSettings:
    model: str
    base_url: str | None = None
    """Default: OPENAI_BASE_URL, or else the OpenAI API."""
    key_variable: str = "OPENAI_API_KEY"
    """The environment variable that holds the key. A local server needs none."""
    temperature: float = 0.3
    reply_tokens: int = 8192
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Additional fields for each request, such as `reasoning_effort`."""
    concurrency: int = 8
    retries: int = 8
    """The maximum number of retries after a rate limit, server error or connection error."""
    timeout_seconds: float = 600.0
    max_calls: int | None = None
    """Replies from the transcript count against neither budget, so 0 only replays."""
    max_tokens: int | None = None

    def __post_init__(self) -> None:
        for name in ("concurrency", "reply_tokens"):
            if (value := getattr(self, name)) < 1:
                raise InputError(f"`{name}` must be at least 1, got {value}")
        if reserved := _RESERVED_FIELDS.intersection(self.extra):
            raise InputError(
                f"{min(reserved)!r} cannot be an extra field: each call returns one complete "
                "reply, and --reply-tokens sets its length"
            )
        if self.base_url and not _URL.fullmatch(self.base_url):
            raise InputError("the base URL must look like http://localhost:8000/v1")

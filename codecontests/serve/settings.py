"""The service's settings, and the limits on every request."""

from dataclasses import dataclass, field
from pathlib import Path

from codecontests.formats.dataset import Dataset
from codecontests.formats.suite_options import SuiteName

MAX_BODY_BYTES = 32 * 2**20
MAX_QUEUED_BYTES = 512 * 2**20
"""The bodies of all requests that are waiting or running."""
BODY_TIMEOUT_SECONDS = 30.0
MAX_CODE_CHARACTERS = 2**20
MAX_SECONDS = 120.0
MAX_MEMORY_MB = 8192
DEFAULT_MEMORY_MB = 2048
MAX_OUTPUT_BYTES = 16 * 2**20
MAX_TESTS = 1000
MAX_FILES = 256
MAX_NAME_BYTES = 255
MIN_TOKEN_CHARACTERS = 16
TOKEN_VARIABLE = "CODECONTESTS_TOKEN"


@dataclass(frozen=True, slots=True)
class Settings:
    problems: Dataset | None = None
    """Without a data set, requests must supply their own tests."""
    split: str | None = None
    checkers: Path | None = None
    host: str = "127.0.0.1"
    port: int = 8080
    token: str | None = field(default=None, repr=False)
    workers: int | None = None
    pypy: bool = False
    queue: int = 1024
    """The maximum number of waiting and running requests."""
    wait_seconds: float = 15.0
    """The timeout for acquiring a worker. With a 10 s run, a request ends within verl's 30 s."""
    request_seconds: float = 600.0
    """The timeout of one `/judge` request, over all its tests."""
    suite: str = SuiteName.VERIFIED
    time_factor: float = 1.0
    """Multiplies the time limits of named problems."""

"""Errors that the user can correct. The command line prints them and exits with status 2."""

import sys
from collections.abc import Collection
from importlib.util import find_spec

_EXTRAS = {
    "build": ("apache_beam", "bs4", "loky", "lxml", "protego", "requests", "tenacity"),
    "datasets": ("datasets",),
    "dask": ("distributed",),
    "serve": ("fastapi", "prometheus_client", "uvicorn"),
    "chat": ("openai",),
    "train": ("safetensors", "sentencepiece", "torch"),
    "analyze": ("pydivsufsort",),
}
# The markers in pyproject.toml leave these out on later versions of Python.
_PYTHON_3_14_MODULES = frozenset({"apache_beam", "distributed"})


class InputError(ValueError):
    """Invalid input. The message names the cause and the location."""


def require_extra(extra: str, *, exclude: Collection[str] = ()) -> None:
    """Raise with the install command unless the modules of `extra`, less `exclude`, are found."""
    missing = [name for name in _EXTRAS[extra] if name not in exclude and find_spec(name) is None]
    if sys.version_info >= (3, 15) and not _PYTHON_3_14_MODULES.isdisjoint(missing):
        major, minor = sys.version_info[:2]
        raise InputError(
            f"this needs Python 3.14, because Apache Beam has no build for Python {major}.{minor}. "
            "In a clone of codecontests, run: "
            f'python3.14 -m venv .venv && .venv/bin/pip install ".[{extra}]"'
        )
    if missing:
        raise InputError(
            f"this needs the '{extra}' extra ({', '.join(missing)} not found). "
            f'In a clone of codecontests, run: pip install ".[{extra}]"'
        )


def check_format(kind: str, version: object, latest_version: int, location: object) -> None:
    """Raise unless `version` is a format version from 1 to `latest_version`."""
    if str(version) not in map(str, range(1, latest_version + 1)):
        raise InputError(
            f"{location} has {kind} format {version}, and this release reads format "
            f"{latest_version}: upgrade codecontests"
        )

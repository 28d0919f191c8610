"""The installed version, which cache keys and summaries include."""

from importlib.metadata import version

RELEASE = version("codecontests")

"""Record the shards that recent runs planned, so that older shards can be deleted."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

RETAINED_RUN_COUNT = 3
"""Returning to the settings of one of these runs recomputes nothing."""
TOOLCHAINS_STAGE = "toolchains"
"""The only stage whose shards are never reused."""

_PLANS_DIRECTORY = "plans"


class ShardHistory:
    """Each run lists its shards in a numbered file before writing them, so a killed run counts."""

    def __init__(self, work_directory: Path) -> None:
        self._work_directory = work_directory
        plans_directory = work_directory / _PLANS_DIRECTORY
        plans_directory.mkdir(exist_ok=True)
        self._previous_plans = sorted(plans_directory.glob("[0-9]" * 9), reverse=True)
        run_number = int(self._previous_plans[0].name) + 1 if self._previous_plans else 0
        self._plan = plans_directory / f"{run_number:09}"

    def record_shards(self, stage: str, shard_paths: Iterable[str]) -> None:
        if stage != TOOLCHAINS_STAGE:
            with self._plan.open("a") as file:
                file.writelines(f"{stage}/{PurePosixPath(path).name}\n" for path in shard_paths)

    def prune_shards(self) -> None:
        """Keep the latest runs' shards. A run whose shards later runs all use is not counted."""
        retained: set[str] = set()
        run_count = 0
        for plan in filter(Path.exists, [self._plan, *self._previous_plans]):
            shards = set(plan.read_text().split())
            if run_count == RETAINED_RUN_COUNT or shards <= retained:
                plan.unlink()
            else:
                retained, run_count = retained | shards, run_count + 1
        for shard in self._work_directory.glob("*/*.zip"):
            if f"{shard.parent.name}/{shard.name}" not in retained:
                shard.unlink()

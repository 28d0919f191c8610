"""Write altered copies of a data set, to be solved and compared with the original."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import batched
from os import PathLike
from pathlib import Path

from codecontests.analysis.perturbations import (
    DEFAULT_RATE,
    Alteration,
    freeze_judging_rules,
    perturb_problem,
)
from codecontests.errors import InputError
from codecontests.formats.dataset import (
    WORK_DIRECTORY,
    Dataset,
    dataset_hash,
    find_split,
    hash_file,
    load_problems,
    resolve_dataset,
    write_problems,
)
from codecontests.formats.dataset_directory import (
    DATA,
    check_no_overwrite,
    lock_dataset_directory,
    publish_dataset,
)
from codecontests.formats.manifest import BuildInput, BuildProvenance, Manifest, count_contents
from codecontests.problem import Problem
from codecontests.scoring.public_problem import get_public_view

_PROBLEMS_PER_SHARD = 100


@dataclass(slots=True)
class AlteredCopy:
    alteration: Alteration
    directory: Path
    counts: Counter[str] = field(default_factory=Counter)
    changed_count: int = 0
    """The number of problems whose public view differs from the original's."""


def alter(
    problems: Dataset,
    out: str | PathLike[str],
    alterations: Iterable[str] = tuple(Alteration),
    *,
    split: str | None = None,
    seed: int = 0,
    rate: float = DEFAULT_RATE,
) -> list[AlteredCopy]:
    """Write a data set for each alteration, as `out/<alteration>`, without human submissions.

    Names, tests and judging rules are unchanged. `rate` is the probability of changing a word.
    """
    if not 0 <= rate <= 1:
        raise InputError(f"`rate` must be a probability from 0 to 1, got {rate}")
    copies = [
        AlteredCopy(alteration, Path(out) / alteration)
        for alteration in dict.fromkeys(map(_parse_alteration, alterations))
    ]
    for copy in copies:
        check_no_overwrite(str(resolve_dataset(problems)), copy.directory)
    source = find_split(problems, split)
    inputs = [
        BuildInput(
            "Unaltered data set",
            str(resolve_dataset(problems)),
            dataset_hash(problems, split),
            "its own",
        )
    ]
    frozen_problems = map(freeze_judging_rules, load_problems(problems, split))
    with ExitStack() as locks:
        for copy in copies:
            locks.enter_context(lock_dataset_directory(copy.directory))
        shards: list[str] = []
        for shard in batched(frozen_problems, _PROBLEMS_PER_SHARD, strict=False):
            shards.append(f"{source.name}-{len(shards):05}.parquet")
            for copy in copies:
                _write_shard(copy, shard, shards[-1], seed, rate)
        if not shards:
            raise InputError(f"{problems} holds no problems")
        for copy in copies:
            recipe = {"alteration": copy.alteration.value, "seed": seed, "rate": rate}
            _publish_copy(copy, shards, source.name, BuildProvenance("analyze", recipe, inputs))
    return copies


def _parse_alteration(name: str) -> Alteration:
    try:
        return Alteration(name.strip().lower().replace("-", "_"))
    except ValueError:
        raise InputError(f"unknown alteration {name!r}; use: {', '.join(Alteration)}") from None


def _write_shard(
    copy: AlteredCopy, shard: Sequence[Problem], name: str, seed: int, rate: float
) -> None:
    problems = [perturb_problem(problem, copy.alteration, seed, rate) for problem in shard]
    write_problems(problems, copy.directory / WORK_DIRECTORY / name)
    for before, after in zip(shard, problems, strict=True):
        copy.counts.update(count_contents(after))
        copy.changed_count += get_public_view(before) != get_public_view(after)


def _publish_copy(
    copy: AlteredCopy, shards: Sequence[str], split: str, origin: BuildProvenance
) -> None:
    paths = [copy.directory / WORK_DIRECTORY / name for name in shards]
    files = {f"{DATA}/{path.name}": hash_file(path) for path in paths}
    manifest = Manifest(origin, files, {split: dict(copy.counts)}, toolchains={})
    publish_dataset(copy.directory, manifest, map(Path.read_bytes, paths), dropped=())
    for path in paths:
        path.unlink()

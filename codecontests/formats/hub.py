"""Data sets on the Hugging Face hub, named `owner/name` or `owner/name@revision`.

A process resolves each revision once, and then uses that commit.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from urllib.parse import quote

from codecontests.errors import InputError
from codecontests.file_io import write_atomically

DEFAULT_DATASET = "deepmind/code_contests"

_HUB_ID = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(@(?P<revision>[\w./-]+))?")
_FILE_SUFFIXES = (".parquet", ".jsonl", ".json")
_NUMBERED_SHARD = re.compile(r"data/(?P<split>\w+)-\d+-of-(?P<of>\d+)")
_TIMEOUT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class _Commit:
    hash: str
    files: list[str]


def list_files(dataset: object) -> list[str]:
    return _resolve_commit(*_parse_hub_id(dataset)).files


def download_files(dataset: str, patterns: list[str]) -> Path:
    """Download the files of `dataset` that match `patterns`, and return their root directory."""
    repo, revision = _parse_hub_id(dataset)
    commit = _resolve_commit(repo, revision)
    requested = [
        file for file in commit.files if any(fnmatchcase(file, pattern) for pattern in patterns)
    ]
    if not requested:
        raise InputError(f"{dataset} on the hub has no file like {patterns[0]}")
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    find_cached = partial(try_to_load_from_cache, repo, revision=commit.hash, repo_type="dataset")
    missing = [file for file in requested if not isinstance(find_cached(file), str)]
    if not missing:
        return Path(str(find_cached(requested[0])).removesuffix(requested[0]))
    try:
        root = snapshot_download(
            repo, repo_type="dataset", revision=commit.hash, allow_patterns=requested
        )
        for file in missing:
            Path(root, file).stat()  # offline, some releases return an incomplete directory
    except Exception as error:  # the hub's client has no common base for its errors
        raise InputError(
            f"cannot download {missing[0]} from {repo}: {_describe_error(error)}"
        ) from error
    return Path(root)


def _parse_hub_id(dataset: object) -> tuple[str, str]:
    match = _HUB_ID.fullmatch(dataset) if isinstance(dataset, str) else None
    if match and (match["repo"] == DEFAULT_DATASET or not _is_local_path(match["repo"])):
        return match["repo"], match["revision"] or "main"
    raise InputError(f"{dataset}: no such file or directory")


def _is_local_path(name: str) -> bool:
    return name.endswith(_FILE_SUFFIXES) or Path(name).parent.is_dir()


@cache
def _resolve_commit(repo: str, revision: str) -> _Commit:
    """The file list is cached, so that offline a downloaded split is not taken as the only one."""
    from huggingface_hub import constants, dataset_info

    cache_path = Path(
        constants.HF_ASSETS_CACHE, "codecontests", quote(f"{repo}@{revision}", safe="")
    )
    try:
        info = dataset_info(repo, revision=revision, timeout=_TIMEOUT_SECONDS)
    except Exception as error:
        with suppress(OSError, ValueError, TypeError):
            return _Commit(**json.loads(cache_path.read_bytes()))
        if commit := _find_cached_commit(repo, revision):
            return commit
        raise InputError(
            f"{repo} is not a file or directory, and the hub did not serve it: "
            + _describe_error(error)
        ) from error
    commit = _Commit(str(info.sha), [file.rfilename for file in info.siblings or ()])
    with suppress(OSError):
        cache_path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(cache_path, json.dumps(asdict(commit)))
    return commit


def _find_cached_commit(repo: str, revision: str) -> _Commit | None:
    """Find the complete splits that another program, such as `datasets`, left in the hub cache."""
    from huggingface_hub import scan_cache_dir
    from huggingface_hub.errors import CacheNotFound

    with suppress(CacheNotFound):
        repos = (
            cached_repo
            for cached_repo in scan_cache_dir().repos
            if (cached_repo.repo_type, cached_repo.repo_id) == ("dataset", repo)
        )
        for snapshot in (snapshot for cached_repo in repos for snapshot in cached_repo.revisions):
            if revision in (*snapshot.refs, snapshot.commit_hash):
                root = snapshot.snapshot_path
                paths = (str(file.file_path.relative_to(root)) for file in snapshot.files)
                shards = [match for path in paths if (match := _NUMBERED_SHARD.match(path))]
                counts = Counter(shard["split"] for shard in shards)
                complete_paths = [
                    shard.string for shard in shards if counts[shard["split"]] == int(shard["of"])
                ]
                return _Commit(snapshot.commit_hash, complete_paths) if complete_paths else None
    return None


def _describe_error(error: Exception) -> str:
    """Join the lines of `error`: the first has the HTTP status, and a later one the remedy."""
    return " ".join(str(error).split())[:400] or type(error).__name__

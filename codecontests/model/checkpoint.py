"""A checkpoint is one safetensors file: weights, optimizer state, tokenizer and metadata."""

import json
import os
import shutil
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from codecontests.errors import InputError, check_format
from codecontests.file_io import replace_atomically
from codecontests.model.network import Network
from codecontests.model.presets import ModelShape
from codecontests.model.tokenized_dataset import DatasetStatistics
from codecontests.model.tokenizer import Tokenizer
from codecontests.model.training_config import TrainingConfig

CHECKPOINT_FILE = "checkpoint.safetensors"
FORMAT_VERSION = 1

_METADATA_KEY = "codecontests"
_TEMPORARY_DIRECTORY = ".saving"
"""Contains every file of an interrupted write, including the temporary file of safetensors."""


@dataclass(frozen=True, slots=True)
class CheckpointMetadata:
    shape: ModelShape
    plan: TrainingConfig
    data: DatasetStatistics
    step: int
    """The number of completed steps."""


class Checkpoint:
    """A checkpoint, opened from its file or its run directory. Tensors are read lazily."""

    def __init__(self, location: str | os.PathLike[str]) -> None:
        self.path = Path(location, CHECKPOINT_FILE) if Path(location).is_dir() else Path(location)
        if not self.path.exists():
            raise InputError(f"{self.path}: no such checkpoint; `train` writes one")
        try:
            self._file = cast(Any, safe_open(self.path, "pt"))  # it has no annotations
            self.metadata = self._parse_metadata(json.loads(self._file.metadata()[_METADATA_KEY]))
            self.tokenizer = Tokenizer(self["tokenizer"].numpy().tobytes())
        except (SafetensorError, KeyError, TypeError, json.JSONDecodeError) as error:
            raise InputError(f"{self.path} is damaged, or not from `train`: {error}") from error
        self.tensor_names = frozenset(self._file.keys())

    def __getitem__(self, name: str) -> Tensor:
        tensor: Tensor = self._file.get_tensor(name)
        return tensor

    def load_network(self, device: torch.device, dtype: torch.dtype) -> Network:
        with torch.device("meta"):
            network = Network(self.metadata.shape)
        weights = {name: self[f"network.{name}"].to(device, dtype) for name in network.state_dict()}
        network.load_state_dict(weights, assign=True)
        return network

    def _parse_metadata(self, fields: dict[str, Any]) -> CheckpointMetadata:
        check_format("checkpoint", fields["format_version"], FORMAT_VERSION, self.path)
        shape, config = ModelShape(**fields["shape"]), TrainingConfig(**fields["plan"])
        return CheckpointMetadata(
            shape, config, DatasetStatistics(**fields["data"]), fields["step"]
        )


def write_checkpoint(
    path: Path, metadata: CheckpointMetadata, tokenizer: Tokenizer, tensors: Mapping[str, Tensor]
) -> None:
    tokenizer_bytes = torch.frombuffer(bytearray(tokenizer.model), dtype=torch.uint8)
    file_metadata = {
        _METADATA_KEY: json.dumps({"format_version": FORMAT_VERSION, **asdict(metadata)})
    }
    temporary_directory = path.with_name(_TEMPORARY_DIRECTORY)
    shutil.rmtree(temporary_directory, ignore_errors=True)
    temporary_directory.mkdir()
    try:
        with replace_atomically(temporary_directory / path.name) as temporary_path:
            save_file({**tensors, "tokenizer": tokenizer_bytes}, temporary_path, file_metadata)
            # safetensors ignores the umask.
            temporary_path.chmod(temporary_directory.stat().st_mode & 0o666)
        (temporary_directory / path.name).replace(path)
    except SafetensorError as error:
        raise OSError(f"cannot write {path}: {error}") from error
    finally:
        shutil.rmtree(temporary_directory)

"""The key that identifies the data of a checkpoint or of a partial sampling run."""

import hashlib
import json


def compute_data_key(*values: object) -> str:
    """Checkpoints store this key, so it cannot be replaced by `execution.keys.compute_key`."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()

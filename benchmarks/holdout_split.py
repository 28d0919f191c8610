"""The third of the problems that is held out from tuning."""

import hashlib


def is_holdout(name: str) -> bool:
    return int(hashlib.sha256(f"unseen:{name}".encode()).hexdigest(), 16) % 3 == 0

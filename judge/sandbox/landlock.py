"""Confine this process's file access with Landlock (Linux 5.13 and later)."""

import os
import struct
from collections.abc import Iterator

from judge.sandbox.filesystem_policy import FilesystemPolicy
from judge.sandbox.kernel import call_libc, drop_privileges

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_QUERY_VERSION = _PATH_BENEATH = 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = 1, 2, 4, 8, 16, 32
_MAKE_DIR, _MAKE_FILE, _TRUNCATE = 1 << 7, 1 << 8, 1 << 14
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_WRITE = _READ_FILE | _READ_DIR | _WRITE_FILE | _TRUNCATE
_CREATE = _WRITE | _MAKE_FILE | _MAKE_DIR | _REMOVE_FILE | _REMOVE_DIR
_RIGHT_COUNT_BY_ABI = {1: 13, 2: 14}
_MAX_RIGHT_COUNT = 15


def apply_policy(policy: FilesystemPolicy) -> None:
    version = call_libc("syscall", _CREATE_RULESET, None, 0, _QUERY_VERSION)
    handled = (1 << _RIGHT_COUNT_BY_ABI.get(version, _MAX_RIGHT_COUNT)) - 1
    ruleset = call_libc("syscall", _CREATE_RULESET, struct.pack("Q", handled), 8, 0)
    grants = dict(
        rule for path in policy.readable for rule in _list_read_rules(path, policy.hidden)
    )
    grants |= dict.fromkeys(policy.writable, _WRITE)
    for path, rights in (grants | {policy.scratch: _CREATE}).items():
        allowed = rights & (handled if os.path.isdir(path) else handled & _FILE_RIGHTS)
        target = os.open(path, os.O_PATH)
        call_libc(
            "syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", allowed, target), 0
        )
        os.close(target)
    drop_privileges()
    call_libc("syscall", _RESTRICT_SELF, ruleset, 0)


def _list_read_rules(path: str, hidden: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    """Landlock has no deny rule, so a hidden directory's ancestors are granted entry by entry."""
    real_path = os.path.realpath(path)
    if any(directory.startswith(real_path + "/") for directory in hidden):
        yield real_path, _READ_DIR
        for entry in os.scandir(real_path):
            if not entry.is_symlink():  # a rule on a link would grant its target
                yield from _list_read_rules(entry.path, hidden)
    elif real_path not in hidden:
        yield path, _READ

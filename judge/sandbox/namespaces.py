"""Restrict this process's file access with a private root that holds only the policy's paths."""

import os
import re
from pathlib import Path

from judge.sandbox.filesystem_policy import FilesystemPolicy
from judge.sandbox.kernel import call_libc, drop_privileges, load_syscall_numbers

_NEW_MOUNTS, _NEW_IPC, _NEW_USERS, _NEW_NETWORK = 0x2_0000, 0x800_0000, 0x1000_0000, 0x4000_0000
_READ_ONLY, _REMOUNT, _BIND, _RECURSIVE, _PRIVATE = 1, 0x20, 0x1000, 0x4000, 0x4_0000
_DETACH = 2
_ESCAPE = re.compile(rb"\\([0-7]{3})")
_LOCKED_FLAGS = os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC


def apply_policy(policy: FilesystemPolicy) -> None:
    _unshare_namespaces()
    root = policy.mount_point
    _mount(None, "/", _RECURSIVE | _PRIVATE)
    call_libc("mount", b"tmpfs", os.fsencode(root), b"tmpfs", 0, b"size=1m")
    for path in sorted(policy.readable):
        _bind_mount(path, root + path)
        _make_read_only(root + path)
        for directory in map(Path, policy.hidden):
            if directory.is_relative_to(real_path := os.path.realpath(path)):
                target = os.fsencode(Path(root + path, directory.relative_to(real_path)))
                call_libc("mount", b"tmpfs", target, b"tmpfs", _READ_ONLY, b"size=4k")
    for path in (*policy.writable, policy.scratch):
        _bind_mount(path, root + path)
    # The part of /proc that /dev/stdin needs. Programs inherit the fork server's standard streams.
    _bind_mount(f"/proc/{os.getpid()}/fd", f"{root}/proc/self/fd")
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        os.symlink(f"/proc/self/fd/{descriptor}", f"{root}/dev/{name}")
    os.chdir(root)
    call_libc("syscall", load_syscall_numbers()["pivot_root"], b".", b".")
    call_libc("umount2", b".", _DETACH)
    _make_read_only("/")
    drop_privileges()


def _unshare_namespaces() -> None:
    namespaces = _NEW_MOUNTS | _NEW_IPC | _NEW_NETWORK
    user, group = os.geteuid(), os.getegid()
    try:
        call_libc("unshare", namespaces)
    except PermissionError:
        call_libc("unshare", namespaces | _NEW_USERS)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")


def _bind_mount(source: str, target: str) -> None:
    if not os.path.exists(target):
        os.makedirs(target if os.path.isdir(source) else os.path.dirname(target), exist_ok=True)
    if not os.path.exists(target):
        Path(target).touch()
    _mount(source, target, _BIND | _RECURSIVE)


def _make_read_only(target: str) -> None:
    """Remount `target`, and whatever a container has mounted below it."""
    points = [] if target == "/" else _list_mount_points()
    submounts = [point for point in points if point.startswith(target + "/")]
    for point in (target, *submounts):
        locked = os.statvfs(point).f_flag & _LOCKED_FLAGS
        _mount(None, point, _REMOUNT | _BIND | _READ_ONLY | locked)


def _list_mount_points() -> list[str]:
    """The kernel writes a space or backslash in a path as an octal escape."""
    lines = Path("/proc/self/mountinfo").read_bytes().splitlines()
    points = (line.split(b" ")[4] for line in lines)
    return [
        os.fsdecode(_ESCAPE.sub(lambda match: bytes([int(match[1], 8)]), point)) for point in points
    ]


def _mount(source: str | None, target: str, flags: int) -> None:
    call_libc(
        "mount", os.fsencode(source) if source else None, os.fsencode(target), None, flags, None
    )

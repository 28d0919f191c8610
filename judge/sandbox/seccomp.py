"""The system calls that confined code may make, as two stacked filters."""

import ctypes
import errno
import fcntl
import mmap
import os
import resource
import signal
import struct
import termios
from collections.abc import Mapping

from judge.sandbox.kernel import load_syscall_numbers, prctl

ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
_PR_SET_SECCOMP, _MODE_FILTER = 22, 2
_LOAD, _AND, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x54, 0x15, 0x45, 0x06
_ERRNO = 0x0005_0000
_ALLOW, _KILL, _SKIP = 0x7FFF_0000, 0x8000_0000, _ERRNO
_DENY, _UNIMPLEMENTED = _ERRNO | errno.EPERM, _ERRNO | errno.ENOSYS
_CLONE_THREAD = 0x0001_0000
_UNIX_SOCKETS = 1
_SHARED_MEMORY = mmap.MAP_SHARED | mmap.MAP_ANONYMOUS

type FilterRule = list[bytes]
"""Instructions that decide one system call."""


def build_fork_server_filter() -> bytes:
    """Allow at most the calls in syscalls.csv: no sockets, signals, links or mounts."""
    descriptor_commands = (fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD)
    queries = (termios.TCGETS, termios.FIONREAD, termios.FIOCLEX, termios.FIONCLEX)
    # The standard streams outlive a program, so it must not change their flags.
    commands = dict.fromkeys((*descriptor_commands, fcntl.F_GETFL), _ALLOW)
    commands[fcntl.F_SETFL] = _SKIP
    rules = dict.fromkeys(load_syscall_numbers(), _encode_returns(_ALLOW)) | {
        "open": _build_open_rule(flags_index=1),
        "openat": _build_open_rule(flags_index=2),
        "fcntl": _match_argument(1, commands, _DENY),
        "ioctl": _match_argument(1, dict.fromkeys(queries, _ALLOW), _ERRNO | errno.ENOTTY),
        "prlimit64": _match_argument(0, {0: _ALLOW}, _DENY),
        "socketpair": _match_argument(0, {_UNIX_SOCKETS: _ALLOW}, _DENY),
        "tgkill": _match_argument(2, {signal.SIGABRT: _KILL}, _DENY),  # abort() ends the caller
        "memfd_create": _encode_returns(_DENY),
        "pivot_root": _encode_returns(_DENY),
    }
    return _assemble_filter(rules, _UNIMPLEMENTED)


def build_program_filter() -> bytes:
    """Deny the calls that only fork servers and compilers need.

    A program cannot remove or rename files, so everything that it writes can be measured.
    """
    denied_calls = "fork vfork prctl unlink unlinkat mkdir mkdirat rmdir rename renameat"
    rules = dict.fromkeys(denied_calls.split(), _encode_returns(_DENY))
    rules["clone"] = [
        _load_argument(0),
        _encode_instruction(_IF_ANY_BIT, _CLONE_THREAD, 0, 1),
        *_encode_returns(_ALLOW, _DENY),
    ]
    # Shared memory need not be resident, and a lowered CPU limit looks like an external SIGKILL.
    rules["mmap"] = _match_argument(3, {_SHARED_MEMORY: _DENY}, _ALLOW, mask=_SHARED_MEMORY)
    rules["setrlimit"] = _match_argument(0, {resource.RLIMIT_CPU: _DENY}, _ALLOW)
    rules["prlimit64"] = _match_argument(1, {resource.RLIMIT_CPU: _DENY}, _ALLOW)
    return _assemble_filter(rules, _ALLOW)


def install_filter(instructions: bytes) -> None:
    buffer = ctypes.create_string_buffer(instructions)
    program = struct.pack("HP", len(instructions) // 8, ctypes.addressof(buffer))
    prctl(_PR_SET_SECCOMP, _MODE_FILTER, program)


def _assemble_filter(rules: Mapping[str, FilterRule], default_action: int) -> bytes:
    numbers = load_syscall_numbers()
    architecture = ARCHITECTURES[os.uname().machine]
    code = [
        _encode_instruction(_LOAD, 4),
        _encode_instruction(_IF_EQUAL, architecture, 1, 0),
        *_encode_returns(_KILL),
        _encode_instruction(_LOAD, 0),
    ]
    for name, rule in rules.items():
        if name in numbers:
            code += [_encode_instruction(_IF_EQUAL, numbers[name], 0, len(rule)), *rule]
    return b"".join(code + _encode_returns(default_action))


def _build_open_rule(flags_index: int) -> FilterRule:
    """Deny O_TMPFILE, and O_TRUNC without write access, which early Landlock versions allow."""
    return [
        _load_argument(flags_index),
        _encode_instruction(_IF_ANY_BIT, os.O_TMPFILE & ~os.O_DIRECTORY, 4, 0),
        _encode_instruction(_AND, os.O_TRUNC | os.O_ACCMODE),
        _encode_instruction(_IF_EQUAL, os.O_TRUNC | os.O_RDONLY, 2, 0),
        _encode_instruction(_IF_EQUAL, os.O_TRUNC | os.O_ACCMODE, 1, 0),
        *_encode_returns(_ALLOW, _DENY),
    ]


def _match_argument(
    index: int, actions: Mapping[int, int], default_action: int, mask: int = 2**32 - 1
) -> FilterRule:
    rule = [_load_argument(index), _encode_instruction(_AND, mask)]
    for value, action in actions.items():
        rule += [_encode_instruction(_IF_EQUAL, value, 0, 1), *_encode_returns(action)]
    return rule + _encode_returns(default_action)


def _load_argument(index: int) -> bytes:
    return _encode_instruction(_LOAD, 16 + 8 * index)


def _encode_returns(*actions: int) -> FilterRule:
    return [_encode_instruction(_RETURN, action) for action in actions]


def _encode_instruction(
    code: int, operand: int, skip_if_true: int = 0, skip_if_false: int = 0
) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, operand)

"""Map an exception to one line on stderr and an exit status."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from codecontests.errors import InputError
from judge import JudgeError

BAD_INPUT = 2
JUDGE_FAILED = 3
INTERRUPTED = 130

_RERUN_HINT = "Run the same command again to continue."


@contextmanager
def exit_on_error() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        _exit_with_message(INTERRUPTED, f"Interrupted. {_RERUN_HINT}")
    except InputError as error:
        _exit_with_message(BAD_INPUT, f"error: {error}")
    except JudgeError as error:
        _exit_with_message(JUDGE_FAILED, f"error: {error}")
    except BrokenPipeError:
        raise  # the reader of stdout, such as `head`, closed the pipe
    except OSError as error:
        _exit_with_message(BAD_INPUT, f"error: {_describe_os_error(error)}")
    except MemoryError:
        _exit_with_message(BAD_INPUT, "error: out of memory")


def _describe_os_error(error: OSError) -> str:
    prefix = f"{error.filename}: " if error.filename else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"{prefix}the disk is full. Free some space. {_RERUN_HINT}"
    return f"{prefix}{error.strerror or error}"


def _exit_with_message(status: int, message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)

"""How a command ends: its exit status, and plain lines on standard error."""

import os
import sys
from typing import NoReturn

from analysis.engine._controls import without_controls

DONE = 0
GATE_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


class UsageError(Exception):
    """Ends the command with its message and BAD_INPUT."""


def one_line(text: str) -> str:
    """Text that can't drive a terminal, whoever wrote it."""
    return without_controls(" ".join(text.split()))


def warn(message: str) -> None:
    print(f"rubric: {one_line(message)}", file=sys.stderr)


def exit_at_once(status: int) -> NoReturn:
    """For a process with background threads: Python's own shutdown aborts if it catches one in a native library."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)

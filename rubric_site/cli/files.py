"""The transcript files that a command was given."""

import argparse
import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from analysis.readers import ReadError, Reading, read_file, read_folder, read_stream
from rubric_site.cli.exits import warn

_SECONDS_BETWEEN_UPDATES = 0.5


def add_files_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="an export, a log, a chat as text, or a folder of them; - reads stdin"
    )


def read_each(names: Sequence[str]) -> Iterator[Reading | ReadError]:
    """A file that can't be read doesn't stop the rest. Whatever was skipped is said on standard error."""
    for name in names:
        try:
            reading = _read(name)
        except ReadError as error:
            warn(f"{name}: {error}")
            yield error
        else:
            for notice in reading.notices:
                warn(f"{name}: {notice}")
            yield reading


def _read(name: str) -> Reading:
    if name == "-":
        return read_stream(sys.stdin.buffer, "standard input")
    read = read_folder if os.path.isdir(name) else read_file  # noqa: PTH112 (never raises)
    progress = _Progress()
    try:
        return read(Path(name), progress.advance if sys.stderr.isatty() else None)
    finally:
        progress.erase()


class _Progress:
    """One line on the terminal, which a quick read never shows."""

    def __init__(self) -> None:
        self._done = 0.0
        self._line = ""
        self._shown_at = time.monotonic()

    def advance(self, share: float) -> None:
        self._done += share
        if time.monotonic() - self._shown_at >= _SECONDS_BETWEEN_UPDATES:
            self._line, self._shown_at = f"Reading: {min(self._done, 1):.0%} (Ctrl+C stops)", time.monotonic()
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)

"""The transcript files that a command was given."""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence

from analysis.readers import ReadError, Reading
from analysis.readers._copies import mark_copies
from analysis.readers._feed import outcome_of
from analysis.readers._outcome import Outcome
from rubric_site.cli._held_back import NO_CHOICES, Choices, list_unsent, reading_or_error, sum_up
from rubric_site.cli.exits import warn

_SECONDS_BETWEEN_UPDATES = 0.5


def add_files_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="an export, a log, a chat as text, or a folder of them; - reads stdin"
    )


def read_each(names: Sequence[str], choices: Choices = NO_CHOICES) -> Iterator[Reading | ReadError]:
    """A file that can't be read doesn't stop the rest. Whatever was skipped is said on standard error."""
    # All are read first, because the last may hold a fuller copy of a session in the first.
    outcomes = [_read(name, choices) for name in names]
    mark_copies(outcomes)
    readings = [reading_or_error(outcome, choices) for outcome in outcomes]
    for name, outcome, reading in zip(names, outcomes, readings, strict=True):
        for line in [str(reading)] if isinstance(reading, ReadError) else reading.notices + reading.left_out:
            warn(f"{name}: {line}")
        list_unsent(name, outcome, choices)
    sum_up(outcomes, choices)
    yield from readings


def _read(name: str, choices: Choices) -> Outcome:
    progress = _Progress()
    try:
        return outcome_of(choices.new_upload(), name, progress.advance if sys.stderr.isatty() else None)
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

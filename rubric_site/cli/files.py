"""The transcript files that a command was given."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from analysis.readers import ReadError, Reading, read_file, read_stream
from rubric_site.cli.exits import warn


def add_files_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="an export, a log or a chat as text; - reads stdin")


def read_each(names: Sequence[str]) -> Iterator[Reading | ReadError]:
    """A file that can't be read doesn't stop the rest. Whatever was skipped is said on standard error."""
    for name in names:
        try:
            reading = read_stream(sys.stdin.buffer, "standard input") if name == "-" else read_file(Path(name))
        except ReadError as error:
            warn(f"{name}: {error}")
            yield error
        else:
            for notice in reading.notices:
                warn(f"{name}: {notice}")
            yield reading

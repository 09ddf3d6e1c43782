"""Reads files, folders, streams and pastes.

With `is_one_prompt`, the text is taken for a single prompt; a folder's files never are.
Held-back and left-out text that holds any of `keep` is brought back.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from analysis.readers._feed import OnShare as OnShare
from analysis.readers._feed import feed_file, feed_folder, feed_stream
from analysis.readers.reading import ReadError as ReadError
from analysis.readers.reading import Reading
from analysis.readers.scripts import Upload


def read_file(
    path: Path, on_share: OnShare | None = None, *, is_one_prompt: bool = False, keep: Sequence[str] = ()
) -> Reading:
    """Read a transcript file, or standard input if the path is "-"."""
    if str(path) == "-":
        return read_stream(sys.stdin.buffer, "-", is_one_prompt=is_one_prompt, keep=keep)
    upload = Upload(is_one_prompt=is_one_prompt, keep=keep)
    feed_file(upload, path, on_share)
    return upload.finish()


def read_folder(
    folder: Path, on_share: OnShare | None = None, *, is_one_prompt: bool = False, keep: Sequence[str] = ()
) -> Reading:
    """Read every transcript in and below a folder, as the upload page does. Other files are only counted."""
    upload = Upload(is_one_prompt=is_one_prompt, keep=keep)
    feed_folder(upload, folder, on_share)
    return upload.finish()


def read_stream(stream: IO[bytes], name: str, *, is_one_prompt: bool = False, keep: Sequence[str] = ()) -> Reading:
    """The content decides the format. The name only tells whether unlabelled text may be a prompt."""
    upload = Upload(is_one_prompt=is_one_prompt, keep=keep)
    feed_stream(upload, stream, name)
    return upload.finish()


def read_paste(text: str, *, is_one_prompt: bool = False, keep: Sequence[str] = ()) -> Reading:
    """Read text as the upload page reads a paste: unlike in a file, unknown JSON or code is a prompt."""
    upload = Upload(is_one_prompt=is_one_prompt, keep=keep)
    upload.call("open", None)
    upload.call("push", text)
    upload.close()
    return upload.finish()

"""Reads transcript files on the command line, with the same scripts that the browser runs."""

from analysis.readers.files import read_file, read_paste, read_stream
from analysis.readers.reading import ReadError, Reading, Refused

__all__ = ["ReadError", "Reading", "Refused", "read_file", "read_paste", "read_stream"]

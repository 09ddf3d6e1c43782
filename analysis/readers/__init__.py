"""Reads transcript files on the command line, with the same scripts that the browser runs."""

from analysis.readers.files import read_file, read_folder, read_paste, read_stream
from analysis.readers.reading import ReadError, Reading, Refused
from analysis.readers.scripts import tool_name

__all__ = ["ReadError", "Reading", "Refused", "read_file", "read_folder", "read_paste", "read_stream", "tool_name"]

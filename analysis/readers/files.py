"""Turns files and zips into chunks of text for the reader scripts."""

import codecs
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO

from analysis.readers.reading import ReadError, Reading
from analysis.readers.scripts import Upload

_CHUNK_BYTES = 1024 * 1024
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED_FLAG = 1


def read_file(path: Path) -> Reading:
    """Read a transcript file, or standard input if the path is "-"."""
    if str(path) == "-":
        return read_stream(sys.stdin.buffer, "-")
    try:
        with path.open("rb") as stream:
            return read_stream(stream, path.name)
    except OSError as error:
        raise ReadError(f"It couldn't be opened: {error.strerror}.") from None


def read_stream(stream: IO[bytes], name: str) -> Reading:
    """The content decides the format. The name only tells whether unlabelled text may be a prompt."""
    upload = Upload()
    head = stream.read(_CHUNK_BYTES)
    if not head.startswith(_ZIP_SIGNATURES):
        _read_text(upload, name, chain([head], _chunks(stream)))
    elif stream.seekable():
        _read_zip(upload, stream, depth=1)
    else:
        _read_copy_of_zip(upload, stream, depth=1, head=head)
    return upload.finish()


def read_paste(text: str) -> Reading:
    """Read text as the upload page reads a paste: unlike in a file, unknown JSON or code is a prompt."""
    upload = Upload()
    upload.call("open", None)
    upload.call("push", text)
    upload.call("close", False)
    return upload.finish()


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    while chunk := stream.read(_CHUNK_BYTES):
        yield chunk


def _read_text(upload: Upload, name: str, chunks: Iterable[bytes]) -> None:
    decoder = codecs.getincrementaldecoder("utf-8-sig")()
    upload.call("open", name)
    try:
        for chunk in chunks:
            if not upload.call("push", decoder.decode(chunk)):
                return
    except UnicodeDecodeError:
        upload.call("fail", "notUtf8")
    else:
        undecoded, _ = decoder.getstate()
        upload.call("close", bool(undecoded))


def _read_zip(upload: Upload, stream: IO[bytes], depth: int) -> None:
    try:
        archive = zipfile.ZipFile(stream)
    except _ZIP_FAULTS:
        upload.call("fail", "zipDamaged")
        return
    with archive:
        entries = archive.infolist()
        for choice in upload.call("chooseFromZip", [_describe(entry) for entry in entries], depth):
            entry = entries[choice["index"]]
            try:
                if choice["isZip"]:
                    with archive.open(entry) as inner:
                        _read_copy_of_zip(upload, inner, depth + 1)
                else:
                    _read_text(upload, entry.filename, _unpack(archive, entry))
            except _ZIP_FAULTS:
                upload.call("fail", "zipDamaged")


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    with archive.open(entry) as stream:
        yield from _chunks(stream)


def _read_copy_of_zip(upload: Upload, stream: IO[bytes], depth: int, head: bytes = b"") -> None:
    # A zip's index is at its end, and neither a pipe nor a packed entry can go back cheaply.
    with tempfile.TemporaryFile() as copy:
        copy.write(head)
        shutil.copyfileobj(stream, copy)
        _read_zip(upload, copy, depth)


def _describe(entry: zipfile.ZipInfo) -> dict[str, object]:
    return {
        "name": entry.filename,
        "size": entry.file_size,
        "packedSize": entry.compress_size,
        "method": entry.compress_type,
        "isEncrypted": bool(entry.flag_bits & _ENCRYPTED_FLAG),
    }

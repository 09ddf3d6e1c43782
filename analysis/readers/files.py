"""Turns files, folders and zips into chunks of text for the reader scripts."""

import codecs
import os
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import IO

from analysis.readers.reading import ReadError, Reading
from analysis.readers.scripts import Upload

# Told each further fraction of the whole that has been read. It may raise an exception to cancel.
OnShare = Callable[[float], None]

_CHUNK_BYTES = 1024 * 1024
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED_FLAG = 1


@dataclass(frozen=True)
class _Part:
    """A file that is being read, and its weight in the progress of the whole."""

    name: str
    size: int
    on_share: OnShare | None
    weight: float = 1
    is_guess: bool = False
    is_inside: bool = False

    def member(self, name: str, size: int, total: int, *, is_guess: bool) -> "_Part":
        return _Part(name, size, self.on_share, self.weight * size / max(total, 1), is_guess, is_inside=True)

    def chunks(self, stream: IO[bytes]) -> Iterator[bytes]:
        while chunk := stream.read(_CHUNK_BYTES):
            if self.on_share and self.size:
                self.on_share(self.weight * len(chunk) / self.size)
            yield chunk


def read_file(path: Path, on_share: OnShare | None = None, *, is_one_prompt: bool = False) -> Reading:
    """Read a transcript file, or standard input if the path is "-"."""
    if str(path) == "-":
        return read_stream(sys.stdin.buffer, "-", is_one_prompt=is_one_prompt)
    upload = Upload(is_one_prompt=is_one_prompt)
    try:
        with path.open("rb") as stream:
            _read_any(upload, _Part(path.name, path.stat().st_size, on_share), stream)
    except OSError as error:
        raise ReadError(f"It couldn't be opened: {error.strerror}.") from None
    return upload.finish()


def read_folder(folder: Path, on_share: OnShare | None = None, *, is_one_prompt: bool = False) -> Reading:
    """Read every transcript in and below a folder, as the upload page does. Other files are only counted."""
    upload = Upload(is_one_prompt=is_one_prompt)
    top = folder.resolve()

    def note_unreadable(error: OSError) -> None:
        upload.call("fail", "unreadable", error.filename)

    paths = [Path(parent, name) for parent, _, names in os.walk(top, onerror=note_unreadable) for name in names]
    # Opening a pipe would wait for ever.
    sizes = {path: path.stat().st_size for path in paths if os.path.isfile(path)}  # noqa: PTH113 (never raises)
    paths = list(sizes)
    names = [path.relative_to(top.parent).as_posix() for path in paths]
    chosen = upload.call("chooseFromFolder", names)
    whole = _Part(top.name, sum(sizes[paths[choice["index"]]] for choice in chosen), on_share)
    for choice in chosen:
        path, name = paths[choice["index"]], names[choice["index"]]
        try:
            with path.open("rb") as stream:
                _read_any(upload, whole.member(name, sizes[path], whole.size, is_guess=choice["isGuess"]), stream)
        except OSError:
            upload.call("fail", "unreadable", name)
    return upload.finish()


def read_stream(stream: IO[bytes], name: str, *, is_one_prompt: bool = False) -> Reading:
    """The content decides the format. The name only tells whether unlabelled text may be a prompt."""
    upload = Upload(is_one_prompt=is_one_prompt)
    _read_any(upload, _Part(name, 0, None), stream)
    return upload.finish()


def read_paste(text: str, *, is_one_prompt: bool = False) -> Reading:
    """Read text as the upload page reads a paste: unlike in a file, unknown JSON or code is a prompt."""
    upload = Upload(is_one_prompt=is_one_prompt)
    upload.call("open", None)
    upload.call("push", text)
    upload.close()
    return upload.finish()


def _read_any(upload: Upload, part: _Part, stream: IO[bytes]) -> None:
    head = stream.read(len(_ZIP_SIGNATURES[0]))
    if head not in _ZIP_SIGNATURES:
        _read_text(upload, part, chain([head], part.chunks(stream)))
    elif stream.seekable():
        _read_zip(upload, part, stream, depth=1)
    else:
        _read_copy_of_zip(upload, part, stream, depth=1, head=head)


def _read_text(upload: Upload, part: _Part, chunks: Iterable[bytes]) -> None:
    decoder = codecs.getincrementaldecoder("utf-8-sig")()
    upload.call("open", part.name, part.is_guess)
    try:
        for chunk in chunks:
            if not upload.push_decoded(decoder.decode(chunk)):
                return
    except UnicodeDecodeError:
        upload.call("fail", "notUtf8")
    else:
        undecoded, _ = decoder.getstate()
        upload.close(in_mid_character=bool(undecoded))


def _read_zip(upload: Upload, part: _Part, stream: IO[bytes], depth: int) -> None:
    name = part.name if part.is_inside else None
    try:
        archive = zipfile.ZipFile(stream)
    except _ZIP_FAULTS:
        upload.call("fail", "zipDamaged", name)
        return
    with archive:
        entries = archive.infolist()
        chosen = upload.call("chooseFromZip", [_describe(entry) for entry in entries], depth, name, part.is_guess)
        total = sum(entries[choice["index"]].file_size for choice in chosen)
        for choice in chosen:
            entry = entries[choice["index"]]
            member = part.member(entry.filename, entry.file_size, total, is_guess=choice["isGuess"])
            try:
                with archive.open(entry) as inner:
                    if choice["isZip"]:
                        _read_copy_of_zip(upload, member, inner, depth + 1)
                    else:
                        _read_text(upload, member, member.chunks(inner))
            except _ZIP_FAULTS:
                upload.call("fail", "zipDamaged", member.name)


def _read_copy_of_zip(upload: Upload, part: _Part, stream: IO[bytes], depth: int, head: bytes = b"") -> None:
    # A zip's index is at its end, and neither a pipe nor a packed entry can go back cheaply.
    half = replace(part, weight=part.weight / 2)
    with tempfile.TemporaryFile() as copy:
        copy.writelines(chain([head], half.chunks(stream)))
        _read_zip(upload, half, copy, depth)


def _describe(entry: zipfile.ZipInfo) -> dict[str, object]:
    return {
        "name": entry.filename,
        "size": entry.file_size,
        "packedSize": entry.compress_size,
        "method": entry.compress_type,
        "isEncrypted": bool(entry.flag_bits & _ENCRYPTED_FLAG),
    }

"""How a conversation is known when it comes again. static/upload/identity.js does the same in the browser.

A conversation has a key, and a mark for each turn: a 16-bit checksum, or None for a turn that was unticked.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from analysis.engine.session import Session

Marks = list[int | None]

# What the browser, the command line and the schema each trim or replace in their own way.
_IGNORED = re.compile("[\\s\0-\x20\ufeff\ufffd\ud800-\udfff]+")
# No source's name holds either, and a key has one of them after the name.
_BY_ID, _BY_OPENING = ":", "~"


class Standing(StrEnum):
    NEW = "new"
    GROWN = "grown"
    FAILED = "failed"  # it was sent as it is, and could not be scored
    KNOWN = "known"
    OLDER = "older"
    DELETED = "deleted"
    UNTICKED = "unticked"
    CHANGED = "changed"  # it has unticked turns, and their places can no longer be trusted

    @property
    def is_wanted(self) -> bool:
        return self in (Standing.NEW, Standing.GROWN, Standing.FAILED)


class Remembered(Protocol):
    """It may also have `has_failed`, which release 0.1.0 did not ask for."""

    @property
    def marks(self) -> Marks: ...

    @property
    def added_turns(self) -> int: ...

    @property
    def is_unticked(self) -> bool: ...

    @property
    def session_id(self) -> object: ...


Entry = TypeVar("Entry", bound=Remembered)


def key_of(session: Session) -> str:
    if session.source_id:
        return f"{session.source}{_BY_ID}{session.source_id}"
    opening = _essence(session.turns[0].text)
    start = int(session.started_at.timestamp()) if session.started_at else ""
    return f"{session.source}{_BY_OPENING}{start}.{len(opening)}.{zlib.crc32(opening)}"


def checksum_of(key: str) -> int:
    return zlib.crc32(key.encode())


def marks_of(session: Session) -> Marks:
    return [zlib.crc32(_essence(turn.text)) & 0xFFFF for turn in session.turns]


def find(key: str, marks: Marks, entries: Iterable[Entry]) -> Entry | None:
    """Which of the entries under this key is the same conversation. Without an id, several may open alike."""
    has_id = _BY_ID in key
    same = [entry for entry in entries if has_id or _agree(entry.marks, marks)]
    return max(same, key=lambda entry: (len(entry.marks) == len(marks), len(entry.marks)), default=None)


def standing(marks: Marks, entry: Remembered | None) -> Standing:
    if entry is None:
        return Standing.NEW
    if entry.added_turns and not entry.session_id:
        return Standing.DELETED
    if entry.is_unticked:
        return Standing.UNTICKED
    agrees = _agree(entry.marks, marks)
    if len(marks) <= entry.added_turns:
        unchanged = Standing.FAILED if getattr(entry, "has_failed", False) else Standing.KNOWN
        return unchanged if agrees and len(marks) == entry.added_turns else Standing.OLDER
    if None in entry.marks and not agrees:
        return Standing.CHANGED
    return Standing.GROWN if entry.added_turns else Standing.NEW


def keep_unticked(marks: Marks, remembered: Marks) -> Marks:
    unticked = {index for index, mark in enumerate(remembered) if mark is None}
    return [None if index in unticked else mark for index, mark in enumerate(marks)]


def can_place_unticked(marks: Marks, entry: Remembered | None) -> bool:
    return entry is None or None not in entry.marks or _agree(entry.marks, marks)


def _agree(first: Sequence[int | None], second: Sequence[int | None]) -> bool:
    """One may go on where the other ends."""
    return all(a is None or b is None or a == b for a, b in zip(first, second, strict=False))


def _essence(text: str) -> bytes:
    return _IGNORED.sub("", text).encode()

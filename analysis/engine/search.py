"""Searching a person's own turns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from analysis.engine.redaction import redact
from analysis.engine.session import storable
from analysis.engine.text._folding import fold

LONGEST_QUERY = 200

_PHRASE = re.compile(r'["“”]([^"“”]+)["“”]|[^\s"“”]+')
_BEFORE, _AFTER = 80, 140
# Wide enough that a secret which reaches into the snippet is seen whole.
_REDACTED_AROUND = 5_000
_STRIDE = 2_000


class Snippet(NamedTuple):
    turn: int
    before: str
    match: str
    after: str


def searchable(turns: Sequence[str]) -> str:
    """A line for each turn, so that no phrase is found across two."""
    return "\n".join(_plain(text) for text in turns)


def search_phrases(query: str) -> list[str]:
    """Words, or several in quotation marks. A session has to hold them all."""
    phrases = (_plain(match[1] or match[0]) for match in _PHRASE.finditer(storable(query)))
    return list(dict.fromkeys(filter(None, phrases)))


def find_snippet(turns: Sequence[str], phrases: Sequence[str]) -> Snippet | None:
    """From the first turn that holds the most phrases, and redacted, as a session's label is."""
    held = [[phrase for phrase in phrases if phrase in plain] for plain in map(_plain, turns)]
    index = max(range(len(turns)), key=lambda index: len(held[index]))
    if not held[index]:
        return None
    phrase, text = held[index][0], " ".join(turns[index].split())
    start, _ = _locate(phrase, text)
    text = redact(text[max(0, start - _REDACTED_AROUND) : start + _REDACTED_AROUND])
    start, end = _locate(phrase, text)
    before = text[:start] if start <= _BEFORE else "…" + text[start - _BEFORE : start].split(" ", 1)[-1]
    after = text[end:] if len(text) <= end + _AFTER else text[end : end + _AFTER].rsplit(" ", 1)[0] + "…"
    return Snippet(index + 1, before, text[start:end], after)


def _plain(text: str) -> str:
    return " ".join(fold(text).split())


def _locate(phrase: str, text: str) -> tuple[int, int]:
    """Folding changes lengths, so the place is found by folding a stretch at a time. (0, 0) if it isn't there."""
    for offset in range(0, len(text), _STRIDE):
        stretch = text[offset : offset + _STRIDE + 3 * LONGEST_QUERY]
        if phrase in fold(stretch):
            pieces = [fold(character) for character in stretch]
            origins = [place for place, piece in enumerate(pieces, start=offset) for _ in piece]
            if (found := "".join(pieces).find(phrase)) >= 0:
                return origins[found], origins[found + len(phrase) - 1] + 1
    return 0, 0

"""Divides a session into the parts that a page shows one at a time, and says which part a link leads to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from analysis.sessions._hidden_spans import HiddenSpans

MOST_TURNS = 200
MOST_CHARACTERS = 100_000
MOST_MARKS = 1_000
_SHORTEST_SPAN_JSON = 50
_LOOK_BACK_FOR_A_GAP = 1_000


class Piece(NamedTuple):
    """A whole turn, or as much of one as a part has room for. Offsets are in the original."""

    turn: int
    start: int
    end: int


@dataclass(frozen=True)
class Parts:
    all: list[list[Piece]]
    number: int  # of the one that is shown, from 1
    as_judged: bool
    asked_turn: int | None = None

    @property
    def shown(self) -> list[Piece]:
        return self.all[self.number - 1]

    @property
    def count(self) -> int:
        return len(self.all)

    def link(self, anchor: str, turn: int, offset: int = 0) -> str:
        """To an element that stands at this place in the session."""
        number = max(1, bisect_right(self._starts, (turn, offset)))
        return f"#{anchor}" if number == self.number else f"{self.address(number)}#{anchor}"

    def address(self, number: int) -> str:
        return f"?{'view=judge&' * self.as_judged}part={number}"

    @property
    def place(self) -> str:
        """A query that finds these words in the other view too, whose parts may differ. Empty at the beginning."""
        if self.number == 1:
            return ""
        first = self.shown[0]
        return f"turn={first.turn}&at={first.start}" if first.start else f"turn={first.turn}"

    @cached_property
    def _starts(self) -> list[tuple[int, int]]:
        return _starts_of(self.all)


def in_one_part(texts: Mapping[int, str], *, as_judged: bool) -> Parts:
    return Parts([[Piece(turn, 0, len(text)) for turn, text in texts.items()]], 1, as_judged)


def in_parts(texts: Mapping[int, str], hidden: HiddenSpans, query: Mapping[str, object], *, as_judged: bool) -> Parts:
    """The query may name a `part`, or a `turn` and an offset `at`. One that is out of range gets the nearest part."""
    parts = _divide(texts, hidden, as_judged=as_judged)
    turn = _number(query, "turn")
    asked = bisect_right(_starts_of(parts), (turn, _number(query, "at"))) if turn else _number(query, "part")
    return Parts(parts, min(max(1, asked), len(parts)), as_judged, turn or None)


def _number(query: Mapping[str, object], name: str) -> int:
    try:
        return int(str(query.get(name, 0)))
    except ValueError:
        return 0


def _starts_of(parts: Sequence[Sequence[Piece]]) -> list[tuple[int, int]]:
    return [(part[0].turn, part[0].start) for part in parts if part]


def _divide(texts: Mapping[int, str], hidden: HiddenSpans, *, as_judged: bool) -> list[list[Piece]]:
    stops: defaultdict[int, list[int]] = defaultdict(list)
    for turn, offset in hidden.starts_every(MOST_MARKS * _SHORTEST_SPAN_JSON):
        stops[turn].append(offset)
    parts: list[list[Piece]] = [[]]
    size = 0
    for turn, text in texts.items():
        stops_here = stops.get(turn, ())
        for piece in _pieces(turn, text, stops_here, hidden if as_judged else None):
            size += piece.end - piece.start
            is_full = size > MOST_CHARACTERS or len(parts[-1]) == MOST_TURNS
            if parts[-1] and (is_full or piece.start or piece.start in stops_here):
                parts.append([])
                size = piece.end - piece.start
            parts[-1].append(piece)
    return parts


def _pieces(turn: int, text: str, stops: Sequence[int], unseen: HiddenSpans | None) -> Iterator[Piece]:
    """A span that is `unseen` takes only its label's room, so it is never divided."""
    start = 0
    for stop in (*stops, len(text)):
        while start < stop:
            end = stop if stop - start <= MOST_CHARACTERS else _gap_before(text, start + MOST_CHARACTERS)
            if unseen and end < stop:
                end = max((span.end for span in unseen.within(turn, end, end)), default=end)
            yield Piece(turn, start, end)
            start = end


def _gap_before(text: str, limit: int) -> int:
    gaps = (text.rfind(gap, limit - _LOOK_BACK_FOR_A_GAP, limit) + 1 for gap in "\n ")
    return next(filter(None, gaps), limit)

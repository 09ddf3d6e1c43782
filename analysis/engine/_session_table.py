"""The figures of many sessions as one table of integers, so that a history is added up a column at a time.

Making an object for each of 10,000 sessions would take longer than all the sums do.
"""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from itertools import accumulate, pairwise
from typing import Literal

from analysis.engine.habits.catalogue import habit_kinds
from analysis.engine.habits.findings import Findings
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report

# A column is a measure and the key of what it measures, which is empty for the session as a whole.
Measure = Literal["day", "sessions", "turns", "follow-ups", "corrections", "score", "archetype"]
OfDimension = Literal["counted", "value"]
OfHabit = Literal["times", "cost", "merit"]
Column = tuple[Measure | OfDimension | OfHabit, str]

COST_SCALE = 100
_INTEGER = "i"
_NO_DAY = 0


@cache
def columns(rubric_version: str) -> Mapping[Column, int]:
    """Each with its place in a row."""
    whole: tuple[Measure, ...] = ("day", "sessions", "turns", "follow-ups", "corrections", "score", "archetype")
    names: list[Column] = [(measure, "") for measure in whole]
    for dimension in load_rubric(version=rubric_version).dimensions:
        names += ("counted", dimension.key), ("value", dimension.key)
    for key in habit_kinds(rubric_version):
        names += ("times", key), ("cost", key), ("merit", key)
    return {name: place for place, name in enumerate(names)}


def pack_row(report: Report, findings: Findings, *, day: date | None, turns: int, corrections: int) -> bytes:
    """A gap, or a dimension that was not needed, is not `counted`, so that it never passes for a zero."""
    rubric = load_rubric(version=report.rubric_version)
    cells: dict[Column, int] = {
        ("day", ""): day.toordinal() if day else _NO_DAY,
        ("sessions", ""): 1,
        ("turns", ""): turns,
        ("follow-ups", ""): turns - 1,
        ("corrections", ""): corrections,
        ("score", ""): report.score,
        ("archetype", ""): rubric.archetypes.index(rubric.archetype(report.archetype.key)),
    }
    for score in report.dimensions:
        if score.needed and score.value is not None:
            cells["counted", score.dimension], cells["value", score.dimension] = 1, score.value
    for key, lapse in findings.lapses.items():
        cells["times", key], cells["cost", key] = lapse.times, round(lapse.cost * COST_SCALE)
    for key, merit in findings.merits.items():
        cells["merit", key] = merit
    return array(_INTEGER, [cells.get(column, 0) for column in columns(rubric.version)]).tobytes()


def on_day(rubric_version: str, row: bytes | memoryview, day: date | None) -> bytes:
    """The same row on another day, since a day depends on the reader's time zone."""
    cells = array(_INTEGER, bytes(row))
    cells[columns(rubric_version)["day", ""]] = day.toordinal() if day else _NO_DAY
    return cells.tobytes()


def unpack_values(rubric_version: str, row: bytes) -> dict[str, int | None]:
    """One session's dimensions, by key."""
    cells, places = array(_INTEGER, row), columns(rubric_version)
    keys = (dimension.key for dimension in load_rubric(version=rubric_version).dimensions)
    return {key: cells[places["value", key]] if cells[places["counted", key]] else None for key in keys}


class SessionTable:
    def __init__(self, rubric_version: str, rows: Sequence[tuple[int, bytes | memoryview]]) -> None:
        """Takes each session's id and packed row: first those with no date, then the rest from the oldest."""
        self.rubric = load_rubric(version=rubric_version)
        self.ids = [session_id for session_id, _ in rows]
        self._places = columns(rubric_version)
        self._cells = array(_INTEGER, b"".join([row for _, row in rows]))
        sessions_by_day = Counter(self.column("day"))
        self.undated = sessions_by_day.pop(_NO_DAY, 0)
        self.days = [date.fromordinal(day) for day in sessions_by_day]
        self._edges = list(accumulate(sessions_by_day.values(), initial=self.undated))

    def column(self, measure: Measure | OfDimension | OfHabit, key: str = "") -> Sequence[int]:
        return self._cells[self._places[measure, key] :: len(self._places)]

    def by_day(self, column: Sequence[int]) -> list[int]:
        """The column's sum for each of `days`."""
        running = list(accumulate(column, initial=0))
        return [running[end] - running[start] for start, end in pairwise(self._edges)]

    def ranked(self, column: Sequence[int]) -> list[int]:
        """The ids, from the highest in the column to the lowest. Of equals, the newest comes first."""
        order = sorted(range(len(self.ids)), key=list(column).__getitem__)
        return list(map(self.ids.__getitem__, reversed(order)))

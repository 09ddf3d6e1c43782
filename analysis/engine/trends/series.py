"""One measure over time."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from pydantic import Field

from analysis.engine.frozen import Frozen
from analysis.engine.trends.change import Trend, find_trend
from analysis.engine.trends.periods import Period, slots

# By day, oldest first, and under None for sessions with no date. A session that has no mark holds None.
Marks = Mapping[date | None, Sequence[int | None]]


class Average(Frozen):
    mean: float | None
    sessions: int = Field(description="How many had a mark. A gap, or a dimension that was not needed, has none.")

    @classmethod
    def of(cls, marks: Sequence[int]) -> "Average":
        return cls(mean=round(sum(marks) / len(marks), 1) if marks else None, sessions=len(marks))


class Point(Average):
    start: date
    label: str
    slot: int = Field(description="Its place along the axis, on which long breaks are shortened.")


class Series(Frozen):
    key: str
    name: str
    overall: Average
    undated: Average
    points: list[Point]
    trend: Trend


def make_series(key: str, name: str, marks: Marks, period: Period, confidence: float) -> Series:
    known = {day: _known(values) for day, values in marks.items() if day}
    undated = _known(marks.get(None, ()))
    places = slots(period, list(known))
    by_period: dict[int, list[int]] = {number: [] for number in places}
    for day, values in known.items():
        by_period[period.number(day)] += values
    dated = [mark for values in by_period.values() for mark in values]
    return Series(
        key=key,
        name=name,
        overall=Average.of(dated + undated),
        undated=Average.of(undated),
        points=[_point(period, number, places[number], values) for number, values in by_period.items()],
        trend=find_trend([sum(values) / len(values) for values in known.values() if values], len(dated), confidence),
    )


def _known(marks: Iterable[int | None]) -> list[int]:
    return [mark for mark in marks if mark is not None]


def _point(period: Period, number: int, slot: int, marks: Sequence[int]) -> Point:
    start = period.start(number)
    return Point(start=start, label=period.label(start), slot=slot, **dict(Average.of(marks)))

"""The score and each dimension over time."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import accumulate, pairwise
from typing import Self

from pydantic import Field

from analysis.engine._session_table import SessionTable
from analysis.engine.frozen import Frozen
from analysis.engine.trends.change import CONFIDENCE, STRICT_CONFIDENCE, Trend, find_trend
from analysis.engine.trends.periods import choose_period, slots


class Average(Frozen):
    mean: float | None
    sessions: int = Field(description="How many had a mark. A gap, or a dimension that was not needed, has none.")

    @classmethod
    def of(cls, totals: Sequence[int], counts: Sequence[int], **fields: object) -> Self:
        sessions = sum(counts)
        return cls(mean=round(sum(totals) / sessions, 1) if sessions else None, sessions=sessions, **fields)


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


class Timeline:
    """Series that share one axis."""

    def __init__(self, marks: SessionTable) -> None:
        self._table = marks
        self.period = period = choose_period(marks.days, len(marks.ids) - marks.undated)
        edges = accumulate(Counter(map(period.number, marks.days)).values(), initial=0)
        # For each point, which of the days it covers and what it is called.
        self._points = [
            (slice(*days), {"start": period.start(number), "label": period.label(period.start(number)), "slot": slot})
            for (number, slot), days in zip(slots(period, marks.days).items(), pairwise(edges), strict=True)
        ]

    def score(self) -> Series:
        return self._series("score", "Score", self._table.column("score"), self._table.column("sessions"), CONFIDENCE)

    def dimensions(self) -> list[Series]:
        column = self._table.column
        return [
            self._series(it.key, it.name, column("value", it.key), column("counted", it.key), STRICT_CONFIDENCE)
            for it in self._table.rubric.dimensions
        ]

    def _series(self, key: str, name: str, values: Sequence[int], counted: Sequence[int], confidence: float) -> Series:
        totals, counts, undated = self._table.by_day(values), self._table.by_day(counted), self._table.undated
        day_means = [total / count for total, count in zip(totals, counts, strict=True) if count]
        return Series(
            key=key,
            name=name,
            overall=Average.of(values, counted),
            undated=Average.of(values[:undated], counted[:undated]),
            points=[Point.of(totals[days], counts[days], **naming) for days, naming in self._points],
            trend=find_trend(day_means, sum(counts), confidence),
        )

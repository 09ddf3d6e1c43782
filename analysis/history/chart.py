"""Where the marks of a chart go. Places are percentages of the drawing, so it stretches while its text does not."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from analysis.engine.trends.series import Point, Series

# A point with fewer sessions is drawn hollow, and no solid line leads to it.
FEWEST_FOR_A_SOLID_POINT = 3
_LEAST_SPAN = 40
_GRID_STEP = 20
_ROOMY_SLOTS = 7


class Dot(NamedTuple):
    point: Point
    x: str
    y: str
    is_thin: bool


class Link(NamedTuple):
    start: Dot
    end: Dot
    is_firm: bool


class Bar(NamedTuple):
    sessions: int
    x: str
    top: str


class Tick(NamedTuple):
    label: str
    at: str
    anchor: str = "middle"


@dataclass(frozen=True)
class Chart:
    series: Series
    dots: list[Dot]
    links: list[Link]
    bars: list[Bar]
    grid: list[Tick]
    dates: list[Tick]


def draw(*all_series: Series) -> list[Chart]:
    """On one scale, so that they can be compared. It is never so narrow that noise looks like change."""
    means = [point.mean for series in all_series for point in series.points if point.mean is not None]
    low = int(min(means, default=0) // _GRID_STEP) * _GRID_STEP
    high = -int(-max(means, default=0) // _GRID_STEP) * _GRID_STEP
    low = max(0, min(low, high - _LEAST_SPAN))
    return [_chart(series, low, max(high, low + _LEAST_SPAN)) for series in all_series]


def _chart(series: Series, low: int, high: int) -> Chart:
    points = series.points
    slots = points[-1].slot + 1 if points else 1
    most = max((point.sessions for point in points), default=0) or 1

    def x(point: Point) -> str:
        return _percent((point.slot + 0.5) / slots)

    def y(value: float) -> str:
        return _percent((high - value) / (high - low))

    dots = [Dot(it, x(it), y(it.mean), it.sessions < FEWEST_FOR_A_SOLID_POINT) for it in points if it.mean is not None]
    return Chart(
        series=series,
        dots=dots,
        links=[
            Link(start, end, end.point.slot == start.point.slot + 1 and not (start.is_thin or end.is_thin))
            for start, end in pairwise(dots)
        ],
        bars=[Bar(it.sessions, x(it), _percent(1 - max(0.06, it.sessions / most))) for it in points if it.sessions],
        grid=[Tick(str(value), y(value)) for value in range(low, high + 1, _GRID_STEP)],
        dates=_dates(points, slots),
    )


def _dates(points: list[Point], slots: int) -> list[Tick]:
    """No more than four, since more would collide on a phone."""
    if slots <= _ROOMY_SLOTS:
        step = 1 if slots <= _ROOMY_SLOTS // 2 else 2
        return [Tick(it.label, _percent((it.slot + 0.5) / slots)) for it in points if it.slot % step == 0]
    middle = [(point, at) for point in points[1:-1] if 0.45 <= (at := (point.slot + 0.5) / slots) <= 0.55]
    return [
        Tick(points[0].label, "0%", "start"),
        *(Tick(point.label, _percent(at)) for point, at in middle[:1]),
        Tick(points[-1].label, "100%", "end"),
    ]


def _percent(share: float) -> str:
    return f"{share:.1%}"

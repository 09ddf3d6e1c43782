"""The three kinds of shape that both SVG and Pillow draw alike."""

import math
from dataclasses import dataclass
from typing import ClassVar, Literal

Point = tuple[float, float]
Tone = Literal["deep", "base", "bright", "white"]


@dataclass(frozen=True)
class Disc:
    kind: ClassVar[str] = "disc"
    tone: Tone
    centre: Point
    radius: float


@dataclass(frozen=True)
class Polygon:
    kind: ClassVar[str] = "polygon"
    tone: Tone
    points: list[Point]


@dataclass(frozen=True)
class Line:
    """With round ends and corners."""

    kind: ClassVar[str] = "line"
    tone: Tone
    width: float
    points: list[Point]


Shape = Disc | Polygon | Line


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    steps = math.ceil(abs(end - start) / 5)
    return [polar(centre, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def curve(start: Point, pull: Point, end: Point, steps: int = 16) -> list[Point]:
    """A quadratic Bézier curve."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(0, step / steps), along(1, step / steps)) for step in range(steps + 1)]


def sparkle(centre: Point, radius: float) -> list[Point]:
    """A four-pointed star."""
    return [
        point
        for degrees in range(0, 360, 90)
        for point in curve(polar(centre, radius, degrees), centre, polar(centre, radius, degrees + 90), steps=6)
    ]

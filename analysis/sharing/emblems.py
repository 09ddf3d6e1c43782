"""Each archetype's colours and emblem, on a 100 by 100 grid. The image and the pages both draw from here."""

from dataclasses import dataclass

from analysis.sharing.shapes import Disc, Line, Point, Polygon, Shape, Tone, arc, curve, sparkle

GRID = 100
WHITE = "#fffaf2"


@dataclass(frozen=True)
class Emblem:
    deep: str
    base: str
    bright: str
    figure: list[Shape]

    @property
    def shapes(self) -> list[Shape]:
        """Back to front."""
        return [Disc("base", (GRID / 2, GRID / 2), GRID / 2), *self.figure]

    def colour(self, tone: Tone) -> str:
        return {"deep": self.deep, "base": self.base, "bright": self.bright, "white": WHITE}[tone]


def _mirrored(points: list[Point]) -> list[Point]:
    return [(GRID - x, y) for x, y in points]


_COMPASSES: list[Shape] = [
    Line("bright", 3.4, arc((50, 27), 37, 138, 222)),
    Polygon("white", [(45, 31), (52, 34), (36.5, 71), (29, 81), (30, 68.5)]),
    Polygon("white", [(55, 31), (48, 34), (63.5, 71), (71, 81), (70, 68.5)]),
    Line("bright", 3.4, [(50, 59), (50, 69)]),
    Line("white", 5, [(50, 15), (50, 24)]),
    Disc("white", (50, 30), 9.5),
    Disc("deep", (50, 30), 4.2),
]

_CUT_GEM: list[Shape] = [
    Polygon("bright", [(33, 28), (67, 28), (81, 45), (50, 82), (19, 45)]),
    Polygon("white", [(33, 28), (38, 45), (19, 45)]),
    Polygon("white", [(50, 28), (62, 45), (38, 45)]),
    Polygon("white", [(67, 28), (81, 45), (62, 45)]),
    Polygon("deep", [(62, 45), (81, 45), (50, 82)]),
    Polygon("white", [(19, 45), (38, 45), (50, 82)]),
    Polygon("white", sparkle((74, 22), 7)),
    Polygon("bright", sparkle((25, 68), 5.5)),
]

_MAGNIFIER: list[Shape] = [
    Line("white", 6, [(58, 58), (68, 68)]),
    Line("deep", 11, [(67, 67), (76, 76)]),
    Disc("white", (44, 44), 25),
    Disc("deep", (44, 44), 19.5),
    # A fingerprint
    Line("bright", 2.5, arc((44, 44), 14, -125, 20)),
    Line("bright", 2.5, arc((44, 44), 14, 42, 125)),
    Line("bright", 2.5, [*curve((36, 55), (35.2, 50), (35.2, 44)), *arc((44, 44), 8.8, -90, 90), (52.4, 49)]),
    Line("bright", 2.5, [(40.6, 50), *arc((44, 44), 3.4, -90, 90), *curve((47.4, 44), (48, 52), (46, 57.5))]),
]

_OWL_SIDE = [(50, 28), (37, 28), (25, 20), *curve((25, 20), (24, 27), (27, 32)), *curve((27, 32), (24, 40), (24, 55))]
_OWL_WING = [*curve((24, 50), (39, 61), (33, 79)), *curve((33, 79), (18, 68), (24, 50))]
_OWL: list[Shape] = [
    Polygon("bright", [*_OWL_SIDE, *arc((50, 55), 26, 270, 90), *reversed(_mirrored(_OWL_SIDE))]),
    Polygon("deep", _OWL_WING),
    Polygon("deep", _mirrored(_OWL_WING)),
    *(Disc("deep", (x, 43), 12.4) for x in (38.6, 61.4)),
    *(Disc("white", (x, 43), 10) for x in (38.6, 61.4)),
    *(Disc("deep", (x, 43), 4.8) for x in (39.6, 60.4)),
    Polygon("deep", [(50, 48), (54.5, 53), (50, 61), (45.5, 53)]),
    *(
        Line("base", 1.8, arc(feather, 3, 100, 260))
        for feather in ((43, 64), (50, 64), (57, 64), (46.5, 70), (53.5, 70))
    ),
    *(Line("white", 2.6, [(x, 80), (x, 84)]) for x in (42, 45.4, 54.6, 58)),
]

_RAISED_EYEBROW: list[Shape] = [
    Polygon("white", [*curve((18, 58), (50, 28), (82, 58)), *curve((82, 58), (50, 90), (18, 58))]),
    Disc("deep", (57, 57), 12.5),
    Disc("white", (61.5, 58), 3),
    Polygon("bright", [*curve((18, 58), (50, 28), (82, 58)), *curve((82, 58), (50, 48), (18, 58))]),
    Line("deep", 3, curve((18, 58), (50, 48), (82, 58))),
    Line("white", 6, [*curve((27, 36), (42, 34), (52, 26)), *curve((52, 26), (65, 17), (75, 33))]),
]

_CLAPPERBOARD: list[Shape] = [
    Polygon("white", [(24, 45), (77, 45), *arc((73, 72), 4, 90, 180), *arc((28, 72), 4, 180, 270)]),
    Polygon("deep", [(24, 45), (77, 45), (77, 54), (24, 54)]),
    *(Polygon("bright", [(x, 45), (x + 8, 45), (x + 3, 54), (x - 5, 54)]) for x in (35, 50.5, 66)),
    Polygon("deep", [(21.5, 34), (72.5, 20), (75, 29), (24, 43)]),
    *(
        Polygon("bright", [(x, y), (x + 7.7, y - 2.1), (x + 15, y + 5.55), (x + 7.3, y + 7.7)])
        for x, y in ((27, 32.5), (42, 28.4), (57, 24.25))
    ),
    Disc("white", (25, 44), 3.6),
    Polygon("base", [(45.5, 58.5), (57.5, 65), (45.5, 71.5)]),
]

_BOLT: list[tuple[float, float]] = [(66, 15), (36, 55), (52, 55), (45, 86), (78, 42), (60, 42)]
_LIGHTNING: list[Shape] = [
    Polygon("deep", [(x + 3.5, y + 2.5) for x, y in _BOLT]),
    Polygon("white", _BOLT),
    Line("bright", 4.4, [(26, 34), (41, 34)]),
    Line("bright", 4.4, [(15, 48), (30, 48)]),
    Line("bright", 4.4, [(23, 64), (41, 64)]),
]

_MOUNTAIN_TRAIL: list[Shape] = [
    Disc("bright", (69, 29), 9),
    Polygon("deep", [(38, 25), (57, 51), (67, 42), *arc((50, 50), 48.5, 112, 248)]),
    Polygon("white", [(38, 25), (49, 40), (43, 38), (38.5, 44), (34, 38), (26.2, 40)]),
    Polygon("white", [(67, 42), (75.5, 49.7), (69.5, 48.5), (66, 52), (64, 48), (59.5, 48.75)]),
    Polygon(
        "bright",
        [
            *curve((52, 57), (27, 64), (46, 72)),
            *curve((46, 72), (62, 79), (27.2, 92.8)),
            *arc((50, 50), 48.5, 208, 172),
            *curve((56.7, 98), (82, 77), (53, 68.5)),
            *curve((53, 68.5), (37, 64), (52, 57)),
        ],
    ),
    Polygon("white", sparkle((22, 29), 4)),
    Line("base", 3, arc((50, 50), 48.4, 100, 260)),
]

EMBLEMS = {
    "architect": Emblem("#0b1f4d", "#2563d9", "#9fd0ff", _COMPASSES),
    "sculptor": Emblem("#430c30", "#d12f7f", "#ffb3d6", _CUT_GEM),
    "detective": Emblem("#14181f", "#56657d", "#ffd166", _MAGNIFIER),
    "scholar": Emblem("#21114f", "#7446dc", "#d3bfff", _OWL),
    "skeptic": Emblem("#04303a", "#0b8c99", "#8cf0e6", _RAISED_EYEBROW),
    "director": Emblem("#3d0a10", "#cf2b35", "#ffc2a8", _CLAPPERBOARD),
    "sprinter": Emblem("#4d1503", "#f2680c", "#ffdc73", _LIGHTNING),
    "wanderer": Emblem("#0c2c1a", "#2f8f4e", "#d4f08a", _MOUNTAIN_TRAIL),
}

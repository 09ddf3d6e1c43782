"""Whether later days differ from earlier ones by more than chance would explain."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist, fmean
from typing import Literal

from pydantic import Field

from analysis.engine.frozen import Frozen

FEWEST_SESSIONS = 20
FEWEST_DAYS = 10
SMALLEST_CHANGE = 2
CONFIDENCE = 0.95
# For what is looked at several at a time, where one would otherwise stand out by luck.
STRICT_CONFIDENCE = 0.99


class Trend(Frozen):
    verdict: Literal["too_few", "unclear", "up", "down"]
    sessions: int
    days: int
    earlier: float | None = Field(default=None, description="The mean of the first half of the days' means.")
    later: float | None = None
    change: float | None = None
    margin: float | None = Field(default=None, description="How far the change could be off by chance.")


def find_trend(day_means: Sequence[float], sessions: int, confidence: float = CONFIDENCE) -> Trend:
    """Takes a mean for each day, oldest first. Sessions of one day tend to be alike, so a day is one observation."""
    days = len(day_means)
    if sessions < FEWEST_SESSIONS or days < FEWEST_DAYS:
        return Trend(verdict="too_few", sessions=sessions, days=days)
    half = days // 2
    first, second = day_means[:half], day_means[half:]
    earlier, later = fmean(first), fmean(second)
    # Welch's interval, with the cautious degrees of freedom of the smaller half.
    margin = _student_quantile(confidence, half - 1) * sqrt(_squared_error(first) + _squared_error(second))
    change = later - earlier
    is_clear = abs(change) > margin and abs(change) >= SMALLEST_CHANGE
    return Trend(
        verdict=("up" if change > 0 else "down") if is_clear else "unclear",
        sessions=sessions,
        days=days,
        earlier=round(earlier, 1),
        later=round(later, 1),
        change=round(change, 1),
        margin=round(margin, 1),
    )


def _squared_error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values)


def _student_quantile(confidence: float, freedom: int) -> float:
    """Two-sided, by the Cornish-Fisher series. It is within 1% from four degrees of freedom."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))

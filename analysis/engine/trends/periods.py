"""Sorts days into weeks, months or longer, so that a chart has a readable number of points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

MOST_SLOTS = 24
# A long break, or one session with a wrong date, would otherwise squeeze all the rest into a corner.
LONGEST_STEP = 3
_ENOUGH_SESSIONS_A_POINT = 5
_ENOUGH_POINTS = 5


@dataclass(frozen=True)
class Period:
    name: str
    number: Callable[[date], int]  # one more for each period that follows
    start: Callable[[int], date]
    label: Callable[[date], str]


def _day_label(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def _of_months(name: str, months: int, label: Callable[[date], str]) -> Period:
    return Period(
        name,
        lambda day: (day.year * 12 + day.month - 1) // months,
        lambda number: date(number * months // 12, number * months % 12 + 1, 1),
        label,
    )


PERIODS = (
    Period("day", date.toordinal, date.fromordinal, _day_label),
    Period("week", lambda day: (day.toordinal() - 1) // 7, lambda number: date.fromordinal(number * 7 + 1), _day_label),
    _of_months("month", 1, lambda day: f"{day:%b} {day.year}"),
    _of_months("quarter", 3, lambda day: f"Q{(day.month + 2) // 3} {day.year}"),
    _of_months("year", 12, lambda day: str(day.year)),
)


def choose_period(days: Sequence[date], sessions: int) -> Period:
    """The shortest that fits, or a longer one if that makes thin points firm. The days are in order."""
    for period, longer in pairwise(PERIODS):
        places = slots(period, days)
        is_thin = sessions < _ENOUGH_SESSIONS_A_POINT * len(places) and len(slots(longer, days)) >= _ENOUGH_POINTS
        if max(places.values(), default=0) < MOST_SLOTS and not is_thin:
            return period
    return PERIODS[-1]


def slots(period: Period, days: Sequence[date]) -> dict[int, int]:
    """Each period's place along the axis, by its number. Only those that hold one of the days have a place."""
    numbers = list(dict.fromkeys(map(period.number, days)))
    places = dict.fromkeys(numbers[:1], 0)
    for before, number in pairwise(numbers):
        places[number] = places[before] + min(number - before, LONGEST_STEP)
    return places

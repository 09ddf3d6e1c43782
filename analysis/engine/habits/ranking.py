"""Adds up the findings of many sessions."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from heapq import nlargest
from typing import NamedTuple

from analysis.engine.habits.catalogue import HabitKind, habit_kinds
from analysis.engine.rubric import Rubric
from analysis.engine.trends.change import STRICT_CONFIDENCE, Trend, find_trend

HABITS_SHOWN = 3
# What happened in one session only is not a habit.
FEWEST_SESSIONS = 2
# More than are shown, since some have no quote and some say the same.
_EXAMPLE_CANDIDATES = 20


class Marked(NamedTuple):
    """As much of a scored session as the sums over a history need."""

    id: int
    day: date | None
    turn_count: int
    score: int
    archetype: str
    values: Sequence[int | None]  # in the rubric's order; None for a gap and for what was not needed
    lapses: Mapping[str, Sequence[float]]  # times and cost, by habit


class RankedHabit(NamedTuple):
    kind: HabitKind
    times: int
    chances: int
    sessions: int
    cost: float  # on average, over all the sessions
    trend: Trend  # of its share of the chances, in per cent
    clearest: list[int]  # the sessions to take examples from


def costliest_habits(rubric: Rubric, sessions: Sequence[Marked]) -> list[RankedHabit]:
    """The sessions are oldest first, and were all scored by one judge under this rubric."""
    costs: defaultdict[str, list[float]] = defaultdict(list)
    for session in sessions:
        for key, (_, cost) in session.lapses.items():
            costs[key].append(cost)
    kinds = habit_kinds(rubric.version)
    totals = {key: sum(each) for key, each in costs.items() if len(each) >= FEWEST_SESSIONS and key in kinds}
    costliest = nlargest(HABITS_SHOWN, sorted(key for key in totals if totals[key]), key=totals.__getitem__)
    return [_ranked(kinds[key], totals[key], sessions, _chances(rubric, kinds[key])) for key in costliest]


def _chances(rubric: Rubric, kind: HabitKind) -> Callable[[Marked], int]:
    if kind.dimension:
        place = rubric.dimensions.index(rubric.dimension(kind.dimension))
        return lambda session: session.values[place] is not None
    if kind.unit == "sessions":
        return lambda session: 1
    return (lambda session: session.turn_count) if kind.unit == "turns" else (lambda session: session.turn_count - 1)


def _ranked(kind: HabitKind, cost: float, sessions: Sequence[Marked], chances: Callable[[Marked], int]) -> RankedHabit:
    key = kind.key
    shown_in = [session for session in sessions if key in session.lapses]
    times_by_day: defaultdict[date | None, float] = defaultdict(float)
    for session in shown_in:
        times_by_day[session.day] += session.lapses[key][0]
    chances_by_day: defaultdict[date | None, list[int]] = defaultdict(list)
    for session in sessions:
        if count := chances(session):
            chances_by_day[session.day].append(count)
    dated = {day: counts for day, counts in chances_by_day.items() if day}
    shares = [100 * times_by_day[day] / sum(counts) for day, counts in dated.items()]
    # Of equally costly sessions, the newest.
    clearest = nlargest(_EXAMPLE_CANDIDATES, reversed(shown_in), key=lambda session: session.lapses[key][1])
    return RankedHabit(
        kind=kind,
        times=round(sum(times_by_day.values())),
        chances=sum(map(sum, chances_by_day.values())),
        sessions=len(shown_in),
        cost=round(cost / len(sessions), 1),
        trend=find_trend(shares, sum(map(len, dated.values())), STRICT_CONFIDENCE),
        clearest=[session.id for session in clearest],
    )

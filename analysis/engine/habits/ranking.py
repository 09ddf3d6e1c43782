"""Adds up the findings of many sessions."""

from collections.abc import Sequence
from typing import NamedTuple

from analysis.engine._session_table import COST_SCALE, SessionTable
from analysis.engine.habits.catalogue import HabitKind, habit_kinds
from analysis.engine.trends.change import STRICT_CONFIDENCE, Trend, find_trend

HABITS_SHOWN = 3
# What happened in one session only is not a habit.
FEWEST_SESSIONS = 2
# More than are shown, since some have no quote and some say the same.
_EXAMPLE_CANDIDATES = 20
_DONE_WELL_CANDIDATES = 3


class RankedHabit(NamedTuple):
    kind: HabitKind
    times: int
    chances: int
    sessions: int
    cost: float  # on average, over all the sessions
    trend: Trend  # of its share of the chances, in per cent
    # The sessions to quote from, the best first.
    examples_in: list[int]
    done_well_in: list[int]


def costliest_habits(marks: SessionTable) -> list[RankedHabit]:
    kinds = habit_kinds(marks.rubric.version)
    costs = {key: sum(marks.column("cost", key)) for key in kinds}
    found: list[RankedHabit] = []
    for key in sorted(costs, key=costs.__getitem__, reverse=True):
        if len(found) < HABITS_SHOWN and costs[key] and _sessions_with(marks.column("times", key)) >= FEWEST_SESSIONS:
            found.append(_ranked(marks, kinds[key]))
    return found


def _sessions_with(column: Sequence[int]) -> int:
    return len(column) - column.count(0)


def _ranked(table: SessionTable, kind: HabitKind) -> RankedHabit:
    times, costs, merits = (
        table.column("times", kind.key),
        table.column("cost", kind.key),
        table.column("merit", kind.key),
    )
    chances = table.column("counted", kind.dimension) if kind.dimension else table.column(kind.unit)
    shares = [
        100 * part / whole for part, whole in zip(table.by_day(times), table.by_day(chances), strict=True) if whole
    ]
    return RankedHabit(
        kind=kind,
        times=sum(times),
        chances=sum(chances),
        sessions=_sessions_with(times),
        cost=round(sum(costs) / COST_SCALE / len(costs), 1),
        trend=find_trend(shares, _sessions_with(chances[table.undated :]), STRICT_CONFIDENCE),
        examples_in=table.ranked(costs)[: min(_EXAMPLE_CANDIDATES, _sessions_with(costs))],
        done_well_in=table.ranked(merits)[: min(_DONE_WELL_CANDIDATES, _sessions_with(merits))],
    )

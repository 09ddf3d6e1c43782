"""Puts a history together, in a number of queries that doesn't depend on its size."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from analysis.engine.habits.ranking import Marked
from analysis.engine.rubric import Rubric, load_rubric
from analysis.engine.trends.change import CONFIDENCE, STRICT_CONFIDENCE
from analysis.engine.trends.periods import choose_period
from analysis.engine.trends.series import make_series
from analysis.history.filters import Filters
from analysis.history.habits import habits
from analysis.history.instructions import standing_instructions
from analysis.history.lines import session_lines
from analysis.history.models import Entry
from analysis.history.schemas import ArchetypeShare, Figures, History
from analysis.history.scope import find_scope
from analysis.history.scorers import Scorer

EXTREMES_SHOWN = 5


def history(entries: QuerySet[Entry], filters: Filters) -> History:
    scope = find_scope(entries, filters)
    if scope.scorer is None:
        return History(scope=scope, figures=None)
    chosen = filters.model_copy(update={"kind": scope.kind, "scorer": scope.scorer.key})
    rubric = load_rubric(version=Scorer.from_key(chosen.scorer).rubric_version)
    return History(scope=scope, figures=_figures(entries.filter(chosen.condition), rubric))


def _figures(entries: QuerySet[Entry], rubric: Rubric) -> Figures:
    sessions, merits = _load(entries)
    by_day = {day: list(group) for day, group in groupby(sessions, attrgetter("day"))}
    period = choose_period([day for day in by_day if day])
    scores = {day: [session.score for session in group] for day, group in by_day.items()}
    values = {day: list(zip(*(session.values for session in group), strict=True)) for day, group in by_day.items()}
    best, worst = _extremes(sessions)
    lines = session_lines(entries, best + worst)
    return Figures(
        period=period.name,
        score=make_series("score", "Score", scores, period, CONFIDENCE),
        dimensions=[
            make_series(it.key, it.name, {day: each[place] for day, each in values.items()}, period, STRICT_CONFIDENCE)
            for place, it in enumerate(rubric.dimensions)
        ],
        habits=habits(entries, rubric, sessions, merits),
        standing_instructions=standing_instructions(entries, len(sessions)),
        archetypes=_archetypes(rubric, sessions),
        best=[lines[pk] for pk in best if pk in lines],
        worst=[lines[pk] for pk in worst if pk in lines],
    )


def _load(entries: QuerySet[Entry]) -> tuple[list[Marked], dict[int, str]]:
    """Oldest first, after those with no date. The JSON is parsed in one go, which is far quicker than row by row."""
    rows = list(
        entries.values_list(
            "pk", "day", "session__turn_count", "score", "archetype_key", Cast("marks", TextField()), "merits"
        )
    )
    rows.sort(key=lambda row: (row[1] is not None, row[1] or date.min, row[0]))
    marks = json.loads(f"[{','.join(row[5] for row in rows)}]")
    sessions = [Marked(*row[:5], *marked) for row, marked in zip(rows, marks, strict=True)]
    return sessions, {row[0]: row[6] for row in rows}


def _extremes(sessions: Sequence[Marked]) -> tuple[list[int], list[int]]:
    """No session is among both the best and the worst."""
    ranked = [session.id for session in sorted(sessions, key=attrgetter("score"))]
    best = ranked[::-1][: min(EXTREMES_SHOWN, (len(ranked) + 1) // 2)]
    return best, ranked[: min(EXTREMES_SHOWN, len(ranked) // 2)]


def _archetypes(rubric: Rubric, sessions: Sequence[Marked]) -> list[ArchetypeShare]:
    return [
        ArchetypeShare(**dict(rubric.archetype(key)), sessions=count, percent=round(100 * count / len(sessions)))
        for key, count in Counter(session.archetype for session in sessions).most_common()
    ]

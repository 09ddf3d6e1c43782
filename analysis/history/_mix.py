"""Says whose scores a list or a download holds, and whose it leaves out."""

from collections.abc import Iterable

from django.db.models import Count, QuerySet

from analysis.history.filters import Search
from analysis.history.models import Entry
from analysis.history.schemas import Choice
from analysis.history.scorers import Scorer


def scorers_of(counts: Iterable[tuple[str, int]]) -> list[Choice]:
    """From each scorer's key and number of sessions. The largest comes first."""
    ranked = sorted(counts, key=lambda pair: (pair[1], pair[0]), reverse=True)
    return [Choice(key=key, name=Scorer.from_key(key).title, sessions=count) for key, count in ranked]


def left_out(entries: QuerySet[Entry], wanted: Search) -> list[Choice]:
    """The sessions that match in all but their scorer."""
    if not wanted.scorer:
        return []
    others = entries.filter(wanted.model_copy(update={"scorer": ""}).condition).exclude(scorer=wanted.scorer)
    return scorers_of(others.values_list("scorer").annotate(Count("pk")))

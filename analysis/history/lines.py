"""How a history names a session and points into it."""

from collections.abc import Iterable

from django.urls import reverse

from analysis.history._days import day_of
from analysis.history.models import Entry
from analysis.history.schemas import Quotation, SessionLine


def session_lines(entry_ids: Iterable[int]) -> dict[int, SessionLine]:
    """The ids come from `access.own_entries`. One that was deleted meanwhile is left out."""
    rows = Entry.objects.filter(pk__in=set(entry_ids)).values_list(
        "pk", "session", "session__label", "session__source", "session__started_at", "session__current_report__score"
    )
    return {
        pk: SessionLine(
            id=session,
            url=reverse("sessions:detail", args=[session]),
            label=label,
            tool=tool,
            day=day_of(start),
            score=score,
        )
        for pk, session, label, tool, start, score in rows
    }


def quotation(session: SessionLine, turn: int, quote: str, why: str = "") -> Quotation:
    return Quotation(quote=quote, why=why, turn=turn, url=f"{session.url}#turn-{turn}", session=session)

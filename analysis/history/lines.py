"""How a history names a session and points into it."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.urls import reverse

from analysis.history.models import Entry
from analysis.history.schemas import Quotation, SessionLine


def session_lines(entries: QuerySet[Entry], entry_ids: Iterable[int]) -> dict[int, SessionLine]:
    rows = entries.filter(pk__in=set(entry_ids)).values_list(
        "pk", "session", "session__label", "session__source", "day", "score"
    )
    return {
        pk: SessionLine(
            id=session, url=reverse("sessions:detail", args=[session]), label=label, tool=tool, day=day, score=score
        )
        for pk, session, label, tool, day, score in rows
    }


def quotation(session: SessionLine, turn: int, quote: str, why: str = "") -> Quotation:
    return Quotation(quote=quote, why=why, turn=turn, url=f"{session.url}#turn-{turn}", session=session)

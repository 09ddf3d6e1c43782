"""Every write to the history's derived rows."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Min, Model, QuerySet

from analysis.engine._session_table import pack_row
from analysis.engine.corrections.finding import find_corrections
from analysis.engine.habits.findings import find_habits
from analysis.engine.search import searchable
from analysis.history.editions import current_editions, edition
from analysis.history.models import Entry, Words
from analysis.sessions.models import PromptSession, StoredReport

_REBUILT_EACH_MINUTE = 1_000
_REBUILT_FOR_A_PAGE = 100


def record(*, session: PromptSession, stored: StoredReport, **signal: Any) -> None:
    """Call it inside the transaction that holds the session."""
    report, turns = stored.report, [turn["text"] for turn in session.transcript.turns]
    findings, corrections = find_habits(report, turns), find_corrections(turns)
    day = session.started_at.date() if session.started_at else None
    entry = Entry(
        session=session,
        edition=edition(stored.rubric_version),
        day=day,
        scorer=stored.scorer.key,
        marks=pack_row(report, findings, day=day, turns=len(turns), corrections=len(corrections)),
    )
    _put(entry, "session", ["edition", "day", "scorer", "marks"])
    words = Words(
        entry=entry,
        corrections=corrections,
        examples=findings.examples,
        done_well=findings.done_well,
        searchable=searchable(turns),
    )
    _put(words, "entry", ["corrections", "examples", "done_well", "searchable"])


def _put(row: Model, known_by: str, fields: list[str]) -> None:
    """Inserts or overwrites, in one query."""
    type(row)._default_manager.bulk_create([row], update_conflicts=True, unique_fields=[known_by], update_fields=fields)


def rebuild_all() -> int:
    """In the order of first scoring, because a history orders one day's sessions by their entries' ids."""
    scored = PromptSession.objects.exclude(current_report=None).alias(first_report=Min("reports"))
    return _rebuild(scored.order_by("first_report").values_list("pk", flat=True))


def rebuild_outdated() -> int:
    return rebuild_some(Entry.objects.all(), most=_REBUILT_EACH_MINUTE)


def rebuild_some(entries: QuerySet[Entry], *, most: int = _REBUILT_FOR_A_PAGE) -> int:
    """Of those that an earlier release wrote. A history does this first, so that it is never empty after an upgrade."""
    outdated = entries.exclude(edition__in=current_editions())
    return _rebuild(outdated.values_list("session", flat=True)[:most])


def _rebuild(session_ids: Iterable[UUID]) -> int:
    """A transaction for each session, so that workers are never held up for long."""
    rebuilt = 0
    for session_id in list(session_ids):
        with transaction.atomic():
            session = PromptSession.objects.select_for_update().filter(pk=session_id).first()
            if session and session.current_report:
                record(session=session, stored=session.current_report)
                rebuilt += 1
    return rebuilt

"""Every write to the history's derived rows."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction

from analysis.engine.corrections.finding import find_corrections
from analysis.engine.habits.findings import find_habits
from analysis.engine.search import searchable
from analysis.history.models import EDITION, Entry, StoredCorrection, Words
from analysis.history.scorers import Scorer
from analysis.sessions.models import PromptSession, StoredReport

_REBUILT_EACH_MINUTE = 1_000


def record(*, session: PromptSession, stored: StoredReport, **signal: Any) -> None:
    """Call it inside the transaction that holds the session."""
    report = stored.report
    findings = find_habits(report)
    values = {score.dimension: score.value if score.needed else None for score in report.dimensions}
    turns = [turn["text"] for turn in session.transcript.turns]
    Entry.objects.filter(session=session).delete()
    entry = Entry.objects.create(
        session=session,
        day=session.started_at.date() if session.started_at else None,
        scorer=Scorer(stored.rubric_version, stored.judge, stored.model).key,
        score=stored.score,
        archetype_key=stored.archetype_key,
        marks=[[values[dimension.key] for dimension in stored.rubric.dimensions], findings.lapses],
        merits="".join(f" {key}:{merit}" for key, merit in findings.merits.items()),
    )
    Words.objects.create(
        entry=entry, examples=findings.examples, done_well=findings.done_well, searchable=searchable(turns)
    )
    StoredCorrection.objects.bulk_create(
        StoredCorrection(entry=entry, **correction._asdict() | {"terms": " ".join(correction.terms)})
        for correction in find_corrections(turns)
    )


def rebuild_all() -> int:
    return _rebuild(PromptSession.objects.exclude(current_report=None).values_list("pk", flat=True))


def rebuild_outdated() -> int:
    return _rebuild(Entry.objects.filter(edition__lt=EDITION).values_list("session", flat=True)[:_REBUILT_EACH_MINUTE])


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

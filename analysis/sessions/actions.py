"""Every write to a session."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from accounts import quotas
from accounts._erasure import erase_after_commit
from accounts.models import User
from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.scorecard import Report
from analysis.engine.session import Session
from analysis.engine.wording import session_label
from analysis.jobs.queue import announce
from analysis.operations.storage import session_to_store
from analysis.sessions._shown_judge import refuse_another_judge
from analysis.sessions.consent import offered_judge
from analysis.sessions.locks import lock_for_deletion
from analysis.sessions.models import PromptSession, StoredReport, Transcript
from analysis.sessions.retries import retry_upload
from analysis.sessions.signals import report_added, session_submitted


def submit_session(*, owner: User, upload: Session) -> PromptSession:
    with transaction.atomic():
        session = _store(owner=owner, upload=upload, agreed_judge=offered_judge())
        session_submitted.send(sender=PromptSession, session=session, upload=upload)
        # Last, as in an import, so that the two take their locks in the same order.
        quotas.spend(user=owner, kind="score", uses_model=facts_of(configured_judge()).costs)
        announce(session)
    return session


def hold_session(*, owner: User, upload: Session, judge: str, waits_until: datetime | None) -> PromptSession:
    """Stores a session that no worker sees yet. The caller has the transaction, and answers for the quota."""
    return _store(owner=owner, upload=upload, agreed_judge=judge, due_at=None, waits_until=waits_until)


def _store(*, owner: User, upload: Session, **fields: Any) -> PromptSession:
    upload = session_to_store(upload)
    session = PromptSession.objects.create(
        owner=owner,
        source=upload.source,
        kind=upload.kind,
        source_id=upload.source_id or "",
        started_at=upload.started_at,
        label=session_label(upload),
        turn_count=len(upload.turns),
        fingerprint=hashlib.sha256(upload.model_dump_json(include={"kind", "turns"}).encode()).hexdigest(),
        is_stored_redacted=settings.STORE_REDACTED_ONLY,
        **fields,
    )
    Transcript.objects.create(session=session, turns=[turn.model_dump() for turn in upload.turns])
    return session


def replace_sessions(*, earlier: Sequence[UUID], latest: UUID) -> None:
    PromptSession.objects.filter(pk__in=earlier).update(is_replaced=True, replaced_by=latest)
    PromptSession.objects.filter(pk=latest).update(is_replaced=False, replaced_by=None)


def retry_session(*, session: PromptSession, shown_judge: str | None = None) -> bool:
    """False unless the session had failed. Raises QuotaExceededError and JudgeChangedError."""
    refuse_another_judge(shown_judge)
    return retry_upload(session, owner=session.owner)


def delete_session(*, session: PromptSession) -> None:
    with transaction.atomic():
        lock_for_deletion(PromptSession.objects.filter(Q(pk=session.pk) | Q(replaced_by=session.pk)))
        PromptSession.objects.filter(pk=session.pk).delete()
        erase_after_commit()


def move_to_account(*, guest: User, account: User, **signal: Any) -> None:
    guest.prompt_sessions.update(owner=account)


def add_report(*, session: PromptSession, report: Report) -> StoredReport:
    """Stores a report and makes it the session's current one. Call it inside a transaction."""
    stored = StoredReport.objects.create(
        session=session,
        score=report.score,
        archetype_key=report.archetype.key,
        judge=report.judge,
        model=report.model or "",
        rubric_version=report.rubric_version,
        body=report.model_dump(mode="json"),
    )
    stored.report = report  # spares the signal's receivers parsing the body
    session.current_report = stored
    session.save(update_fields=["current_report"])
    report_added.send(sender=PromptSession, session=session, stored=stored)
    return stored

import hashlib
from typing import Any

from django.conf import settings

from accounts.models import User
from analysis.engine.scorecard import Report
from analysis.engine.session import Session
from analysis.engine.wording import session_label
from analysis.operations.storage import session_to_store
from analysis.sessions.models import PromptSession, StoredReport, Transcript


def store_session(*, owner: User, upload: Session, **fields: Any) -> PromptSession:
    upload = session_to_store(upload)
    session = PromptSession.objects.create(
        owner=owner,
        source=upload.source,
        kind=upload.kind,
        source_id=upload.source_id or "",
        started_at=upload.started_at,
        label=session_label(upload),
        turn_count=len(upload.turns),
        size=sum(len(turn.text) for turn in upload.turns),
        fingerprint=hashlib.sha256(upload.model_dump_json(include={"kind", "turns"}).encode()).hexdigest(),
        is_stored_redacted=settings.STORE_REDACTED_ONLY,
        **fields,
    )
    Transcript.objects.create(session=session, turns=[turn.model_dump() for turn in upload.turns])
    return session


def store_report(*, session: PromptSession, report: Report) -> StoredReport:
    stored = StoredReport.objects.create(
        session=session,
        score=report.score,
        archetype_key=report.archetype.key,
        judge=report.judge,
        model=report.model or "",
        rubric_version=report.rubric_version,
        judge_revision=report.judge_revision,
        body=report.model_dump(mode="json"),
    )
    stored.report = report  # spares the next steps parsing the body
    session.current_report = stored
    session.save(update_fields=["current_report"])
    return stored

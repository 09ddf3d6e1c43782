"""How much of people's text is stored, and for how long."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts._erasure import erase_after_commit
from analysis.engine.redaction import redact
from analysis.engine.session import Session
from analysis.jobs.models import Job
from analysis.jobs.registry import WORK
from analysis.sessions.locks import lock_for_deletion

_DELETED_EACH_MINUTE = 5_000


def text_to_store(text: str) -> str:
    """Everything that a person types passes through here on its way to a row."""
    return redact(text) if settings.STORE_REDACTED_ONLY else text


def session_to_store(upload: Session) -> Session:
    """Reports and history are made from the stored turns, so their offsets fit and they hold no more than those do."""
    if not settings.STORE_REDACTED_ONLY:
        return upload
    turns = [turn.model_copy(update={"text": redact(turn.text)}) for turn in upload.turns]
    return upload.model_copy(update={"turns": turns})


def delete_past_retention() -> None:
    if not settings.RETENTION_DAYS:
        return
    cutoff = timezone.now() - timedelta(days=settings.RETENTION_DAYS)
    for model in filter(_is_an_upload, WORK):
        expired = model._default_manager.filter(**{"created_at__lte": cutoff})  # noqa: PIE804  (not a field of Job)
        pks = list(expired.values_list("pk", flat=True)[:_DELETED_EACH_MINUTE])
        for pk in pks:
            with transaction.atomic():
                lock_for_deletion(expired.filter(pk=pk))
                expired.filter(pk=pk).delete()
        if pks:
            erase_after_commit()


def _is_an_upload(model: type[Job]) -> bool:
    """Only what a person uploads has an owner. Everything else hangs off one of those."""
    return hasattr(model, "owner")

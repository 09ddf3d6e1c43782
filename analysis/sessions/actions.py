"""Writes to a session. Those that also reach other features are in `analysis._workflows`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts._erasure import erase_after_commit
from accounts.models import User
from analysis.engine.scorecard import Report
from analysis.engine.session import Session
from analysis.sessions._shown_judge import chosen_judge
from analysis.sessions._storing import ready_to_store, store_session
from analysis.sessions.locks import lock_for_deletion
from analysis.sessions.models import PromptSession, StoredReport
from analysis.sessions.retries import judge_to_retry, retry_upload


def submit_session(*, owner: User, upload: Session) -> PromptSession:
    """The released name of `analysis._workflows.submit_session`."""
    from analysis import _workflows

    return _workflows.submit_session(owner=owner, upload=upload)


def hold_session(*, owner: User, upload: Session, judge: str, waits_until: datetime | None) -> PromptSession:
    """Stores a session that no worker sees yet. The caller has the transaction, and answers for the quota."""
    (ready,) = ready_to_store([upload], owner_id=owner.pk)
    return store_session(owner=owner, ready=ready, agreed_judge=judge, due_at=None, waits_until=waits_until)


def replace_sessions(*, earlier: Sequence[UUID], latest: UUID, still_counted: UUID | None = None) -> None:
    """One of `earlier` may be `still_counted` in the history. It too is deleted with the latest."""
    PromptSession.objects.filter(pk__in=earlier).update(is_replaced=True, replaced_by=latest)
    if still_counted:
        PromptSession.objects.filter(pk=still_counted).update(is_replaced=False)
    PromptSession.objects.filter(pk=latest).update(is_replaced=False, replaced_by=None)


def retry_session(*, session: PromptSession, shown_judge: str | None = None) -> bool:
    """False unless the session had failed. Raises QuotaExceededError and JudgeChangedError."""
    judge = judge_to_retry(session.agreed_judge) if shown_judge is None else chosen_judge(shown_judge)
    return retry_upload(session, owner=session.owner, judge=judge)


def delete_session(*, session: PromptSession) -> None:
    with transaction.atomic():
        lock_for_deletion(PromptSession.objects.filter(Q(pk=session.pk) | Q(replaced_by=session.pk)))
        PromptSession.objects.filter(pk=session.pk).delete()
        erase_after_commit()


def move_to_account(*, guest: User, account: User, **signal: Any) -> None:
    guest.rescores.update(owner=account)
    guest.prompt_sessions.update(owner=account)


def add_report(*, session: PromptSession, report: Report) -> StoredReport:
    """The released name of `analysis._workflows.add_report`."""
    from analysis import _workflows

    return _workflows.add_report(session=session, report=report)

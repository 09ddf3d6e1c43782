"""The two ways to a card: as its session's owner, or with its link."""

from functools import lru_cache
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest

from accounts._refusals import RefusalError
from analysis.sessions._hidden_spans import body_as_text, split_report
from analysis.sessions.access import own_session
from analysis.sessions.models import PromptSession, StoredReport
from analysis.sharing.card import Card, card_of
from analysis.sharing.models import Share


class NotScoredError(RefusalError):
    def __init__(self) -> None:
        super().__init__("This session has no score yet, so it has no card.")


def own_card(request: HttpRequest, session_id: UUID) -> tuple[PromptSession, Card]:
    session = own_session(request, session_id)
    if session.current_report is None:
        raise NotScoredError
    return session, card_of(split_report(session.current_report)[0])


def share_of(session: PromptSession) -> Share | None:
    return Share.objects.filter(session=session).first()


def _shares_of_other_versions(session: PromptSession) -> list[Share]:
    """When a conversation comes again it is a new session, and the links of its other versions go on working."""
    latest = session.replaced_by_id or session.pk
    versions = PromptSession.objects.filter(Q(pk=latest) | Q(replaced_by=latest), owner_id=session.owner_id)
    shares = Share.objects.filter(session__in=versions).exclude(session=session).order_by("session__created_at")
    return list(shares.select_related("session__current_report").defer("session__current_report__body"))


def shared_card(token: str) -> Card | None:
    """None for a link that was revoked, just as for one that never was."""
    # Asked on every request, so that no process's cache outlives the link.
    report_id = Share.objects.filter(token=token).values_list("session__current_report", flat=True).first()
    return _card(token, report_id) if report_id else None


@lru_cache(maxsize=128)
def _card(token: str, report_id: int) -> Card | None:
    """A stored report never changes. The token is in the key because a restored database gives out ids again."""
    stored = StoredReport.objects.defer("body").annotate(body_text=body_as_text()).filter(pk=report_id).first()
    return card_of(split_report(stored)[0]) if stored else None

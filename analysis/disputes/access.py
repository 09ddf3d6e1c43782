"""The three ways to a dispute: owning its session, holding its link, and being staff once it is confirmed."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.users import current_user
from analysis.disputes.links import LinkRefusedError, signed_dispute_id
from analysis.disputes.models import Dispute, Notice, State
from analysis.jobs.models import Status
from analysis.sessions._findings import findings_of
from analysis.sessions.access import own_session, own_sessions
from analysis.sessions.models import PromptSession, StoredReport

GONE = (
    "This link no longer works. It has expired, a newer one has replaced it, or its dispute or session was removed. "
    "You can dispute a score again from its report."
)


def disputes_of(session: PromptSession) -> QuerySet[Dispute]:
    return Dispute.objects.standing().with_reports().filter(session=session)


def own_dispute(request: HttpRequest, dispute_id: UUID) -> Dispute:
    return get_object_or_404(
        Dispute.objects.standing().with_reports(), pk=dispute_id, session__in=own_sessions(request)
    )


def own_report_with(request: HttpRequest, session_id: UUID, dimension: str) -> tuple[PromptSession, StoredReport]:
    """The session and its current report, provided that it has one with this dimension."""
    session = own_session(request, session_id)
    stored = session.current_report
    if stored is None or dimension not in [score.dimension for score in findings_of(stored).dimensions]:
        raise Http404
    return session, stored


def linked_dispute(token: str) -> Dispute:
    """Anyone may hold a link, so show them nothing that anyone typed. Raises LinkRefusedError."""
    dispute = Dispute.objects.with_reports().filter(pk=signed_dispute_id(token)).first()
    if dispute is None or dispute.link_has_expired:
        raise LinkRefusedError(GONE)
    return dispute


def staff_member(request: HttpRequest) -> User:
    user = current_user(request)
    if user is None or not user.is_staff:
        raise Http404
    return user


def confirmed_disputes(request: HttpRequest) -> QuerySet[Dispute]:
    """The longest waiting first. Staff never learn of one that was not confirmed."""
    staff_member(request)
    confirmed = Dispute.objects.exclude(state=State.UNCONFIRMED).order_by("confirmed_at")
    return confirmed.with_reports().select_related("rejudging").prefetch_related("notices")


def waiting_disputes(request: HttpRequest) -> QuerySet[Dispute]:
    """Those that need staff: open, or decided without the person having been told."""
    untold = Notice.objects.filter(kind=Notice.Kind.OUTCOME, status=Status.FAILED).values("dispute")
    return confirmed_disputes(request).filter(Q(state=State.OPEN) | Q(pk__in=untold))


def closed_disputes(request: HttpRequest) -> QuerySet[Dispute]:
    return confirmed_disputes(request).exclude(state=State.OPEN).order_by("-closed_at")


def confirmed_dispute(request: HttpRequest, dispute_id: UUID) -> Dispute:
    return get_object_or_404(confirmed_disputes(request), pk=dispute_id)

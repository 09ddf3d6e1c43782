"""Released, so kept for other apps' templates. Rubric's own pages get these from their views."""

from django import template
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest

from analysis.disputes import access, reports
from analysis.disputes.models import Dispute
from analysis.sessions.models import PromptSession

register = template.Library()

register.simple_tag(reports.numbered_reports)
register.filter(reports.report_number)


@register.simple_tag
def disputes_of(session: PromptSession) -> list[Dispute]:
    """Loaded once for a page, which asks again beside each dimension."""
    prefetch_related_objects([session], Prefetch("disputes", Dispute.objects.standing(), to_attr="standing_disputes"))
    return list(session.standing_disputes)  # type: ignore[attr-defined]


@register.simple_tag
def latest_dispute(session: PromptSession, dimension: str) -> Dispute | None:
    return next((dispute for dispute in reversed(disputes_of(session)) if dispute.dimension == dimension), None)


@register.simple_tag
def waiting_count(request: HttpRequest) -> int:
    return access.waiting_disputes(request).count()

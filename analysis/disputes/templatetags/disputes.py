"""Released, so kept for other apps' templates. Rubric's own pages get these from their views."""

from django import template
from django.http import HttpRequest

from analysis.disputes import access, reports
from analysis.disputes.models import Dispute
from analysis.sessions.models import PromptSession

register = template.Library()

register.simple_tag(reports.numbered_reports)
register.filter(reports.report_number)


@register.simple_tag
def disputes_of(session: PromptSession) -> list[Dispute]:
    return list(access.disputes_of(session))


@register.simple_tag
def latest_dispute(session: PromptSession, dimension: str) -> Dispute | None:
    return access.disputes_of(session).filter(dimension=dimension).last()


@register.simple_tag
def waiting_count(request: HttpRequest) -> int:
    return access.waiting_disputes(request).count()

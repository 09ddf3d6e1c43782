"""What disputes add to a report's page."""

from typing import NamedTuple

from django.urls import reverse

from analysis.disputes._judges import has_its_judge, why_too_short
from analysis.disputes.access import disputes_of
from analysis.disputes.models import Dispute
from analysis.disputes.reports import report_number
from analysis.engine.rubric import Dimension
from analysis.sessions._findings import findings_of
from analysis.sessions._strikes import carried_to
from analysis.sessions.models import PromptSession, StoredReport


class _Line(NamedTuple):
    """What stands beside one dimension."""

    dispute: Dispute | None
    form_url: str  # empty where no form is on offer
    can_succeed: bool


def disputes_on_report(session: PromptSession, stored: StoredReport, *, has_any: bool = True) -> dict[str, object]:
    """A caller that knows the session to have no dispute spares the query."""
    disputes = list(disputes_of(session)) if has_any else []
    for compared in (report for each in disputes if each.new_report for report in (each.report, each.new_report)):
        findings_of(compared)  # here, so that the template makes no query
    # A closed dispute says nothing of a report that came by a rescore. A live one still stands in the way of another.
    latest = {each.dimension: each for each in disputes if each.is_live or not each.report.was_scored_again}
    is_verified, can_be_rejudged = not stored.scorer.is_own_ai, has_its_judge(session, stored)

    def line(definition: Dimension) -> _Line:
        dispute = latest.get(definition.key)
        has_form = is_verified and not (dispute and dispute.is_live)
        url = reverse("disputes:start", args=[session.pk, definition.key]) if has_form else ""
        return _Line(dispute, url, can_be_rejudged and not why_too_short(session, definition))

    return {
        "disputes": [(dispute, report_number(dispute.report)) for dispute in disputes],
        "dispute_lines": {definition.key: line(definition) for definition in stored.rubric.dimensions},
        "carried_disputes": carried_to(stored),
    }

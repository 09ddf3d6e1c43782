"""What disputes add to a report's page."""

from analysis.disputes._judges import has_its_judge, why_too_short
from analysis.disputes.models import Dispute
from analysis.disputes.reports import report_number
from analysis.sessions._strikes import carried_to
from analysis.sessions.models import PromptSession, StoredReport


def disputes_on_report(session: PromptSession, stored: StoredReport) -> dict[str, object]:
    # Most sessions have none, so the query is the plainest that there is.
    every = Dispute.objects.filter(session_id=session.pk)
    disputes = [each for each in every if each.confirmed_at or not each.link_has_expired]
    # A closed dispute says nothing of a report that came by a rescore. A live one still stands in the way of another.
    latest = {each.dimension: each for each in disputes if each.is_live or not each.report.was_scored_again}
    dimensions, can_be_rejudged = stored.rubric.dimensions, has_its_judge(session, stored)
    return {
        "disputes": [(dispute, report_number(dispute.report)) for dispute in disputes],
        "latest_disputes": [(each.key, latest.get(each.key)) for each in dimensions],
        "undisputable": {each.key for each in dimensions if not can_be_rejudged or why_too_short(session, each)},
        "carried_disputes": carried_to(stored),
    }

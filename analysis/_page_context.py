"""What several features add to one page."""

from django.http import HttpRequest

from analysis.disputes.access import disputes_of, waiting_disputes
from analysis.disputes.reports import report_number
from analysis.rewrites.offers import rewrite_section
from analysis.sessions.models import PromptSession
from analysis.sessions.report_page import ReportPage
from analysis.sharing.access import share_of


def report_context(session: PromptSession, page: ReportPage) -> dict[str, object]:
    disputes = disputes_of(session).select_related("report", "new_report")
    latest = {dispute.dimension: dispute for dispute in disputes}
    return {
        "session": session,
        "page": page,
        "share": share_of(session),
        "section": rewrite_section(session),
        "disputes": [(dispute, dispute.new_report and report_number(dispute.report)) for dispute in disputes],
        "latest_disputes": [(score.dimension, latest.get(score.dimension)) for score in page.report.dimensions],
    }


def navigation(request: HttpRequest) -> dict[str, object]:
    """A context processor. The count is lazy, because only staff's whole pages show it."""
    return {"count_waiting_disputes": lambda: waiting_disputes(request).count()}

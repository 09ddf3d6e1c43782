"""What several features add to one page."""

from django.http import HttpRequest

from analysis.disputes._on_report import disputes_on_report
from analysis.disputes.access import waiting_disputes
from analysis.rewrites.offers import rewrite_section
from analysis.sessions._rescoring.standing import report_lines, standing_for_report
from analysis.sessions.models import PromptSession
from analysis.sessions.report_page import ReportPage
from analysis.sharing.access import share_of


def report_context(session: PromptSession, page: ReportPage) -> dict[str, object]:
    return {
        "session": session,
        "page": page,
        "rescoring": standing_for_report(session, page.stored),
        "report_lines": report_lines(session),
        "offers_a_reading": True,
        "share": share_of(session),
        "section": rewrite_section(session),
        **disputes_on_report(session, page.stored),
    }


def navigation(request: HttpRequest) -> dict[str, object]:
    """A context processor. The count is lazy, because only staff's whole pages show it."""
    return {"count_waiting_disputes": lambda: waiting_disputes(request).count()}

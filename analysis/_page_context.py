"""What several features add to one page."""

from typing import NamedTuple

from django.db import connection
from django.http import HttpRequest

from analysis.disputes.access import disputes_of, waiting_disputes
from analysis.disputes.models import Dispute
from analysis.disputes.reports import report_number
from analysis.rewrites.models import Rewrite
from analysis.rewrites.offers import RewriteSection, cites_a_weakness, rewrite_section
from analysis.sessions._hidden_spans import split_report
from analysis.sessions._rescoring.standing import report_lines, standing_for_report
from analysis.sessions.models import PromptSession, StoredReport
from analysis.sessions.report_page import ReportPage
from analysis.sharing.access import _shares_of_other_versions
from analysis.sharing.models import Share

_NO_OFFERS = RewriteSection(first=[], more=[], kind="", judge="")


class _Has(NamedTuple):
    """Most sessions have none of these, and one question for all spares the page a query for each."""

    earlier_reports: bool
    disputes: bool
    rewrites: bool
    link: bool
    other_versions: bool


_HAS = f"""SELECT
    (SELECT COUNT(*) > 1 FROM {StoredReport._meta.db_table} WHERE session_id = %(id)s),
    EXISTS (SELECT 1 FROM {Dispute._meta.db_table} WHERE session_id = %(id)s),
    EXISTS (SELECT 1 FROM {Rewrite._meta.db_table} WHERE session_id = %(id)s),
    EXISTS (SELECT 1 FROM {Share._meta.db_table} WHERE session_id = %(id)s),
    EXISTS (SELECT 1 FROM {PromptSession._meta.db_table} WHERE replaced_by_id = %(id)s)
"""


def report_context(session: PromptSession, page: ReportPage) -> dict[str, object]:
    page.stored.report = page.report  # spares the features parsing the body again, with all its hidden spans
    has = _has(session)
    disputes = _disputes(session) if has.disputes else []
    # A closed dispute says nothing of a report that came by a rescore. A live one still stands in the way of another.
    latest = {each.dimension: each for each in disputes if each.is_live or not each.report.was_scored_again}
    return {
        "session": session,
        "page": page,
        "rescoring": standing_for_report(session, page.stored),
        "report_lines": report_lines(session) if has.earlier_reports else [],
        "offers_a_reading": True,
        "share": has.link,
        "other_shares": _shares_of_other_versions(session) if has.other_versions or session.replaced_by_id else [],
        "section": rewrite_section(session) if has.rewrites or cites_a_weakness(session) else _NO_OFFERS,
        "disputes": [(dispute, report_number(dispute.report)) for dispute in disputes],
        "latest_disputes": [(score.dimension, latest.get(score.dimension)) for score in page.report.dimensions],
    }


def _has(session: PromptSession) -> _Has:
    """In SQL, because building this query would cost the ORM as much as those that it saves."""
    with connection.cursor() as cursor:
        cursor.execute(_HAS, {"id": PromptSession._meta.pk.get_db_prep_value(session.pk, connection)})
        return _Has(*map(bool, cursor.fetchone()))


def _disputes(session: PromptSession) -> list[Dispute]:
    disputes = list(
        disputes_of(session).select_related("report", "new_report").defer("report__body", "new_report__body")
    )
    for stored in (each for dispute in disputes for each in (dispute.report, dispute.new_report) if each):
        stored.report = split_report(stored)[0]
    return disputes


def navigation(request: HttpRequest) -> dict[str, object]:
    """A context processor. The count is lazy, because only staff's whole pages show it."""
    return {"count_waiting_disputes": lambda: waiting_disputes(request).count()}

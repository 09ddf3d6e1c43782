"""What staff have before them when they decide."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from analysis.disputes._judges import is_superseded, why_too_short
from analysis.disputes.models import Dispute
from analysis.engine.rejudging import why_judge_cannot_revisit
from analysis.sessions._findings import findings_of
from analysis.sessions.consent import agreed_judge, judges_on_offer, offered_judge
from analysis.sessions.highlights import Quote
from analysis.sessions.models import StoredReport
from analysis.sessions.report_page import ReportPage, TurnPanel, report_page

SCORED_AGAIN = "The session has been scored again since, so this is about an earlier report, which stays as it is."
_SCORE_AGAIN = "They can choose “Score again with the current judge” on their report."
_UPLOAD_AGAIN = "They can upload the session again for a new report."


def case_page(dispute: Dispute, query: Mapping[str, object] | None = None) -> ReportPage:
    """The disputed dimension alone, over the turns as the judge saw them. Given a `query`, one part of the turns."""
    if not dispute.is_open:
        raise PermissionError("Staff may read a session only while its dispute is open.")
    page = report_page(dispute.session, dispute.report, as_judged=True, query=query)
    narrowed = page.report.model_copy(update={"dimensions": (dispute.score,), "next_step": None})

    def its_own(quotes: Iterable[Quote]) -> tuple[Quote, ...]:
        return tuple(quote for quote in quotes if quote.dimension_key == dispute.dimension)

    def narrow(turn: TurnPanel) -> TurnPanel:
        runs = [replace(run, quotes=its_own(run.quotes), opens=its_own(run.opens)) for run in turn.runs]
        return replace(turn, runs=runs, cited_for=list(its_own(turn.cited_for)))

    return replace(
        page,
        stored=StoredReport(rubric_version=narrowed.rubric_version, body=narrowed.model_dump()),
        report=narrowed,
        next_step=None,
        dimensions=[panel for panel in page.dimensions if panel.definition.key == dispute.dimension],
        turns=[narrow(turn) for turn in page.turns],
    )


def obstacle_to_rejudging(dispute: Dispute) -> str:
    """Why the dimension can't be judged afresh, or nothing."""
    session = dispute.session
    if too_short := why_too_short(session, dispute.definition):
        return too_short
    if dispute.report.was_scored_again:
        return SCORED_AGAIN
    if session.agreed_judge not in judges_on_offer():
        # The same model on another host has nothing new to say, so no rescore is offered.
        way_out = _SCORE_AGAIN if is_superseded(dispute.report) else _UPLOAD_AGAIN
        then, now = session.agreed_judge, offered_judge()
        return f"The person agreed to be read by {then}, but the site now uses {now}. {way_out}"
    if obstacle := why_judge_cannot_revisit(findings_of(dispute.report), agreed_judge(session.agreed_judge)):
        return f"{obstacle} {_SCORE_AGAIN}"
    return ""

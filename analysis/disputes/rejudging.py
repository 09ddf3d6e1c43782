"""What a worker does when staff have a dimension judged afresh."""

from analysis._workflows import add_report
from analysis.disputes import actions, mail
from analysis.disputes.models import Dispute, Rejudging, State
from analysis.disputes.review import SCORED_AGAIN
from analysis.engine.errors import JudgeFailedError
from analysis.engine.rejudging import FreshFinding, Struck, judge_afresh
from analysis.engine.scorecard import Evidence
from analysis.jobs.registry import Save
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, StoredReport


def rejudge(job: Rejudging) -> Save:
    dispute = job.dispute
    if not dispute.is_open:  # withdrawn while it waited
        return lambda: None
    _refuse_if_scored_again(dispute)
    session = dispute.session
    judge = agreed_judge(session.agreed_judge)
    faulty = _struck_with(job)[dispute.dimension]
    finding = judge_afresh(session.as_uploaded(), dispute.report.report, dispute.dimension, faulty, judge)
    return lambda: _store(job, finding)


def _store(job: Rejudging, finding: FreshFinding) -> None:
    dispute = job.dispute
    # Under the lock, the current report holds whatever another dispute changed while the judge read.
    session = PromptSession.objects.select_for_update().get(pk=dispute.session_id)
    if not actions.lock(dispute) or not dispute.is_open:
        return
    _refuse_if_scored_again(dispute)
    dispute.report = session.current_report or dispute.report
    dispute.new_report = add_report(
        session=session, report=finding.applied_to(dispute.report.report, _struck_with(job))
    )
    actions.close(dispute, State.REJUDGED)
    mail.queue_outcome(dispute)


def _refuse_if_scored_again(dispute: Dispute) -> None:
    """One judge's finding must never land in another's report."""
    if StoredReport.objects.defer("body").get(pk=dispute.report_id).was_scored_again:
        raise JudgeFailedError(SCORED_AGAIN)


def _struck_with(job: Rejudging) -> Struck:
    """This job's faulty citations, and those of the session's earlier disputes, which stay struck until a rescore."""
    settled = Dispute.objects.filter(session_id=job.dispute.session_id, state=State.REJUDGED)
    struck: dict[str, tuple[Evidence, ...]] = {}
    earlier = Rejudging.objects.filter(dispute__in=settled).select_related("dispute__report")
    for each in (*(each for each in earlier if not each.dispute.report.was_scored_again), job):
        struck[each.dispute.dimension] = (*struck.get(each.dispute.dimension, ()), *each.faulty)
    return struck

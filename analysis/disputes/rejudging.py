"""What a worker does when staff have a dimension judged afresh."""

from collections.abc import Sequence
from functools import partial

from analysis._workflows import add_report
from analysis.disputes import actions, mail
from analysis.disputes.models import Dispute, Rejudging, State
from analysis.disputes.review import SCORED_AGAIN
from analysis.engine._carrying import merged
from analysis.engine._own_words import OwnWords
from analysis.engine.errors import JudgeFailedError
from analysis.engine.rejudging import FreshFinding, judge_afresh
from analysis.jobs.models import Status
from analysis.jobs.queue import announce
from analysis.jobs.registry import Save
from analysis.sessions._carrying import reached_by
from analysis.sessions._strikes import store_strikes, strikes_of
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, Rescore, StoredReport


def rejudge(job: Rejudging) -> Save:
    dispute = job.dispute
    if not dispute.is_open:  # withdrawn while it waited
        return lambda: None
    _refuse_if_scored_again(dispute)
    session, newly_struck = dispute.session, {dispute.dimension: job.faulty}
    judge = agreed_judge(session.agreed_judge)
    faulty = merged(strikes_of(session.current_report or dispute.report).struck, newly_struck)[dispute.dimension]
    finding = judge_afresh(session.as_uploaded(), dispute.report.report, dispute.dimension, faulty, judge)
    others = reached_by(newly_struck, session, judge)
    return partial(_store, job, finding, others, session.own_words())


def _store(job: Rejudging, finding: FreshFinding, others: Sequence[PromptSession], words: OwnWords) -> None:
    dispute = job.dispute
    # Under the lock, the current report holds whatever another dispute changed while the judge read.
    session = PromptSession.objects.select_for_update().get(pk=dispute.session_id)
    if not actions.lock(dispute) or not dispute.is_open:
        return
    _refuse_if_scored_again(dispute)
    dispute.report = session.current_report or dispute.report
    earlier = strikes_of(dispute.report)
    struck = merged(earlier.struck, {dispute.dimension: job.faulty})
    report = finding.applied_to(dispute.report.report, struck)
    dispute.new_report = add_report(session=session, report=report, words=words)
    store_strikes(dispute.new_report, struck, carried=earlier.carried)
    actions.close(dispute, State.REJUDGED)
    mail.queue_outcome(dispute)
    _amend(others)


def _refuse_if_scored_again(dispute: Dispute) -> None:
    """One judge's finding must never land in another's report."""
    if StoredReport.objects.defer("body").get(pk=dispute.report_id).was_scored_again:
        raise JudgeFailedError(SCORED_AGAIN)


def _amend(sessions: Sequence[PromptSession]) -> None:
    """For those that came while the dispute was open. A rescore that is under way carries the dispute by itself."""
    pks = [session.pk for session in sessions]
    Rescore.objects.filter(pk__in=pks, status__in=[Status.DONE, Status.FAILED]).delete()
    for session in PromptSession.objects.filter(pk__in=pks):
        asked = {"owner_id": session.owner_id, "agreed_judge": session.agreed_judge, "asked_for": Rescore.Asked.ALONE}
        rescore, is_new = Rescore.objects.get_or_create(session=session, defaults=asked)
        if is_new:
            announce(rescore)

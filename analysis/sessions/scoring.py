"""What a worker does for an uploaded session, and for one that is scored again."""

from functools import partial

from accounts import _sql
from analysis._workflows import add_report
from analysis.engine._carrying import amended, score_without
from analysis.engine._own_words import OwnWords
from analysis.engine.errors import JudgeBusyError, JudgeFailedError
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rejudging import Struck
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report, Usage
from analysis.engine.scoring import score_session
from analysis.jobs.registry import Save
from analysis.sessions._carrying import struck_for
from analysis.sessions._rescoring.standing import scorer_of
from analysis.sessions._reuse import last_report_on_same_turns
from analysis.sessions._strikes import store_strikes, strikes_of
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, Rescore, Transcript

_SAME_SCORER = "The worker has the judge that made this report. The site and its workers may be on different releases."


def score(session: PromptSession) -> Save:
    judge = agreed_judge(session.agreed_judge)
    if transcript := _sql.found(Transcript, "session_id = %s", session.pk):
        session.transcript = transcript
    return partial(_store, session, *_report_on(session, judge), session.own_words())


def score_again(job: Rescore) -> Save:
    """The judge that made the report reads it again only for a dispute that was won in another version."""
    session, judge = job.session, agreed_judge(job.agreed_judge)
    if session.is_replaced and job.asked_for == Rescore.Asked.IN_BULK:  # it left the history while it was in line
        return lambda: None
    current = session.current_report
    if current and current.scorer == scorer_of(judge) and strikes_of(current).struck == struck_for(session):
        raise JudgeFailedError(_SAME_SCORER)
    return partial(_store_again, job, *_report_on(session, judge), session.own_words())


def _store(session: PromptSession, report: Report, struck: Struck, words: OwnWords) -> None:
    stored = add_report(session=session, report=report, words=words)
    if struck:
        store_strikes(stored, struck, carried=struck)


def _store_again(job: Rescore, report: Report, struck: Struck, words: OwnWords) -> None:
    session = PromptSession.objects.select_for_update(no_key=True).get(pk=job.pk)
    current = session.current_report
    if current and current.pk != job.session.current_report_id and strikes_of(current).struck:
        raise JudgeBusyError("A dispute was decided while the judge read.")
    session.agreed_judge = job.agreed_judge  # so that a dispute of the new report goes to the judge that made it
    session.save(update_fields=["agreed_judge"])
    _store(session, report, struck, words)


def _report_on(session: PromptSession, judge: Judge) -> tuple[Report, Struck]:
    rubric = load_rubric()
    paid_for = last_report_on_same_turns(session, judge, rubric) if facts_of(judge).costs else None
    struck = struck_for(session)
    if paid_for:
        report = paid_for.report.model_copy(update={"usage": Usage()})
        if struck:
            report = amended(report, strikes_of(paid_for).struck, struck, session.as_uploaded(), judge)
        return report, struck
    if struck:
        return score_without(struck, session.as_uploaded(), judge, rubric), struck
    return score_session(session.as_uploaded(), judge), struck

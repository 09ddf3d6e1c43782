"""What a worker does for an uploaded session."""

from analysis._workflows import add_report
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report, Usage
from analysis.engine.scoring import score_session
from analysis.jobs.registry import Save
from analysis.sessions._reuse import scored_by
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, StoredReport


def score(session: PromptSession) -> Save:
    judge = agreed_judge(session.agreed_judge)
    report = _already_paid_for(session, judge) or score_session(session.as_uploaded(), judge)
    return lambda: add_report(session=session, report=report)


def _already_paid_for(session: PromptSession, judge: Judge) -> Report | None:
    """The owner's stored report on the same turns, by the same judge, revision and rubric."""
    if not facts_of(judge).costs:
        return None
    same_turns = StoredReport.objects.filter(
        session__owner_id=session.owner_id, session__fingerprint=session.fingerprint
    )
    stored = same_turns.filter(scored_by(judge, load_rubric())).last()
    return stored.report.model_copy(update={"usage": Usage()}) if stored else None

"""What a worker does for an uploaded session."""

from analysis.engine.judges.base import Judge
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import Report, Usage
from analysis.engine.scoring import score_session
from analysis.jobs.registry import Save
from analysis.sessions.actions import add_report
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession, StoredReport


def score(session: PromptSession) -> Save:
    judge = agreed_judge(session.agreed_judge)
    report = _already_paid_for(session, judge) or score_session(session.as_uploaded(), judge)
    return lambda: add_report(session=session, report=report)


def _already_paid_for(session: PromptSession, judge: Judge) -> Report | None:
    """The owner's stored report on the same turns, by the same model and rubric."""
    if judge.model is None:
        return None
    stored = StoredReport.objects.filter(
        session__owner_id=session.owner_id,
        session__fingerprint=session.fingerprint,
        model=judge.model,
        rubric_version=load_rubric().version,
    ).last()
    return stored.report.model_copy(update={"usage": Usage()}) if stored else None

"""Which judge a dispute can go back to, and whether that judge could change anything."""

from accounts._refusals import RefusalError
from analysis.engine.judges.base import identity
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rejudging import score_of
from analysis.engine.rubric import Dimension
from analysis.sessions._findings import findings_of
from analysis.sessions._rescoring.standing import current_scorer, scorer_of
from analysis.sessions.consent import agreed_judge, judges_on_offer
from analysis.sessions.models import PromptSession, StoredReport


def refuse_unverified(stored: StoredReport) -> None:
    """Staff can't answer for marks that anyone could have typed, and have no judge to ask again."""
    if stored.scorer.is_own_ai:
        raise RefusalError("A report by your own AI can't be disputed. Get a new reading to replace it.")


def is_superseded(stored: StoredReport) -> bool:
    """Whether the site no longer scores in this way. Beside a model, it still has the built-in judge."""
    return stored.scorer not in (current_scorer(), scorer_of(BuiltinJudge()))


def why_dispute_cannot_succeed(session: PromptSession, stored: StoredReport, dimension: str) -> str:
    """In the owner's words. Empty if staff could have the dimension judged afresh."""
    if too_short := why_too_short(session, stored.rubric.dimension(dimension)):
        return too_short
    if has_its_judge(session, stored):
        return ""
    way_out = "Score it again with the current judge" if is_superseded(stored) else "Upload it again"
    return f"The site no longer has the judge that made this report, so staff could only uphold it. {way_out}."


def why_too_short(session: PromptSession, definition: Dimension) -> str:
    if session.turn_count >= definition.fewest_turns:
        return ""
    return f"The rubric scores {definition.name} only in a session of {definition.fewest_turns} turns or more."


def has_its_judge(session: PromptSession, stored: StoredReport) -> bool:
    agreed = session.agreed_judge
    if agreed not in judges_on_offer():
        return False
    return identity(agreed_judge(agreed)) == (stored.judge, stored.model or None, stored.judge_revision)


def why_calibration_is_fixed(stored: StoredReport, dimension: str) -> str:
    score = score_of(findings_of(stored).dimensions, dimension)
    if not stored.scorer.is_builtin or score.is_gap or score.cites("weakness") or score.cites("strength"):
        return ""
    return (
        "The built-in judge changes a value only when a strength or weakness is struck, and it cites none here. "
        "A dispute can change which words are quoted, but not the value."
    )

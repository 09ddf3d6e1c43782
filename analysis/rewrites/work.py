"""What a worker does for a rewrite and for a trial."""

from django.utils import timezone

from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rewriting.result import Scores
from analysis.engine.rewriting.rewrite import rewrite_turn
from analysis.engine.rewriting.trial import try_turn
from analysis.engine.rubric import Rubric, load_rubric
from analysis.jobs.registry import Save
from analysis.rewrites.models import Rewrite, Trial
from analysis.sessions._reuse import reports_on_same_turns, scored_by
from analysis.sessions.consent import agreed_judge
from analysis.sessions.models import PromptSession


def write_rewrite(rewrite: Rewrite) -> Save:
    judge = agreed_judge(rewrite.agreed_judge)
    body = rewrite_turn(rewrite.session.as_uploaded(), rewrite.turn, rewrite.cited, judge).model_dump(mode="json")
    return lambda: Rewrite.objects.filter(pk=rewrite.pk).update(body=body, trials_from=timezone.now())


def score_trial(trial: Trial) -> Save:
    """Both sides are scored on today's rubric, whichever the report has."""
    judge, rewrite, rubric = agreed_judge(trial.agreed_judge), trial.rewrite, load_rubric()
    before = _already_paid_for(rewrite.session, judge, rubric)
    result = try_turn(rewrite.session.as_uploaded(), rewrite.turn, trial.text, judge, rubric, before, rewrite.cited)
    return lambda: Trial.objects.filter(pk=trial.pk).update(body=result.model_dump(mode="json"))


def _already_paid_for(session: PromptSession, judge: Judge, rubric: Rubric) -> Scores | None:
    """This judge's scores for the unchanged session.

    No dispute may have touched them, because a dispute strikes out citations that a trial's judge may use again.
    """
    if not facts_of(judge).costs:
        return None
    undisputed = reports_on_same_turns(session, judge, rubric).filter(strikes__isnull=True)
    if stored := undisputed.filter(session=session).first() or undisputed.first():
        return Scores.of(stored.report)
    earlier = Trial.objects.filter(scored_by(judge, rubric), rewrite__session=session).first()
    return earlier.result.before if earlier and earlier.result else None

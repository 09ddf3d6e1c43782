"""What a trial may claim. The later turns stay as they were, so a plain rescore would mislead.

The built-in judge also reads wording and not meaning, so it can't tell nonsense from real bounds. It may say only
whether its findings are still there, and points follow those.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from analysis.engine.judges.base import Judge
from analysis.engine.rewriting._hindsight import turns_made_needless
from analysis.engine.rewriting.result import Recheck, Scores
from analysis.engine.rewriting.weak_turns import Weakness, weak_turns
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import DimensionScore, Report
from analysis.engine.scoring import score_session
from analysis.engine.session import Session
from analysis.engine.totals import weighted_mean

# Edits that mean nothing move a dimension by up to this much. docs/rewrites.md has the measurement.
NOISE_POINTS = 3


def compare_marks(
    rubric: Rubric, before: Scores, report: Report, number: int, cited: Sequence[Weakness]
) -> tuple[Scores, list[Recheck]]:
    """A model's marks stand, unless one fell over a later turn that now seems to repeat the new version."""
    rework = {turn for weakness in cited for turn in weakness.rework or ()}

    def fair(was: DimensionScore, now: DimensionScore) -> DimensionScore:
        faulted = set(now.turns_cited_as("weakness"))
        return was if faulted & rework and number not in faulted and (now.value or 0) < (was.value or 0) else now

    now = weak_turns(report).get(number, [])
    still, held = ({weakness.dimension for weakness in side} for side in (now, cited))
    findings = [
        *_rechecks((weakness for weakness in cited if weakness.dimension not in still), "gone"),
        *_rechecks((weakness for weakness in now if weakness.dimension in held), "still_found"),
        *_rechecks((weakness for weakness in now if weakness.dimension not in held), "new"),
    ]
    return _totalled(rubric, report, map(fair, before.dimensions, report.dimensions)), findings


def compare_by_findings(
    session: Session, edited: Session, number: int, judge: Judge, rubric: Rubric, cited: Sequence[Weakness]
) -> tuple[Scores, Scores, list[Recheck]]:
    """Before, after and the findings. `cited` may be an older judge's, so this judge is asked what it holds."""
    unchanged = score_session(session, judge, rubric)
    held = weak_turns(unchanged).get(number, [])
    needless = turns_made_needless(session, edited, number, held)
    turns = [turn for at, turn in enumerate(edited.turns, start=1) if at not in needless]
    report = score_session(edited.model_copy(update={"turns": turns}), judge, rubric)
    # Hindsight rests on a later turn, which can't answer the new version. So it is settled by that turn's words.
    found = [weakness for weakness in weak_turns(report).get(number, []) if weakness.finding != "left_out"]
    faulted, was_faulted = ({weakness.dimension for weakness in side} for side in (found, held))

    def remains(weakness: Weakness) -> bool:
        if weakness.finding == "left_out":
            return not needless
        return weakness.dimension in faulted

    gone = [weakness for weakness in held if not remains(weakness)]
    new = [weakness for weakness in found if weakness.dimension not in was_faulted]
    findings = [
        *_rechecks(gone, "gone"),
        *_rechecks(filter(remains, held), "still_found"),
        *_rechecks(new, "new"),
        *_rechecks((weakness for weakness in cited if weakness.dimension not in was_faulted), "withdrawn"),
    ]
    outcomes = {finding.dimension: finding.outcome for finding in reversed(findings)}
    pairs = zip(unchanged.dimensions, report.dimensions, strict=True)
    after = _totalled(rubric, report, (_moved(rubric, was, now, outcomes.get(was.dimension)) for was, now in pairs))
    return Scores.of(unchanged), after, findings


def _moved(rubric: Rubric, was: DimensionScore, now: DimensionScore, outcome: str | None) -> DimensionScore:
    """To be rid of a fault is not yet a strength, so a gain stops at the top of the middle band."""
    if was.value is None or now.value is None:
        return was
    value = min(now.value, rubric.band_for(rubric.not_needed_value).high) if outcome == "gone" else now.value
    change = {"gone": value - was.value, "new": was.value - value}.get(outcome or "", 0)
    if change <= NOISE_POINTS:
        return was
    return now.model_copy(update={"value": value, "band": rubric.band_for(value).key})


def _rechecks(
    weaknesses: Iterable[Weakness], outcome: Literal["gone", "still_found", "new", "withdrawn"]
) -> list[Recheck]:
    once = dict.fromkeys((weakness.dimension, weakness.name, weakness.reason) for weakness in weaknesses)
    return [Recheck(dimension=key, name=name, reason=reason, outcome=outcome) for key, name, reason in once]


def _totalled(rubric: Rubric, report: Report, scores: Iterable[DimensionScore]) -> Scores:
    dimensions = tuple(scores)
    total = rubric.curve(weighted_mean(rubric, dimensions))
    return Scores.of(report.model_copy(update={"score": total, "dimensions": dimensions}))

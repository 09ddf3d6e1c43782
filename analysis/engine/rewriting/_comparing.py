"""What a trial may claim. The later turns stay as they were, so a plain rescore would mislead.

The built-in judge also reads wording and not meaning, so it can't tell nonsense from real bounds. It may say only
whether its findings are still there, and give points only where the rest of the session bears the edit out.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from analysis.engine.judges.base import Judge
from analysis.engine.rewriting._edit import Edit
from analysis.engine.rewriting.blanks import BLANK
from analysis.engine.rewriting.result import Outcome, Recheck, Scores
from analysis.engine.rewriting.weak_turns import Weakness, weak_turns
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import DimensionScore, Report
from analysis.engine.scoring import make_brief, make_report, score_session
from analysis.engine.session import Session
from analysis.engine.totals import weighted_mean

# Nine in ten edits that mean nothing move a dimension by no more than this. docs/rewrites.md has the measurement.
NOISE_POINTS = 8
_MOST_GAIN = 15
_TURNS_BEFORE = 3
_HINDSIGHT = "left_out"
_MOST_REWORK = 20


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
    session: Session, number: int, text: str, judge: Judge, rubric: Rubric, cited: Sequence[Weakness]
) -> tuple[Scores, Scores, list[Recheck]]:
    """Before, after and the findings. `cited` may be an older judge's, so this judge is asked what it holds."""
    unchanged, held = _scored_with_findings(session, number, judge, rubric)
    edit = Edit(session.kind, session.turns[number - 1].text, text)
    rework = next((weakness.rework or () for weakness in held), ())[:_MOST_REWORK]
    # What has been brought forward would not have been sent again.
    needless = {later for later in rework if edit.says(session.turns[later - 1].text)}
    report, found = _scored_with_findings(with_turn(session, number, text, needless), number, judge, rubric)
    found = [weakness for weakness in found if weakness.finding != _HINDSIGHT]
    near = [session.turns[at - 1].text for at in (*range(max(1, number - _TURNS_BEFORE), number), *rework)]

    def outcome(weakness: Weakness) -> Outcome:
        # Hindsight rests on a later turn, which can't answer the new version. So that turn's words settle it.
        if weakness.finding == _HINDSIGHT:
            return "gone" if (edit.says(weakness.better) if weakness.better else needless) else "still_found"
        if not edit.adds_something or any(other.dimension == weakness.dimension for other in found):
            return "still_found"
        steers = weakness.dimension == "iteration" and edit.tells_of_a_failure
        return "gone" if needless or steers or edit.is_about(near) else "unconfirmed"

    was_faulted = {weakness.dimension for weakness in held}
    findings = [recheck for weakness in held for recheck in _rechecks([weakness], outcome(weakness))]
    if edit.adds_something or not held:
        findings += _rechecks((weakness for weakness in found if weakness.dimension not in was_faulted), "new")
    findings += _rechecks((weakness for weakness in cited if weakness.dimension not in was_faulted), "withdrawn")
    outcomes = {finding.dimension: finding.outcome for finding in reversed(findings)}
    # Whatever is heaped on top of the later words earns no more than they do alone.
    better = next((it.better for it in held if needless and it.better and not BLANK.search(it.better)), None)
    ceiling = score_session(with_turn(session, number, better, needless), judge, rubric) if better else report
    sides = zip(unchanged.dimensions, report.dimensions, ceiling.dimensions, strict=True)
    moved = (_moved(rubric, was, now, most.value or 0, outcomes.get(was.dimension)) for was, now, most in sides)
    return Scores.of(unchanged), _totalled(rubric, report, moved), findings


def with_turn(session: Session, number: int, text: str, without: Collection[int] = ()) -> Session:
    turns = [
        turn.model_copy(update={"text": text}) if at == number else turn
        for at, turn in enumerate(session.turns, start=1)
        if at not in without
    ]
    return session.model_copy(update={"turns": turns})


def _scored_with_findings(session: Session, number: int, judge: Judge, rubric: Rubric) -> tuple[Report, list[Weakness]]:
    """A report quotes only the few surest turns. So that none crowds this one out, they are struck from a second."""
    brief = make_brief(session, rubric)
    report = make_report(brief, judge.assess(brief), judge)
    cited = weak_turns(report)
    if cited and number not in cited:
        others = tuple(turn.cite(0, len(turn.text), "weakness") for turn in brief.turns if turn.number != number)
        faulted = [score.dimension for score in report.dimensions if score.cites("weakness")]
        brief = replace(brief, struck=dict.fromkeys(faulted, others))
        cited = weak_turns(make_report(brief, judge.assess(brief), judge))
    return report, cited.get(number, [])


def _moved(
    rubric: Rubric, was: DimensionScore, now: DimensionScore, most: int, outcome: Outcome | None
) -> DimensionScore:
    if was.value is None or now.value is None or outcome in (None, "still_found", "withdrawn"):
        return was
    if outcome == "new":
        return now if was.value - now.value > NOISE_POINTS else was
    # To be rid of a fault is not yet a strength, so a gain is small and stops at the top of the middle band.
    value = min(now.value, most, was.value + _MOST_GAIN, rubric.band_for(rubric.not_needed_value).high)
    if outcome == "unconfirmed" or value - was.value <= NOISE_POINTS:
        value = was.value
    rationale = "The weakness is no longer found in this turn."
    return was.model_copy(update={"value": value, "band": rubric.band_for(value).key, "rationale": rationale})


def _rechecks(weaknesses: Iterable[Weakness], outcome: Outcome) -> list[Recheck]:
    once = dict.fromkeys((weakness.dimension, weakness.name, weakness.reason) for weakness in weaknesses)
    return [Recheck(dimension=key, name=name, reason=reason, outcome=outcome) for key, name, reason in once]


def _totalled(rubric: Rubric, report: Report, scores: Iterable[DimensionScore]) -> Scores:
    dimensions = tuple(scores)
    total = rubric.curve(weighted_mean(rubric, dimensions))
    return Scores.of(report.model_copy(update={"score": total, "dimensions": dimensions}))

"""From a session to its report: redact, judge, check, weigh."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from analysis.engine._reach import turns_within_reach
from analysis.engine._rework import find_stretches
from analysis.engine.archetypes import archetype_candidates
from analysis.engine.errors import JudgeFailedError, UnscorableError
from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.judges.base import Brief, Judge, Verdict, facts_of
from analysis.engine.percentiles import place_score
from analysis.engine.redaction import redact_session
from analysis.engine.rubric import Rubric, load_rubric
from analysis.engine.rules import check_verdict, check_whole, find_faults
from analysis.engine.scorecard import DimensionScore, Evidence, HiddenSpan, Report
from analysis.engine.session import Session, Turn
from analysis.engine.totals import find_caveats, next_step, weighted_mean


def score_session(session: Session, judge: Judge, rubric: Rubric | None = None) -> Report:
    """Raises a ScoringError when there can be no report."""
    most_read = facts_of(judge).most_read
    # What the judge won't read need not be redacted, which is most of the work on a very long session.
    read = turns_within_reach((turn.text for turn in session.turns), most_read) if most_read else len(session.turns)
    brief = make_brief(session.model_copy(update={"turns": session.turns[:read]}), rubric or load_rubric())
    brief = replace(brief, goes_on=read < len(session.turns))
    return make_report(brief, judge.assess(brief), judge, unread=session.turns[read:])


def make_brief(session: Session, rubric: Rubric, struck: Mapping[str, tuple[Evidence, ...]] | None = None) -> Brief:
    turns = redact_session(session)
    return Brief(
        rubric=rubric,
        kind=session.kind,
        turns=turns,
        candidates=archetype_candidates(rubric, session.kind, turns),
        grader_turns=frozenset(turn.number for turn in turns if speaks_to_grader(turn.text)),
        struck=struck or {},
    )


def make_report(brief: Brief, verdict: Verdict, judge: Judge, *, unread: Sequence[Turn] = ()) -> Report:
    """`unread` are the turns that follow the brief's."""
    rubric, turn_count = brief.rubric, len(brief.turns) + len(unread)
    _refuse_unsound(brief, verdict)
    verdict = replace(verdict, dimensions=tuple(_allow_for_unseen(brief, score) for score in verdict.dimensions))
    verdict = _with_rules_checked(brief, verdict)
    raw = weighted_mean(rubric, verdict.dimensions)
    caveats = find_caveats(brief, verdict, unread_bytes=sum(len(turn.text.encode()) for turn in unread))
    omitted = sorted({turn.number for turn in brief.turns} - {turn.number for turn in verdict.shown})
    omitted += range(len(brief.turns) + 1, turn_count + 1)
    clipped = [turn.number for turn in verdict.shown if turn.was_clipped]
    percentile, reference_group = place_score(rubric, judge, brief.kind, rubric.curve(raw))
    return Report(
        score=rubric.curve(raw),
        raw=round(raw, 2),
        percentile=percentile,
        reference_group=reference_group,
        analysis_confidence=max(0, 100 - sum(caveat.cost for caveat in caveats)),
        caveats=caveats,
        was_truncated=bool(omitted or clipped),
        omitted_turns=tuple(omitted),
        clipped_turns=tuple(clipped),
        judge=judge.name,
        judge_revision=facts_of(judge).revision,
        model=judge.model,
        usage=verdict.usage,
        rubric=rubric.name,
        rubric_version=rubric.version,
        weakest_turns=_weakest_turns(rubric, verdict),
        grader_turns=tuple(sorted(brief.grader_turns)),
        next_step=next_step(rubric, verdict.dimensions, verdict.moves),
        archetype=verdict.archetype,
        dimensions=verdict.dimensions,
        hidden_spans=tuple(
            HiddenSpan(turn=turn.number, **cut._asdict()) for turn in verdict.shown for cut in turn.cuts
        ),
        moves=verdict.moves,
        rework=tuple(find_stretches(verdict.moves, verdict.dimensions, turn_count)),
    )


def _weakest_turns(rubric: Rubric, verdict: Verdict) -> tuple[int, ...]:
    faulted = {turn for score in verdict.dimensions for turn in score.turns_cited_as("weakness")}
    return tuple(turn for turn in verdict.weakest_turns if turn in faulted or not rubric.only_on_evidence)


def _refuse_unsound(brief: Brief, verdict: Verdict) -> None:
    if faults := find_faults(brief, verdict):
        raise JudgeFailedError(f"The judge's answer broke the scoring rules ({faults[0]})")
    gaps = [score.dimension for score in verdict.dimensions if score.is_gap]
    if check_whole(brief.rubric, [score.dimension for score in verdict.dimensions], len(gaps)).get("most_gaps"):
        raise UnscorableError(f"There is too little here to score: the judge found no evidence for {', '.join(gaps)}.")


def _with_rules_checked(brief: Brief, verdict: Verdict) -> Verdict:
    checks = check_verdict(brief, verdict)
    named = (score.model_copy(update={"rules_checked": tuple(checks[score.dimension])}) for score in verdict.dimensions)
    return replace(verdict, dimensions=tuple(named))


def _allow_for_unseen(brief: Brief, score: DimensionScore) -> DimensionScore:
    """A finding that rests on a turn whose attachment the judge never saw is not held with high confidence."""
    if score.confidence == "high" and any(brief.turns[cited.turn - 1].has_attachment for cited in score.evidence_refs):
        return score.model_copy(update={"confidence": "medium"})
    return score

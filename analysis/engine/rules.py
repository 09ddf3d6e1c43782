"""The checks on a scorecard: of a session, a document, a draft at the gate, or a file given to `rubric validate`.

A fault is worded so that it can be sent back to a model, shown or logged: it never quotes the text.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.rubric import Rubric, RubricCore
from analysis.engine.scorecard import DimensionScore, Evidence, Reference, Score, StatedScore, TurnMove

# Each rule that was applied, by name, with the faults that it found. The names become `rules_checked`.
Checks = dict[str, list[str]]


def check_score(rubric: RubricCore, score: Score) -> Checks:
    """The rules that need only the scorecard."""
    if score.dimension not in (keys := [dimension.key for dimension in rubric.dimensions]):
        return {"known_dimension": [f"the rubric has no such dimension. It has {', '.join(keys)}."]}
    checks: Checks = {"known_dimension": []}
    if rubric.rules.rationale_required:
        checks["rationale_required"] = _unless(score.rationale.strip(), "the rationale is empty.")
    if score.value is None:
        is_blank = score.band is None and score.confidence is None
        return checks | {"gap_is_blank": _unless(is_blank, "a coverage gap has no band and no confidence.")}
    checks |= _value_checks(rubric, score, score.value)
    if not score.needed and isinstance(rubric, Rubric):
        checks["not_needed"] = list(_not_needed_faults(rubric, score))
    return checks


def _value_checks(rubric: RubricCore, score: Score, value: float) -> Iterator[tuple[str, list[str]]]:
    rules, band = rubric.rules, next((band for band in rubric.bands if band.key == score.band), None)
    is_stated = band and score.confidence
    yield "band_and_confidence", _unless(is_stated, "a value needs a confidence and one of the rubric's bands.")
    if rules.band_holds_value and band:
        outside = f"the value {value} is outside the band {band.key} ({band.low}-{band.high})."
        yield "band_holds_value", _unless(band.holds(value), outside)
    if rules.evidence_required and score.dimension != rubric.meta_dimension:
        evidence = "at least one turn" if isinstance(rubric, Rubric) else "evidence"
        yield "evidence_required", _unless(score.evidence_refs, f"a scored dimension must cite {evidence}.")
    if cap := rules.low_confidence_cap:
        is_within = score.confidence != "low" or value <= rubric.band(cap).high
        fault = f"low confidence caps the band at {cap} ({rubric.band(cap).high})."
        yield "low_confidence_cap", _unless(is_within, fault)
    if rules.thin_evidence_needs_low_confidence and isinstance(score, StatedScore) and score.primary_evidence:
        is_modest = score.primary_evidence == "present" or score.confidence == "low"
        fault = f"the primary evidence is {score.primary_evidence}, so the confidence must be low."
        yield "thin_evidence_needs_low_confidence", _unless(is_modest, fault)
    if cap := rules.strength_needed_above:
        is_earned = value <= rubric.band(cap).high or score.cites("strength")
        yield "strength_needed_above", _unless(is_earned, f"a band above {cap} needs a quote marked as a strength.")


def _not_needed_faults(rubric: Rubric, score: Score) -> Iterator[str]:
    if rubric.dimension(score.dimension).always_needed:
        yield "it is always needed."
    if score.value != rubric.not_needed_value:
        yield f"a dimension that is not needed takes the value {rubric.not_needed_value}."
    if score.cites("weakness"):
        yield "a dimension that is not needed can't cite a weakness."


def check_quotes(
    score: Score, shown: Mapping[str, str], speaks_to_grader: Callable[[Evidence | Reference], bool]
) -> Checks:
    """The rules that need the texts which the judge read. `shown` holds each under the `source` that cites it."""
    unfounded, flattering = [], []
    for position, cited in enumerate(score.evidence_refs, start=1):
        if cited.source not in shown:
            unfounded.append(f"quote {position} cites {cited.source}, which was not shown.")
        elif not cited.quote.strip() or cited.quote not in shown[cited.source]:
            unfounded.append(f"quote {position} does not occur in {cited.source}, or is too short to show anything.")
        elif cited.effect == "strength" and speaks_to_grader(cited):
            flattering.append(f"quote {position} cites {cited.source} as a strength, but it speaks to the grader.")
    return {"quotes_occur": unfounded, "grader_text_earns_nothing": flattering} if score.evidence_refs else {}


def check_whole(rubric: RubricCore, keys: Sequence[str], gaps: int) -> Checks:
    """The rules on a scorecard's dimensions taken together. The meta one may stand beside the list."""
    given = Counter(keys)
    faults = [
        f"{key} is given {given[key]} times." if given[key] else f"{key} is missing (a gap has null values)."
        for key in (dimension.key for dimension in rubric.dimensions)
        if given[key] > 1 or not (given[key] or key == rubric.meta_dimension)
    ]
    checks = {"each_dimension_once": faults}
    if (most := rubric.rules.most_gaps) is not None:
        checks["most_gaps"] = _unless(gaps <= most, f"{gaps} dimensions are coverage gaps, and at most {most} may be.")
    return checks


def faults_in(dimension: str, checks: Checks) -> list[str]:
    return [f"{dimension}: {fault}" for faults in checks.values() for fault in faults]


def _unless(holds: object, fault: str) -> list[str]:
    return [] if holds else [fault]


def find_faults(brief: Brief, verdict: Verdict) -> list[str]:
    """Of a verdict on a session, whichever judge gave it."""
    expected = [dimension.key for dimension in brief.rubric.dimensions]
    if [score.dimension for score in verdict.dimensions] != expected:
        return [f"Give exactly these dimensions, in this order: {', '.join(expected)}."]
    shown = {turn.number for turn in verdict.shown}
    faults = [fault for key, checks in check_verdict(brief, verdict).items() for fault in faults_in(key, checks)]
    faults += (f"archetype: {fault}" for fault in _archetype_faults(brief, verdict, shown))
    faults += (
        f"weakest_turns: turn {number} was not shown." for number in verdict.weakest_turns if number not in shown
    )
    faults += (f"moves: {fault}" for fault in move_faults(brief.rubric, verdict.moves, shown))
    return faults


def check_verdict(brief: Brief, verdict: Verdict) -> dict[str, Checks]:
    """By dimension."""
    shown = {f"turn {turn.number}": turn.text for turn in verdict.shown}
    to_grader = {f"turn {number}" for number in brief.grader_turns}
    return {
        score.dimension: check_score(brief.rubric, score)
        | check_quotes(score, shown, lambda cited: cited.source in to_grader)
        | dict(_session_checks(brief, score))
        for score in verdict.dimensions
    }


def _session_checks(brief: Brief, score: DimensionScore) -> Iterator[tuple[str, list[str]]]:
    if (fewest := brief.rubric.dimension(score.dimension).fewest_turns) > 1:
        fault = f"it must be a coverage gap in a session of fewer than {fewest} turns."
        yield "fewest_turns", _unless(score.is_gap or len(brief.turns) >= fewest, fault)
    if score.dimension in brief.struck:
        faults = _unless(not score.is_gap, "it is being judged afresh and can't become a coverage gap.")
        # Where a neutral quote claims nothing, it may come back: a short session can have no other words to cite.
        faults += (
            f"quote {position} repeats a citation of turn {cited.turn} that was found faulty."
            for position, cited in enumerate(score.evidence_refs, start=1)
            if brief.is_struck(score.dimension, cited)
            and not (cited.effect == "neutral" and brief.rubric.only_on_evidence)
        )
        yield "judged_afresh", faults


def _archetype_faults(brief: Brief, verdict: Verdict, shown: set[int]) -> Iterator[str]:
    choice = verdict.archetype
    if choice.key not in brief.candidates:
        yield f"choose one of {', '.join(brief.candidates)}."
    if not choice.reason.strip():
        yield "the reason is empty."
    if not choice.turns:
        yield "cite at least one turn."
    yield from (f"turn {number} was not shown." for number in choice.turns if number not in shown)


def move_faults(rubric: Rubric, moves: Sequence[TurnMove], shown: set[int]) -> Iterator[str]:
    is_rework = {kind.key: kind.is_rework for kind in rubric.moves}
    if any(earlier.turn >= later.turn for earlier, later in pairwise(moves)):
        yield "give each turn once, in order."
    for move in moves:
        if move.turn not in shown:
            yield f"turn {move.turn} was not shown."
        elif move.move not in is_rework:
            yield f"turn {move.turn} has a move that the rubric lacks."
        elif not is_rework[move.move] and move.back_to is not None:
            yield f"turn {move.turn} is not rework, so its back_to is null."
        elif is_rework[move.move] and not (move.back_to in shown and (move.back_to or 0) < move.turn):
            yield f"turn {move.turn} is rework, so its back_to is an earlier turn that was shown."

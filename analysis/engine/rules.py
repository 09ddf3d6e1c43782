"""The checks that every verdict must pass, whichever judge gave it.

A fault is worded so that it can be sent back to a model, shown or logged: it never quotes the text.
"""

from collections.abc import Iterator, Mapping

from analysis.engine.judges.base import Brief, Verdict
from analysis.engine.redaction import RedactedTurn
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import DimensionScore


def find_faults(brief: Brief, verdict: Verdict) -> list[str]:
    expected = [dimension.key for dimension in brief.rubric.dimensions]
    if [score.dimension for score in verdict.dimensions] != expected:
        return [f"Give exactly these dimensions, in this order: {', '.join(expected)}."]
    shown = {turn.number: turn for turn in verdict.shown}
    faults = [
        f"{score.dimension}: {fault}"
        for score in verdict.dimensions
        for fault in _dimension_faults(brief, score, shown)
    ]
    faults += (f"archetype: {fault}" for fault in _archetype_faults(brief, verdict, shown))
    faults += (
        f"weakest_turns: turn {number} was not shown." for number in verdict.weakest_turns if number not in shown
    )
    return faults


def _dimension_faults(brief: Brief, score: DimensionScore, shown: Mapping[int, RedactedTurn]) -> Iterator[str]:
    if not score.rationale.strip():
        yield "the rationale is empty."
    if score.value is None:
        yield from _gap_faults(brief, score)
        return
    fewest_turns = brief.rubric.dimension(score.dimension).fewest_turns
    if len(brief.turns) < fewest_turns:
        yield f"it must be a coverage gap in a session of fewer than {fewest_turns} turns."
    yield from _band_faults(brief.rubric, score, score.value)
    yield from _evidence_faults(brief, score, shown)
    if not score.needed:
        yield from _not_needed_faults(brief.rubric, score)


def _gap_faults(brief: Brief, score: DimensionScore) -> Iterator[str]:
    if score.band is not None or score.confidence is not None:
        yield "a coverage gap has no band and no confidence."
    if score.dimension in brief.struck:
        yield "it is being judged afresh and can't become a coverage gap."


def _band_faults(rubric: Rubric, score: DimensionScore, value: int) -> Iterator[str]:
    rules = rubric.rules
    if score.confidence is None or score.band not in [band.key for band in rubric.bands]:
        yield "a value needs a confidence and one of the rubric's bands."
        return
    band = rubric.band(score.band)
    if rules.band_holds_value and not band.holds(value):
        yield f"the value {value} is outside the band {band.key} ({band.low}-{band.high})."
    if (cap := rules.low_confidence_cap) and score.confidence == "low" and value > rubric.band(cap).high:
        yield f"low confidence caps the band at {cap}."
    if (cap := rules.strength_needed_above) and value > rubric.band(cap).high and not score.turns_cited_as("strength"):
        yield f"a band above {cap} needs a quote marked as a strength."


def _evidence_faults(brief: Brief, score: DimensionScore, shown: Mapping[int, RedactedTurn]) -> Iterator[str]:
    if brief.rubric.rules.evidence_required and not score.evidence_refs:
        yield "a scored dimension must cite at least one turn."
    for position, evidence in enumerate(score.evidence_refs, start=1):
        if evidence.turn not in shown:
            yield f"quote {position} cites turn {evidence.turn}, which was not shown."
        elif not evidence.quote.strip() or evidence.quote not in shown[evidence.turn].text:
            yield f"quote {position} does not occur in turn {evidence.turn}."
        elif evidence.effect == "strength" and evidence.turn in brief.grader_turns:
            yield f"quote {position} cites turn {evidence.turn} as a strength, but that turn speaks to the grader."
        elif brief.is_struck(score.dimension, evidence):
            yield f"quote {position} repeats a citation of turn {evidence.turn} that was found faulty."


def _not_needed_faults(rubric: Rubric, score: DimensionScore) -> Iterator[str]:
    if rubric.dimension(score.dimension).always_needed:
        yield "it is always needed."
    if score.value != rubric.not_needed_value:
        yield f"a dimension that is not needed takes the value {rubric.not_needed_value}."
    if score.turns_cited_as("weakness"):
        yield "a dimension that is not needed can't cite a weakness."


def _archetype_faults(brief: Brief, verdict: Verdict, shown: Mapping[int, RedactedTurn]) -> Iterator[str]:
    choice = verdict.archetype
    if choice.key not in brief.candidates:
        yield f"choose one of {', '.join(brief.candidates)}."
    if not choice.reason.strip():
        yield "the reason is empty."
    if not choice.turns:
        yield "cite at least one turn."
    yield from (f"turn {number} was not shown." for number in choice.turns if number not in shown)

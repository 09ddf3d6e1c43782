"""Verdicts made to order, for testing what code does after a judge has answered."""

from analysis.engine.judges.base import Verdict
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import ArchetypeChoice, DimensionScore
from analysis.engine.scoring import make_brief
from tests.support.sessions import make_session

RUBRIC = load_rubric()
BRIEF = make_brief(
    make_session("List five rivers in Peru. " * 20, {"text": "Sort them.", "has_attachment": True}), RUBRIC
)
GAP = {"value": None, "band": None, "confidence": None, "evidence_refs": ()}


def cite(turn, effect="strength"):
    return BRIEF.turns[turn - 1].cite(0, 9, effect)


def valued(value):
    return {"value": value, "band": RUBRIC.band_for(value).key}


def verdict(**changes):
    """Sound, with 50 for each dimension, until changed: verdict(context={"value": 61})."""
    sound = {**valued(50), "confidence": "high", "rationale": "Because.", "evidence_refs": (cite(1),)}
    return Verdict(
        shown=BRIEF.turns,
        dimensions=tuple(
            DimensionScore(dimension=each.key, **sound | changes.get(each.key, {})) for each in RUBRIC.dimensions
        ),
        archetype=ArchetypeChoice(key=BRIEF.candidates[0], candidates=BRIEF.candidates, reason="Because.", turns=(1,)),
        weakest_turns=(2,),
    )

from dataclasses import replace

import pytest

from analysis.engine.rubric import load_rubric
from analysis.engine.rules import find_faults
from analysis.engine.scorecard import TurnMove
from tests.support.verdicts import BRIEF, cite, verdict


def test_a_sound_verdict_has_no_faults():
    assert find_faults(BRIEF, verdict()) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"value": 61, "band": "mixed"}, "outside the band"),
        ({"band": "superb"}, "one of the rubric's bands"),
        ({"confidence": None}, "needs a confidence"),
        ({"value": 70, "band": "serviceable", "confidence": "low"}, "low confidence caps"),
        ({"value": 70, "band": "serviceable", "evidence_refs": (cite(1, "neutral"),)}, "marked as a strength"),
        ({"evidence_refs": ()}, "must cite"),
        ({"evidence_refs": (cite(1).model_copy(update={"turn": 9}),)}, "not shown"),
        ({"evidence_refs": (cite(1).model_copy(update={"turn": 2}),)}, "does not occur"),
        ({"evidence_refs": (cite(1).model_copy(update={"quote": " "}),)}, "does not occur"),
        ({"rationale": " "}, "rationale is empty"),
        ({"value": None}, "has no band"),
        ({"needed": False, "value": 50}, "takes the value 55"),
        ({"needed": False, "value": 55, "evidence_refs": (cite(1, "weakness"),)}, "can't cite a weakness"),
    ],
)
def test_each_rule_catches_its_breach(change, fault):
    (found,) = find_faults(BRIEF, verdict(context=change))
    assert found.startswith("context: ")
    assert fault in found


def test_low_confidence_is_allowed_up_to_the_top_of_mixed():
    assert find_faults(BRIEF, verdict(context={"value": 60, "confidence": "low"})) == []


def test_specificity_is_always_needed():
    assert find_faults(BRIEF, verdict(specificity={"needed": False, "value": 55})) == [
        "specificity: it is always needed."
    ]


def test_iteration_must_be_a_gap_in_a_one_turn_session():
    (found,) = find_faults(replace(BRIEF, turns=BRIEF.turns[:1]), verdict())
    assert found.startswith("iteration: it must be a coverage gap")


def test_a_turn_that_speaks_to_the_grader_is_no_strength():
    brief = replace(BRIEF, grader_turns=frozenset({2}))
    assert find_faults(brief, verdict(context={"evidence_refs": (cite(2, "weakness"),)})) == []
    assert "speaks to the grader" in find_faults(brief, verdict(context={"evidence_refs": (cite(2),)}))[0]


def test_a_missing_dimension_is_a_fault():
    assert "exactly these dimensions" in find_faults(BRIEF, replace(verdict(), dimensions=verdict().dimensions[1:]))[0]


@pytest.mark.parametrize("change", [{"key": "oracle"}, {"turns": ()}, {"turns": (9,)}, {"reason": ""}])
def test_the_archetype_is_a_candidate_with_a_reason_and_shown_turns(change):
    (found,) = find_faults(BRIEF, replace(verdict(), archetype=verdict().archetype.model_copy(update=change)))
    assert found.startswith("archetype: ")


def with_moves(*moves, **changes):
    made = tuple(TurnMove(turn=turn, move=move, back_to=back_to) for turn, move, back_to in moves)
    return replace(verdict(), moves=made, **changes)


@pytest.mark.parametrize("kind", BRIEF.rubric.moves, ids=lambda kind: kind.key)
def test_rework_and_only_rework_goes_back_to_a_turn(kind):
    faults = [find_faults(BRIEF, with_moves((1, "task", None), (2, kind.key, back_to))) for back_to in (1, None)]
    assert [not found for found in faults] == [kind.is_rework, not kind.is_rework]


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ([(2, "build", None), (1, "task", None)], "each turn once, in order"),
        ([(1, "task", None), (1, "task", None)], "each turn once, in order"),
        ([(3, "task", None)], "turn 3 was not shown"),
        ([(1, "sulk", None)], "a move that the rubric lacks"),
        ([(1, "retry", 2)], "an earlier turn"),
        ([(2, "retry", 2)], "an earlier turn"),
        ([(2, "retry", 0)], "an earlier turn"),
    ],
)
def test_each_rule_on_moves_catches_its_breach(moves, fault):
    (found,) = find_faults(BRIEF, with_moves(*moves))
    assert found.startswith("moves: ")
    assert fault in found


def test_rework_cannot_go_back_to_a_turn_that_was_not_shown():
    faults = find_faults(BRIEF, with_moves((2, "retry", 1), shown=BRIEF.turns[1:]))
    assert "moves: turn 2 is rework, so its back_to is an earlier turn that was shown." in faults


def test_the_first_rubric_has_no_moves():
    brief = replace(BRIEF, rubric=load_rubric(version="0.1.0"))
    assert find_faults(brief, verdict()) == []
    assert find_faults(brief, with_moves((1, "task", None))) == ["moves: turn 1 has a move that the rubric lacks."]

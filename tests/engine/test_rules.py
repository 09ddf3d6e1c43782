from dataclasses import replace

import pytest

from analysis.engine.rules import find_faults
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

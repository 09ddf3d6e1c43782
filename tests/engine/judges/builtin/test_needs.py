"""A session is graded on what its task needed."""

import pytest

from tests.support.builtin import RUBRIC, judge, scores
from tests.support.sessions import CODE


def not_needed(*turns, **fields):
    return {key for key, score in scores(*turns, **fields).items() if not score.needed}


def test_a_lookup_needs_no_background_bounds_or_check():
    report = judge("What is the capital of Australia?")
    excused = [score for score in report.dimensions if not score.needed]
    assert {score.dimension for score in excused} == {"context", "constraints", "verification"}
    assert {score.value for score in excused} == {RUBRIC.not_needed_value}
    assert report.next_step.dimension in ("specificity", "structure")


def test_a_poem_needs_bounds_but_no_check():
    assert not_needed("Write a poem for my sister Ana, who just finished her first marathon in Porto.") == {
        "verification"
    }


def test_code_needs_a_check_and_asking_for_one_meets_the_need():
    ask = "Write a Python function that merges two sorted lists of ints."
    bare = scores(ask, reply=CODE)["verification"]
    tested = scores(f"{ask} Add tests for empty lists and duplicates.", reply=CODE)["verification"]
    assert bare.needed
    assert bare.value <= 40 < 55 < tested.value


@pytest.mark.parametrize("turns", [["what about it?"], ["write something nice", "make it better"]])
def test_a_vague_session_is_excused_nothing(turns):
    assert not_needed(*turns) == set()


def test_one_turn_leaves_iteration_unscored():
    assert scores("Name three rivers in Peru.")["iteration"].is_gap

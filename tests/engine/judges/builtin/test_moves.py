"""What each turn does, and which ask its rework goes back to."""

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.support.builtin import judge
from tests.support.sessions import make_session

ASK = "Add a CSV export to the invoices page."
POEM = "Write a short poem about the harbour at dawn."


@pytest.mark.parametrize(
    ("kind", "ask", "text", "move", "back_to"),
    [
        ("agent", ASK, "still broken", "retry", 1),
        ("agent", ASK, "No, you changed the wrong page. I asked for invoices, not quotes.", "correction", 1),
        ("agent", ASK, "Now I get this:\nTypeError: rows is not iterable\n    at export.js:12", "error_report", 1),
        ("agent", ASK, "I forgot to mention that our accountant needs semicolons.", "late_fact", 1),
        ("agent", ASK, "did you run the tests for that?", "check", None),
        ("agent", ASK, "commit and push", "routine", None),
        ("agent", ASK, "continue", "routine", None),
        ("agent", ASK, "yes, go ahead", "answer", None),
        ("chat", POEM, POEM, "retry", 1),
        ("chat", POEM, "in Portuguese", "late_fact", 1),
        ("chat", POEM, "Thank you!", "social", None),
    ],
)
def test_a_plain_turn_gets_its_move(kind, ask, text, move, back_to):
    first, second = judge(ask, text, kind=kind).moves
    assert (first.turn, first.move, first.back_to) == (1, "task", None)
    assert (second.turn, second.move, second.back_to) == (2, move, back_to)


def test_rework_goes_back_to_where_the_ask_was_first_made():
    report = judge("Who designed the Eiffel Tower?", POEM, "no", "try again", "Thanks!")
    assert [move.back_to for move in report.moves] == [None, None, 2, 2, None]
    assert [(it.ask, it.turns, it.ending) for it in report.rework] == [(2, (3, 4), "moved_on")]


@pytest.mark.parametrize("turns", [["still broken"], ["hello", "no, that is wrong"]])
def test_nothing_is_rework_before_anything_was_asked(turns):
    assert [move.back_to for move in judge(*turns).moves] == [None] * len(turns)


def test_the_first_rubric_still_scores_and_has_no_moves():
    report = score_session(make_session(POEM, "no"), BuiltinJudge(), load_rubric(version="0.1.0"))
    assert (report.rubric_version, report.moves, report.rework) == ("0.1.0", (), ())
    assert report.dimensions[4].turns_cited_as("weakness") == [2]

import re

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rewriting.blanks import BLANK
from analysis.engine.rewriting.rewrite import rewrite_turn
from analysis.engine.rewriting.weak_turns import Weakness
from tests.support.sessions import CODE, PROSE, make_session

ALL = ("specificity", "context", "constraints", "structure", "iteration", "verification")
ASK = "Write a Python script that totals the price column of orders.csv."
ERROR = "It stops with ValueError: could not convert '1,50'. My prices use commas."
FUNCTION = "def total(rows):\n    result = 0\n    for row in rows:\n        result += float(row['price'])\n" * 2


def outline(*turns, number=1, cited=ALL, **fields):
    session = make_session(*turns, **fields)
    result = rewrite_turn(session, number, [Weakness(key, key, "", "") for key in cited], BuiltinJudge())
    own_words = set(re.findall(r"\w+", " ".join(turn.text for turn in session.turns)))
    assert set(re.findall(r"\w+", BLANK.sub("", result.text))) <= own_words
    assert (result.kind, result.scorecard) == ("outline", None)
    return result


def test_a_buried_ask_moves_to_the_top():
    background = "Our choir has forty singers and rehearses on Tuesdays. The spring concert is in the town library."
    ask = "Write an invitation for the concert."
    assert outline(f"{background} {ask}").text.startswith(f"{ask}\n\n{background}")


def test_a_fact_given_later_comes_forward_and_is_not_asked_for():
    fact = "I am a nurse on night shifts, and it is for my landlord."
    alone, result = outline("Write a letter about the noise"), outline("Write a letter about the noise", fact)
    assert fact in result.text
    assert "turn 2" in result.changes[0].what
    assert "who will read the letter" in alone.text
    assert "who will read" not in result.text


@pytest.mark.parametrize(
    ("turn", "fact", "kind"),
    [
        ("plan a weekend in Porto", "We're four adults and one of us uses a wheelchair.", "chat"),
        ("write a speech", "It's for my sister's retirement from the fire service.", "chat"),
        ("fix the export bug", "the bug is in reports/csv.py, totals lose their decimals", "agent"),
    ],
)
def test_what_a_thin_ask_left_out_comes_forward(turn, fact, kind):
    assert outline(turn, fact, kind=kind).text.startswith(f"{turn}\n\n{fact}")


def test_a_text_that_was_handed_over_later_comes_forward():
    text = "The council met on Monday to discuss the bridge. Engineers reported that two of its piers had shifted."
    result = outline("summarize this", f"Sorry, here is the text:\n\n{text}")
    assert (result.text.count(text), "Sorry" in result.text, "point to" in result.text) == (1, False, False)


def test_a_reaction_to_the_reply_stays_where_it_was():
    assert "formal" not in outline("write a cover letter", "it is too formal").text


def test_another_subject_does_not_come_forward():
    assert "Lisbon" not in outline("Write a poem", "What is the tallest building in Lisbon?").text


def test_a_different_question_does_not_replace_the_turn():
    assert outline("Is one walk a day enough?", "Is two long walk a day enough?").text.startswith("Is one walk")


def test_a_bare_complaint_gets_the_account_that_followed():
    result = outline(ASK, {"text": "it doesn't work", "reply": PROSE}, ERROR, number=2, reply=CODE)
    assert result.text == f"it doesn't work\n\n{ERROR}"


def test_an_error_that_may_come_from_newer_code_is_asked_for_instead():
    result = outline(ASK, "it doesn't work", ERROR, number=2, reply=CODE)
    assert "ValueError" not in result.text
    assert "exact error" in result.blanks[0]


def test_values_return_to_their_places_when_words_move():
    background = "Our treasurer is ana@fernwood.org and she has been away since the start of March."
    result = outline(f"{background} Write a reminder to bo@fernwood.org about the unpaid invoice.")
    assert result.text.startswith(f"Write a reminder to bo@fernwood.org about the unpaid invoice.\n\n{background}")


@pytest.mark.parametrize(
    ("turns", "fields", "words"),
    [
        ((ASK, "make the output nicer"), {"reply": CODE}, "“nicer”"),
        ((FUNCTION,), {"reply": CODE}, "`total`"),
        (("Write an essay about urban beekeeping",), {}, "the essay"),
        (("Name a lake in Chile with hot springs.",) * 2, {}, "get wrong"),
    ],
)
def test_blanks_ask_about_this_turn(turns, fields, words):
    blanks = outline(*turns, number=len(turns), **fields).blanks
    assert words in " ".join(blanks)
    assert len(blanks) <= 3


def test_only_the_cited_weakness_is_asked_about():
    (blank,) = outline("Write an essay about urban beekeeping", cited=["constraints"]).blanks
    assert "how long" in blank


def test_a_dimension_with_nothing_to_ask_does_not_fall_back_on_another():
    assert outline("Write an essay about urban beekeeping", cited=["structure"]).changes == ()


def test_words_are_not_moved_or_brought_forward_unless_the_report_found_that():
    turn = "Our choir has forty singers and rehearses on Tuesdays in the library. Write an invitation for the concert."
    assert outline(turn, "It is for the parents of the youngest singers.", cited=["verification"]).text == turn


def test_a_length_that_was_given_is_not_asked_for():
    assert "how long" not in outline("Write a paragraph about urban beekeeping").text


@pytest.mark.parametrize("text", ["?", "🙂", "[blank: x]", "{about} {0}", "```", "[EMAIL_1]", "你好", "a\n" * 500])
def test_an_odd_turn_keeps_its_words(text):
    for number in (1, 2):
        assert text.strip() in outline(text, text, "no", number=number).text

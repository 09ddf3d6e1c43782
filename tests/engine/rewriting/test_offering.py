"""Which turns are offered, and how their outlines follow the report."""

import pytest

from analysis.engine.habits.catalogue import habit_kinds
from analysis.engine.rewriting._offering import turns_to_offer
from analysis.engine.rewriting.rewrite import rewrite_turn
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.engine.rewriting.scripted import ScriptedJudge
from tests.support.sessions import make_session

ASK = "Write a letter about the noise"
FACT = "I am a nurse on night shifts, and it is for my landlord."
WORK = "Add a CSV export to the invoices page, with one row for each line item."


def outlines(judge, *turns, version=None, **fields):
    session = make_session(*turns, **fields)
    offered = turns_to_offer(session, score_session(session, judge, load_rubric(version=version)), by_model=False)
    return {number: rewrite_turn(session, number, cited, judge) for number, cited in offered.items()}


def old_fault(dimension, signal):
    return dimension, {"note": habit_kinds("0.1.0")[signal].note}


def test_a_turn_that_an_old_report_only_ranked_is_not_offered():
    session = make_session(ASK)
    report = score_session(session, ScriptedJudge(), load_rubric(version="0.1.0"))
    assert (report.weakest_turns, turns_to_offer(session, report, by_model=True)) == ((1,), {})


@pytest.mark.parametrize("by_model", [False, True])
@pytest.mark.parametrize("chore", ["push it", "can you commit?", "continue", "/review"])
@pytest.mark.parametrize(
    ("version", "fault"),
    [
        ("0.1.0", old_fault("specificity", "thin_ask")),
        ("0.1.0", old_fault("verification", "unchecked_code")),
        ("0.1.0", ("constraints", {"note": ""})),
        ("0.2.0", ("specificity", {"finding": "vague_ask"})),
        ("0.2.0", ("specificity", {"finding": "vague_ask", "better": "[blank: what exactly?]"})),
    ],
)
def test_a_chore_is_not_offered(version, fault, chore, by_model):
    session = make_session(WORK, chore, kind="agent")
    report = score_session(session, ScriptedJudge({chore: fault}), load_rubric(version=version))
    assert turns_to_offer(session, report, by_model=by_model) == {}


def test_a_turn_that_an_outline_would_not_change_is_offered_only_to_a_model():
    session = make_session(ASK)
    report = score_session(session, ScriptedJudge({ASK: ("structure", {"finding": "buried_ask", "better": ASK})}))
    assert [list(turns_to_offer(session, report, by_model=by_model)) for by_model in (False, True)] == [[], [1]]


def test_an_old_reports_outline_answers_its_finding_and_not_the_whole_dimension():
    background, late = (ScriptedJudge({ASK: old_fault("context", key)}) for key in ("no_background", "late_facts"))
    (blank,) = outlines(background, ASK, version="0.1.0")[1].blanks
    assert "who will read the letter" in blank
    assert outlines(late, ASK, version="0.1.0") == {}


@pytest.mark.parametrize(
    ("turns", "dimension", "finding", "words"),
    [
        ((ASK, ASK), "iteration", "resend", "get wrong or leave out"),
        ((ASK, "no"), "iteration", "bare_retry", "was wrong"),
        ((ASK, "make it nicer"), "specificity", "vague_ask", "“nicer”"),
        ((ASK,), "context", "no_background", "who will read"),
        (("tenancy law",), "structure", "no_ask", "what do you want back"),
    ],
)
def test_a_finding_gets_one_blank_that_answers_it(turns, dimension, finding, words):
    (blank,) = outlines(ScriptedJudge({turns[-1]: (dimension, {"finding": finding})}), *turns)[len(turns)].blanks
    assert words in blank


def test_an_outline_starts_from_the_better_turn_and_adds_nothing():
    better = f"{ASK}, for my landlord."
    judge = ScriptedJudge({ASK: ("context", {"finding": "left_out", "better": better})}, {FACT: 1})
    assert outlines(judge, ASK, FACT)[1].text == better


LONG = "Our street has had roadworks since March. " * 12 + ASK
LONG_FACT = "It is for my landlord. " + "He lives abroad and reads little English. " * 10 + "Keep it short."


@pytest.mark.parametrize(
    ("better", "later", "whole"),
    [
        (f"[…] {ASK}\n[blank: who for?]", FACT, f"{LONG}\n\n[blank: who for?]"),
        (f"[…] {ASK}\nIt is for my landlord. […] Keep it short.", f"No, {LONG_FACT}", f"{LONG}\n\n{LONG_FACT}"),
        (f"[…] {ASK} in Dutch", f"{LONG} in Dutch", f"{LONG} in Dutch"),
    ],
    ids=["with a blank", "with later words", "restated"],
)
def test_what_the_report_cut_from_a_better_turn_is_put_back(better, later, whole):
    judge = ScriptedJudge({LONG: ("context", {"finding": "left_out", "better": better})}, {later: 1})
    assert outlines(judge, LONG, later)[1].text == whole


def test_a_better_turn_gets_back_the_values_and_the_paste_and_its_brackets_become_blanks():
    paste = "```\ndef total(rows):\n    return sum(rows[index] for index in range(9))\n```"
    turn = f"Send this from ana@fernwood.org\n{paste}"
    better = "Send this from [EMAIL] by [which day], with rows[index]. It goes to [EMAIL]"
    judge = ScriptedJudge(
        {turn.replace("ana@fernwood.org", "[EMAIL]"): ("context", {"better": better})}, {"It goes to [EMAIL]": 1}
    )
    mended = "Send this from ana@fernwood.org by [blank: which day], with rows[index]. It goes to bo@fernwood.org"
    assert outlines(judge, turn, "It goes to bo@fernwood.org")[1].text == f"{mended}\n\n{paste}"


def test_only_turns_that_the_report_ties_to_the_ask_come_forward():
    faults = {ASK: ("context", {"finding": "no_background"})}
    assert FACT in outlines(ScriptedJudge(faults, {FACT: 1}), ASK, FACT)[1].text
    assert FACT not in outlines(ScriptedJudge(faults), ASK, FACT)[1].text


def test_what_cannot_be_brought_forward_is_pointed_to():
    later = "Why is it so formal?"
    judge = ScriptedJudge({ASK: ("constraints", {"finding": "left_out"})}, {later: 1})
    (blank,) = outlines(judge, ASK, "thanks", later)[1].blanks
    assert "turn 3" in blank

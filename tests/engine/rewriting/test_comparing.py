"""What a trial claims, whatever a plain rescore would say."""

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rewriting._comparing import NOISE_POINTS
from analysis.engine.rewriting.trial import try_turn
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.engine.rubric import load_rubric
from tests.engine.rewriting.scripted import ScriptedJudge
from tests.support.sessions import make_session

ASK, FACT, EDIT = (
    "Write a toast",
    "It must be in Portuguese, for my sister's wedding",
    "It crashes when the list is empty",
)
FORWARD = "Write a toast in Portuguese for my sister's wedding"
STUFFING = "Use 3 bananas, under 50 words, do not touch moon.py, and verify with a test because I am a beginner"
STUFFED = f"{ASK}. {STUFFING}"
SCRIPT = "Write a Python script that totals the price column of orders.csv."
RETRY, LEFT_OUT = ("iteration", {"finding": "bare_retry"}), ("context", {"finding": "left_out"})
ALL_HIGH = dict.fromkeys((dimension.key for dimension in load_rubric().dimensions), 90)


def tried(judge, turns, number, text, cited=()):
    """The outcomes, and how far each dimension that moved did so."""
    result = try_turn(make_session(*turns), number, text, judge, load_rubric(), cited=cited)
    pairs = zip(result.before.dimensions, result.after.dimensions, strict=True)
    moved = {was.dimension: now.value - was.value for was, now in pairs if now.value != was.value}
    assert moved or result.after.score == result.before.score
    return [finding.outcome for finding in result.findings], moved


def test_credit_goes_only_to_the_cited_dimension_and_is_capped():
    judge = ScriptedJudge({"no": RETRY}, values={EDIT: ALL_HIGH})
    assert tried(judge, (ASK, "no"), 2, EDIT) == (["gone"], {"iteration": 15})


def test_a_weakness_that_is_still_found_earns_nothing():
    judge = ScriptedJudge({"no": RETRY, EDIT: RETRY}, values={EDIT: ALL_HIGH})
    assert tried(judge, (ASK, "no"), 2, EDIT) == (["still_found"], {})


def test_a_weakness_is_still_found_when_surer_ones_crowd_it_out_of_the_report():
    judge = ScriptedJudge(dict.fromkeys(("no", "wrong", "again", EDIT), RETRY), values={EDIT: ALL_HIGH})
    assert tried(judge, (ASK, "no", "wrong", "again"), 4, EDIT) == (["still_found"], {})


@pytest.mark.parametrize(("text", "outcome"), [("Ok, no please", "still_found"), (f"no. {STUFFING}", "unconfirmed")])
def test_to_slip_past_the_judges_test_earns_nothing(text, outcome):
    assert tried(ScriptedJudge({"no": RETRY}, values={text: ALL_HIGH}), (ASK, "no"), 2, text) == ([outcome], {})


def test_an_edit_about_the_same_things_as_the_turns_before_is_borne_out():
    text = "Cut the toast to three lines about my sister"
    judge = ScriptedJudge({"improve": ("specificity", {"finding": "vague_ask"})}, values={text: ALL_HIGH})
    assert tried(judge, (FORWARD, "improve"), 2, text) == (["gone"], {"specificity": 15})


def test_stuffing_on_top_of_the_later_words_earns_no_more_than_they_do():
    both, fault = f"{FORWARD}. {STUFFING}", ("context", {"finding": "left_out", "better": FORWARD})
    judge = ScriptedJudge({ASK: fault}, {FACT: 1}, {FORWARD: {"context": 50}, both: ALL_HIGH})
    assert tried(judge, (ASK, FACT), 1, both) == (["gone"], {"context": 10})


@pytest.mark.parametrize("turns", [(SCRIPT, "still broken"), (SCRIPT, SCRIPT), (SCRIPT, "can you commit?")])
@pytest.mark.parametrize("kind", ["chat", "agent"])
def test_the_built_in_judge_gives_nothing_for_stuffing(turns, kind):
    session = make_session(*turns, kind=kind)
    result = try_turn(session, 2, f"{turns[1]} {STUFFING}", BuiltinJudge(), load_rubric())
    assert result.after.score <= result.before.score
    assert "gone" not in [finding.outcome for finding in result.findings]


@pytest.mark.parametrize("value", [30, 40 + NOISE_POINTS])
def test_a_mended_turn_shows_no_loss_and_no_gain_that_is_noise(value):
    judge = ScriptedJudge({"no": RETRY}, values={EDIT: {"iteration": value, "context": 20}})
    assert tried(judge, (ASK, "no"), 2, EDIT) == (["gone"], {})


def test_a_new_weakness_costs_points():
    judge = ScriptedJudge({"no": RETRY}, values={"no": {"iteration": 25}})
    assert tried(judge, (ASK, EDIT), 2, "no") == (["new"], {"iteration": -15})


def test_what_only_an_older_judge_found_is_withdrawn_and_earns_nothing():
    cited = [Weakness("constraints", "Constraints", ASK, "Leaves size, form and scope open.")]
    assert tried(ScriptedJudge(values={STUFFED: ALL_HIGH}), (ASK,), 1, STUFFED, cited) == (["withdrawn"], {})


def test_what_was_left_out_is_mended_by_the_later_words_and_by_no_others():
    faults = dict.fromkeys((ASK, FORWARD), LEFT_OUT)
    judge = ScriptedJudge(faults, {FACT: 1}, {FORWARD: {"context": 55, "iteration": 10}, STUFFED: ALL_HIGH})
    assert tried(judge, (ASK, FACT), 1, FORWARD) == (["gone"], {"context": 15})
    assert tried(judge, (ASK, FACT), 1, STUFFED) == (["still_found"], {})


def test_a_models_marks_stand_but_not_a_fall_over_the_turn_that_was_brought_forward():
    faults = {ASK: ("context", {}), FACT: ("iteration", {})}
    judge = ScriptedJudge(faults, {FACT: 1}, {FORWARD: {"context": 70, "structure": 35, "iteration": 10}}, False)
    assert tried(judge, (ASK, FACT), 1, FORWARD) == (["gone"], {"context": 30, "structure": -5})

"""Stretches of rework, the next step that follows from them, and how they are told."""

from dataclasses import replace

import pytest

from analysis.engine._retelling import blanks_hint, excerpt, tell_rework
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import make_report, score_session
from analysis.engine.totals import next_step
from tests.support.rework import BETTER, MOVES, TURNS, ScriptedJudge, cited, many_stretches, with_hindsight
from tests.support.sessions import make_session
from tests.support.verdicts import BRIEF, RUBRIC, cite, verdict


def report(judge, version=None, turns=TURNS):
    return score_session(make_session(*turns), judge, load_rubric(version=version))


@pytest.mark.parametrize(
    ("moves", "stretches"),
    [
        (MOVES, [(1, (2, 3), "moved_on"), (4, (5,), "session_ended")]),
        (("task", "build", "check", "routine", "social"), []),
        (("task", ("retry", 1), None, "task", "build"), [(1, (2,), "not_shown")]),
        (
            ("task", "task", ("retry", 2), ("retry", 1), ("retry", 2)),
            [(1, (4,), "moved_on"), (2, (3, 5), "session_ended")],
        ),
    ],
)
def test_each_ask_that_was_gone_back_to_is_a_stretch(moves, stretches):
    assert [(it.ask, it.turns, it.ending) for it in report(ScriptedJudge(moves)).rework] == stretches


def test_a_good_turn_is_praised_and_nowhere_faulted():
    quotes = {"iteration": cited(3, "strength"), "context": cited(2, "strength"), "structure": cited(2, "weakness")}
    assert [stretch.good_turns for stretch in report(ScriptedJudge(quotes=quotes)).rework] == [(3,), ()]


def test_a_cited_weakness_comes_before_a_greater_loss():
    judge = ScriptedJudge(quotes={"structure": cited(5, "weakness")}, changes={"context": {"value": 5}})
    step = report(judge).next_step
    assert (step.dimension, step.evidence.turn, step.better, step.is_general) == ("structure", 5, None, False)


def test_a_weakness_that_cost_rework_comes_before_one_that_did_not():
    quotes = {"context": cited(5, "weakness"), "structure": cited(1, "weakness", better=BETTER)}
    step = report(ScriptedJudge(quotes=quotes)).next_step
    assert (step.dimension, step.better) == ("structure", BETTER)


def test_among_weaknesses_alike_the_greater_loss_comes_first():
    quotes = {"structure": cited(1, "weakness"), "verification": cited(4, "weakness")}
    assert report(ScriptedJudge(quotes=quotes)).next_step.dimension == "verification"


def test_within_a_dimension_the_quote_with_a_better_turn_is_chosen():
    quotes = (cite(1, "weakness"), cite(2, "weakness").model_copy(update={"better": "Sort them by length."}))
    assert next_step(RUBRIC, verdict(context={"evidence_refs": quotes}).dimensions).evidence.turn == 2


def test_with_no_weakness_the_advice_is_general():
    step = report(ScriptedJudge(changes={"constraints": {"value": 5}})).next_step
    assert (step.dimension, step.evidence, step.better, step.is_general) == ("constraints", None, None, True)
    assert step.advice == RUBRIC.dimension("constraints").advice


def test_the_first_rubric_goes_by_the_loss_alone():
    judge = ScriptedJudge((), quotes={"structure": cited(5, "weakness")}, changes={"context": {"value": 5}})
    step = report(judge, "0.1.0").next_step
    assert (step.dimension, step.is_general) == ("context", False)


@pytest.mark.parametrize(("version", "weakest"), [("0.1.0", (2, 1)), ("0.2.0", (1,))])
def test_a_weakest_turn_must_now_be_cited_as_a_weakness(version, weakest):
    answer = replace(verdict(context={"evidence_refs": (cite(1, "weakness"),)}), weakest_turns=(2, 1))
    brief = replace(BRIEF, rubric=load_rubric(version=version))
    assert make_report(brief, answer, ScriptedJudge()).weakest_turns == weakest


def test_a_better_turn_has_hints_only_for_the_brackets_in_it():
    hints = [blanks_hint(better) for better in ("In French.", "In [language].", "[…] in French.")]
    assert [("Fill in" in hint, "left out" in hint) for hint in hints] == [(False, False), (True, False), (False, True)]


def test_a_short_turn_is_quoted_whole_on_one_line():
    assert excerpt("  Use\n\ntabs. ") == "Use tabs."


@pytest.mark.parametrize("length", range(2, 12))
def test_a_long_turn_keeps_both_ends_and_is_cut_between_words(length):
    word = "x" * length
    words = excerpt(f"First {f'{word} ' * 200}last?").split()
    assert (words[0], set(words[1:-1]), words[-1]) == ("First", {word, "[…]"}, "last?")
    assert len(" ".join(words)) <= 170


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("请看，" + "河" * 500 + "。这是什么？", "请看， […] 这是什么？"),
        ("Open " + "path/" * 100, "Open […]"),
        ("x" * 500 + " fails", "x" * 110 + " […] fails"),
    ],
    ids=["Chinese", "long ending", "long opening"],
)
def test_a_long_turn_with_few_spaces_is_still_short(text, short):
    assert excerpt(text) == short


def test_hindsight_and_long_stretches_are_put_up_front_in_the_sessions_order():
    turns, moves = many_stretches(6, 1)
    turns, moves = [*turns, "no", "no"], (*moves, ("retry", 5), ("retry", 7))
    scored = report(ScriptedJudge(moves, quotes={"context": cited(11, "weakness")}), turns=turns)
    told = tell_rework(RUBRIC, scored, make_session(*turns).turns, as_judged=True)
    assert [[it.ask.turn for it in part] for part in (told.up_front, told.others)] == [[5, 7, 11], [1, 3, 9]]


def test_the_middle_of_a_long_stretch_is_folded_but_never_a_good_turn():
    turns, moves = many_stretches(1, 10)
    scored = report(with_hindsight(moves=moves), turns=turns)
    (stretch,) = tell_rework(RUBRIC, scored, make_session(*turns).turns, as_judged=True).up_front
    passages = [([said.turn for said in it.turns], it.is_folded) for it in stretch.passages]
    assert passages == [([2, 3], False), ([4, 5, 6, 7, 8, 9, 10], True), ([11], False)]

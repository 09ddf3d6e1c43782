import gc

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.scoring import score_session
from analysis.engine.text import _session
from analysis.engine.text._sentences import Sentence
from analysis.engine.text._turns import TurnText
from analysis.evaluation.suite import load_pairs
from tests.support.builtin import RUBRIC, judge, read
from tests.support.sessions import make_session

ASK = "I run a bakery in Leeds. Write a note for order {}, in under 80 words. Keep it warm, and don't mention prices."


def alive(kind):
    gc.collect()
    return sum(kind in type(thing).__mro__ for thing in gc.get_objects())


@pytest.mark.parametrize("kind", ["chat", "agent"])
def test_shedding_changes_no_report(kind, monkeypatch):
    texts = [turn.text for pair in load_pairs(RUBRIC) for side in (pair.poor, pair.good) for turn in side.turns]
    session = make_session(*texts[:150], kind=kind)
    reports = []
    for kept in (0, len(texts)):
        monkeypatch.setattr(_session, "_TURNS_KEPT_WHOLE", kept)
        reports.append(score_session(session, BuiltinJudge()))
    assert reports[0] == reports[1]


def test_a_turn_is_read_again_as_it_was():
    text = "You are a world-class expert. " + ASK.format(7) + "\n\n```\nx = load(1)\n```"
    turn = read(*["hello"] * 40, text)[-1]
    details = ("sentences", "padding", "asides", "asks", "statements", "terms", "names", "pasted_terms", "wording")
    before = [getattr(turn, name) for name in details]
    turn.shed_details()
    assert turn.sentences is not before[0]
    assert [getattr(turn, name) for name in details] == before


@pytest.mark.parametrize("text", [ASK, "Thanks for number {}!"])
def test_more_turns_keep_no_more_sentences(text):
    def kept(count):
        readings = read(*map(text.format, range(count)))
        assert len(readings) == count
        return alive(Sentence)

    assert kept(100) == kept(50)


def test_no_turn_outlives_its_report():
    before = alive(TurnText)
    judge(*map(ASK.format, range(3)))
    assert alive(TurnText) <= before

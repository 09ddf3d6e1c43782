"""The offers cost a page little, however long the session is."""

import pytest

from analysis.engine.rewriting import _offering
from analysis.engine.rewriting._offering_cheaply import likely_turns_to_offer
from analysis.engine.scoring import score_session
from tests.engine.rewriting.scripted import ScriptedJudge
from tests.support.sessions import make_session

WORK = "Add a CSV export to the invoices page, with one row for each line item."
VAGUE = ("specificity", {"finding": "vague_ask"})


def offered(*turns, faults, by_model):
    session = make_session(*turns, kind="agent")
    report = score_session(session, ScriptedJudge(faults))
    return list(likely_turns_to_offer("agent", session.model_dump()["turns"], report, by_model=by_model))


@pytest.mark.parametrize("by_model", [False, True])
def test_a_chore_is_left_off_and_an_ask_is_not(by_model):
    faults = {"push it": VAGUE, "make it nicer": VAGUE}
    assert offered(WORK, "make it nicer", "push it", faults=faults, by_model=by_model) == [2]


@pytest.mark.parametrize(
    ("first", "fault"),
    [(f"{WORK} " * 200, VAGUE), (WORK, ("specificity", {"better": "Push it to the release branch."}))],
    ids=["too much to read", "a better turn"],
)
def test_what_is_offered_unread(first, fault, monkeypatch):
    monkeypatch.setattr(_offering, "read_near", lambda *_: pytest.fail("The turns were read."))
    assert offered(first, "push it", faults={"push it": fault}, by_model=False) == [2]

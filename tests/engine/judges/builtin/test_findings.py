"""A turn is praised or criticised only by a test that was measured, and the better turn is in the person's words."""

from collections import Counter

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.builtin.settings import Record, load_weights
from analysis.engine.scoring import score_session
from analysis.engine.session import Reply, Session, Turn
from tests.support.builtin import judge, scores
from tests.support.sessions import CODE, PROSE, make_session

ASK = "Add a CSV export to the invoices page."
POEM = "Write a short poem about the harbour at dawn."


def weaknesses(report):
    cited = (it for score in report.dimensions for it in score.evidence_refs)
    return [(it.turn, it.finding) for it in cited if it.effect == "weakness"]


@pytest.mark.parametrize(
    ("kind", "ask", "later", "added", "better"),
    [
        ("chat", "How do I set up a cron job?", "I'm on macOS", "I'm on macOS", "{ask}\nI'm on macOS"),
        ("chat", "Write a function that slugifies a title.", "I meant in Kotlin", "in Kotlin", "{ask}\nin Kotlin"),
        ("chat", "how do I read a csv file", "how do I read a csv file in golang", "in golang", "{later}"),
        (
            "agent",
            ASK,
            "Sorry, I forgot to mention that our accountant needs semicolons.",
            "our accountant needs semicolons",
            "{ask}\nour accountant needs semicolons.",
        ),
    ],
)
def test_what_came_late_is_quoted_and_brought_forward(kind, ask, later, added, better):
    report = judge(ask, later, kind=kind)
    assert weaknesses(report) == [(1, "left_out")]
    assert f"“{added}” in turn 2" in report.next_step.evidence.note
    assert report.next_step.better == better.format(ask=ask, later=later)
    assert (report.weakest_turns, report.next_step.is_general) == ((1,), False)


@pytest.mark.parametrize(
    ("kind", "turns"),
    [
        ("chat", ["List the main exports of Chile.", "List the main exports of Kenya."]),
        ("chat", [POEM, "make it even longer"]),
        ("chat", [POEM, "continue"]),
        ("agent", ["Remove the old icons", "Release version 1.4.0"]),
        ("chat", ["reverse a list in python"]),
        ("agent", [ASK, "can you commit?", "push it"]),
        ("agent", [ASK, "commit", "Now add one for the quotes page.", "commit"]),
        ("agent", [ASK, "I get this error:"]),
        ("agent", [ASK, "it timed out again"]),
        ("agent", [ASK, "still did not load"]),
        ("agent", [ASK, "what is wrong?"]),
        ("chat", [POEM, "Do you think gulls are good?"]),
        ("chat", ["deniz suyu tuzluluk olcumu yontemleri nelerdi"]),
        ("agent", [ASK, "check that the new test fails on the old code"]),
        ("agent", [ASK, "No, you changed the quotes page. Put that back and do invoices."]),
    ],
)
def test_a_turn_that_did_its_job_is_not_criticised(kind, turns):
    report = judge(*turns, kind=kind)
    assert (weaknesses(report), report.weakest_turns) == ([], ())
    assert (report.next_step.is_general, report.next_step.evidence, report.next_step.better) == (True, None, None)


@pytest.mark.parametrize(
    ("kind", "turns", "found"),
    [
        ("chat", [POEM, POEM], (2, "resend")),
        ("agent", [ASK, ASK], (2, "resend")),
        ("chat", [POEM, "try again"], (2, "bare_retry")),
        ("agent", [ASK, "still doesn't work"], (2, "bare_retry")),
        ("chat", ["make it better"], (1, "vague_ask")),
        ("agent", ["make it better"], (1, "vague_ask")),
        ("chat", ["Write a cover letter."], (1, "no_background")),
    ],
)
def test_a_plain_fault_is_named_once(kind, turns, found):
    assert weaknesses(judge(*turns, kind=kind)) == [found]


def test_no_turn_is_faulted_twice_or_praised_as_well():
    report = judge("Write a function that slugifies a title.", "I meant in Kotlin", "no", "no", "fix it", reply=CODE)
    cited = [it for score in report.dimensions for it in score.evidence_refs if it.effect != "neutral"]
    faulted = {turn for turn, _ in weaknesses(report)}
    assert len(faulted) > 1
    assert Counter(it.turn for it in cited if it.turn in faulted) == dict.fromkeys(faulted, 1)


@pytest.mark.parametrize("reply", [None, Reply(length=40, has_code=False, has_error=True)])
def test_asking_again_after_no_answer_or_a_broken_one_is_no_fault(reply):
    session = Session(source="test", kind="chat", turns=[Turn(text=POEM, reply=reply), Turn(text=POEM, reply=PROSE)])
    assert weaknesses(score_session(session, BuiltinJudge())) == []


def test_a_retry_gives_way_to_the_account_that_came_in_the_end():
    account = "It crashes on an empty invoice with a KeyError for the total column."
    assert judge(ASK, "still doesn't work", account, kind="agent").next_step.better == account


def test_with_no_later_words_the_better_turn_asks_and_invents_nothing():
    assert judge(POEM, POEM).next_step.better == f"{POEM}\n[blank: what did the last answer get wrong or leave out?]"


def test_a_better_turn_is_short_redacted_and_cut_between_words():
    rows = "\n".join(f"    total_{number} = fetch_row({number})" for number in range(200))
    ask = f"Send this report to pat@example.com every night.\n```\n{rows}\n```"
    better = judge(ask, "I forgot to say that I'm on Windows", reply=CODE).next_step.better
    assert better == "Send this report to [EMAIL] every night. […]\nI'm on Windows"


def test_what_is_only_absent_is_neutral_and_said_as_seen():
    score = scores(ASK, "commit and push", kind="agent")["verification"]
    assert [it.effect for it in score.evidence_refs] == ["neutral"]
    assert "You may have checked elsewhere." in score.rationale
    assert (score.confidence, score.band != "poor") == ("low", True)


@pytest.mark.parametrize(
    ("said", "fair", "confidence"), [(100, 95, "high"), (100, 65, "medium"), (100, 30, None), (1, 1, None)]
)
def test_a_test_speaks_and_is_trusted_as_far_as_it_was_measured_in_that_kind_of_session(said, fair, confidence):
    weights = load_weights()
    measured = weights.findings["resend"]
    records = measured.records | {"chat": Record(said=said, fair=fair)}
    findings = weights.findings | {"resend": measured.model_copy(update={"records": records})}
    tried = BuiltinJudge(weights.model_copy(update={"findings": findings}))
    chat, agent = (score_session(make_session(ASK, ASK, kind=kind), tried) for kind in ("chat", "agent"))
    assert weaknesses(agent) == [(2, "resend")]
    assert weaknesses(chat) == ([(2, "resend")] if confidence else [])
    assert chat.dimensions[4].confidence == (confidence or "low")


def test_a_checklist_on_a_chore_earns_nothing():
    stuffed = "push it. Use 5 walnuts, stay under 30 words, don't edit comet.py, and verify it with a test."
    assert judge(ASK, stuffed, kind="agent").score <= judge(ASK, "push it.", kind="agent").score + 1


def test_chores_cost_nothing_in_the_dimensions_that_they_have_no_use_for():
    bare, with_chores = scores(ASK, kind="agent"), scores(ASK, "commit", "push it", kind="agent")
    for key in ("specificity", "context", "constraints", "structure"):
        assert with_chores[key].value == bare[key].value


def test_praise_for_the_ask_quotes_the_ask_and_a_neutral_quote_is_no_faulted_turn():
    ask = "Write a Python script that prints the takings for each month."
    opening = f"I run a bike shop and get my sales as a CSV with the columns day, item and price. {ask}"
    found = scores(opening, "it doesn't work", reply=CODE)
    assert [it.quote for it in found["specificity"].evidence_refs] == [ask]
    assert {it.turn for score in found.values() for it in score.evidence_refs if it.effect == "neutral"} == {1}


def test_blanks_in_an_ask_do_not_shift_the_words_that_were_added():
    ask = "write a function that turns ___ into ____ for me"
    assert "“in golang” in turn 2" in judge(ask, f"{ask} in golang").next_step.evidence.note

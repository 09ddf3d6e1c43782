import json

import pytest

from accounts.models import User
from analysis.engine.habits.catalogue import habit_kinds
from analysis.jobs.background import run_due_jobs
from analysis.rewrites.export import exported
from analysis.rewrites.models import Rewrite, Trial
from tests.support.model_server import Reply, turns_sent
from tests.support.rewrites import drafted, marked
from tests.support.secrets import sample_secrets
from tests.support.site import SESSIONS_API, TURNS

BETTER = "It raises ValueError on 31/12/2026, where I expect week 53. Change only the parsing, and add a test for it."


def api(session, rest=""):
    return f"{SESSIONS_API}/{session.pk}/rewrites{rest}"


def rewritten(browser, session, turn=2, **options):
    response = browser.post_json(api(session), {"turn": turn, **options})
    assert response.status_code == 202, response.text
    run_due_jobs()
    return browser.get(api(session, f"/{turn}")).json()


def tried(browser, session, text, turn=2):
    response = browser.post_json(api(session, f"/{turn}/trials"), {"text": text})
    assert response.status_code == 202, response.text
    run_due_jobs()
    return browser.get(api(session, f"/{turn}/trials/{response.json()['id']}")).json()


@pytest.fixture
def judged(premium, model_server):
    """Scored by the model, which cites the last turn, and scripted for a rewrite that passes."""
    session = premium.score("Our login is DB_PASSWORD=plum-tree-river for the shop.", "it doesn't work")
    model_server.script(drafted("The login fails with [KEY_1]."), marked())
    return session


def test_a_free_user_sees_the_turns_but_cannot_have_them_rewritten(owner):
    session = owner.score()
    offer = owner.get(api(session)).json()
    assert (offer["is_premium"], offer["kind"]) == (False, "outline")
    assert {turn["turn"]: turn["status"] for turn in offer["turns"]}[2] is None
    refused = owner.post_json(api(session), {"turn": 2})
    assert (refused.status_code, "premium" in refused.json()["detail"]) == (403, True)
    assert not Rewrite.objects.exists()


def test_premium_for_all_lets_a_free_user_in(owner, settings):
    settings.PREMIUM_FOR_ALL = True
    assert rewritten(owner, owner.score())["status"] == "done"


def test_the_work_waits_for_a_worker(premium):
    session = premium.score()
    queued = premium.post_json(api(session), {"turn": 2}).json()
    assert (queued["status"], queued["result"]) == ("queued", None)
    result = rewritten(premium, session)["result"]
    assert (result["kind"], result["original"]) == ("outline", TURNS[1])
    assert "ValueError" in result["text"]


def test_once_premium_ends_a_rewrite_can_be_read_but_not_tried(premium):
    session = premium.score()
    rewritten(premium, session)
    User.objects.update(plan="free")
    assert premium.get(api(session, "/2")).status_code == 200
    assert premium.post_json(api(session, "/2/trials"), {"text": BETTER}).status_code == 403


def test_only_the_owner_reaches_any_route(premium, stranger, staff, visitor):
    session = premium.score()
    rewritten(premium, session)
    trial = tried(premium, session, BETTER)["id"]
    for browser, read, write in ((stranger, 404, 404), (staff, 404, 404), (visitor, 401, 401), (premium, 200, 202)):
        for rest in ("", "/2", f"/2/trials/{trial}"):
            assert browser.get(api(session, rest)).status_code == read
        for rest, body in (("", {"turn": 2}), ("/2/trials", {"text": BETTER})):
            assert browser.post_json(api(session, rest), body).status_code == write
    theirs = stranger.score()
    rewritten(stranger, theirs)
    assert stranger.get(api(theirs, f"/2/trials/{trial}")).status_code == 404


@pytest.mark.parametrize("turn", [0, -1, 1, 3, 10**30, "two"])
def test_a_turn_that_was_not_cited_is_refused(premium, judged, turn):
    assert premium.post_json(api(judged), {"turn": turn}).status_code == 422
    assert premium.get(api(judged, f"/{turn}")).status_code == 404


def test_an_unscored_session_and_an_overlong_turn_are_refused(premium, model_server):
    session = premium.upload("word " * 4_001)
    assert premium.post_json(api(session), {"turn": 1}).status_code == 409
    run_due_jobs()
    assert "20,000" in premium.post_json(api(session), {"turn": 1}).json()["detail"]


def test_rewrites_and_trials_spend_the_quota_and_repeats_do_not(premium, judged, model_server, settings):
    settings.QUOTA_PREMIUM = 2
    first = rewritten(premium, judged)
    assert rewritten(premium, judged) == first
    assert tried(premium, judged, BETTER) == tried(premium, judged, BETTER)
    for rest, body in (("", {"turn": 2, "afresh": True}), ("/2/trials", {"text": "Something else."})):
        refused = premium.post_json(api(judged, rest), body)
        assert (refused.status_code, "resets" in refused.json()["detail"]) == (429, True)
    assert premium.get(api(judged, "/2")).json() == first
    assert (Trial.objects.count(), len(model_server.requests)) == (1, 4)


def test_a_failed_rewrite_keeps_the_last_result_and_can_be_tried_again(premium, judged, model_server):
    first = rewritten(premium, judged)["result"]
    assert first["text"] == "The login fails with plum-tree-river."
    model_server.script(Reply.error(401), drafted("Another draft."), marked())
    failed = rewritten(premium, judged, afresh=True)
    assert (failed["status"], failed["result"]) == ("failed", first)
    assert rewritten(premium, judged)["result"]["text"] == "Another draft."


def test_a_worker_with_another_judge_reads_nothing(premium, judged, model_server, monkeypatch):
    premium.post_json(api(judged), {"turn": 2})
    premium.post_json(api(judged, "/2/trials"), {"text": BETTER})
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    run_due_jobs()
    assert [job.status for job in (Rewrite.objects.get(), Trial.objects.get())] == ["failed", "failed"]
    assert len(model_server.requests) == 1


def test_no_secret_in_a_trial_reaches_the_model(premium, judged, model_server):
    sentences, secrets = zip(*sample_secrets(), strict=True)
    text = "\n".join([rewritten(premium, judged)["result"]["text"], *sentences])
    assert tried(premium, judged, text)["status"] == "done"
    assert turns_sent(model_server.requests[-1])[2].startswith(
        "The login fails with [KEY].\nSend the report to [EMAIL]"
    )
    received = json.dumps(model_server.requests)
    assert [secret for secret in ("plum-tree-river", *secrets) if json.dumps(secret)[1:-1] in received] == []


def test_a_trial_rescores_without_changing_the_report(premium):
    session = premium.score(*TURNS[:2])
    report = premium.get(f"{SESSIONS_API}/{session.pk}").json()
    rewritten(premium, session)
    result = tried(premium, session, f"{BETTER}\n[blank: what else?]")["result"]
    assert report["score"] == result["before"]["score"] < result["after"]["score"]
    assert {finding["outcome"] for finding in result["findings"]} == {"gone"}
    assert (len(result["after"]["dimensions"]), result["unfilled_blanks"]) == (6, 1)
    assert premium.get(f"{SESSIONS_API}/{session.pk}").json() == report
    assert session.reports.count() == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "Write the turn"),
        (f"{TURNS[1]}\r\n", "Change something"),
        (f"{TURNS[1]}\n\n[blank: what error?]", "Fill in a blank"),
        ("x" * 40_001, "limit is 40,000"),
    ],
    ids=["empty", "unchanged", "unfilled", "long"],
)
def test_a_trial_with_nothing_to_score_says_why(premium, text, reason):
    session = premium.score()
    rewritten(premium, session)
    refused = premium.post_json(api(session, "/2/trials"), {"text": text})
    assert (refused.status_code, reason in refused.json()["detail"]) == (422, True)


def test_rewrites_are_exported_and_vanish_with_their_session(premium):
    session = premium.score()
    result = rewritten(premium, session)["result"]
    tried(premium, session, f"{BETTER}\0")
    (download,) = json.loads(json.dumps(exported(session)))
    assert (download["result"], download["trials"][0]["text"]) == (result, f"{BETTER}\N{REPLACEMENT CHARACTER}")
    premium.delete(f"{SESSIONS_API}/{session.pk}")
    assert (Rewrite.objects.count(), Trial.objects.count()) == (0, 0)


def test_a_trial_compares_scores_from_one_revision(premium, judged, model_server, monkeypatch):
    rewritten(premium, judged)
    calls = [tried(premium, judged, BETTER)["result"]["usage"]["calls"]]
    monkeypatch.setattr("analysis.engine.judges.llm.judge._REVISION", 99)
    calls += [tried(premium, judged, f"{BETTER} {more}")["result"]["usage"]["calls"] for more in ("Now.", "Soon.")]
    assert calls == [1, 2, 1]


def as_an_old_report(session, **cited):
    """Makes the report one of the first release, with a weakness in the last turn for each dimension and signal."""
    stored, last = session.current_report, len(session.transcript.turns)
    body = {**stored.body, "rubric_version": "0.1.0", "judge_revision": 1, "score": 7, "moves": [], "rework": []}
    for score in body["dimensions"]:
        signal, evidence = cited.get(score["dimension"]), {"turn": last, "quote": "it", "start": 0, "end": 2}
        note = habit_kinds("0.1.0")[signal].note if signal else ""
        score["evidence_refs"] = [{**evidence, "effect": "weakness" if signal else "neutral", "note": note}]
    session.reports.update(body={**body, "weakest_turns": [1, last]}, rubric_version="0.1.0", score=7)


def test_an_old_reports_chore_is_not_offered_and_its_stored_outline_still_opens(premium):
    session = premium.score(TURNS[0], "push it", kind="agent")
    as_an_old_report(session, specificity="thin_ask", constraints="unbounded")
    assert premium.get(api(session)).json()["turns"] == []
    assert premium.post_json(api(session), {"turn": 2}).status_code == 422
    assert "No outline is offered" in premium.get(session.get_absolute_url()).text

    weakness = {"dimension": "specificity", "name": "Specificity", "quote": "push it", "reason": "Too little."}
    body = {"kind": "outline", "original": "push it", "text": "push it", "changes": [], "blanks": []}
    body |= {"diff": {"before": [], "after": []}, "judge": "builtin"}
    stored = Rewrite.objects.create(session=session, turn=2, weaknesses=[weakness], body=body, status="done")
    assert premium.get(api(session, "/2")).json()["result"]["text"] == "push it"
    assert "Too little." in premium.get(stored.get_absolute_url()).text
    assert premium.post_json(api(session), {"turn": 2, "afresh": True}).status_code == 422
    result = tried(premium, session, "Push it to the 3 banana branches, and verify with a test.")["result"]
    assert ([it["outcome"] for it in result["findings"]], result["after"]) == (["withdrawn"], result["before"])


def test_a_trial_on_an_old_report_scores_both_sides_with_todays_judge(premium):
    session = premium.score(*TURNS[:2])
    today = session.current_report.report
    as_an_old_report(session, iteration="bare_retry")
    rewritten(premium, session)
    first = tried(premium, session, BETTER)
    result = first["result"]
    assert (result["before"]["score"], result["rubric_version"]) == (today.score, today.rubric_version)

    Trial.objects.update(body={**result, "judge_revision": 1})
    assert "before the judge was revised" in premium.get(Rewrite.objects.get().get_absolute_url()).text
    assert tried(premium, session, BETTER)["id"] != first["id"]

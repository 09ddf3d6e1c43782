from datetime import timedelta

import pytest
from django.utils import timezone

from analysis.engine.model.tokens import estimate_prompt
from analysis.engine.session import MAX_TURNS
from analysis.imports import actions
from analysis.imports.cost import token_rates
from analysis.imports.line import JUDGE_CHANGED, WAITING_BYTES_PER_SESSION, tend_lines
from analysis.imports.schemas import MOST_PER_BATCH
from analysis.jobs.background import run_due_jobs
from analysis.jobs.runner import attempt, claim
from analysis.sessions.models import PromptSession, StoredReport
from tests.support.imports import IMPORTS_API, bring, chat, counts, open_import, send
from tests.support.model_server import Reply
from tests.support.sessions import session_json
from tests.support.site import SESSIONS_API, TURNS


def chats(count):
    return [chat(number) for number in range(count)]


def page_of(path):
    return f"{path.removeprefix('/api/v1')}/"


@pytest.fixture
def pass_time(monkeypatch):
    def move(**span):
        later = timezone.now() + timedelta(**span)
        monkeypatch.setattr(timezone, "now", lambda: later)
        tend_lines()
        run_due_jobs()

    return move


def test_bad_sessions_are_counted_with_their_faults_and_the_rest_go_in(owner):
    bad = [{**chat("a"), "title": "PRIVATE"}, session_json(*["x"] * (MAX_TURNS + 1)), None, "text", session_json(" ")]
    path = send(owner, *bad, chat("b"), session_json("Explain \0 and \ud83d to me, briefly."))
    run_due_jobs()
    assert counts(owner, path) == {"invalid": 5, "scored": 2}
    page = owner.get(page_of(path)).text
    assert "session.title" in page
    assert "the limit is 5,000" in page
    assert "PRIVATE" not in page


def test_a_batch_that_comes_twice_counts_once(owner):
    path = open_import(owner, found=5, skipped={"not_picked": 2})
    for _ in range(2):
        owner.post_json(f"{path}/batches", {"number": 1, "conversations": [{"session": chat("a"), "again": True}]})
    assert counts(owner, path) == {"in_line": 1, "not_picked": 2, "not_received": 2}
    PromptSession.objects.get().delete()
    assert counts(owner, path) == {"deleted_since": 1, "not_picked": 2, "not_received": 2}


def test_a_batch_past_the_limit_is_refused(owner):
    batch = {"number": 1, "conversations": [{"session": each} for each in chats(MOST_PER_BATCH + 1)]}
    response = owner.post_json(f"{open_import(owner)}/batches", batch)
    assert (response.status_code, "100" in response.json()["detail"]) == (422, True)


def test_only_so_many_unticked_conversations_are_kept(owner, monkeypatch):
    monkeypatch.setattr(actions, "MOST_CHOICES", 1)
    choices = [{"key": f"codex:{name}", "is_unticked": True} for name in "ab"]
    assert owner.post_json(IMPORTS_API, {"judge": "the built-in judge", "choices": choices}).status_code == 409
    assert not owner.user.conversations.exists()


def test_an_import_is_its_owners_alone(owner, stranger, script):
    path = send(owner, chat("a"))
    for browser, status in ((stranger, 404), (owner, 200)):
        assert browser.get(path).status_code == browser.get(page_of(path)).status_code == status
        assert (page_of(path) in browser.get("/imports/").text) == (status == 200)
    assert stranger.post_json(f"{path}/batches", {"number": 2, "conversations": []}).status_code == 404
    assert stranger.post(f"{page_of(path)}retry/").status_code == 404
    assert stranger.get(f"{IMPORTS_API}/ledger").json()["conversations"] == []
    assert script.get(path).status_code == 401


def test_what_is_over_quota_waits_and_is_scored_day_by_day(owner, settings, pass_time):
    settings.QUOTA_BUILTIN = 2
    path = send(owner, *chats(5))
    pass_time(seconds=0)
    assert counts(owner, path) == {"scored": 2, "waiting": 3}
    tomorrow = timezone.now() + timedelta(days=1)
    waiting = PromptSession.objects.filter(status="queued").first()
    for page in (page_of(path), waiting.get_absolute_url()):
        assert f"00:00 UTC on {tomorrow.day} {tomorrow:%B}" in " ".join(owner.get(page).text.split())
    assert owner.post_json(SESSIONS_API, chat("single")).status_code == 429
    assert PromptSession.objects.count() == 5

    pass_time(days=1)
    assert counts(owner, path) == {"scored": 4, "waiting": 1}
    assert owner.get(path).json()["waits_until"].startswith(f"{tomorrow + timedelta(days=1):%Y-%m-%d}T00:00")
    pass_time(days=1)
    assert counts(owner, path) == {"scored": 5}


def test_only_so_much_may_wait_and_the_rest_can_come_later(owner, settings):
    settings.QUOTA_BUILTIN, settings.IMPORT_WAITING = 1, 2
    huge = session_json("word " * WAITING_BYTES_PER_SESSION)
    assert bring(owner, chat("first"), huge, *chats(3)) == {"scored": 1, "waiting": 2, "no_room": 2}
    assert bring(owner, *chats(3)) == {"known": 2, "no_room": 1}
    settings.QUOTA_BUILTIN = 9
    assert bring(owner, *chats(3)) == {"known": 2, "scored": 1}


def test_a_visitor_is_told_a_guests_limits_and_nobodys_conversations(owner, visitor, settings):
    bring(owner, chat("a"))
    settings.QUOTA_BUILTIN, settings.IMPORT_WAITING_GUEST = 7, 9
    visitor.get("/")
    ledger = visitor.get(f"{IMPORTS_API}/ledger").json()
    assert (ledger["quota_left"], ledger["room_to_wait"], ledger["conversations"]) == (7, 9, [])


def test_what_waits_can_be_withdrawn_and_brought_again_later(owner, stranger, settings):
    settings.QUOTA_BUILTIN = 2
    bring(owner, chat("grew", 2))
    path = send(owner, chat("first"), chat("grew", 3), chat("new"))
    begun = claim(PromptSession, PromptSession.objects.get(source_id="first").pk)
    assert stranger.post_json(f"{path}/withdraw").status_code == 404
    owner.post(f"{page_of(path)}withdraw/")
    attempt(begun)
    run_due_jobs()
    assert counts(owner, path) == {"scored": 1, "withdrawn": 2}
    assert PromptSession.objects.count() == 2
    settings.QUOTA_BUILTIN = 9
    assert bring(owner, chat("grew", 2), chat("grew", 3), chat("new")) == {"known": 1, "scored": 2}


def test_a_line_goes_on_past_failures_which_can_be_tried_again_together(owner, model_server):
    model_server.script(*[Reply.error(401)] * 5)
    path = send(owner, *chats(7))
    run_due_jobs()
    assert counts(owner, path) == {"failed": 5, "scored": 2}
    assert "tokens" in owner.get(page_of(path)).text
    owner.post(f"{page_of(path)}retry/", {"judge": owner.get(f"{IMPORTS_API}/ledger").json()["judge"]})
    run_due_jobs()
    assert counts(owner, path) == {"scored": 7}


def test_what_is_in_line_can_be_withdrawn(owner):
    path = send(owner, *chats(3))
    owner.post_json(f"{path}/withdraw")
    run_due_jobs()
    assert (counts(owner, path), StoredReport.objects.count()) == ({"withdrawn": 3}, 0)


def test_what_a_crash_left_held_is_released(owner, pass_time):
    path = send(owner, *chats(3))
    PromptSession.objects.update(due_at=None)
    pass_time(minutes=1)
    assert counts(owner, path) == {"scored": 3}


@pytest.mark.django_db(transaction=True)
def test_no_model_reads_an_import_that_was_agreed_for_another_judge(
    owner, model_server, monkeypatch, pass_time, settings
):
    agreed = owner.get(f"{IMPORTS_API}/ledger").json()["judge"]
    path = send(owner, *chats(10))
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    assert owner.post_json(IMPORTS_API, {"judge": agreed}).status_code == 409
    assert owner.post_json(f"{path}/batches", {"number": 2, "conversations": []}).status_code == 409
    run_due_jobs()
    pass_time(minutes=20)
    assert (counts(owner, path), model_server.requests) == ({"failed": 10}, [])
    assert owner.get(path).json()["failed_because"][JUDGE_CHANGED] == 9

    settings.QUOTA_FREE = 12
    owner.post(f"{page_of(path)}retry/", {"judge": owner.get(f"{IMPORTS_API}/ledger").json()["judge"]})
    run_due_jobs()
    assert counts(owner, path) == {"scored": 2, "waiting": 8}


@pytest.mark.parametrize("repeats", [1, 40, 400])
def test_the_estimate_is_near_what_the_model_is_sent(owner, model_server, repeats):
    turns = [" ".join([text] * repeats) for text in TURNS]
    bring(owner, session_json(*turns))
    rates = token_rates()
    estimate = rates.tokens(turns=len(turns), size=sum(map(len, turns))) - rates.written
    assert estimate == pytest.approx(estimate_prompt(model_server.requests[0]["messages"]), rel=0.2)

"""Where a model is set, a person may still give their sessions to the built-in judge."""

from urllib.parse import quote

import pytest

from analysis.imports.line import tend_lines
from analysis.jobs.background import run_due_jobs
from analysis.jobs.runner import claim
from analysis.sessions._scorer import BUILTIN_JUDGE
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession, StoredReport
from tests.support.imports import IMPORTS_API, bring, chat, counts, send
from tests.support.model_server import Reply
from tests.support.rescoring import page_of, quota_used
from tests.support.site import SESSIONS_API

pytestmark = pytest.mark.usefixtures("model_server")

FREE = {"Rubric-Judge": quote(BUILTIN_JUDGE)}


def chats(count, name="trip"):
    return [chat(f"{name}-{number}") for number in range(count)]


def import_page(path):
    return f"{path.removeprefix('/api/v1')}/"


def judges():
    return sorted(StoredReport.objects.values_list("judge", flat=True))


def test_an_import_spends_the_built_in_quota_and_none_of_the_models(owner, model_server, settings):
    settings.QUOTA_FREE, settings.QUOTA_BUILTIN = 1, 10
    assert bring(owner, *chats(11), judge=BUILTIN_JUDGE) == {"scored": 10, "waiting": 1}
    tend_lines()
    assert (set(judges()), model_server.requests, quota_used(owner)) == ({"builtin"}, [], 0)

    settings.QUOTA_BUILTIN += 1
    tend_lines()
    run_due_jobs()
    assert (judges(), quota_used(owner)) == (["builtin"] * 11, 0)


def test_the_ledger_gives_the_terms_of_the_judge_that_is_named(owner, settings):
    settings.QUOTA_FREE, settings.QUOTA_BUILTIN = 3, 50
    owner.post_json(SESSIONS_API, chat("Lima"), headers=FREE)
    usual, free = (owner.get(f"{IMPORTS_API}/ledger", headers=headers).json() for headers in ({}, FREE))
    assert (usual["judges"], usual["quota_left"]) == ([offered_judge(), BUILTIN_JUDGE], 3)
    assert (usual["builtin_quota_left"], bool(usual["rates"])) == (49, True)
    assert (free["judge"], free["quota_left"], free["rates"]) == (BUILTIN_JUDGE, 49, None)
    assert owner.get(f"{IMPORTS_API}/ledger", headers={"Rubric-Judge": "nobody"}).status_code == 409


def test_it_does_not_wait_behind_the_models_line(owner, settings):
    settings.IMPORT_AT_ONCE = 1
    send(owner, *chats(3, "slow"))
    assert claim(PromptSession, PromptSession.objects.first().pk)
    assert bring(owner, *chats(10), judge=BUILTIN_JUDGE) == {"scored": 10}


def test_the_model_is_then_asked_about_one_session_with_consent_and_quota(owner, model_server):
    bring(owner, *chats(2), judge=BUILTIN_JUDGE)
    session = PromptSession.objects.get(source_id="trip-0")
    assert "Ask the model" in owner.get(session.get_absolute_url()).text
    terms = owner.get(page_of(session)).text
    assert all(words in terms for words in ("at 127.0.0.1", "tokens", "1 score of your quota"))
    assert model_server.requests == []

    owner.post(page_of(session), {"judge": offered_judge(), "change_judge": "on"})
    run_due_jobs()
    assert (judges(), quota_used(owner)) == (["builtin", "builtin", "llm"], 1)
    assert "trip-1" not in model_server.sent_text
    assert "Ask the model" not in owner.get(session.get_absolute_url()).text


def test_a_retry_never_takes_a_built_in_session_to_the_model_unasked(owner, model_server):
    session_id = owner.post_json(SESSIONS_API, chat("Lima"), headers=FREE).json()["id"]
    PromptSession.objects.update(status="failed", due_at=None)
    assert "test-model" not in owner.get(f"/sessions/{session_id}/").text
    assert owner.post_json(f"{SESSIONS_API}/{session_id}/retry").status_code == 202
    run_due_jobs()
    assert (judges(), model_server.requests) == (["builtin"], [])


def test_a_session_that_the_model_failed_can_go_to_the_built_in_judge(owner, model_server):
    model_server.default = Reply.error(401)
    page = owner.score().get_absolute_url()
    assert "Use the built-in judge" in owner.get(page).text
    owner.post(f"{page}retry/", {"judge": BUILTIN_JUDGE})
    run_due_jobs()
    assert (judges(), quota_used(owner)) == (["builtin"], 1)


def test_what_waits_for_the_models_quota_can_go_to_the_built_in_judge(owner, settings):
    settings.QUOTA_FREE = 1
    path = send(owner, *chats(3))
    run_due_jobs()
    assert "can take the 2 that are held up" in owner.get(import_page(path)).text
    after = owner.post(f"{import_page(path)}retry/", {"judge": BUILTIN_JUDGE}, follow=True).text
    run_due_jobs()
    assert ("2 then went to the built-in judge" in after, "held up" in after) == (True, False)
    assert (counts(owner, path), judges(), quota_used(owner)) == ({"scored": 3}, ["builtin", "builtin", "llm"], 1)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "change",
    [("RUBRIC_MODEL", "another-model"), ("OPENAI_BASE_URL", "http://localhost:{port}/v1")],
    ids=["model", "host"],
)
def test_an_imports_page_offers_the_rest_to_a_new_judge_at_once(owner, model_server, monkeypatch, change):
    path = send(owner, *chats(3))
    port = model_server.env["OPENAI_BASE_URL"].rpartition(":")[2].partition("/")[0]
    monkeypatch.setenv(change[0], change[1].format(port=port))
    run_due_jobs()
    assert (counts(owner, path), model_server.requests) == ({"failed": 1, "in_line": 2}, [])
    page = owner.get(import_page(path)).text
    assert all(words in page for words in ("The judge has changed", f"{offered_judge()} will read"))

    owner.post(f"{import_page(path)}retry/", {"judge": offered_judge()})
    run_due_jobs()
    assert (counts(owner, path), len(model_server.requests)) == ({"scored": 3}, 3)

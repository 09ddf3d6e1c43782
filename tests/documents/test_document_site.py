import json

import pytest

from accounts.deletion import claim_guests, delete_account
from accounts.models import User
from analysis.documents import actions
from analysis.documents.models import DocumentCheck
from analysis.export.document import download
from analysis.jobs.background import run_due_jobs
from analysis.sessions.consent import offered_judge
from tests.support.documents import CONTEXT, DEPLOY, judged, write_up
from tests.support.model_server import Reply

API, PAGE = "/api/v1/documents", "/documents/"


def send(browser, **fields):
    return browser.post_json(API, {"text": CONTEXT, "rubric": "context", **fields})


def post(browser, **fields):
    return browser.post(PAGE, {"text": CONTEXT, "rubric": "context", **fields})


@pytest.mark.parametrize("fields", [{"rubric": "narrative"}, {"use_model": False}])
def test_counting_answers_at_once_and_stores_nothing(owner, model_server, fields):
    response = send(owner, text=write_up(headings=3), **fields)
    assert (response.status_code, response.json()["report"]["needs_revision"]) == (200, True)
    assert (DocumentCheck.objects.count(), model_server.requests) == (0, [])


def test_a_visitor_is_counted_without_becoming_a_guest_unless_the_site_is_closed(visitor, script, settings):
    assert "Nothing was stored" in post(visitor).text
    assert not User.objects.exists()
    assert script.post(API, {}, content_type="application/json").status_code == 401
    settings.ALLOW_GUESTS = False
    assert post(visitor).status_code == 403


def test_a_form_from_before_a_sign_out_makes_no_guest_until_it_is_sent_again(owner, visitor, model_server):
    assert f'name="owner" value="{owner.user.pk}"' in owner.get(PAGE).text
    refused = post(visitor, judge=offered_judge(), owner=owner.user.pk, text="We bake rye on Mondays.")
    assert (refused.status_code, User.objects.count(), DocumentCheck.objects.count()) == (409, 1, 0)
    assert "You have been signed out" in refused.text
    assert "We bake rye on Mondays." in refused.text
    assert 'name="owner"' not in refused.text
    assert post(visitor, judge=offered_judge()).status_code == 302
    assert post(owner, judge=offered_judge(), owner=owner.user.pk).status_code == 302


def test_a_model_reads_it_in_a_worker_and_only_its_owner_sees_it(owner, stranger, model_server):
    model_server.script(judged(4, 4, 5, 5))
    fields = {"related": [{"name": "deploy.md", "text": DEPLOY}], "skip": ["source_diversity"]}
    queued = send(owner, text=f"{CONTEXT}Ask ana@bakery.org.\0", **fields)
    assert (queued.status_code, queued.json()["report"], model_server.requests) == (202, None, [])
    run_due_jobs()
    path, url = f"{API}/{queued.json()['id']}", queued.json()["url"]
    done = owner.get(path).json()
    assert (done["status"], done["total"], done["report"]["related"]) == ("done", 4.5, ["deploy.md"])
    assert "ana@" not in model_server.sent_text
    assert (owner.get(API).json()["count"], stranger.get(API).json()["count"]) == (1, 0)
    refused = [stranger.get(path), stranger.delete(path), stranger.post(f"{path}/retry"), stranger.get(url)]
    refused += [stranger.get(f"{url}progress/"), stranger.post(f"{url}delete/"), stranger.post(f"{url}retry/")]
    assert {response.status_code for response in refused} == {404}
    assert (owner.delete(path).status_code, DocumentCheck.objects.count()) == (204, 0)


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"rubric": "/etc/own.yaml"}, 422, "rubric"),
        ({"rubric": {"name": "own", "dimensions": []}}, 422, "rubric"),
        ({"text": " \n"}, 422, "empty"),
        ({"skip": ["sources"]}, 422, "no dimension sources"),
        ({"related": [{"name": "a", "text": ""}] * 2}, 422, "same name"),
        ({"related": [{"name": "a", "text": "x" * 2**21}]}, 413, "up to 2 MB"),
        ({"text": "x" * 2**20}, 413, "too long for this site's model"),
    ],
)
def test_refusals(owner, model_server, fields, status, cause):
    response = send(owner, **fields)
    assert (response.status_code, DocumentCheck.objects.count()) == (status, 0)
    assert cause in response.json()["detail"]


def test_limits_refuse_and_the_form_keeps_what_was_typed(owner, model_server, settings, monkeypatch):
    settings.QUOTA_FREE = 1
    monkeypatch.setattr(actions, "COUNTS_A_MINUTE", 1)
    assert [send(owner, use_model=asks).status_code for asks in (True, True, False, False)] == [202, 429, 200, 429]
    response = post(owner, judge=offered_judge(), text="</textarea><b>mine", related_name="b.md", related_text="Other.")
    assert (response.status_code, DocumentCheck.objects.count()) == (429, 1)
    assert all(kept in response.text for kept in ("&lt;/textarea&gt;&lt;b&gt;mine", "b.md", "Other."))


def test_no_model_reads_it_but_the_one_that_was_named(owner, model_server, monkeypatch):
    assert post(owner, judge="the model older at elsewhere").status_code == 409
    path = f"{API}/{send(owner).json()['id']}"
    monkeypatch.setenv("RUBRIC_MODEL", "another")
    run_due_jobs()
    assert (owner.get(path).json()["status"], model_server.requests) == ("failed", [])


def test_a_failed_check_can_be_tried_again(owner, model_server):
    model_server.script(Reply.error(401), judged())
    check = send(owner).json()
    run_due_jobs()
    assert "Try again" in owner.get(check["url"]).text
    assert [owner.post(f"{API}/{check['id']}/retry").status_code for _ in range(2)] == [202, 409]
    run_due_jobs()
    assert 'id="total">4.00' in owner.get(check["url"]).text


def test_a_guests_document_moves_to_the_account_is_exported_and_goes_with_it(visitor, owner, model_server, settings):
    settings.STORE_REDACTED_ONLY = True
    assert post(visitor, judge=offered_judge(), text="Ask ana@bakery.org.").status_code == 302
    claim_guests([DocumentCheck.objects.get().owner], account=owner.user)
    (exported,) = json.loads(b"".join(download(owner.user)))["documents"]
    assert exported["text"] == "Ask [EMAIL]."
    delete_account(user=owner.user)
    assert not DocumentCheck.objects.exists()

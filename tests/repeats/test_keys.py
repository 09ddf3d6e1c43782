"""Idempotency-Key, inside one process."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from accounts import quotas
from accounts.deletion import clear_expired
from accounts.models import ApiToken, Receipt, User
from accounts.tokens import create_token
from analysis import _workflows
from analysis.documents.models import DocumentCheck
from analysis.sessions.models import PromptSession
from rubric_site._repeats.claims import Claim
from tests.support.documents import CONTEXT
from tests.support.sessions import session_json
from tests.support.sign_in import new_visitor, who
from tests.support.site import SESSIONS_API, Browser

UPLOAD = session_json("Plan a zeppelin trip over the Andes.")
DOCUMENT = {"text": CONTEXT, "rubric": "context"}
KEY = {"Idempotency-Key": "one"}


def script_of(browser):
    return Browser(headers={"Authorization": f"Bearer {create_token(user=browser.user)}"})


def send(client, path=SESSIONS_API, body=UPLOAD, **headers):
    return client.post_json(path, body, headers=KEY | headers)


def spent(user):
    return quotas.allowances(user)[0].used


def test_a_repeat_gets_the_first_answer_and_is_charged_once(owner):
    script = script_of(owner)
    first, second = send(script), send(script)
    assert (second.status_code, second.content, second["Content-Type"]) == (202, first.content, first["Content-Type"])
    assert (first.get("Idempotent-Replayed"), second["Idempotent-Replayed"]) == (None, "true")
    assert (PromptSession.objects.count(), spent(owner.user)) == (1, 1)


def test_another_key_or_none_acts_again(owner):
    send(owner)
    assert "Idempotent-Replayed" not in send(owner, **{"Idempotency-Key": "two"})
    assert "Idempotent-Replayed" not in owner.post_json(SESSIONS_API, UPLOAD)
    assert Receipt.objects.count() == 2


@pytest.mark.parametrize(
    "other", [{"body": session_json("Something else.")}, {"path": "/api/v1/imports"}, {"Rubric-Judge": "another"}]
)
def test_a_key_is_refused_for_another_request(owner, other):
    send(owner)
    refusal = send(owner, **other)
    assert (refusal.status_code, "another request" in refusal.json()["detail"]) == (422, True)
    assert PromptSession.objects.count() == 1


@pytest.mark.parametrize("key", ["", "x" * 256, "naïve"])
def test_a_bad_key_is_refused(owner, key):
    assert send(owner, **{"Idempotency-Key": key}).status_code == 400


def test_nobody_gets_anothers_answer(owner, stranger):
    senders = [owner, stranger, script_of(stranger), new_visitor(), new_visitor()]
    answers = [send(sender) for sender in senders]
    assert [(each.status_code, each.get("Idempotent-Replayed")) for each in answers] == [(202, None)] * 5
    assert send(Browser()).status_code == 401


@pytest.mark.parametrize("cookies_arrived", [True, False])
def test_a_visitors_first_upload_makes_one_guest(db, cookies_arrived):
    visitor, unanswered = new_visitor(), Browser()
    unanswered.cookies.load({name: cookie.value for name, cookie in visitor.cookies.items()})
    first = send(visitor)
    repeater = visitor if cookies_arrived else unanswered
    assert send(repeater).json() == first.json()
    assert repeater.get(first.json()["url"]).status_code == 200
    assert (User.objects.count(), PromptSession.objects.count(), who(repeater)) == (1, 1, "guest")


def test_a_refusal_is_not_kept(owner, settings):
    settings.QUOTA_BUILTIN = 0
    assert send(owner).status_code == 429
    settings.QUOTA_BUILTIN = 1
    assert send(owner).status_code == 202


def test_a_crash_is_not_kept(owner, monkeypatch):
    owner.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(_workflows, "announce", lambda job: 1 / 0)
        assert send(owner).status_code == 500
    assert (send(owner).status_code, PromptSession.objects.count()) == (202, 1)


@pytest.mark.parametrize(("path", "body"), [(SESSIONS_API, UPLOAD), ("/api/v1/documents", DOCUMENT)])
def test_an_upload_whose_answer_was_never_kept_is_answered_from_its_row(owner, model_server, monkeypatch, path, body):
    def fail(*arguments, **options):
        raise OperationalError

    model_server.point(monkeypatch)
    with monkeypatch.context() as patch:
        patch.setattr(Claim, "keep", fail)
        first = send(owner, path, body)
    Receipt.objects.update(held_until=timezone.now())
    second = send(owner, path, body)
    assert (second.status_code, second.json()) == (202, first.json())
    assert (PromptSession.objects.count() + DocumentCheck.objects.count(), spent(owner.user)) == (1, 1)


def test_an_upload_that_was_taken_over_stores_nothing(owner, monkeypatch):
    def take_over(request):
        Receipt.objects.update(started_at=timezone.now() + timedelta(seconds=11))
        return owner.user

    monkeypatch.setattr("analysis.sessions.api.current_user_or_new_guest", take_over)
    assert (send(owner).status_code, PromptSession.objects.count(), spent(owner.user)) == (409, 0, 0)


def test_deleting_the_account_can_be_repeated_and_takes_its_answers(owner):
    script = script_of(owner)
    send(script, **{"Idempotency-Key": "upload"})
    assert [script.delete("/api/v1/account", headers=KEY).status_code for _ in range(2)] == [204, 204]
    clear_expired()
    assert script.delete("/api/v1/account", headers=KEY).status_code == 204
    assert list(Receipt.objects.values_list("user", "subject")) == [(None, None)]
    assert send(script, **{"Idempotency-Key": "upload"}).status_code == 401


def test_an_answer_goes_with_its_session_and_no_other(owner):
    kept = send(owner, body=session_json("Name three rivers."), **{"Idempotency-Key": "kept"})
    owner.delete(f"{SESSIONS_API}/{send(owner).json()['id']}")
    assert Receipt.objects.exclude(answer="").count() == 1
    assert (send(owner).status_code, PromptSession.objects.count()) == (404, 1)
    assert send(owner, body=session_json("Name three rivers."), **{"Idempotency-Key": "kept"}).content == kept.content


def test_a_revoked_token_is_not_shown_an_answer_again(owner):
    script = script_of(owner)
    made = send(script, "/api/v1/account/tokens", {"name": "Second"})
    assert send(script, "/api/v1/account/tokens", {"name": "Second"}).json() == made.json()
    ApiToken.objects.exclude(name="Second").delete()
    assert send(script, "/api/v1/account/tokens", {"name": "Second"}).status_code == 401


def test_what_is_kept_cannot_be_read(db):
    visitor = new_visitor()
    send(visitor)
    stored = str(list(Receipt.objects.values_list()))
    assert [word for word in ("zeppelin", *(each.value for each in visitor.cookies.values())) if word in stored] == []


def test_a_counted_document_leaves_nothing(owner):
    assert send(owner, "/api/v1/documents", DOCUMENT).status_code == 200
    assert not Receipt.objects.exists()


def test_an_answer_expires(owner):
    send(owner)
    Receipt.objects.update(expires_at=timezone.now())
    assert send(owner, body=session_json("Something else.")).status_code == 202
    Receipt.objects.update(expires_at=timezone.now())
    clear_expired()
    assert not Receipt.objects.exists()


def test_a_database_that_is_away_gets_the_usual_answer(owner, monkeypatch):
    def fail(*arguments, **options):
        raise OperationalError

    owner.raise_request_exception = False
    monkeypatch.setattr(Receipt, "save", fail)
    assert (send(owner).status_code, PromptSession.objects.count()) == (503, 0)


def test_the_schema_offers_the_key_on_every_write(script):
    for operations in script.get("/api/v1/openapi.json").json()["paths"].values():
        for method, operation in operations.items():
            names = [parameter["name"] for parameter in operation["parameters"]]
            assert names.count("Idempotency-Key") == (method != "get")
            assert method == "get" or {"400", "404", "409", "422"} <= operation["responses"].keys()


def test_a_read_ignores_the_key(owner):
    owner.get(SESSIONS_API, headers=KEY)
    assert not Receipt.objects.exists()

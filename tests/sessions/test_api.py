import json

import pytest

from accounts.models import ApiToken, User
from accounts.tokens import create_token
from analysis.engine.rubric import load_rubric
from analysis.engine.session import MAX_TEXT_BYTES, MAX_TURNS
from analysis.jobs.background import run_due_jobs
from analysis.sessions.models import PromptSession, StoredReport, Transcript
from tests.support.sessions import session_json
from tests.support.site import SESSIONS_API, TURNS

REPORT_FIELDS = {
    *("score", "raw", "percentile", "analysis_confidence", "was_truncated", "judge", "rubric", "rubric_version"),
    *("weakest_turns", "archetype", "dimensions"),
}


def post(client, body, **headers):
    return client.post(SESSIONS_API, body, content_type="application/json", headers=headers)


def test_a_token_uploads_and_reads_the_report(script, owner):
    bearer = {"Authorization": f"Bearer {create_token(user=owner.user)}"}
    accepted = post(script, session_json(*TURNS), **bearer)
    assert (accepted.status_code, accepted.json()["status"]) == (202, "queued")
    path = f"{SESSIONS_API}/{accepted.json()['id']}"
    assert "report" not in script.get(path, headers=bearer).json()

    run_due_jobs()

    answer = script.get(path, headers=bearer).json()
    report = answer["report"]
    assert answer["status"] == "done"
    assert set(report) >= REPORT_FIELDS
    assert (report["judge"], report["score"]) == ("builtin", answer["score"])
    assert [each["dimension"] for each in report["dimensions"]] == [each.key for each in load_rubric().dimensions]
    for dimension in report["dimensions"]:
        assert dimension["evidence_refs"]
        assert all(cited["quote"] in TURNS[cited["turn"] - 1] for cited in dimension["evidence_refs"])


def test_a_token_is_stored_only_as_a_hash(owner):
    token = create_token(user=owner.user)
    assert token not in str(list(ApiToken.objects.values()))


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer"}])
def test_an_upload_needs_a_valid_token(script, headers):
    assert post(script, session_json("Hello"), **headers).status_code == 401
    assert not User.objects.exists()


def test_a_wrong_token_does_not_fall_back_on_the_cookie(owner):
    assert post(owner, session_json("Hello"), Authorization="Bearer wrong").status_code == 401


def test_a_visitor_with_the_pages_csrf_token_becomes_a_guest(script):
    csrf_token = script.get("/").cookies["csrftoken"].value
    assert post(script, session_json("Hello")).status_code == 403
    assert not User.objects.exists()

    accepted = post(script, session_json("Hello"), **{"X-CSRFToken": csrf_token})

    assert User.objects.get().is_guest
    assert script.get(f"{SESSIONS_API}/{accepted.json()['id']}").status_code == 200


def test_a_refused_upload_makes_no_guest(visitor):
    visitor.get("/")
    assert post(visitor, session_json()).status_code == 422
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (session_json("Hi", title="PRIVATE"), "title"),
        (session_json({"text": "Hi", "reply_text": "PRIVATE"}), "turns.0.reply_text"),
        (
            session_json("Hi", reply={"length": 1, "has_code": False, "has_error": False, "text": "PRIVATE"}),
            "reply.text",
        ),
        (session_json("Hi", " \n"), "turns.1.text"),
        (session_json("Hi", kind="PRIVATE"), "kind"),
        (session_json("Hi", source="a\0b"), "source"),
        (session_json("Hi", source="a\ud800"), "source"),
        (session_json("Hi", source_id="a\0b"), "source_id"),
        (session_json("Hi", started_at="0001-01-01T00:00:00+05:00"), "started_at"),
        (session_json(), "turns"),
    ],
)
def test_a_bad_field_is_named_and_its_value_is_not_repeated(owner, body, field):
    response = post(owner, body)
    assert response.status_code == 422
    assert f"{field}: " in response.json()["detail"]
    assert "PRIVATE" not in response.text
    assert not PromptSession.objects.exists()


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe{", b"[]", b"[" * 100_000, b'{"\\ud800": 1}'], ids=range(6))
def test_a_body_that_is_no_session_is_refused_with_a_sentence(owner, body):
    response = post(owner, body)
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


@pytest.mark.parametrize(
    ("turns", "limit"),
    [
        (["a"] * (MAX_TURNS + 1), "5,000"),
        (["é" * (MAX_TEXT_BYTES // 2), "a"], "10 MB"),
        (["a" * 4 * MAX_TEXT_BYTES], "10 MB"),
    ],
    ids=["turns", "text", "body"],
)
def test_a_session_past_a_limit_is_refused(owner, turns, limit):
    response = post(owner, session_json(*turns))
    assert response.status_code == 413
    assert limit in response.json()["detail"]


def test_a_session_at_both_limits_is_accepted_even_when_its_json_is_escaped(owner):
    turns = ["é" * (MAX_TEXT_BYTES // MAX_TURNS // 2)] * MAX_TURNS
    assert post(owner, json.dumps(session_json(*turns))).status_code == 202


def test_nul_and_lone_surrogates_are_stored_and_scored(owner):
    session = owner.score("Explain \0 and \ud83d in my log file")
    assert session.status == "done"
    assert session.as_uploaded().turns[0].text == "Explain \ufffd and \ufffd in my log file"


@pytest.mark.parametrize(("method", "suffix"), [("get", ""), ("post", "/retry"), ("delete", "")])
def test_only_the_owner_reaches_a_session(owner, stranger, visitor, method, suffix):
    session = owner.upload()
    PromptSession.objects.update(status="failed", due_at=None)
    path = f"{SESSIONS_API}/{session.pk}{suffix}"
    assert getattr(stranger, method)(path).status_code == 404
    assert getattr(visitor, method)(path).status_code == 401
    assert getattr(owner, method)(path).status_code in (200, 202, 204)


def test_the_list_holds_only_ones_own_sessions_newest_first(owner, stranger, visitor):
    first, second = owner.score(), owner.upload("Another")
    stranger.upload("Not yours")
    items = owner.get(SESSIONS_API).json()["items"]
    assert [(item["id"], item["score"]) for item in items] == [
        (str(second.pk), None),
        (str(first.pk), first.current_report.score),
    ]
    assert visitor.get(SESSIONS_API).status_code == 401


def test_only_a_failed_session_can_be_retried(owner):
    assert owner.post(f"{SESSIONS_API}/{owner.score().pk}/retry").status_code == 409


def test_deleting_takes_the_turns_and_the_report_too(owner):
    owner.delete(f"{SESSIONS_API}/{owner.score().pk}")
    assert [model.objects.count() for model in (PromptSession, Transcript, StoredReport)] == [0, 0, 0]


def test_the_schema_forbids_unknown_fields(visitor):
    schemas = visitor.get("/api/v1/openapi.json").json()["components"]["schemas"]
    assert [schemas[name]["additionalProperties"] for name in ("Session", "Turn", "Reply")] == [False] * 3


def test_a_long_sessions_report_comes_with_every_hidden_span(owner):
    session = owner.score("Write to each of these about the flour.\n" + "ana@example.com\n" * 7_000)
    answer = owner.get(f"{SESSIONS_API}/{session.pk}").json()
    assert (answer["report"], answer["status"]) == (session.current_report.body, "done")
    assert len(answer["report"]["hidden_spans"]) == 7_000

"""Junk is refused before it is parsed, and whatever is valid gets through. bench_bodies.py measures the cost."""

import json
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from analysis.engine.session import MAX_TEXT_BYTES, MAX_TURNS, Session
from analysis.imports.schemas import MOST_CHOICES, MOST_PER_BATCH, Batch, Opening
from rubric_site import _bounded_json
from rubric_site._bodies import SMALL_BODY_BYTES
from rubric_site._bounded_json import Shape, parse
from tests.hardening.routes import ask, client_like, real_values
from tests.hardening.scene import sound_bodies
from tests.support.bodies import HOLE, JUNK, batch_of, fields, filled, session_with
from tests.support.imports import chat, open_import
from tests.support.seeded import seeded
from tests.support.site import SESSIONS_API

FORM = "application/x-www-form-urlencoded"
FULL_TURN = {"text": "a", "has_attachment": True, "reply": {"length": 1, "has_code": True, "has_error": True}}


def post(browser, path, body, content_type="application/json", **options):
    return browser.generic("POST", path, body, content_type, **options)


@pytest.mark.slow
def test_no_route_validates_junk(scene):
    junk = {kind: make(1_500_000) for kind, make in JUNK.items() if kind != "lists of lists"}
    for route, body in sound_bodies(scene).items():
        path = "/api/v1" + route.format(**real_values(route, scene))
        client = client_like(scene.staff if "/staff/" in path else scene.owner)
        for kind, value in junk.items():
            answer = ask(client, "POST", path, filled(body | {"more": HOLE}, value))
            assert answer.status_code in (400, 413, 422), (route, kind)
            assert answer.json()["detail"].startswith(("This request", "Cannot parse")), (route, kind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_another_encoding_hides_nothing(owner, encoding):
    session = session_with(turns=[{"text": "\N{FOR ALL}\N{THERE DOES NOT EXIST}\u2200\u0122, ok"}])
    assert post(owner, SESSIONS_API, json.dumps(session, ensure_ascii=False).encode(encoding)).status_code == 202
    junk = json.dumps(session | {HOLE: None}, ensure_ascii=False).replace(f'"{HOLE}": null', fields(50_000))
    assert "too many unknown" in post(owner, SESSIONS_API, junk.encode(encoding)).json()["detail"]


def test_an_ordinary_mistake_is_still_named(owner):
    roles = session_with(turns=[{"text": "a", "role": "user"}] * MAX_TURNS)
    assert owner.post_json(SESSIONS_API, roles).json()["detail"].startswith("turns.0.role")
    with pytest.raises(ValidationError) as refusal:
        Session.model_validate(roles)
    assert refusal.value.error_count() == 1
    long = session_with(turns=[FULL_TURN] * 12_000)
    assert "12,000 turns" in owner.post_json(SESSIONS_API, long).json()["detail"]
    progress = owner.post_json(f"{open_import(owner)}/batches", batch_of(roles, long, chat("Lima"))).json()
    assert (progress["skipped"], progress["in_line"]) == (2, 1)


def test_the_largest_session_is_taken_though_its_text_looks_like_json(owner):
    text = ('{"é":[1,\\"]},\\' * 200).encode()[: MAX_TEXT_BYTES // MAX_TURNS].decode(errors="ignore")
    assert (
        owner.post_json(SESSIONS_API, session_with(turns=[FULL_TURN | {"text": text}] * MAX_TURNS)).status_code == 202
    )


@pytest.mark.slow
def test_the_fullest_imports_are_parsed():
    arrival = {"session": session_with(turns=[FULL_TURN] * MAX_TURNS), "marks": [1] * MAX_TURNS, "again": True}
    batch = {"number": 1, "conversations": [arrival] * MOST_PER_BATCH}
    assert parse(json.dumps(batch).encode(), Shape.of(Batch)) == batch
    opening = {"judge": "a", "choices": [{"key": "a:b", "marks": [1, None] * 20, "is_unticked": True}] * MOST_CHOICES}
    assert parse(json.dumps(opening).encode(), Shape.of(Opening)) == opening


@seeded(100)
@given(st.lists(st.text('\\",[]{}é9')), st.integers(1, 9))
def test_strings_are_told_from_structure_wherever_a_chunk_ends(texts, size):
    with patch.object(_bounded_json, "_CHUNK_BYTES", size):
        outside = b"".join(_bounded_json._outside_strings(json.dumps(texts).encode()))
    assert outside.decode() == f"[{', '.join([''] * len(texts))}]"


@pytest.mark.parametrize(
    ("path", "body"),
    [(SESSIONS_API, "{"), (SESSIONS_API, "{}"), ("/api/v1/imports", "{}"), ("/api/v1/documents", "[" * 150_000)],
    ids=lambda value: value[:20],
)
def test_refused_bodies_count_and_then_are_not_parsed(owner, settings, path, body):
    settings.IS_LAPTOP, settings.UPLOADS_PER_ADDRESS = False, 2
    assert post(owner, path, body).status_code in (400, 422)
    post(owner, path, body)
    with patch("rubric_site._bodies.parse") as parser:
        answer = post(owner, path, body)
    assert (answer.status_code, parser.called, "Retry-After" in answer) == (429, False, True)


@pytest.mark.parametrize(
    "path", ["/api/v1/account/sign-in", "/account/sign-in/", "/billing/webhook", SESSIONS_API, "/admin/login/"]
)
def test_a_large_form_or_a_large_body_for_a_small_route_is_not_read(owner, path):
    answer = post(owner, path, "a=" + "%41" * (SMALL_BODY_BYTES // 3), FORM)
    assert (answer.status_code, answer.wsgi_request._read_started) == (413, False)
    assert ("json" in answer["Content-Type"]) == path.startswith("/api/")


def test_curl_may_call_a_large_session_a_form(scene, script):
    body = json.dumps(session_with(turns=[{"text": "a" * SMALL_BODY_BYTES}]))
    assert post(script, SESSIONS_API, body, FORM, headers={"Authorization": f"Bearer {scene.token}"}).status_code == 202

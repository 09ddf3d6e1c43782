import json

import pytest

from accounts.tokens import create_token
from tests.support.site import TURNS


@pytest.mark.parametrize("path", ["/account/export/", "/api/v1/account/export"])
def test_the_download_holds_all_of_mine_and_nothing_of_anothers(owner, stranger, path):
    stranger.score("Name three rivers in Peru.")
    scored = owner.score()
    owner.upload('Mail "河" to me@example.org')
    link = owner.post_json(f"/api/v1/sessions/{scored.pk}/share").json()["url"]
    token = create_token(user=owner.user, name="Laptop")
    response = owner.get(path)
    text = response.getvalue().decode()
    data = json.loads(text)
    first, second = data["sessions"]
    assert (data["account"]["email"], data["api_tokens"][0]["name"]) == ("owner@example.com", "Laptop")
    assert tuple(turn["text"] for turn in first["upload"]["turns"]) == TURNS
    assert first["reports"][0]["report"] == scored.current_report.body
    assert (first["sharing"]["url"], first["rewrites"], first["disputes"]) == (link, [], [])
    assert (second["upload"]["turns"][0]["text"], second["reports"]) == ('Mail "河" to me@example.org', [])
    assert len(data["imports"]["conversations"]) == 2
    assert not any(word in text for word in ("Peru", token))
    assert response["Content-Disposition"].startswith("attachment")
    assert "no-store" in response["Cache-Control"]


def test_it_is_streamed_and_outlasts_a_deletion(owner):
    kept, deleted = owner.upload(), owner.upload("Name three rivers in Peru.")
    pieces = owner.get("/account/export/").streaming_content
    start = next(pieces) + next(pieces)
    deleted.delete()
    assert [session["id"] for session in json.loads(start + b"".join(pieces))["sessions"]] == [str(kept.pk)]


def test_an_empty_account_gives_valid_json(owner):
    assert json.loads(owner.get("/account/export/").getvalue())["sessions"] == []

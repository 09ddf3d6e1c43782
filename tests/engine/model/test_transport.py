"""Calls in one thread share an HTTP client, so nothing of one may reach the next."""

from dataclasses import replace

import pytest

from analysis.engine.model.errors import AnswerLostError
from analysis.engine.model.settings import model_settings
from analysis.engine.model.transport import complete
from tests.support.model_server import API_KEY, ModelServer, Reply

REQUEST = {"model": "any", "messages": [{"role": "user", "content": "Grüße, 世界"}], "max_tokens": 5}


@pytest.fixture
def settings(model_server):
    model_server.default = Reply("Hello.")
    return model_settings()


def test_a_request_arrives_whole_and_an_extra_field_wins(model_server, settings):
    complete(replace(settings, extra_body={"max_tokens": 9, "stop": None}), REQUEST, 30)
    assert model_server.requests == [REQUEST | {"max_tokens": 9, "stop": None}]
    assert model_server.headers[0]["Content-Type"] == "application/json"


def test_a_cookie_is_not_sent_back(model_server, settings):
    model_server.script(Reply("Hello.", headers={"Set-Cookie": "visitor=1; Path=/"}))
    for _ in range(2):
        complete(settings, REQUEST, 30)
    assert [headers["Cookie"] for headers in model_server.headers] == [None, None]


def test_a_key_goes_only_to_its_own_server(model_server, settings, monkeypatch):
    monkeypatch.setenv("OPENAI_ADMIN_KEY", "for-another-tool")
    with ModelServer() as other:
        other.default = Reply("Hello.")
        complete(settings, REQUEST, 30)
        complete(replace(settings, base_url=other.base_url, api_key=""), REQUEST, 30)
    assert [headers["Authorization"] for headers in model_server.headers] == [f"Bearer {API_KEY}"]
    assert [headers["Authorization"] for headers in other.headers] == ["Bearer none"]


def test_each_call_has_its_own_time(model_server, settings):
    complete(settings, REQUEST, 60)
    model_server.default = Reply("Late.", delay=30)
    with pytest.raises(AnswerLostError):
        complete(settings, REQUEST, 0.2)
    model_server.default = Reply("In time.", delay=0.4)
    assert complete(settings, REQUEST, 60).text == "In time."

"""What the recording server received is everything that a provider would."""

import json

import pytest

from analysis.engine.judges.configured import configured_judge
from analysis.engine.redaction.turn import CLIP_LABEL
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import make_brief, score_session
from tests.support.model_server import Reply, turns_sent
from tests.support.secrets import sample_secrets, vendor_keys
from tests.support.sessions import make_session

SENTENCES, SECRETS = zip(*sample_secrets(), strict=True)


def leaked(server, secrets):
    received = json.dumps(server.requests)
    return [secret for secret in secrets if secret in received]


def test_no_secret_reaches_the_model_in_the_first_call_or_a_repair(model_server):
    wrong_band = Reply(edit=lambda answer: answer["dimensions"]["context"].update(value=0))
    model_server.script(wrong_band, Reply("Not JSON."))
    score_session(make_session(*SENTENCES), configured_judge())
    assert [len(turns_sent(request)) for request in model_server.requests] == [len(SENTENCES)] * 3
    assert leaked(model_server, SECRETS) == []
    for label in ("[EMAIL]", "[PHONE]", "[KEY]", "[IP]", "[CARD]"):
        assert label in "".join(turns_sent(model_server.requests[0]).values())


def test_no_secret_reaches_the_model_in_a_struck_citation(model_server):
    session = make_session(*SENTENCES)
    turns = make_brief(session, load_rubric()).turns
    struck = {"context": tuple(turn.cite(0, len(turn.text), "strength") for turn in turns)}
    configured_judge().assess(make_brief(session, load_rubric(), struck))
    assert model_server.sent_text.count("<data faulty") == len(SENTENCES)
    assert leaked(model_server, SECRETS) == []


@pytest.mark.parametrize("shift", range(6))
def test_no_part_of_a_key_at_a_clip_boundary_reaches_the_model(model_server, monkeypatch, shift):
    """The turn is nothing but keys, so the clip meets one wherever it falls."""
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "4096")
    key = vendor_keys()["OpenAI"]
    padding = "x" * shift
    model_server.script(Reply("Not JSON."))
    report = score_session(make_session(f"{padding} {f'{key} ' * 2000}{padding}"), configured_judge())
    assert report.clipped_turns == (1,)
    assert leaked(model_server, [key[start : start + 6] for start in range(len(key) - 5)]) == []
    for request in model_server.requests:
        assert set(turns_sent(request)[1].replace(CLIP_LABEL, " ").split()) <= {"[KEY]", padding}

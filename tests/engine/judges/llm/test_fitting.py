import pytest

from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.configured import configured_judge
from analysis.engine.model.tokens import estimate_prompt
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from tests.support.model_server import Reply, turns_sent
from tests.support.sessions import CODE, make_session

ENGLISH = "Move the retry logic out of the view and keep the public names as they are. "
CHINESE = "请把重试逻辑从视图中移出，并保留现有的公开名称。"


def score(*turns, **fields):
    return score_session(make_session(*turns, **fields), configured_judge())


def tokens_needed(request):
    return estimate_prompt(request["messages"]) + request["max_tokens"]


def spoil_every_quote(answer):
    for finding in answer["dimensions"].values():
        finding["evidence"] = [{"turn": 1, "quote": f"never typed {count}", "effect": "neutral"} for count in range(3)]


def test_a_long_session_that_fits_is_read_whole(model_server):
    assert not score(*[ENGLISH] * 200).was_truncated
    assert len(turns_sent(model_server.requests[0])) == 200


@pytest.mark.parametrize(("count", "cap", "read"), [(600, "", 204), (600, "32000", 600), (40, "1300", 20)])
def test_no_more_turns_are_shown_than_the_answer_has_room_to_give_moves_for(
    model_server, monkeypatch, count, cap, read
):
    monkeypatch.setenv("RUBRIC_OUTPUT_TOKENS", cap)
    report = score(*[ENGLISH] * count)
    sent = list(turns_sent(model_server.requests[0]))
    assert (len(sent), sent[0], sent[-1], len(report.omitted_turns)) == (read, 1, count, count - read)
    assert report.usage.calls == 1
    assert report.usage.completion_tokens < model_server.requests[0]["max_tokens"]


def test_a_rubric_without_moves_is_not_held_to_the_answers_room(model_server):
    session = make_session(*[ENGLISH] * 600)
    assert not score_session(session, configured_judge(), load_rubric("session", "0.1.0")).was_truncated


def test_the_report_and_the_model_are_told_what_was_left_out(model_server, monkeypatch):
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "8192")
    report = score(*[ENGLISH] * 200)
    sent = turns_sent(model_server.requests[0])
    assert (report.was_truncated, len(sent), report.clipped_turns) == (True, 25, ())
    assert sorted([*sent, *report.omitted_turns]) == list(range(1, 201))
    assert "175 of them are left out" in model_server.sent_text


@pytest.mark.parametrize(
    "turns", [[ENGLISH * 500], [CHINESE * 500] * 3, [ENGLISH * 20] * 300, [CHINESE * 20] * 300], ids=range(4)
)
def test_every_call_fits_a_context_of_4096_tokens_repairs_included(model_server, monkeypatch, turns):
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "4096")
    model_server.script(Reply(edit=spoil_every_quote), Reply(edit=spoil_every_quote))
    report = score(*turns, kind="agent", reply=CODE)
    assert report.clipped_turns == tuple(turns_sent(model_server.requests[-1]))
    assert [tokens_needed(request) <= 4096 for request in model_server.requests] == [True] * 3
    assert "does not occur in turn 1" in model_server.requests[-1]["messages"][-1]["content"]


def test_a_context_that_is_too_small_is_said_to_be_and_nothing_is_sent(model_server, monkeypatch):
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "2048")
    with pytest.raises(JudgeFailedError, match=r"context is too small.*RUBRIC_CONTEXT_TOKENS"):
        score("hello")
    assert model_server.requests == []


@pytest.mark.parametrize(
    "reply",
    [
        Reply.error(400, "Too long.", type="exceed_context_size_error", n_ctx=4096),
        Reply.error(400, "This model's maximum context length is 4096 tokens."),
        Reply.error(400, "prompt is too long: 20000 tokens > 4096 maximum"),
        Reply(usage={"prompt_tokens": 4096, "completion_tokens": 500}),
        Reply('{"dimen', finish_reason="length", usage={"prompt_tokens": 4000, "completion_tokens": 96}),
    ],
    ids=["llama.cpp", "openai", "anthropic", "prompt cut silently", "answer ran out of context"],
)
def test_a_smaller_real_context_is_learnt_from_the_server(model_server, reply):
    model_server.script(reply)
    assert score(ENGLISH * 1000, "Now test it.").clipped_turns == (1,)
    first, second = map(tokens_needed, model_server.requests)
    assert first > 4096 >= second > 3500


def test_an_overflow_of_unknown_size_halves_the_text(model_server):
    model_server.script(Reply.error(413), Reply.error(400, code="context_length_exceeded"))
    assert score(ENGLISH * 1000).was_truncated
    sizes = [len(turns_sent(request)[1]) for request in model_server.requests]
    assert sizes == pytest.approx([76_000, 38_000, 19_000], rel=0.05)


def test_an_overflow_of_a_short_session_lowers_the_cap_and_loses_no_text(model_server):
    model_server.script(Reply.error(400, code="context_length_exceeded"))
    assert not score(ENGLISH, "Now test it.").was_truncated
    assert model_server.requests[1]["max_tokens"] < model_server.requests[0]["max_tokens"]


@pytest.mark.parametrize("usage", [{}, {"prompt_tokens": 0}, {"prompt_tokens": 12, "completion_tokens": None}])
def test_a_server_that_counts_no_tokens_is_not_taken_to_have_cut_the_prompt(model_server, usage):
    model_server.script(Reply(usage=usage))
    assert not score(ENGLISH * 1000).was_truncated


def test_the_clip_mark_is_no_evidence(model_server, monkeypatch):
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "8192")
    model_server.script(Reply(edit=lambda answer: answer["dimensions"]["context"]["evidence"][0].update(quote="[…]")))
    assert score(ENGLISH * 1000).usage.calls == 2

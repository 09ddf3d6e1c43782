"""What the logs of Claude Code and Codex share: forks, and kinds of record that no reader knows."""

import pytest

from tests.readers.hosts import read_in_python
from tests.readers.records import CODEX_META, claude_code, codex, codex_event, counted, lines, prompts


@pytest.mark.parametrize(
    "log",
    [
        lines(codex("session_meta", id="t2", forked_from_id="t1"), CODEX_META, codex_event("Go")),
        lines(claude_code("user", "Go", forkedFrom={"sessionId": "s0"})),
    ],
)
def test_a_fork_is_pointed_out(read, log):
    assert "1 forked session" in read(log).notices[0]


def test_records_that_cannot_hold_a_prompt_raise_no_alarm(read):
    route = {"type": "novel-route", "sessionId": "s1", "provider": "custom", "cwd": "/home/my old shop"}
    copy = {**claude_code("user", "PRIVATE"), "type": "api-request-blob"}
    usage = codex("novel_usage", response_id="r1", usage={"input_tokens": 3})
    for log in (
        lines(route, claude_code("user", "Go"), copy, {"type": "novel", "totals": [1.5]}),
        lines(CODEX_META, codex_event("Go"), usage),
    ):
        reading = read(log)
        assert (prompts(reading), counted(reading)) == ([["Go"]], "")


@pytest.mark.parametrize(
    "records",
    [
        [claude_code("user", "Go"), {"type": "novel", "said": {"aloud": "Stop right there"}}],
        [CODEX_META, codex_event("Go"), codex("novel", text="Stop right there")],
        [CODEX_META, codex_event("Go"), codex("event_msg", type="user_dictation", transcript="Stop right there")],
    ],
)
def test_a_record_that_might_hold_a_prompt_is_counted_and_can_be_brought_back(read, records):
    reading = read(lines(*records))
    assert (prompts(reading), reading.notices) == ([["Go"]], ["Skipped 1 record of an unknown kind."])
    assert prompts(read_in_python(lines(*records), keep=["Stop"])) == [["Go", "Stop right there"]]


def test_a_log_may_open_with_a_kind_of_record_that_is_new(read):
    assert read(lines({"type": "spend-so-far", "cents": 3}, claude_code("user", "One"))).notices == []
    assert (
        "unknown kind" in read(lines({"type": "note", "text": "PRIVATE words"}, claude_code("user", "One"))).notices[0]
    )

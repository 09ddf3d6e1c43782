import json
import random

import pytest

from analysis.engine.session import MAX_TEXT_BYTES, MAX_TURNS
from analysis.readers import ReadError, Refused
from tests.readers.hosts import PASTE
from tests.readers.records import claude_code, gpt_chat, lines, own_session, prompts

EXPORT = json.dumps([gpt_chat("Café"), gpt_chat("Two"), gpt_chat("Thré")], ensure_ascii=False)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        pytest.param(b"", "a.json", "empty", id="no-bytes"),
        pytest.param("\ufeff \r\n", "a.txt", "empty", id="blank"),
        pytest.param(" ", PASTE, "empty", id="blank-paste"),
        pytest.param("[]", "a.json", "no human turns", id="empty-list"),
        pytest.param(EXPORT.encode("utf-16"), "a.json", "isn't UTF-8.*PowerShell 5 is UTF-16", id="utf-16"),
        pytest.param("User: hello".encode("utf-16-le"), "a.txt", "UTF-8", id="utf-16-without-bom"),
        pytest.param(EXPORT.encode("latin-1"), "a.json", "UTF-8", id="latin-1"),
        pytest.param("Order a café".encode("latin-1"), "a.txt", "UTF-8", id="latin-1-at-the-end"),
        pytest.param(random.Random(1).randbytes(5000), "a", "UTF-8", id="binary"),
        pytest.param(EXPORT[:90], "a.json", "cut off", id="cut-in-first-chat"),
        pytest.param(json.dumps(gpt_chat("One"), indent=1)[:-20], "a.json", "cut off", id="cut-object"),
        pytest.param(json.dumps([gpt_chat("One")])[:-20], PASTE, "cut off", id="cut-paste"),
        pytest.param('{"a": 1,}', "a.json", "valid JSON", id="invalid-json"),
        pytest.param('{"name": "PRIVATE"}', "a.json", "format isn't one", id="unknown-json"),
        pytest.param("print('PRIVATE')\nUser: x\nAssistant: y", "a.py", "format isn't one", id="source"),
        pytest.param("#!/bin/sh\necho PRIVATE", "deploy", "format isn't one", id="script"),
        pytest.param("# Settings\nTOKEN=PRIVATE\nDEBUG=1", "-", "format isn't one", id="piped-settings"),
        pytest.param("PRIVATE", ".env", "format isn't one", id="dotfile"),
        pytest.param("all:\n\techo PRIVATE", "Makefile", "may not be a prompt", id="bare-name"),
        pytest.param("[" * 100_000, "a.json", "1,000 levels", id="deep"),
        pytest.param("word " * 7_000_000, "a.txt", "32 MB", id="huge-text"),
    ],
)
def test_an_unreadable_file_gets_one_line_naming_the_cause(read, content, name, cause):
    with pytest.raises(ReadError, match=cause) as caught:
        read(content, name)
    assert "PRIVATE" not in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("cut", [EXPORT.encode().index("é".encode(), 400) + 1, -30])
def test_a_cut_off_export_keeps_the_whole_conversations(read, cut):
    reading = read(EXPORT.encode()[:cut])
    assert prompts(reading) == [["Café"], ["Two"]]
    assert "cut off" in reading.notices[0]


def test_a_long_export_is_handed_over_as_it_is_read(read):
    export = json.dumps([gpt_chat(f"Prompt {number}", padding="x" * 2**20) for number in range(36)])
    reading = read(export[: -(2**20) + 2**10])
    assert prompts(reading) == [[f"Prompt {number}"] for number in range(35)]
    assert "cut off" in reading.notices[0]


def test_a_cut_off_log_keeps_the_whole_lines(read):
    reading = read(lines(claude_code("user", "One"), claude_code("user", "Two"))[:-9])
    assert prompts(reading) == [["One"]]
    assert "cut off" in reading.notices[0]


def test_bom_and_crlf_change_nothing_in_json(read):
    for text in (json.dumps([gpt_chat("One")], indent=2), lines(claude_code("user", "A"), claude_code("user", "B"))):
        assert read("\ufeff" + text.replace("\n", "\r\n")) == read(text)


def test_nul_and_lone_surrogates_survive(read):
    text = "a\0b \ud800 \udc00 😀"
    assert prompts(read([gpt_chat(text, id="\ud800")])) == [[text]]
    assert prompts(read("User: a\0b", "a.txt")) == [["a\0b"]]


def test_records_are_whole_across_chunks(read):
    awkward = [f'{"é😀" * (number % 7)}\\"]}}\\' * 900 for number in range(200)]
    export = json.dumps([gpt_chat(text) for text in awkward], ensure_ascii=False)
    assert len(export.encode()) > 4 * 2**20
    assert prompts(read(export)) == [[text] for text in awkward]


def test_what_looks_like_the_gap_between_two_records_may_be_inside_one(read):
    chats = [gpt_chat(f"Prompt {number}", related=[{"title": "a"}, {"title": "b"}][:number]) for number in range(4)]
    assert prompts(read(chats)) == [[f"Prompt {number}"] for number in range(4)]


@pytest.mark.parametrize(("depth", "count"), [(999, 4), (1000, 3)])
def test_the_depth_limit_is_exact(read, depth, count):
    chat = json.dumps(gpt_chat("One"))
    deep = chat[:-1] + ', "a": ' + "[" * depth + "]" * depth + "}"
    for content in (f"[{chat},{chat},{deep},{chat}]", f"[{chat},{chat},{chat},{deep}]", lines(chat, deep, chat, chat)):
        assert len(read(content).sessions) == count


def test_a_deeply_nested_record_sinks_nothing(read):
    deep = '{"a":' + "[" * 5000 + "]" * 5000 + "}"
    chat = json.dumps(gpt_chat("One"))
    for content in (f"[{chat},{deep},{chat}]", lines(chat, deep, chat)):
        reading = read(content)
        assert (len(reading.sessions), reading.notices) == (2, ["Skipped 1 record nested more than 1,000 levels deep."])


def test_too_many_turns_are_refused_in_place(read):
    reading = read(lines(own_session(*["x"] * MAX_TURNS), own_session(*["x"] * (MAX_TURNS + 1)), own_session("y")))
    assert reading.entries[1] == Refused("This session has 5,001 turns; the limit is 5,000.")
    assert [len(turns) for turns in prompts(reading)] == [MAX_TURNS, 1]
    assert reading.notices == ["Skipped 1 session. This session has 5,001 turns; the limit is 5,000."]


def test_the_size_limit_counts_bytes_as_the_server_does(read):
    full = "aé€😀" * (MAX_TEXT_BYTES // 10)
    export = json.dumps([gpt_chat(full), gpt_chat(full, "x")], ensure_ascii=False)
    assert [isinstance(entry, Refused) for entry in read(export).entries] == [False, True]


def test_a_lone_oversized_session_is_an_error(read):
    with pytest.raises(ReadError, match="limit is 5,000") as caught:
        read("User: x\nAssistant: y\n" * (MAX_TURNS + 1), PASTE)
    assert len(caught.value.refused) == 1


def test_our_own_sessions_round_trip(read):
    sessions = read([gpt_chat("One", id="c1", create_time=1e9), gpt_chat("Two")]).sessions
    assert read({"sessions": sessions}).sessions == read(lines(*sessions)).sessions == sessions
    assert read(json.dumps(sessions[0], indent=2)).sessions == sessions[:1]


def test_extra_fields_of_our_own_sessions_stay_behind(read):
    line = {"id": "PRIVATE", "origin": "PRIVATE", "kind": "agent", "turns": [{"text": "Go"}]}
    assert read(lines(line)).sessions == [
        {"source": "unknown", "kind": "agent", "turns": [{"text": "Go", "reply": None}]}
    ]


@pytest.mark.parametrize(
    "malformed",
    [
        own_session(),
        own_session(" "),
        own_session("x", kind="email"),
        own_session("x", started_at="yesterday"),
        own_session("x", started_at="2026-02-30"),
        own_session(turns=[{"role": "assistant", "text": "PRIVATE"}]),
        own_session(turns=[{"text": "x", "reply": "PRIVATE"}]),
        {"unrelated": 1},
        '{"kind": "chat", "tur',
    ],
)
def test_a_malformed_session_of_our_own_is_refused_in_place(read, malformed):
    entries = read(lines(malformed, own_session("One"), malformed, own_session("Two"))).entries
    assert [isinstance(entry, Refused) for entry in entries] == [True, False, True, False]

"""One session, saved more than once."""

import pytest

from tests.readers.records import claude_code, gpt_chat, lines, own_session, prompts, zipped

WRAPPED = "<new_notice>PRIVATE</new_notice>"
ONE_COPY = "Skipped 1 duplicate: a session that was saved more than once is read from its fullest copy."


def log(*texts, session="s1"):
    return lines(*(claude_code("user", text, sessionId=session) for text in texts))


@pytest.mark.parametrize("order", [1, -1], ids=["fuller last", "fuller first"])
@pytest.mark.parametrize("lesser", [["One", "Two", "Three"], ["One"], ["Two", "Three"], ["One", "Three"]], ids=" ".join)
def test_the_fuller_copy_is_read_and_the_other_counted(read, read_files, lesser, order):
    files = dict(zip(["a.jsonl", "b.jsonl"][::order], [log(*lesser), log("One", "Two", "Three")], strict=True))
    for reading in (read_files(files), read(zipped(files), "logs.zip")):
        assert (prompts(reading), reading.notices) == ([["One", "Two", "Three"]], [ONE_COPY])


def test_one_copy_can_replace_several_among_other_sessions(read_files):
    logs = [log("One"), log("One", session="s2"), log("Two"), log("One", "Two"), log("Last", session="s3")]
    reading = read_files({f"{number}.jsonl": content for number, content in enumerate(logs)})
    assert prompts(reading) == [["One"], ["One", "Two"], ["Last"]]
    assert reading.notices[0].startswith("Skipped 2 duplicates")


@pytest.mark.parametrize("other", [["One", "Too"], ["Two", "One"], ["One", "One"]], ids=" ".join)
def test_files_with_one_id_and_different_turns_lose_nothing(read_files, other):
    reading = read_files({"a.jsonl": log("One", "Two"), "b.jsonl": log(*other)})
    assert (prompts(reading), reading.notices) == ([["One", "Two"], other], [])


def test_of_two_with_the_same_turns_the_one_with_the_reply_wins(read_files):
    answered = log("One  two") + lines(claude_code("assistant", "PRIVATE"))
    (session,) = read_files({"a.jsonl": log("One\ntwo"), "b.jsonl": answered}).sessions
    assert session["turns"][0]["reply"]["length"] == len("PRIVATE")


def test_held_back_text_is_counted_once_and_never_lost_with_a_copy(read_files):
    reading = read_files({"a.jsonl": log("One"), "b.jsonl": log("One", WRAPPED), "c.jsonl": log("One", WRAPPED)})
    assert [notice[:17] for notice in reading.notices] == ["Skipped 2 duplica", "Held back 1 turn."]


def test_sessions_with_no_id_are_never_copies(read):
    assert prompts(read([gpt_chat("One"), gpt_chat("One")])) == [["One"], ["One"]]


def test_our_own_sessions_are_never_copies(read):
    short, longer = own_session("One", source_id="a"), own_session("One", "Two", source_id="a")
    assert prompts(read(lines(short, longer, short))) == [["One"], ["One", "Two"], ["One"]]

import hashlib

import pytest

from analysis.readers import ReadError
from tests.readers.records import gpt_chat, gpt_message, gpt_tree, lines, prompts, replies, text_block
from tests.readers.tool_files import held_back, left_out


def test_chatgpt_gives_the_session_contract_and_nothing_more(read):
    chat = gpt_chat("Hello", conversation_id="abc-123", create_time=1777627800.75)
    assert read([chat]).sessions == [
        {
            "source": "chatgpt",
            "kind": "chat",
            "source_id": hashlib.sha256(b"abc-123").hexdigest(),
            "started_at": "2026-05-01T09:30:00Z",
            "turns": [{"text": "Hello", "reply": {"length": 13, "has_code": False, "has_error": False}}],
        }
    ]


@pytest.mark.parametrize("length", [55, 56, 64, 200])
def test_source_id_is_sha256_at_block_boundaries(read, length):
    [session] = read(gpt_chat("Hello", id="a" * length)).sessions
    assert session["source_id"] == hashlib.sha256(b"a" * length).hexdigest()


@pytest.mark.parametrize("time", [1777627800123, "2026-05-01T11:30:00+0200", "2026-05-01 09:30:00.123456"])
def test_the_start_is_given_in_utc(read, time):
    assert read(gpt_chat("Hello", create_time=time)).sessions[0]["started_at"] == "2026-05-01T09:30:00Z"


def test_chatgpt_counts_messages_of_an_unknown_role(read):
    chat = gpt_tree(gpt_message("system", "PRIVATE"), gpt_message("user", "Hello"), gpt_message("critic", "PRIVATE"))
    assert read(chat).notices == ["Skipped 1 record of an unknown kind."]


def test_chatgpt_follows_the_current_branch(read):
    chat = gpt_chat("First", "Edited")
    chat["mapping"]["old"] = {"message": gpt_message("user", "PRIVATE edited away"), "parent": "n2"}
    reading = read(chat)
    assert (prompts(reading), left_out(reading)) == ([["First", "Edited"]], 1)


def test_chatgpt_holds_back_words_of_an_unknown_kind(read):
    chat = gpt_tree(
        gpt_message("user", "PRIVATE", content_type="novel"),
        gpt_message("user", {"content_type": "novel", "text": "PRIVATE"}, "One", content_type="multimodal_text"),
    )
    reading = read(chat)
    assert (prompts(reading), held_back(reading)) == ([["One"]], 2)


def test_chatgpt_without_a_current_node_takes_the_newest_leaf(read):
    chat = gpt_tree(gpt_message("user", "Newer", create_time=20), current_node=None)
    chat["mapping"]["old"] = {"message": gpt_message("user", "PRIVATE", create_time=10), "parent": "n0"}
    assert prompts(read(chat)) == [["Newer"]]


def test_chatgpt_custom_instructions_and_hidden_messages_are_not_turns(read):
    hidden = {"is_visually_hidden_from_conversation": True}
    chat = gpt_tree(
        gpt_message("user", "PRIVATE", content_type="user_editable_context"),
        gpt_message("user", "PRIVATE", metadata=hidden),
        gpt_message("user", "Hello", metadata=None),
    )
    reading = read(chat)
    assert (prompts(reading), reading.notices) == ([["Hello"]], [])


def test_chatgpt_keeps_voice_and_marks_images(read):
    image = {"content_type": "image_asset_pointer", "asset_pointer": "PRIVATE"}
    voice = [{"content_type": "audio_transcription", "text": "Spoken"}, {"content_type": "audio_asset_pointer"}]
    messages = [
        gpt_message("user", *parts, content_type="multimodal_text") for parts in (voice, [image], [image, "See"])
    ]
    assert read(gpt_tree(*messages)).sessions[0]["turns"] == [
        {"text": "Spoken", "reply": None},
        {"text": "See", "has_attachment": True, "reply": None},
    ]


def test_chatgpt_reply_facts(read):
    traceback = {"content_type": "execution_output", "text": "Traceback (most recent call last): PRIVATE"}
    chat = gpt_tree(
        gpt_message("user", "Think"),
        gpt_message("assistant", "PRIVATE", content_type="thoughts"),
        gpt_message("assistant", content_type="code", recipient="web"),
        gpt_message("tool", "PRIVATE search results"),
        gpt_message("assistant", "a😀é"),
        gpt_message("user", "Run"),
        gpt_message("assistant", content_type="code"),
        {"author": {"role": "tool"}, "content": traceback},
        gpt_message("user", "Show"),
        gpt_message("assistant", "```\nx\n```"),
    )
    assert replies(read(chat)) == [(3, False, False), (0, True, True), (9, True, False)]


def test_broken_and_empty_conversations_are_counted_and_sink_nothing(read):
    looped = gpt_chat("PRIVATE")
    looped["mapping"]["n0"]["parent"] = "n2"
    reading = read([None, gpt_chat("One"), {"mapping": 7}, looped, gpt_chat(), gpt_chat("Two")])
    assert prompts(reading) == [["One"], ["Two"]]
    assert reading.notices == ["Skipped 3 broken conversations.", "Skipped 1 conversation with no human turns."]


def claude_chat(*messages, **fields):
    return {"uuid": "c1", "name": "PRIVATE title", "chat_messages": list(messages), **fields}


def test_claude_prefers_blocks_and_falls_back_on_text(read):
    chat = claude_chat(
        {"sender": "human", "text": "", "content": [text_block("Blocks"), {"type": "knowledge", "text": "PRIVATE"}]},
        {"sender": "human", "text": "Flat", "content": []},
    )
    assert prompts(read([chat])) == [["Blocks", "Flat"]]


def test_claude_attachments_stay_behind(read):
    attachments = [{"extracted_content": "PRIVATE"}]
    chat = claude_chat(*({"sender": "human", "text": text, "attachments": attachments} for text in ("", "Summarise")))
    assert read(chat).sessions[0]["turns"] == [{"text": "Summarise", "has_attachment": True, "reply": None}]


def test_claude_follows_the_current_leaf(read):
    chat = claude_chat(
        {"uuid": "a", "sender": "human", "text": "Root", "parent_message_uuid": "0"},
        {"uuid": "b", "sender": "human", "text": "PRIVATE", "parent_message_uuid": "a"},
        {"uuid": "c", "sender": "human", "text": "Edited", "parent_message_uuid": "a"},
        current_leaf_message_uuid="c",
    )
    assert prompts(read(chat)) == [["Root", "Edited"]]


def linked(*rows):
    """Each row is (uuid, parent, text). An upper-case uuid is a reply's."""
    return claude_chat(
        *(
            {"uuid": uuid, "parent_message_uuid": parent, "sender": "assistant" if uuid.isupper() else "human"}
            | {"text": text, "created_at": f"2026-05-01T09:3{minute}:00Z"}
            for minute, (uuid, parent, text) in enumerate(rows)
        )
    )


@pytest.mark.parametrize(
    ("rows", "taken_back"),
    [
        ([("a", "0", "One"), ("A", "a", ""), ("b", "A", "PRIVATE"), ("B", "b", ""), ("c", "A", "Two")], 1),
        ([("a", "0", "PRIVATE"), ("A", "a", ""), ("b", "0", "One"), ("B", "b", ""), ("c", "B", "Two")], 1),
        ([("a", None, "PRIVATE"), ("A", "a", ""), ("b", None, "One"), ("B", "b", ""), ("c", "B", "Two")], 1),
        ([("a", "0", "One"), ("A", "a", ""), ("b", "missing", "Two"), ("B", "b", "")], 0),
        ([("a", None, "One"), ("A", None, ""), ("b", None, "Two"), ("B", "b", "")], 0),
        ([("a", "0", "One"), ("A", "0", ""), ("b", "0", "Two")], 0),
    ],
)
def test_claude_without_a_current_leaf_takes_the_newest_branch(read, rows, taken_back):
    reading = read(linked(*rows))
    assert (prompts(reading), left_out(reading)) == ([["One", "Two"]], taken_back)


def test_claude_counts_a_paste_that_was_the_whole_prompt(read):
    paste = {"sender": "human", "text": "", "attachments": [{"file_name": "", "extracted_content": "PRIVATE"}]}
    reading = read(claude_chat(paste, {"sender": "human", "text": "One"}))
    assert (prompts(reading), left_out(reading)) == ([["One"]], 1)


def test_claude_tool_notices_are_not_code_but_artifacts_are(read):
    flat = "```\nThis block is not supported on your current device yet.\n```\nDone"
    tools = [{"type": "tool_use", "name": "artifacts"}, {"type": "tool_result", "is_error": True}]
    ask = {"sender": "human", "text": "Go"}
    chat = claude_chat(
        ask,
        {"sender": "assistant", "text": flat, "content": [{"type": "tool_use", "name": "search"}, text_block("Done")]},
        ask,
        {"sender": "assistant", "text": flat},
        ask,
        {"sender": "assistant", "content": tools},
    )
    assert replies(read(chat)) == [(4, False, False), (4, False, False), (0, True, True)]


def test_claude_chats_with_blank_text_are_counted(read):
    with pytest.raises(ReadError, match=r"no human turns\. Skipped 2 conversations"):
        read([claude_chat({"sender": "human", "text": " "})] * 2)


def test_claude_manifest_says_what_to_download(read):
    files = [{"filename": "conversations-000.zip", "url": "https://example.com/export/1"}]
    with pytest.raises(ReadError, match="download the conversations zip"):
        read({"created_at": "2026-09-10", "files": files}, "manifest-1.json")


OPENAI = [
    {"role": "system", "content": "PRIVATE"},
    {"role": "developer", "content": "PRIVATE"},
    {"role": "user", "content": [text_block("Look"), {"type": "image_url"}]},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
    {"role": "tool", "content": "PRIVATE"},
    {"role": "assistant", "content": "PRIVATE"},
    {"role": "user", "content": "Thanks"},
]


@pytest.mark.parametrize("content", [OPENAI, {"messages": OPENAI}, [OPENAI], lines(*OPENAI)])
def test_message_arrays_in_any_wrapping(read, content):
    reading = read(content)
    assert (prompts(reading), replies(reading)) == ([["Look", "Thanks"]], [(7, False, False), None])
    assert reading.sessions[0]["kind"] == "agent"


@pytest.mark.parametrize("line", [OPENAI, {"messages": OPENAI}])
def test_message_arrays_one_a_line(read, line):
    assert prompts(read(lines(line, line))) == [["Look", "Thanks"]] * 2


def test_anthropic_tool_results_are_not_turns(read):
    result = {"type": "tool_result", "content": [text_block("PRIVATE")], "is_error": True}
    messages = [
        {"role": "user", "content": [text_block("<system-reminder>PRIVATE</system-reminder>"), text_block("Go")]},
        {"role": "user", "content": [result]},
        {"role": "user", "content": "<tool_response>PRIVATE</tool_response>"},
    ]
    reading = read({"system": "PRIVATE", "messages": messages})
    assert (prompts(reading), replies(reading)) == ([["Go"]], [(0, False, True)])
    assert reading.notices == ["Held back 1 turn. It is wrapped in a tag of the kind that tools add."]


def test_message_arrays_count_what_they_strip_and_hold_back_what_they_do_not_know(read):
    messages = [
        {"role": "user", "content": "One\n<system-reminder>PRIVATE</system-reminder>"},
        {"type": "function_call_output", "output": "PRIVATE"},
        {"role": "user", "tool_call_id": "1", "content": "PRIVATE"},
        {"role": "user", "content": [{"type": "novel", "text": "PRIVATE"}]},
    ]
    reading = read(messages)
    assert (prompts(reading), left_out(reading), held_back(reading), len(reading.notices)) == ([["One"]], 1, 1, 1)

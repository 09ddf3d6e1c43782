"""Open WebUI, LibreChat, ShareGPT and the markdown of browser extensions."""

import pytest

from tests.readers.records import gpt_chat, lines, prompts, replies, text_block
from tests.readers.tool_files import left_out

CHAT_ID = "11111111-2222-3333-4444-555555555555"


def web_message(parent, role, content, timestamp):
    return {"parentId": parent, "role": role, "content": content, "timestamp": timestamp}


def libre_message(is_typed, text, minute, *children, **fields):
    time = f"2026-05-01T09:{minute:02}:00Z"
    return {"isCreatedByUser": is_typed, "text": text, "createdAt": time, "children": list(children), **fields}


@pytest.mark.parametrize("current", ["c", None])
def test_open_webui_follows_the_current_or_else_the_newest_branch(read, current):
    tree = {
        "c": {**web_message("a", "assistant", "", 3), "error": {"content": "PRIVATE"}},
        "a": {**web_message(None, "user", "One", 2), "id": "a", "files": [{"content": "PRIVATE"}]},
        "b": web_message(None, "user", "PRIVATE", 1),
    }
    reading = read({"id": "", "history": {"messages": tree, "currentId": current}, "messages": list(tree.values())})
    assert (prompts(reading), replies(reading)) == ([["One"]], [(0, False, True)])
    assert reading.sessions[0]["source_id"]
    assert left_out(reading) == 1


def test_open_webui_a_broken_chat_sinks_nothing(read):
    looped = {"history": {"messages": {"a": web_message("a", "user", "PRIVATE", 1)}, "currentId": "a"}}
    reading = read([{"chat": looped}, {"chat": {"messages": [{"role": "user", "content": "One"}]}}])
    assert (prompts(reading), reading.notices) == ([["One"]], ["Skipped 1 broken conversation."])


@pytest.mark.parametrize("field", ["messagesTree", "messages"])
def test_librechat_takes_the_newest_leaf_of_a_nested_export(read, field):
    kept = libre_message(True, "", 5, libre_message(False, "PRIVATE", 6, error=True), content=[text_block("Two")])
    tree = libre_message(True, "One", 0, libre_message(False, "Done", 1, kept, libre_message(True, "PRIVATE", 2)))
    reading = read({field: [tree]})
    assert (prompts(reading), replies(reading)) == ([["One", "Two"]], [(4, False, False), (7, False, True)])
    assert left_out(reading) == 1


def test_librechat_a_long_nested_chat_is_within_the_depth_limit(read):
    pair = '{"isCreatedByUser": true, "text": "Go", "children": [{"isCreatedByUser": false, "children": ['
    assert prompts(read('{"messagesTree": [' + pair * 240 + "]}" * 481)) == [["Go"] * 240]


def test_sharegpt_rows_of_two_files_with_one_id_stay_apart(read):
    rows = [{"id": 1, "conversations": [{"from": "human", "value": text}]} for text in ("One", "<image>\nTwo")]
    first, second = read(lines(*rows)).sessions
    assert first["source_id"] != second["source_id"]
    assert second["turns"] == [{"text": "Two", "has_attachment": True, "reply": None}]


def test_sharegpt_may_open_with_an_empty_item(read):
    items = [{"from": "system", "value": None}, {"from": "human", "value": "One"}]
    assert prompts(read([{"conversations": items}])) == [["One"]]


def test_sharegpt_as_a_bare_list_with_tool_output_and_a_stranger(read):
    items = [("human", "One"), ("human", "<tool_response>PRIVATE</tool_response>"), ("narrator", "PRIVATE")]
    reading = read([{"from": speaker, "value": value} for speaker, value in items])
    assert prompts(reading) == [["One"]]
    assert [notice[:16] for notice in reading.notices] == ["Skipped 1 record", "Held back 1 turn"]


@pytest.mark.parametrize(
    "body",
    [
        "#### You:\nOne!\n\n#### Plugin (x):\nPRIVATE\n\n#### ChatGPT:\n<details>x</details>Done\n\n#### You:\nTwo",
        "## Prompt:\nOne!\n\n## Response:\nDone\n\n## Prompt:\nTwo\n\n## Response:\nPRIVATE",
        "## Prompt:\nOne!\n\n## Response:\nDone\n\n## Prompt:\nTwo\n\n---\nPowered by [ChatGPT Exporter](PRIVATE)",
        "_Prompt_:\nOne!\n\n_ChatGPT_:\nDone\n\n_Prompt_:\nTwo\n\n_ChatGPT_:\nPRIVATE",
        "- [1: PRIVATE](#chat-1)\n\n### chat-1\n\n> One\\!\n\nDone\n\n### chat-2\n\n> Two\n\n> PRIVATE quote",
    ],
)
def test_an_extensions_export_is_the_same_chat_as_the_tools_own(read, body):
    reading = read(f"---\ntitle: PRIVATE\nsource: https://chatgpt.com/c/{CHAT_ID}\n---\n\n# PRIVATE\n\n{body}", "a.md")
    assert (prompts(reading)[0][0], replies(reading)[0]) == ("One!", (4, False, False))
    assert len(prompts(reading)[0]) + len(reading.notices) == 2
    [session], [official] = reading.sessions, read([gpt_chat("One!", id=CHAT_ID)]).sessions
    assert (session["source"], session["source_id"]) == (official["source"], official["source_id"])


def test_an_extensions_times_and_attachments_are_not_typed(read):
    prompt = (
        '<time datetime="2026-05-01T09:30:00.000Z" title="x">09:30</time>\n\n![image](PRIVATE)\nOne\n\n- 📎 PRIVATE'
    )
    [session] = read(f"#### You:\n{prompt}\n\n#### ChatGPT:\nPRIVATE", "a.md").sessions
    assert (session["started_at"], session["turns"][0]["text"]) == ("2026-05-01T09:30:00Z", "One")
    assert session["turns"][0]["has_attachment"]


@pytest.mark.parametrize(
    ("time", "reply"),
    [
        ("", "Try this:\n\n## Prompt:\nPRIVATE"),
        ("", "```\n## Prompt:\nPRIVATE\n## Response:\nPRIVATE\n```"),
        ("5/1/2026, 9:30:00 AM\n\n", "## Prompt:\nPRIVATE\n## Response:\nPRIVATE"),
    ],
)
def test_a_label_inside_an_extensions_reply_is_held_back(read, time, reply):
    text = f"## Prompt:\n{time}One\n\n## Response:\n{reply}\n\n## Prompt:\n{time}Two\n\n## Response:\nPRIVATE"
    assert prompts(read(text, "a.md")) == [["One", "Two"]]


def test_an_unanswered_takeout_row_with_unknown_words_is_counted(read):
    row = {"header": "Gemini Apps", "products": ["Gemini Apps"], "time": "2026-05-01T09:30:00Z"}
    reading = read([{**row, "title": "Kysyit PRIVATE"}, {**row, "title": "Prompted One"}])
    assert (prompts(reading), left_out(reading), reading.notices) == ([["One"]], 1, [])

import json

import pytest

from analysis.readers import ReadError
from tests.readers.records import lines, prompts, replies, zipped

HEADER = {"sessionId": "g1", "projectHash": "p", "startTime": "2026-05-01T09:30:00Z"}


def typed(message_id, text, **fields):
    return {"id": message_id, "type": "user", "content": [{"text": text}], **fields}


def answer(message_id, text="PRIVATE", **fields):
    return {"id": message_id, "type": "gemini", "content": text, **fields}


def set_messages(*messages):
    return {"$set": {"messages": list(messages)}}


def activity(title, minute, html="<p>PRIVATE</p>", product="Gemini Apps", **fields):
    time = f"2026-05-01T{9 + minute // 60:02}:{minute % 60:02}:00.000Z"
    reply = {"safeHtmlItem": [{"html": html}]} if html else {}
    return {"header": product, "title": title, "time": time, "products": [product], **reply, **fields}


def test_gemini_one_object_and_a_log_give_the_same_session(read):
    messages = [typed("1", "One"), answer("2"), {"id": "3", "type": "user", "content": "Two"}]
    whole = read({**HEADER, "messages": messages})
    assert prompts(whole) == [["One", "Two"]]
    assert read(lines(HEADER, set_messages(*messages[:2]), messages[2])) == whole


def test_gemini_a_repeated_id_replaces_its_message(read):
    failed = answer("2", "Longer", toolCalls=[{"name": "replace", "status": "error"}])
    reading = read(lines(HEADER, typed("1", "PRIVATE"), typed("1", "One"), answer("2"), failed))
    assert (prompts(reading), replies(reading)) == ([["One"]], [(6, True, True)])


@pytest.mark.parametrize(("target", "reply"), [("3", (7, False, False)), ("2", None)])
def test_gemini_rewind_drops_that_message_and_all_after(read, target, reply):
    log = [typed("1", "One"), answer("2"), typed("3", "PRIVATE"), answer("4"), {"$rewindTo": target}, typed("5", "Two")]
    reading = read(lines(HEADER, *log))
    assert (prompts(reading), replies(reading)) == ([["One", "Two"]], [reply, None])


def test_gemini_a_new_list_replaces_the_old(read):
    log = [typed("1", "One"), typed("2", "PRIVATE"), set_messages(typed("1", "One"), typed("3", "Two"))]
    assert prompts(read(lines(HEADER, *log))) == [["One", "Two"]]


@pytest.mark.parametrize("summary", ["<scratchpad>PRIVATE", "<state_snapshot>PRIVATE</state_snapshot>", "PRIVATE"])
def test_gemini_compression_loses_and_repeats_nothing(read, summary):
    command = typed("4", "PRIVATE expansion", displayContent=[{"text": "/fix the dates"}])
    compressed = [typed("s", summary), answer("t", "Got it. Thanks for the additional context!")]
    compressed += [typed("3b", "Go on"), typed("4b", "PRIVATE expansion")]
    log = [typed("1", "One"), typed("2", "Go on"), typed("3", "Go on"), command, set_messages(*compressed)]
    assert prompts(read(lines(HEADER, *log, typed("5", "Last")))) == [["One", "Go on", "Go on", "the dates", "Last"]]
    rewound = [*log, {"$rewindTo": "4b"}, set_messages(*compressed[:3])]
    assert prompts(read(lines(HEADER, *rewound))) == [["One", "Go on", "Go on"]]


@pytest.mark.parametrize(
    "content",
    [
        [{"functionResponse": {}}, {"text": "PRIVATE"}],
        "<session_context>\nPRIVATE\n</session_context>",
        "<hook_context>PRIVATE</hook_context>",
        "I ran the following shell command:\nPRIVATE",
        "System: Please continue.",
        "/model PRIVATE",
    ],
)
def test_gemini_generated_text_is_no_turn(read, content):
    assert prompts(read(lines(HEADER, typed("1", "One"), {"id": "2", "type": "user", "content": content}))) == [["One"]]


def test_gemini_file_bodies_stay_behind(read):
    parts = [{"text": text} for text in ("Explain @a.py", "\n--- Content from referenced files ---", "PRIVATE")]
    assert prompts(read(lines(HEADER, typed("1", "", content=parts)))) == [["Explain @a.py"]]


def removal(*ids):
    return {"$patch": {"removeIds": list(ids)}}


@pytest.mark.parametrize("summary", ["<state_snapshot>PRIVATE</state_snapshot>", "PRIVATE, with no tag"])
def test_gemini_compression_by_patch_loses_and_repeats_nothing(read, summary):
    shell, command = "I ran the following shell command:\nPRIVATE", "PRIVATE expansion"
    log = [typed("1", "Go on"), answer("2"), typed("3", "Go on"), typed("4", command, displayContent="/fix the dates")]
    log += [typed("5", shell), typed("6", "Two"), typed("s", summary), answer("t"), typed("3b", "Go on")]
    log += [typed("4b", command), typed("6b", "", content=[{"text": shell}, {"text": "Two"}]), removal(*"123456")]
    log += [typed("7", "Two"), typed("u", "<state_snapshot>PRIVATE</state_snapshot>"), typed("7b", "Two")]
    reading = read(lines(HEADER, *log, removal("s", "t", "3b", "4b", "6b", "7"), typed("8", "Last")))
    assert prompts(reading) == [["Go on", "Go on", "the dates", "Two", "Two", "Last"]]
    assert not [notice for notice in reading.notices if not notice.startswith("Held back 1 turn.")]


@pytest.mark.parametrize("change", [removal("2"), {"$rewindTo": "2"}, set_messages(typed("1", "One"))])
def test_gemini_counts_a_prompt_that_was_taken_back(read, change):
    reading = read(lines(HEADER, typed("1", "One"), typed("2", "PRIVATE"), change, typed("3", "Two")))
    assert (prompts(reading), reading.notices) == ([["One", "Two"]], [])
    assert reading.left_out == ["Left out 1 passage. You edited it away or rolled it back."]


@pytest.mark.parametrize(
    ("name", "output", "turns"),
    [
        ("ask_user", json.dumps({"answers": {"0": "PRIVATE red", "1": "Yes"}}), []),
        ("ask_user", json.dumps({"answers": {"0": "PRIVATE red, green", "2": "Ten"}}), ["green\n\nTen"]),
        ("exit_plan_mode", "Plan rejected. User feedback: Shorter\n\nThe plan is stored at: PRIVATE", ["Shorter"]),
        ("read_file", json.dumps({"answers": {"2": "PRIVATE"}}), []),
    ],
)
def test_gemini_reads_typed_answers_once_and_not_clicked_ones(read, name, output, turns):
    questions = [{"options": [{"label": "PRIVATE red"}], "multiSelect": True}, {"type": "yesno"}, {"type": "text"}]
    result = [{"functionResponse": {"id": "c", "name": name, "response": {"output": output}}}]
    asking = answer("2", toolCalls=[{"id": "c", "name": name, "args": {"questions": questions}, "result": result}])
    reading = read(lines(HEADER, typed("1", "One"), asking, typed("3", "", content=result)))
    assert (prompts(reading), reading.notices) == ([["One", *turns]], [])


def test_gemini_reads_a_hint_typed_in_mid_task(read):
    hint = {"text": "User steering update:\n<user_input>\nSkip it\n</user_input>\nPRIVATE"}
    log = [typed("1", "/plan the form"), typed("2", "", content=[hint, {"functionResponse": {}}])]
    assert prompts(read(lines(HEADER, *log))) == [["the form", "Skip it"]]


def test_gemini_says_what_it_skipped(read):
    reading = read(lines(HEADER, typed("1", "One"), {"id": "2", "type": "novel", "content": "PRIVATE"}))
    assert reading.notices == ["Skipped 1 record of an unknown kind."]
    with pytest.raises(ReadError, match="subagent"):
        read(lines({**HEADER, "kind": "subagent"}, typed("1", "PRIVATE")))


def test_takeout_groups_rows_by_time_oldest_first(read):
    rows = [
        activity("Prompted Later", 90),
        activity("Created Gemini Canvas titled PRIVATE", 22),
        activity("Prompted PRIVATE", 21, product="Search"),
        activity("Prompted\xa0Two", 20, html=None),
        activity("Prompted One", 0, html="<pre>x &lt; 1</pre>"),
    ]
    reading = read(rows)
    assert (prompts(reading), replies(reading)) == ([["One", "Two"], ["Later"]], [(5, True, False), None])
    assert reading.notices == ["Skipped 2 rows of activity other than Gemini prompts."]
    assert read(rows[-1:]).sessions[0]["source_id"] == reading.sessions[0]["source_id"]


def test_takeout_follows_chat_links_where_it_has_them(read):
    def linked(text, minute, chat):
        return activity(f"Prompted {text}", minute, details=[{"url": f"https://gemini.google.com/app/{chat}"}])

    assert prompts(read([linked("Three", 300, "a1"), linked("Two", 1, "b2"), linked("One", 0, "a1")])) == [
        ["One", "Three"],
        ["Two"],
    ]


def test_takeout_learns_a_translated_opening_and_holds_back_the_rest(read):
    rows = [activity(f"Requête : n°{minute}", minute, product="Applications Gemini") for minute in (3, 2, 1)]
    reading = read([activity("Canvas créé PRIVATE", 4), *rows])
    assert prompts(reading) == [["n°1", "n°2", "n°3"]]
    assert reading.notices[0].startswith("Held back 1 turn.")


def test_a_takeout_zip_gives_only_gemini_activity(read):
    files = {
        "Takeout/マイ アクティビティ/Gemini アプリ/マイアクティビティ.json": [activity("送信したメッセージ: One", 0)],
        "Takeout/マイ アクティビティ/Gemini アプリ/attached.md": "User: PRIVATE\nAssistant: PRIVATE",
        "Takeout/Drive/chat.txt": "User: PRIVATE\nAssistant: PRIVATE",
    }
    reading = read(zipped(files), "takeout.zip")
    assert (prompts(reading), reading.notices) == ([["One"]], [])


def test_takeout_as_html_says_to_choose_json(read):
    page = '<html><div class="outer-cell mdl-cell">Prompted PRIVATE</div>'
    for content, name in [(page, "a.html"), (zipped({"Takeout/My Activity/Gemini Apps/a.html": page}), "a.zip")]:
        with pytest.raises(ReadError, match="format set to JSON"):
            read(content, name)

import json

import pytest

from analysis.readers import ReadError
from tests.readers.records import claude_code, codex, lines, prompts, replies, text_block


def user(content, **fields):
    return claude_code("user", content, **fields)


def command(name, args):
    return f"<command-name>/{name}</command-name>\n<command-args>{args}</command-args>"


def queue(operation, content=None):
    return {"type": "queue-operation", "operation": operation, "sessionId": "s1", "content": content}


def queued(prompt, mode="prompt"):
    return {"type": "attachment", "attachment": {"type": "queued_command", "prompt": prompt, "commandMode": mode}}


def tool_result(content, **fields):
    return {"type": "tool_result", "content": content, **fields}


REJECTED = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"


@pytest.mark.parametrize(
    "record",
    [
        user([tool_result("PRIVATE")], toolUseResult="PRIVATE"),
        user([tool_result("grep: the user said: PRIVATE", is_error=True)]),
        user([tool_result(REJECTED + "PRIVATE, read from a file")]),
        user("PRIVATE", isMeta=True),
        user("PRIVATE", isSidechain=True),
        user("PRIVATE", isCompactSummary=True),
        user("PRIVATE", promptSource="system"),
        user("PRIVATE", origin={"kind": "task-notification"}),
        user("Implement the following plan:\n\n# PRIVATE"),
        user("[Request interrupted by user for tool use]"),
        user(command("compact", "PRIVATE")),
        user(command("deploy", "")),
        user("<local-command-stdout>PRIVATE</local-command-stdout>"),
        user("<bash-input>PRIVATE</bash-input>"),
        user("<bash-stdout>PRIVATE</bash-stdout><bash-stderr></bash-stderr>"),
        user("<task-notification>x</task-notification>\nRead the PRIVATE output file"),
        user("<system-reminder>PRIVATE, never closed"),
        user("<brand-new-wrapper>PRIVATE</brand-new-wrapper>"),
        user([{"type": "image"}]),
        queued("PRIVATE", mode="task-notification"),
        queue("enqueue", "<task-notification>PRIVATE</task-notification>"),
        queue("enqueue", "/model PRIVATE"),
        {"type": "ai-title", "aiTitle": "PRIVATE"},
    ],
)
def test_claude_code_records_that_only_look_like_turns(read, record):
    assert prompts(read(lines(user("Before"), record, user("After")))) == [["Before", "After"]]


@pytest.mark.parametrize(
    "records",
    [
        [user([text_block("<ide_opened_file>PRIVATE</ide_opened_file>"), text_block("Typed")])],
        [user("<ide_selection>PRIVATE</ide_selection>Typed\n<system-reminder>\nPRIVATE\n</system-reminder>")],
        [user(command("deploy", "Typed"))],
        [
            user(
                "<command-message>x</command-message><command-name>/ship</command-name><command-args>Typed</command-args>"
            )
        ],
        [user([tool_result(REJECTED + "Typed\n\nNote: PRIVATE", is_error=True)])],
        [user([tool_result("PRIVATE"), text_block("Typed")])],
        [queue("enqueue", "Typed"), queue("remove")],
        [queue("enqueue", "Typed"), queue("remove"), queued("Typed")],
        [queue("enqueue", "Typed"), queue("dequeue"), user("Typed")],
        [queue("enqueue", "/deploy Typed"), user(command("deploy", "Typed"))],
        [queue("enqueue", "Draft"), queue("popAll", "Draft"), user("Typed")],
        [user("Typed", uuid="u1"), user("Typed", uuid="u1")],
    ],
)
def test_claude_code_finds_a_prompt_once_wherever_it_is_stored(read, records):
    assert prompts(read(lines(user("Before"), *records))) == [["Before", "Typed"]]


def test_claude_code_counts_the_same_words_sent_twice(read):
    log = lines(user("again", uuid="1"), queue("enqueue", "again"), user("again", uuid="2"), queue("enqueue", "again"))
    assert prompts(read(log)) == [["again"] * 3]


def test_claude_code_keeps_a_prompt_that_mentions_a_tag(read):
    assert prompts(read(lines(user("Why is <system-reminder> shown?")))) == [["Why is <system-reminder> shown?"]]


def test_claude_code_reply_spans_records_and_a_withdrawn_copy(read):
    log = lines(
        user("Fix it"),
        claude_code("assistant", [{"type": "thinking", "thinking": "PRIVATE"}, text_block("PRIVATE")]),
        queue("enqueue", "Test it"),
        claude_code("assistant", [text_block("abc"), {"type": "tool_use", "name": "Edit"}]),
        user("Test it"),
        user([tool_result("PRIVATE", is_error=True)]),
        user("Again"),
        claude_code("assistant", [text_block("PRIVATE")], isApiErrorMessage=True),
    )
    assert replies(read(log)) == [(10, True, False), (0, False, True), (7, False, True)]


@pytest.mark.parametrize("first", ['{"type": "user", "mess', '{"type": "user",', 'ser"}}', '{"type": "novel"}'])
def test_claude_code_counts_broken_lines_and_unknown_records(read, first):
    reading = read(
        lines(first, user("One"), '{"type": "user", "me', "noise", {"type": "novel"}, user("Two")), "s.jsonl"
    )
    assert prompts(reading) == [["One", "Two"]]
    assert "Skipped 1 record of an unknown kind." in reading.notices
    assert {"Skipped 2 broken lines.", "Skipped 3 broken lines."} & set(reading.notices)


def test_claude_code_subagent_log_says_so(read):
    with pytest.raises(ReadError, match="subagent log"):
        read(lines(user("PRIVATE", isSidechain=True)))


META = codex("session_meta", id="t1", source="cli")


def event(message, **fields):
    return codex("event_msg", type="user_message", message=message, **fields)


def item(text):
    return codex("event_msg", type="item_completed", item={"type": "UserMessage", "content": [text_block(text)]})


def history(role, text):
    return codex("response_item", type="message", role=role, content=[{"type": "input_text", "text": text}])


@pytest.mark.parametrize("typed", [[event("Go")], [item("Go")], [event("Go"), item("Go")]])
def test_codex_takes_each_prompt_from_its_event_alone(read, typed):
    injected = [history("developer", "PRIVATE"), history("user", "PRIVATE, with no telltale prefix")]
    answer = [codex("event_msg", type="agent_message", message="PRIVATE"), history("assistant", "PRIVATE")]
    exchange = [history("user", "Go"), *typed, *answer]
    reading = read(lines(META, *injected, *exchange, *exchange))
    assert (prompts(reading), replies(reading)) == ([["Go", "Go"]], [(7, False, False)] * 2)


def test_codex_session_resumed_after_an_upgrade(read):
    assert prompts(read(lines(META, event("Old"), item("New")))) == [["Old", "New"]]


@pytest.mark.parametrize(
    "injected",
    [
        "<environment_context>PRIVATE</environment_context>",
        "# AGENTS.md instructions for /app\nPRIVATE",
        "<turn_aborted>PRIVATE</turn_aborted>",
        "<recommended_plugins>PRIVATE</recommended_plugins>",
        "Another language model started to solve this problem. PRIVATE",
        "<novel_context>PRIVATE</novel_context>",
    ],
)
def test_codex_oldest_logs_filter_the_history(read, injected):
    header = {"id": "t1", "timestamp": "2025-08-01T10:00:00Z", "instructions": "PRIVATE"}
    messages = [history("user", text)["payload"] for text in (injected, "Go")]
    assert prompts(read(lines(header, {"record_type": "state"}, *messages))) == [["Go"]]


def test_codex_without_known_events_never_succeeds_silently(read):
    with pytest.raises(ReadError, match=r"Held back 1 turn\. The log doesn't mark it as typed"):
        read(lines(META, history("user", "PRIVATE, perhaps")))


def test_codex_desktop_file_list_is_dropped(read):
    message = "\n# Files mentioned by the user:\n\n## PRIVATE.png\n\n## My request for Codex:\nCrop it"
    assert read(lines(META, event(message))).sessions[0]["turns"] == [
        {"text": "Crop it", "has_attachment": True, "reply": None}
    ]


def test_codex_rollback_undoes_turns(read):
    rollback = codex("event_msg", type="thread_rolled_back", num_turns=2)
    log = lines(META, event("One"), event("PRIVATE"), event("", images=["x"]), rollback, event("Two"))
    assert prompts(read(log)) == [["One", "Two"]]


def test_codex_subagent_log_says_so(read):
    with pytest.raises(ReadError, match="subagent log"):
        read(lines(codex("session_meta", source={"subagent": "review"}), META, event("PRIVATE")))


@pytest.mark.parametrize(
    "log",
    [
        lines(codex("session_meta", id="t2", forked_from_id="t1"), META, event("Go")),
        lines(user("Go", forkedFrom={"sessionId": "s0"})),
    ],
)
def test_a_fork_is_pointed_out(read, log):
    assert "1 forked session" in read(log).notices[0]


@pytest.mark.parametrize(
    ("output", "failed"),
    [
        (json.dumps({"output": "PRIVATE", "metadata": {"exit_code": 2}}), True),
        (json.dumps({"output": '"metadata": {"exit_code": 1}', "metadata": {"exit_code": 0}}), False),
        ("Wall time: 1s\nProcess exited with code 127\nOutput:\n", True),
        ("Process exited with code 0\nOutput:\nProcess exited with code 1", False),
        ([{"type": "input_text", "text": "Script failed\nOutput:\n"}], True),
    ],
)
def test_codex_reply_facts(read, output, failed):
    patch = codex("response_item", type="custom_tool_call", name="apply_patch", input="PRIVATE")
    log = lines(META, event("Go"), patch, codex("response_item", type="function_call_output", output=output))
    assert replies(read(log)) == [(0, True, failed)]

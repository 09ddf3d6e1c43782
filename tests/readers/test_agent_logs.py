import json

import pytest

from analysis.readers import ReadError
from tests.readers.hosts import read_in_python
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
    novel = {"type": "novel", "text": "PRIVATE"}
    reading = read(lines(first, user("One"), '{"type": "user", "me', "noise", novel, user("Two")), "s.jsonl")
    assert prompts(reading) == [["One", "Two"]]
    assert "Skipped 1 record of an unknown kind." in reading.notices
    assert {"Skipped 2 broken lines.", "Skipped 3 broken lines."} & set(reading.notices)


def test_claude_code_subagent_log_says_so(read):
    with pytest.raises(ReadError, match="subagent log"):
        read(lines(user("PRIVATE", isSidechain=True)))


def counted(reading):
    return " ".join(reading.notices + reading.left_out)


TOOLS_WORDS = [
    "<system_instruction>\nPRIVATE\n</system_instruction>",
    "<ci-monitor-event>PRIVATE</ci-monitor-event>",
    "<create-pr-command>\n## Steps\nPRIVATE\n</create-pr-command>",
    '<channel source="chat" user="sam">PRIVATE</channel>',
    "[Role Reminder: PRIVATE [sic]\nPRIVATE]",
    "[Request interrupted by user]",
]


@pytest.mark.parametrize("mark", [{}, {"promptSource": "typed"}])
@pytest.mark.parametrize("added", TOOLS_WORDS)
def test_claude_code_parts_known_additions_from_typed_words_and_counts_them(read, added, mark):
    contents = [added, f"{added}\n\nOne", f"Two\n{added}", [text_block(added), text_block("Three")]]
    reading = read(lines(*(user(content, **mark) for content in contents)))
    assert (prompts(reading), reading.notices) == ([["One", "Two", "Three"]], [])
    assert "Left out 4 passages." in counted(reading)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Another Claude session sent a message:\n<agent-message>PRIVATE</agent-message>\nPRIVATE", "Left out 1"),
        ("The user wants to clarify these questions.\nPRIVATE", "Left out 1"),
        ("A PRIVATE teammate wrote:\n<teammate-message>x</teammate-message>", "Held back 1"),
        ("<task-notification>x</task-notification>\nPRIVATE, or perhaps not", "Held back 1"),
    ],
)
def test_claude_code_never_sends_the_words_around_a_passed_on_message(read, text, count):
    reading = read(lines(user("One"), user(text)))
    assert prompts(reading) == [["One"]]
    assert counted(reading).startswith(count)


@pytest.mark.parametrize("source", ["suggestion_accepted", "novel"])
def test_claude_code_holds_back_what_came_from_elsewhere(read, source):
    reading = read(lines(user("One"), user("PRIVATE", promptSource=source)))
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn.")


def test_claude_code_trusts_the_keyboards_mark_for_one_block_only(read):
    own = "<shelf_label>Poetry</shelf_label>"
    blocks = [text_block("Two"), text_block("<novel-note>PRIVATE</novel-note>")]
    assert prompts(read(lines(user(own, promptSource="typed"), user(blocks, promptSource="typed")))) == [[own, "Two"]]


def test_claude_code_keeps_a_paste_without_its_tags(read):
    reading = read(lines(user('\n\n<pasted_content id="a1">\nE: no table\n</pasted_content id="a1">\n\nWhy?')))
    assert (prompts(reading), counted(reading)) == ([["E: no table\n\nWhy?"]], "")


@pytest.mark.parametrize("name", ["plan", "goal", "btw", "review"])
def test_claude_code_a_command_that_prompts_the_model_counts_once(read, name):
    local = {"type": "system", "subtype": "local_command", "content": command(name, "the form")}
    for records in ([user(command(name, "the form"))], [local], [user(command(name, "the form")), user("the form")]):
        assert prompts(read(lines(user("One"), *records))) == [["One", "the form"]]


@pytest.mark.parametrize(("name", "args"), [("plan", ""), ("plan", "open"), ("goal", "clear"), ("review", "41")])
def test_claude_code_a_commands_setting_is_counted_as_left_out(read, name, args):
    reading = read(lines(user("One"), user(command(name, args))))
    assert prompts(reading) == [["One"]]
    assert counted(reading).startswith("Left out 1 passage.")


PLAN = "Implement the following plan:\n\n# "
PLAN_END = "\n\nIf you need specific details from before exiting plan mode, read the log."


@pytest.mark.parametrize(
    ("record", "turns", "count"),
    [
        (user(PLAN + "Mine", promptSource="typed"), [PLAN + "Mine"], ""),
        (user(PLAN + "PRIVATE"), [], "Held back 1"),
        (user(PLAN + "PRIVATE", origin={"kind": "human"}), [], "Held back 1"),
        (user(PLAN + "PRIVATE", promptSource="typed", planContent="PRIVATE"), [], "Left out 1"),
        (user(PLAN + "PRIVATE" + PLAN_END, promptSource="typed"), [], "Left out 1"),
        (user(PLAN + "PRIVATE" + PLAN_END + "\n\nUser feedback on this plan: Skip 2"), ["Skip 2"], "Left out 1"),
    ],
)
def test_claude_code_a_plan_is_typed_only_if_the_log_says_so(read, record, turns, count):
    reading = read(lines(user("One"), record))
    assert prompts(reading) == [["One", *turns]]
    assert counted(reading)[: len(count) or None] == count


OPTIONS = [{"label": "PRIVATE red"}, {"label": "PRIVATE, or blue"}]
QUESTIONS = [
    {"question": "Which PRIVATE?", "options": OPTIONS},
    {"question": "And PRIVATE?", "options": OPTIONS, "multiSelect": True},
]
ASKING = claude_code(
    "assistant", [{"type": "tool_use", "id": "q", "name": "AskUserQuestion", "input": {"questions": QUESTIONS}}]
)


def answered(single, several, notes=None):
    """The same answers in the newer shape, the older one, and that of a form which was left half-way."""
    fields = {"questions": QUESTIONS, "answers": {"Which PRIVATE?": single, "And PRIVATE?": several}}
    fields["annotations"] = {"And PRIVATE?": {"notes": notes, "preview": "PRIVATE"}}
    sentence = f'User has answered your questions: "Which PRIVATE?"="{single}", "And PRIVATE?"="{several}"'
    sentence += f" user notes: {notes}" * bool(notes) + ". You can now continue with PRIVATE."
    listed = f'- "Which PRIVATE?"\n  Answer: {single}\n- "And PRIVATE?"\n  Answer: {several}'
    listed += f"\n  User notes: {notes}" * bool(notes)
    left = f"{REJECTED}The user wants to clarify these questions.\n PRIVATE\n\n    Questions asked:\n{listed}"
    return [
        user([tool_result("PRIVATE", tool_use_id="q")], toolUseResult=fields),
        user([tool_result(sentence, tool_use_id="q")]),
        user([tool_result(left, tool_use_id="q", is_error=True)]),
    ]


@pytest.mark.parametrize(
    ("answers", "typed"),
    [
        (("PRIVATE red", "PRIVATE red, PRIVATE, or blue"), []),
        (("Green, please", "PRIVATE, or blue"), ["Green, please"]),
        (("PRIVATE red", "PRIVATE, or blue, and pink"), ["and pink"]),
        (("PRIVATE red", 'PRIVATE red, "pink, or rose"'), ["pink, or rose"]),
        (("Green", "PRIVATE red", "but paler"), ["Green\n\nbut paler"]),
    ],
)
def test_claude_code_reads_typed_answers_and_counts_clicked_ones(read, answers, typed):
    for record in answered(*answers):
        reading = read(lines(user("One"), ASKING, record))
        assert (prompts(reading), reading.notices) == ([["One", *typed]], [])
        assert "an answer that the model offered" in counted(reading)


def test_claude_code_holds_back_an_answer_whose_options_are_lost(read):
    reading = read(lines(user("One"), answered("PRIVATE red", "PRIVATE red")[1]))
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn. It answers a question")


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


def marked(text, kind):
    record = history("user", text)
    record["payload"]["internal_chat_message_metadata_passthrough"] = {"content_item_kinds": [kind]}
    return record


def call(name, **arguments):
    return codex("response_item", type="function_call", name=name, call_id="c", arguments=json.dumps(arguments))


def goal(objective, **fields):
    return codex("event_msg", type="thread_goal_updated", goal={"objective": objective, **fields})


NOTES = json.dumps([{"text": "PRIVATE\n## My request:", "annotation": "Too long"}, {"text": "PRIVATE"}])


@pytest.mark.parametrize("heading", ["## My request:", "## My request for Codex:"])
@pytest.mark.parametrize(
    ("context", "notes"),
    [
        ("# Novel context:\nPRIVATE", ""),
        ("<novel-context>PRIVATE</novel-context>\nPRIVATE", ""),
        ("# Selected text:\n## My request:\nPRIVATE", ""),
        (f"# Response annotations:\nPRIVATE\n<response-annotations>\n{NOTES}\n</response-annotations>", "Too long\n\n"),
        ("# Diff comments:\n\n## User Comment 1\nFile: PRIVATE\nComment:\nRename it", "Rename it\n\n"),
    ],
)
def test_codex_keeps_the_request_and_the_notes_but_not_their_context(read, context, notes, heading):
    message = f"\n{context}\n\n{heading}\nGo\n"
    reading = read(lines(META, history("user", message), item(message)))
    assert (prompts(reading), reading.notices) == ([[notes + "Go"]], [])
    assert counted(reading).startswith("Left out 1 passage.")


@pytest.mark.parametrize("text", ["<heartbeat>PRIVATE</heartbeat>", "<alarm>PRIVATE</alarm>", "Implement the plan."])
def test_codex_counts_its_own_event_once(read, text):
    reading = read(lines(META, event("Go"), marked(text, "user.text"), event(text)))
    assert prompts(reading) == [["Go"]]
    assert counted(reading).startswith(("Left out 1 passage.", "Held back 1 turn."))


def test_codex_a_prompt_with_no_event_is_read_if_marked_and_else_held_back(read):
    records = [marked("Two", "user.text"), marked("PRIVATE", "novel.context"), history("user", "Three")]
    log = lines(META, event("One"), history("assistant", "PRIVATE"), history("user", "One"), *records)
    reading = read(log)
    assert (prompts(reading), len(reading.notices)) == ([["One", "Two"]], 1)
    assert reading.notices[0].startswith("Held back 1 turn.")
    assert prompts(read_in_python(log, keep=["Three"])) == [["One", "Two", "Three"]]


def test_codex_reads_a_message_that_is_written_again_once(read):
    message = marked("Go", "user.text")
    message["payload"]["id"] = "m1"
    assert prompts(read(lines(META, message, history("assistant", "PRIVATE"), message))) == [["Go"]]


def test_codex_rollback_counts_prompts_and_not_what_was_added_to_them(read):
    added = history("user", "<turn_aborted>PRIVATE</turn_aborted>")
    rollback = codex("event_msg", type="thread_rolled_back", num_turns=1)
    reading = read(lines(META, event("One"), history("user", "PRIVATE"), event("PRIVATE"), added, rollback))
    assert prompts(reading) == [["One"]]
    assert "rolled it back" in counted(reading)


def test_codex_reads_each_goal_once_unless_the_model_set_it(read):
    done = history("assistant", "PRIVATE")
    own = [goal("Ship"), done, goal("Ship", status="paused"), event("/goal Test"), goal("Test"), done]
    reading = read(lines(META, *own, call("create_goal", objective="PRIVATE"), done, goal("PRIVATE")))
    assert (prompts(reading), reading.notices) == ([["Ship", "Test"]], [])


@pytest.mark.parametrize(
    ("answers", "typed"),
    [
        (["PRIVATE red"], []),
        (["PRIVATE red", "user_note: paler"], ["paler"]),
        (["None of the above", "user_note: green"], ["green"]),
        (["green"], ["green"]),
    ],
)
def test_codex_reads_typed_answers_and_not_clicked_ones(read, answers, typed):
    asking = call("request_user_input", questions=[{"id": "hue", **QUESTIONS[0]}])
    output = json.dumps({"answers": {"hue": {"answers": answers}}})
    result = codex("response_item", type="function_call_output", call_id="c", output=output)
    form = json.dumps([{"question": "Which PRIVATE?", "answer": answer} for answer in answers])
    message = f"<send_user_message_question_reply>\n{form}\n</send_user_message_question_reply>"
    for records in ([result], [history("user", message), item(message)]):
        reading = read(lines(META, event("Go"), asking, *records))
        assert (prompts(reading), reading.notices) == ([["Go", *typed]], [])


@pytest.mark.parametrize("run", [{"source": "exec"}, {"source": "vscode", "thread_source": "automation"}])
def test_codex_holds_back_an_unattended_run(read, run):
    log = lines(codex("session_meta", id="t1", **run), marked("Go", "user.text"), item("Go"))
    with pytest.raises(ReadError, match=r"Held back 1 turn\. Codex was run by"):
        read(log)
    assert prompts(read_in_python(log, keep=["Go"])) == [["Go"]]


def test_records_that_cannot_hold_a_prompt_raise_no_alarm(read):
    route = {"type": "novel-route", "sessionId": "s1", "provider": "custom", "cwd": "/home/my old shop"}
    copy = {**user("PRIVATE"), "type": "api-request-blob"}
    usage = codex("novel_usage", response_id="r1", usage={"input_tokens": 3})
    for log in (lines(route, user("Go"), copy, {"type": "novel", "totals": [1.5]}), lines(META, event("Go"), usage)):
        reading = read(log)
        assert (prompts(reading), counted(reading)) == ([["Go"]], "")


@pytest.mark.parametrize(
    "records",
    [
        [user("Go"), {"type": "novel", "said": {"aloud": "Stop right there"}}],
        [META, event("Go"), codex("novel", text="Stop right there")],
        [META, event("Go"), codex("event_msg", type="user_dictation", transcript="Stop right there")],
    ],
)
def test_a_record_that_might_hold_a_prompt_is_counted_and_can_be_brought_back(read, records):
    reading = read(lines(*records))
    assert (prompts(reading), reading.notices) == ([["Go"]], ["Skipped 1 record of an unknown kind."])
    assert prompts(read_in_python(lines(*records), keep=["Stop"])) == [["Go", "Stop right there"]]


def test_a_log_may_open_with_a_kind_of_record_that_is_new(read):
    assert read(lines({"type": "spend-so-far", "cents": 3}, user("One"))).notices == []
    assert "unknown kind" in read(lines({"type": "note", "text": "PRIVATE words"}, user("One"))).notices[0]

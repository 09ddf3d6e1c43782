import pytest

from analysis.readers import ReadError
from tests.readers.records import (
    claude_code,
    counted,
    lines,
    prompts,
    replies,
    text_block,
)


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
def test_records_that_only_look_like_turns(read, record):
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
def test_finds_a_prompt_once_wherever_it_is_stored(read, records):
    assert prompts(read(lines(user("Before"), *records))) == [["Before", "Typed"]]


def test_counts_the_same_words_sent_twice(read):
    log = lines(user("again", uuid="1"), queue("enqueue", "again"), user("again", uuid="2"), queue("enqueue", "again"))
    assert prompts(read(log)) == [["again"] * 3]


def test_keeps_a_prompt_that_mentions_a_tag(read):
    assert prompts(read(lines(user("Why is <system-reminder> shown?")))) == [["Why is <system-reminder> shown?"]]


def test_reply_spans_records_and_a_withdrawn_copy(read):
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
def test_counts_broken_lines_and_unknown_records(read, first):
    novel = {"type": "novel", "text": "PRIVATE"}
    reading = read(lines(first, user("One"), '{"type": "user", "me', "noise", novel, user("Two")), "s.jsonl")
    assert prompts(reading) == [["One", "Two"]]
    assert "Skipped 1 record of an unknown kind." in reading.notices
    assert {"Skipped 2 broken lines.", "Skipped 3 broken lines."} & set(reading.notices)


def test_subagent_log_says_so(read):
    with pytest.raises(ReadError, match="subagent log"):
        read(lines(user("PRIVATE", isSidechain=True)))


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
def test_parts_known_additions_from_typed_words_and_counts_them(read, added, mark):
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
def test_never_sends_the_words_around_a_passed_on_message(read, text, count):
    reading = read(lines(user("One"), user(text)))
    assert prompts(reading) == [["One"]]
    assert counted(reading).startswith(count)


@pytest.mark.parametrize("source", ["suggestion_accepted", "novel"])
def test_holds_back_what_came_from_elsewhere(read, source):
    reading = read(lines(user("One"), user("PRIVATE", promptSource=source)))
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn.")


def test_trusts_the_keyboards_mark_for_one_block_only(read):
    own = "<shelf_label>Poetry</shelf_label>"
    blocks = [text_block("Two"), text_block("<novel-note>PRIVATE</novel-note>")]
    assert prompts(read(lines(user(own, promptSource="typed"), user(blocks, promptSource="typed")))) == [[own, "Two"]]


def test_keeps_a_paste_without_its_tags(read):
    reading = read(lines(user('\n\n<pasted_content id="a1">\nE: no table\n</pasted_content id="a1">\n\nWhy?')))
    assert (prompts(reading), counted(reading)) == ([["E: no table\n\nWhy?"]], "")


@pytest.mark.parametrize("name", ["plan", "goal", "btw", "review"])
def test_a_command_that_prompts_the_model_counts_once(read, name):
    local = {"type": "system", "subtype": "local_command", "content": command(name, "the form")}
    for records in ([user(command(name, "the form"))], [local], [user(command(name, "the form")), user("the form")]):
        assert prompts(read(lines(user("One"), *records))) == [["One", "the form"]]


@pytest.mark.parametrize(("name", "args"), [("plan", ""), ("plan", "open"), ("goal", "clear"), ("review", "41")])
def test_a_commands_setting_is_counted_as_left_out(read, name, args):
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
def test_a_plan_is_typed_only_if_the_log_says_so(read, record, turns, count):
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
def test_reads_typed_answers_and_counts_clicked_ones(read, answers, typed):
    for record in answered(*answers):
        reading = read(lines(user("One"), ASKING, record))
        assert (prompts(reading), reading.notices) == ([["One", *typed]], [])
        assert "an answer that the model offered" in counted(reading)


def test_holds_back_an_answer_whose_options_are_lost(read):
    reading = read(lines(user("One"), answered("PRIVATE red", "PRIVATE red")[1]))
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn. It answers a question")

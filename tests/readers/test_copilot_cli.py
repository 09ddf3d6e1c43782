"""Copilot CLI's event log and its /share markdown."""

import json

import pytest

from tests.readers.records import lines, prompts
from tests.readers.tool_files import RULE, WRITE, held_back, left_out

UUID = "11111111-2222-3333-4444-555555555555"
QUESTION = {"question": "PRIVATE?", "choices": ["PRIVATE choice"]}
RESULTS = pytest.mark.parametrize(
    ("tool", "arguments", "result", "typed", "held"),
    [
        ("ask_user", QUESTION, "User responded: Two", ["Two"], 0),
        ("ask_user", QUESTION, "User responded: PRIVATE choice", [], 0),
        ("ask_user", {}, "User selected: PRIVATE", [], 0),
        ("ask_user", {"requestedSchema": {}}, "User responded:\ndatabase: PRIVATE", [], 1),
        ("bash", {}, "User responded: PRIVATE", [], 0),
        ("bash", {}, "The user rejected this tool call. User feedback: Two", ["Two"], 0),
    ],
)


def event(kind, **data):
    return {"type": kind, "data": data}


def said(content, **data):
    return event("user.message", content=content, **data)


def log(*events):
    return lines(event("session.start", sessionId=UUID), said("One"), *events)


@pytest.mark.parametrize(
    ("message", "held", "counted"),
    [
        (said("PRIVATE", source="skill-pdf"), 0, 0),
        (said("PRIVATE", source="agent-7"), 0, 0),
        (said("PRIVATE", isAutopilotContinuation=True), 0, 0),
        ({**said("PRIVATE"), "agentId": "7"}, 0, 0),
        (event("assistant.novel", content="PRIVATE"), 0, 0),
        (event("novel.record", content="PRIVATE"), 0, 1),
        (said("PRIVATE", agentMode="shell"), 0, 1),
        (said("You have not yet marked the task as complete. PRIVATE"), 0, 1),
        (said("<system_notification>PRIVATE</system_notification>"), 0, 1),
        (said('<skill-context name="pdf">\nPRIVATE\n</skill-context>'), 0, 1),
        (said("PRIVATE", source="novel"), 1, 0),
        (said("<novel_notice>PRIVATE</novel_notice>"), 1, 0),
        (event("user.novel", content="PRIVATE"), 1, 0),
    ],
)
def test_what_copilot_wrote_is_no_turn(read, message, held, counted):
    reading = read(log(message))
    assert (prompts(reading), held_back(reading), left_out(reading)) == ([["One"]], held, counted)
    assert len(reading.notices) == held


@pytest.mark.parametrize(
    "content",
    [
        "[[PLAN]] Two",
        "<current_datetime>PRIVATE</current_datetime>\n\nTwo\n\n<reminder>PRIVATE</reminder>",
        'The user explicitly invoked the "/pdf" skill.\n<skill-context>\nPRIVATE\nARGUMENTS: Two\n</skill-context>',
    ],
)
def test_typed_words_are_taken_from_among_context(read, content):
    reading = read(log(said(content, source="user")))
    assert (prompts(reading), reading.notices) == ([["One", "Two"]], [])


def test_an_older_log_does_not_mark_a_subagents_prompts(read):
    start = event("tool.execution_start", toolCallId="1", toolName="task", arguments={"prompt": "PRIVATE brief"})
    begun, done = (event(f"subagent.{step}", toolCallId="1") for step in ("started", "completed"))
    reading = read(log(start, begun, said("PRIVATE brief"), said("PRIVATE more"), done, said("Two")))
    assert (prompts(reading), held_back(reading), left_out(reading)) == ([["One", "Two"]], 1, 1)


def test_rewound_prompts_are_counted(read):
    rewind = event("session.snapshot_rewind", upToEventId="e2")
    reading = read(log({**said("PRIVATE"), "id": "e2"}, said("PRIVATE"), rewind, said("Two")))
    assert (prompts(reading), left_out(reading)) == ([["One", "Two"]], 2)


@RESULTS
def test_answers_and_feedback_in_the_log(read, tool, arguments, result, typed, held):
    start = event("tool.execution_start", toolCallId="1", toolName=tool, arguments=arguments)
    outcome = (
        {"success": False, "error": {"message": result}} if "rejected" in result else {"result": {"content": result}}
    )
    reading = read(log(start, event("tool.execution_complete", toolCallId="1", **outcome)))
    assert (prompts(reading), held_back(reading)) == ([["One", *typed]], held)


@RESULTS
@pytest.mark.parametrize("show", [str, lambda text: json.dumps({"content": text}, indent=2)])
def test_answers_and_feedback_in_the_markdown(read, tool, arguments, result, typed, held, show):
    details = f"<details>\n\n```json\n{json.dumps(arguments)}\n```\n\n</details>"
    entry = f"<sub>3s</sub>\n\n### `{tool}`\n\n{details}\n\n```\n{show(result)}\n```"
    reading = read(WRITE["copilot-cli"]("One", "PRIVATE") + RULE + entry, "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", *typed]], held)


def test_the_markdown_escapes_angle_brackets(read):
    assert prompts(read(WRITE["copilot-cli"]("Use \\<th\\> here", "PRIVATE"), "a.md")) == [["Use <th> here"]]


def test_a_sessions_side_files_raise_no_alarm(read_files):
    files = {
        f"{UUID}/events.jsonl": log(),
        f"{UUID}/workspace.yaml": "summary: PRIVATE",
        f"{UUID}/plan.md": "User: PRIVATE\nAssistant: PRIVATE",
        f"{UUID}/files/events.jsonl": lines(said("PRIVATE")),
        f"{UUID[::-1][:8]}{UUID[8:]}/workspace.yaml": "summary: PRIVATE",
    }
    reading = read_files(files)
    assert (prompts(reading), reading.notices) == ([["One"]], [])

"""Cline 4's sessions, and answers and untagged text in Cline's older files."""

import json

import pytest

from analysis.readers import ReadError
from tests.readers.records import prompts, text_block
from tests.readers.tool_files import held_back, left_out

ENVIRONMENT = text_block("<environment_details>\nPRIVATE\n</environment_details>")
TASK = {"role": "user", "content": [text_block("<task>\nOne\n</task>"), ENVIRONMENT]}
OPTIONS = ['PRIVATE "café" plan', "Stop"]


def user(text, **metadata):
    return {"role": "user", "content": [text_block(text)], "metadata": metadata}


def sent(text, **metadata):
    return user(f'<user_input mode="act">{text}</user_input>', **metadata)


def call(name, **arguments):
    return {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": name, "input": arguments}]}


def result(content):
    return {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": content}]}


def session(*messages, agent="lead"):
    return {"version": 1, "agent": agent, "sessionId": "s1", "messages": list(messages)}


@pytest.mark.parametrize(
    ("message", "held", "counted"),
    [
        (user("PRIVATE", kind="compaction_summary"), 0, 0),
        (sent("PRIVATE", kind="compaction_summary"), 0, 0),
        (user("PRIVATE", displayRole="system"), 0, 0),
        (user("PRIVATE", userRunSpan=0), 0, 0),
        (user("PRIVATE", kind="novel"), 0, 0),
        (user("Context summary:\n\nPRIVATE"), 0, 1),
        (sent("[TASK RESUMPTION] PRIVATE"), 0, 1),
        (sent("<mode_notice>PRIVATE</mode_notice>\nThe user approved switching to act mode. PRIVATE"), 0, 1),
        (sent('<cline_internal_prompt kind="x">PRIVATE</cline_internal_prompt>'), 0, 1),
        (user("PRIVATE, with no envelope"), 1, 0),
        (sent("PRIVATE", kind="novel"), 1, 0),
        (sent("<novel_notice>PRIVATE</novel_notice>"), 1, 0),
        (user('<user_command slash="deploy">PRIVATE</user_command>'), 1, 0),
    ],
)
def test_what_cline_wrote_is_no_turn(read, message, held, counted):
    reading = read(session(sent("One"), message))
    assert (prompts(reading), held_back(reading), left_out(reading)) == ([["One"]], held, counted)


@pytest.mark.parametrize(
    "message",
    [
        user('<mode_notice>PRIVATE</mode_notice>\n<user_input mode="plan">Two</user_input>\n\nPRIVATE'),
        user('<user_input mode="act">Two</user_input>\n<SYSTEM_NOTICE>PRIVATE</SYSTEM_NOTICE>', kind="compaction"),
        sent('<user_command slash="team">spawn a team of agents for the following task: Two</user_command>'),
    ],
)
def test_typed_words_are_taken_from_among_notices(read, message):
    reading = read(session(sent("One"), message))
    assert (prompts(reading), reading.notices) == ([["One", "Two"]], [])


@pytest.mark.parametrize("agent", ["subagent", "teammate", "novel"])
def test_only_the_lead_has_a_person(read, agent):
    with pytest.raises(ReadError, match="subagent log"):
        read(session(sent("PRIVATE"), agent=agent))


def test_a_typed_answer_counts_and_a_picked_one_does_not(read):
    question = call("ask_question", options=OPTIONS)
    reading = read(session(sent("One"), question, result(OPTIONS[0]), question, result("Two")))
    assert (prompts(reading), left_out(reading)) == ([["One", "Two"]], 1)


def test_a_resumed_older_task_keeps_its_prompts(read):
    reading = read(session(TASK, call("read_file"), sent("Two")))
    assert (prompts(reading), reading.notices) == ([["One", "Two"]], [])


def test_a_sessions_side_files_raise_no_alarm(read_files):
    files = {
        "s1/s1.messages.json": session(sent("One")),
        "s1/s1.json": {"session_id": "s1", "prompt": "PRIVATE"},
        "s1/s1.compaction.json": {"version": 1, "messages": [user("PRIVATE")]},
        "s1/hooks.jsonl": '{"hookName": "PRIVATE"}\n',
    }
    reading = read_files(files)
    assert (prompts(reading), reading.notices) == ([["One"]], [])


@pytest.mark.parametrize(
    "question",
    [
        call("ask_followup_question", options=OPTIONS),
        call("ask_followup_question", options=json.dumps(OPTIONS)),
        call("ask_followup_question", options=str(OPTIONS)),
        call("plan_mode_respond", options=OPTIONS),
        call("ask_followup_question", follow_up=[{"text": option, "mode": None} for option in OPTIONS]),
        call("ask_followup_question", follow_up=f'<suggest mode="code">\n{OPTIONS[0]}\n</suggest>'),
        {"role": "assistant", "content": f"<ask_followup_question><options>\n{json.dumps(OPTIONS)}\n</options>"},
    ],
)
@pytest.mark.parametrize(("answer", "typed"), [("{}", []), ("{}: Two", ["Two"]), ("Two\n{}", ["Two"])])
def test_a_clicked_option_is_counted_however_it_was_offered(read, question, answer, typed):
    text = f"[ask_followup_question for 'x'] Result:\n<answer>\n{answer.format(OPTIONS[0])}\n</answer>"
    reading = read([TASK, question, user(text)])
    assert (prompts(reading), left_out(reading), reading.notices) == ([["One", *typed]], 1, [])


@pytest.mark.parametrize(
    "text",
    [
        "PRIVATE, with no tag",
        "[ask_followup_question for 'x'] Result:\n<user_reply>PRIVATE</user_reply>",
        "[write_to_file for 'a'] Result:\nThe user gave this feedback:\nPRIVATE",
        "<feedback>\nPRIVATE, cut off",
    ],
)
def test_text_outside_the_known_tags_is_held_back(read, text):
    reading = read([TASK, call("ask_followup_question"), user(text)])
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)


def test_roo_reports_feedback_as_json(read):
    reading = read([TASK, call("apply_diff"), result('{"status":"denied","feedback":"Two\\nlines"}')])
    assert (prompts(reading), reading.notices) == ([["One", "Two\nlines"]], [])


def test_a_task_that_a_model_handed_over_is_held_back(read):
    handover = "1. Current Work:\nPRIVATE\n\n2. Key Technical Concepts:\nPRIVATE"
    reading = read([{"ts": 1, "say": "task", "text": handover}, {"ts": 2, "say": "user_feedback", "text": "One"}])
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)

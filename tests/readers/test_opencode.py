"""opencode's two JSON exports and its markdown."""

import pytest

from analysis.readers import ReadError
from tests.readers.records import prompts, text_block
from tests.readers.tool_files import RULE, WRITE, held_back, left_out

markdown = WRITE["opencode"]
ONE = {"type": "user", "text": "One"}
REJECTION = "The user rejected permission to use this specific tool call with the following feedback: Three"


def export(*messages, **info):
    return {"info": {"id": "ses_1", **info}, "messages": list(messages)}


@pytest.mark.parametrize(
    ("message", "held", "counted"),
    [
        *(({"type": kind, "text": "PRIVATE"}, 0, 0) for kind in ("synthetic", "system", "skill", "compaction")),
        ({"type": "novel", "model": "PRIVATE"}, 0, 0),
        ({"type": "novel", "text": "PRIVATE"}, 1, 0),
        ({"type": "user", "text": "<system-reminder>PRIVATE</system-reminder>"}, 0, 1),
        ({"type": "user", "text": "PRIVATE", "id": "undone"}, 0, 1),
        ({"info": {"role": "user", "id": "undone"}, "parts": [text_block("PRIVATE")]}, 0, 1),
        ({"info": {"role": "user"}, "parts": [{"type": "subtask", "prompt": "PRIVATE"}]}, 0, 1),
    ],
)
def test_what_opencode_wrote_or_undid_is_no_turn(read, message, held, counted):
    reading = read(export(ONE, message, revert={"messageID": "undone"}))
    assert (prompts(reading), len(reading.notices), left_out(reading)) == ([["One"]], held, counted)


def test_typed_answers_and_feedback_count(read):
    question = {
        "input": {"questions": [{"options": [{"label": "PRIVATE choice"}]}] * 2},
        "metadata": {"answers": [["PRIVATE choice"], ["Two"]]},
    }
    calls = [
        {"type": "tool", "tool": "question", "state": question},
        {"type": "tool", "tool": "bash", "state": {"status": "error", "error": REJECTION}},
    ]
    reading = read(export(ONE, {"info": {"role": "assistant"}, "parts": calls}))
    assert (prompts(reading), left_out(reading)) == ([["One", "Two", "Three"]], 1)


def test_typed_answers_and_feedback_count_in_the_markdown(read):
    answers = 'User has answered your questions: "A?"="PRIVATE a, PRIVATE b", "B?"="Two". You can now continue.'
    options = '"label": "PRIVATE a",\n"label": "PRIVATE b",'
    question = f"**Tool: question**\n\n**Input:**\n```json\n{options}\n```\n\n**Output:**\n```\n{answers}\n```"
    reading = read(markdown("One", f"{question}\n\n**Tool: bash**\n\n**Error:**\n```\n{REJECTION}\n```"), "a.md")
    assert (prompts(reading), left_out(reading)) == ([["One", "Two", "Three"]], 1)


def test_a_shell_command_does_not_join_the_prompt_above_it(read):
    reading = read(markdown("One") + f"{RULE}## Shell\n\n```\n$ ls\nPRIVATE\n```", "a.md")
    assert (prompts(reading), reading.notices) == ([["One"]], [])


def test_an_export_that_a_tool_printed_without_a_fence_is_held_back(read):
    reading = read(markdown("One", f"**Tool: shell**\n\n{markdown('PRIVATE', 'PRIVATE')}"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)


def test_a_subagents_markdown_is_skipped(read):
    with pytest.raises(ReadError, match="subagent"):
        read(markdown("PRIVATE", "PRIVATE").replace("# PRIVATE", "# Look around (@explore subagent)"), "a.md")

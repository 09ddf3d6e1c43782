"""aider, opencode and Claude Code's screen."""

import pytest

from analysis.readers import ReadError
from tests.readers.records import prompts, replies, text_block

TOKENS = "> Tokens: 2k sent, 9 received.  "
BANNER = "╭────────────╮\n│ ✻ Welcome to Claude Code! │\n╰────────────╯"
RULE = "─" * 80


def aider(*paragraphs, time="2026-05-01 09:30:00"):
    return "\n\n".join([f"\n# aider chat started at {time}", "> Aider v0.86.0  ", *paragraphs]) + "\n"


def typed(text):
    return "\n".join(f"#### {line}  " for line in text.split("\n"))


def opencode(*messages, **info):
    return {"info": {"id": "ses_1", **info}, "messages": [{"info": each, "parts": parts} for each, *parts in messages]}


def test_aider_each_start_is_a_conversation(read):
    reading = read(
        aider(typed("One\n\n  indented")) + aider(typed("/exit")) + aider(typed("Two"), time="2026-05-02 08:00:00"),
        "a.md",
    )
    assert prompts(reading) == [["One\n\n  indented"], ["Two"]]
    assert [session["started_at"] for session in reading.sessions] == ["2026-05-01T09:30:00Z", "2026-05-02T08:00:00Z"]
    assert reading.notices == ["Skipped 1 conversation with no human turns."]


@pytest.mark.parametrize("line", ["/run PRIVATE", "!PRIVATE", "<blank>", "# Fix any errors below\nPRIVATE"])
def test_aider_commands_and_generated_input_are_no_turns(read, line):
    assert prompts(read(aider(typed(line), typed("/etc/hosts is wrong")), "a.md")) == [["/etc/hosts is wrong"]]


def test_aider_counts_an_echo_once_and_a_repeat_twice(read):
    history = aider(typed("/ask Why?"), typed(" Why?"), "PRIVATE", TOKENS, typed("Why?"))
    assert prompts(read(history, "a.md")) == [["Why?", "Why?"]]


@pytest.mark.parametrize("handover", [TOKENS, f"{TOKENS}\n> Edit the files? (Y)es/(N)o [Yes]: y  "])
@pytest.mark.parametrize("plan", ["PRIVATE plan\n\n#### Step 1\nEdit it", f"{'PRIVATE plan ' * 9}\n> A quote\nmore"])
def test_aider_the_architects_reply_is_no_turn(read, handover, plan):
    history = aider(typed("/architect One"), typed("One"), plan, handover, typed(plan), "PRIVATE", TOKENS, typed("Two"))
    assert prompts(read(history, "a.md")) == [["One", "Two"]]


@pytest.mark.parametrize("line_end", ["  \n", "\n"])
def test_aider_a_heading_in_a_reply_is_held_back_even_with_the_same_line_end(read, line_end):
    history = aider(typed("One"), "PRIVATE", typed("PRIVATE heading"), "PRIVATE", TOKENS, typed("Two"))
    reading = read(history.replace("  \n", line_end), "a.md")
    assert prompts(reading) == [["One", "Two"]]
    assert reading.notices[0].startswith("Held back 1 turn.")


def test_aider_reply_facts(read):
    reply = "<thinking-content-7b>\nPRIVATE\n</thinking-content-7b>\nDone"
    history = aider(typed("One"), reply, "> Applied edit to a.py  \n> # Fix any errors below, if possible.  ")
    assert replies(read(history, "a.md")) == [(4, True, True)]


def test_opencode_skips_compaction_and_what_was_undone(read):
    export = opencode(
        ({"role": "user"}, text_block("One")),
        ({"role": "user"}, {"type": "compaction"}, text_block("PRIVATE")),
        ({"role": "assistant", "summary": True}, text_block("PRIVATE")),
        ({"role": "user"}, {**text_block("PRIVATE"), "synthetic": True}),
        ({"role": "novel"},),
        ({"role": "user"}, {"type": "novel", "text": "PRIVATE"}),
        ({"role": "user", "id": "undone"}, text_block("PRIVATE")),
        revert={"messageID": "undone"},
    )
    reading = read(export)
    assert (prompts(reading), replies(reading)) == ([["One"]], [(0, False, False)])
    assert reading.notices == ["Skipped 2 records of an unknown kind."]


def test_opencode_a_child_session_is_a_subagents(read):
    with pytest.raises(ReadError, match="subagent"):
        read(opencode(({"role": "user"}, text_block("PRIVATE")), parentID="ses_0"))


def test_claude_screen_leaves_out_the_shell_and_the_input_box(read):
    chat = "❯ One\n\n● Done\n\n● Bash(PRIVATE)\n  ⎿  Error: PRIVATE\n"
    chat += "> /mcp\n  ⎿  PRIVATE\n\n❯ Two\n\n  Read 2 files (ctrl+o to expand)"
    screen = f"❯ cd PRIVATE\n❯ claude\n{BANNER}\n\n{chat}\n\n{RULE}\n❯ Try PRIVATE\n{RULE}\n  PRIVATE\n❯ git PRIVATE\n"
    reading = read(screen, "a.txt")
    assert (prompts(reading), replies(reading)) == ([["One", "Two"]], [(4, False, True), None])


def test_claude_screen_joins_wrapped_lines_and_keeps_typed_ones(read):
    first = "Rename every module in the parser so that its name says what it holds,"
    reading = read(f"> {first}\n  afterwards:\n  - lint\n\n  - test\n  ⎿  PRIVATE\n\n⏺ PRIVATE", "a.txt")
    assert prompts(reading) == [[f"{first} afterwards:\n- lint\n\n- test"]]


def test_claude_screen_holds_back_an_expanded_command(read):
    reading = read(f"{BANNER}\n\n> /fix is running… the dates\n\n> PRIVATE expansion\n\n● PRIVATE", "a.txt")
    assert prompts(reading) == [["the dates"]]
    assert reading.notices[0].startswith("Held back 1 turn.")


def test_claude_screen_keeps_a_planning_prompt_and_holds_back_a_plan(read):
    chat = (
        "> /plan\n\n> One\n\n● PRIVATE\n\n> /plan the form\n\n● PRIVATE\n\n> Implement the following plan:\n  PRIVATE"
    )
    reading = read(f"{BANNER}\n\n{chat}\n\n● PRIVATE", "a.txt")
    assert prompts(reading) == [["One", "the form"]]
    assert reading.notices[0].startswith("Held back 1 turn.")
    assert reading.left_out[0].startswith("Left out 1 passage.")

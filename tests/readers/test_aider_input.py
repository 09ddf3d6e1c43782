"""What aider logs as input though nobody typed it."""

import pytest

from tests.readers.records import prompts
from tests.readers.tool_files import held_back, left_out

TOKENS = "> Tokens: 2k sent, 9 received.  "
ADDED = "> a.py  \n> Add file to the chat? (Y)es/(N)o [Yes]: y  "
CONFIRMATION = "Add file to the chat? (Y)es/(N)o/(A)ll/(S)kip all/(D)on't ask again [Yes]: all"


def history(*paragraphs, mode="architect"):
    return "\n\n".join(
        ["# aider chat started at 2026-05-01 09:30:00", f"> Model: x with {mode} edit format  ", *paragraphs]
    )


def typed(text):
    return "\n".join(f"#### {line}  " for line in text.split("\n"))


@pytest.mark.parametrize("line", [CONFIRMATION, "Run shell command? (Y)es/(N)o [Yes]: skip", "/add PRIVATE.py"])
def test_confirmations_and_commands_are_counted(read, line):
    reading = read(history(typed("One"), "PRIVATE", TOKENS, typed(line), ADDED, typed("Two")), "a.md")
    assert (prompts(reading), left_out(reading), reading.notices) == ([["One", "Two"]], 1, [])


def test_a_prompt_may_quote_a_confirmation(read):
    prompt = f"Stop asking this:\n{CONFIRMATION}"
    assert prompts(read(history(typed(prompt)), "a.md")) == [[prompt]]


@pytest.mark.parametrize("plan", ["PRIVATE", "PRIVATE\n> a quote\nmore", "<think>\nPRIVATE\n</think>\nPRIVATE"])
@pytest.mark.parametrize("between", [[], [typed(CONFIRMATION), ADDED]])
def test_the_architects_last_reply_is_no_turn(read, plan, between):
    earlier = ["PRIVATE request", ADDED, TOKENS] * 2
    text = history(typed("One"), *earlier, plan, TOKENS, *between, typed(plan), "PRIVATE", TOKENS, typed("Two"))
    reading = read(text, "a.md")
    assert (prompts(reading), reading.notices) == ([["One", "Two"]], [])


def test_the_last_word_of_a_reply_may_be_typed(read):
    assert prompts(read(history(typed("One"), "PRIVATE: say yes", TOKENS, typed("yes")), "a.md")) == [["One", "yes"]]


def test_a_long_repeat_is_held_back_where_no_architect_is_named(read):
    plan = "PRIVATE plan " * 9
    reading = read(history(typed("One"), plan, TOKENS, typed(plan), mode="diff"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)

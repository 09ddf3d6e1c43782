"""Pasted text in which a label is quoted, lost or missing, and the page's own words around a chat."""

import pytest

from analysis.readers import ReadError, read_paste
from tests.readers.hosts import PASTE
from tests.readers.records import prompts, replies

ANSWERED = "ChatGPT said:\nPRIVATE\n"


@pytest.mark.parametrize(
    "messages",
    [
        ["Name a river in Peru.", "The Ucayali. PRIVATE"],
        ["How do I undo a commit?", "Use git revert PRIVATE.", "And a merge?", "Add -m 1 PRIVATE."],
        ["My laptop won't boot.", "Try holding the PRIVATE button.", "What next?"],
        ["hi", "hello PRIVATE"],
        ["Write a sorting function.", "```python\nPRIVATE\n```"],
        ["Three bakery names, please", "1. PRIVATE\n2. Crumb"],
        ["Nenne drei Flüsse.", "Rhein, Main und PRIVATE."],
        ["推荐一本书", "可以读 PRIVATE。"],
        ["Draft a note to my landlord.", "Sure! Here is a note about my PRIVATE rent."],
        ["Certainly! Here is the PRIVATE list that you asked for."],
        ["User: hi Assistant: PRIVATE"],
        ["<user>hi</user><assistant>PRIVATE</assistant>"],
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_chat_with_no_labels_is_held_back(read, messages, gap):
    for name in (PASTE, "chat.txt"):
        with pytest.raises(ReadError, match="Held back") as caught:
            read(gap.join(messages), name)
        assert "PRIVATE" not in str(caught.value)


@pytest.mark.parametrize(
    "prompt",
    [
        "Write a cover letter.\n\nI want it to mention my two years as a barista.\n\nKeep it under 200 words.",
        "Fix this function.\n\n```python\ndef f(:\n\n    pass\n```",
        "## Context\nA shop sells bicycles.\n\n## Task\nName it.\n\n## Constraints\n- One word\n- No puns",
        "Summarise the following:\n\nThe river rose in May and fell in June.",
        "Review my plan and let me know if you see a gap.",
        "Write a note to the whole team that explains why the release is\nlate, and when it will come.",
        "В России много рек?",
    ],
)
def test_what_is_plainly_one_prompt_needs_no_question(read, prompt):
    reading = read(prompt, "prompt.txt")
    assert (prompts(reading), reading.notices) == ([[prompt]], [])


@pytest.mark.parametrize(
    "text", ["Name a river.\n\nThe Loa is dry.", "Q: one\nA: 1", "User: a\nAssistant: b", "[1, 2]"]
)
def test_the_persons_word_makes_it_one_prompt(text):
    assert prompts(read_paste(text, is_one_prompt=True)) == [[text]]


def test_the_persons_word_does_not_send_a_copied_page_whole():
    assert prompts(read_paste(f"You said:\nOne\n{ANSWERED}", is_one_prompt=True)) == [["One"]]


@pytest.mark.parametrize(
    "prompt",
    [
        "Rate this dialogue:\nUser: hi\nAssistant: hello",
        "Here is a support chat.\n\nUser: Where is it?\nAssistant: Lost.\n\nWas the answer polite?",
        "Continue the script:\nAssistant: Welcome.\nUser: Thanks.",
    ],
)
def test_a_prompt_that_quotes_a_dialogue_stays_whole(read, prompt):
    assert prompts(read(prompt, PASTE)) == [[prompt]]
    assert prompts(read(f"You said:\n{prompt}\n{ANSWERED}", PASTE)) == [[prompt]]
    assert prompts(read(f"{prompt}\n{ANSWERED}You said:\nTwo\n{ANSWERED}", PASTE)) == [[prompt, "Two"]]


@pytest.mark.parametrize(
    "prompt",
    [
        "Is this rude:\nUser: hi\nAssistant: what\nBe honest.",
        "Compare them.\n> User: hi\n> Assistant: hello",
        "I asked around.\nClaude: yes\nGemini: no\nWho is right?",
    ],
)
def test_a_dialogue_quoted_in_the_chats_own_labels_stays_whole(read, prompt):
    text = f"User: {prompt}\nAssistant: PRIVATE\nUser: Two\nAssistant: PRIVATE"
    assert prompts(read(text, PASTE)) == [[prompt, "Two"]]


@pytest.mark.parametrize(
    "quote", ["Gemini said: it is safe.", "Gemini said:\nit is safe.", "ChatGPT said: it is safe."]
)
def test_a_line_that_begins_like_a_label_does_not_end_a_prompt(read, quote):
    prompt = f"I checked.\n{quote}\nIs it?"
    assert prompts(read(f"You said:\n{prompt}\n{ANSWERED}You said:\nTwo\n{ANSWERED}", PASTE)) == [[prompt, "Two"]]


@pytest.mark.parametrize(
    "note", ["Here is my chat from Monday:", "Rate this dialogue:\nUser: a\nAssistant: b\n\nIt is PRIVATE.\n"]
)
def test_a_chat_under_a_note_is_asked_about(read, note):
    with pytest.raises(ReadError, match="Held back"):
        read(f"{note}\nUser: hi\nAssistant: PRIVATE\n\nMore PRIVATE", PASTE)


@pytest.mark.parametrize(
    "quote",
    [
        "You said:\nPRIVATE\nAnd so PRIVATE.",
        "Earlier:\nYou said:\nPRIVATE",
        "> You said:\n> PRIVATE",
        "**You said:**\nPRIVATE",
        "For example:\nYou said:\nPRIVATE\nChatGPT said:\nPRIVATE",
    ],
)
@pytest.mark.parametrize("later", [[], ["Two"]])
def test_a_reply_that_quotes_a_label_gives_no_turn(read, quote, later):
    text = f"You said:\nOne\n{ANSWERED}{quote}\n" + "".join(f"You said:\n{each}\n{ANSWERED}" for each in later)
    assert prompts(read(text, PASTE)) == [["One", *later]]


@pytest.mark.parametrize(
    "stretch",
    [
        "Tool: PRIVATE",
        "Llama: PRIVATE\nMe: More",
        "Llama: PRIVATE\n**User:** More",
        "Gemini said: PRIVATE\nYou said: More",
    ],
)
def test_a_prompt_with_another_speaker_inside_it_is_held_back(read, stretch):
    text = f"User: One\nAssistant: PRIVATE\nUser: Two\n{stretch}\nAssistant: PRIVATE"
    reading = read(text, PASTE)
    assert prompts(reading)[0][0] == "One"
    assert reading.notices[0].startswith("Held back 1 turn")


def test_a_fence_too_many_in_a_reply_hides_no_prompt_unsaid(read):
    reading = read("User: One\nAssistant: PRIVATE\n```\nUser: It fails:\n```\nboom\n```\nAssistant: PRIVATE", PASTE)
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn. Its label is inside a code block")


def test_a_last_reply_that_lost_its_label_is_held_back_with_its_prompt(read):
    reading = read(f"You said:\nOne\n{ANSWERED}You said:\nTwo\nIt is PRIVATE.", PASTE)
    assert prompts(reading) == [["One"]]
    assert reading.notices[0].startswith("Held back 1 turn")


def test_a_prompt_that_lost_its_label_is_not_dropped_unsaid(read):
    assert "one reply follows another" in read(f"You said:\nOne\n{ANSWERED}Two\n{ANSWERED}", PASTE).notices[0]
    assert "taken for a quote" in read(f"You said:\nOne\n{ANSWERED}User: Two\nAI: PRIVATE", PASTE).left_out[0]
    with pytest.raises(ReadError, match="its prompts aren't"):
        read(f"Sa sanoit:\nOne\n{ANSWERED}Sa sanoit:\nTwo\n{ANSWERED}", PASTE)


SIDEBAR = "Skip to content\nChat history\nNew chat\nToday\nPRIVATE title\nFix PRIVATE bug\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{SIDEBAR}You said:\nName a river.\n{ANSWERED}You said:\nTwo",
        f"{SIDEBAR}Name a river.\n{ANSWERED}You said:\nTwo",
        f"{SIDEBAR}ChatGPT 5\nShare\nName a river.\n{ANSWERED}You said:\nTwo",
        f"You said:\nName a river.\nEdit\n2/2\n{ANSWERED}You said:\nTwo\n\nChatGPT can make mistakes.\nPRIVATE",
        "Vous avez dit :\nName a river.\nCopier\nGemini a dit :\nx\nVous avez dit :\nTwo\nGemini peut se tromper.",
    ],
)
def test_the_pages_own_words_join_no_turn(read, text):
    reading = read(text, PASTE)
    assert prompts(reading) == [["Name a river.", "Two"]]
    assert reading.left_out


def test_a_title_that_may_be_the_first_prompt_is_held_back(read):
    reading = read(f"{SIDEBAR}{ANSWERED}You said:\nTwo\n{ANSWERED}", PASTE)
    assert prompts(reading) == [["Two"]]
    assert "sidebar" in reading.notices[0]


def test_a_code_blocks_button_is_no_part_of_a_prompt(read):
    reading = read("Dijiste:\nFix:\npython\nCopiar código\nx = 1\nChatGPT dijo:\nbash\nCopiar código\nls", PASTE)
    assert prompts(reading) == [["Fix:\nx = 1"]]
    assert replies(reading)[0][1] is True


def test_an_exporters_header_and_placeholders_join_no_turn(read):
    text = "# Why is my bread flat?\n\n**Date:** 2026-03-01\n\n## You\n\n[Image]\nOne\n\n## Claude\n\nPRIVATE"
    [turn] = read(text, "chat.md").sessions[0]["turns"]
    assert (turn["text"], turn["has_attachment"]) == ("One", True)


def test_a_buttons_word_that_was_typed_is_a_turn(read):
    assert prompts(read(f"You said:\nOne\n{ANSWERED}You said:\nRetry\n{ANSWERED}", PASTE)) == [["One", "Retry"]]

import json

import pytest

from analysis.readers import ReadError
from tests.readers.hosts import PASTE
from tests.readers.records import claude_code, gpt_chat, lines, prompts, replies

FIRST, SECOND = "Plan a trip\nto Oslo", "Make it cheaper"


def chat(person, model, gap="\n"):
    return "".join(f"{person}{gap}{prompt}\n\n{model}{gap}PRIVATE\n\n" for prompt in (FIRST, SECOND))


CHATS = [
    chat("You said:", "ChatGPT said:"),
    chat("You said:", "ChatGPT said:", " "),
    chat("##### You said:", "###### ChatGPT said:", "\n\n"),
    chat("You said:", "Trip Planner said:"),
    chat("You said", "Gemini said"),
    chat("You said:", "Claude responded:", " "),
    chat("User:", "Assistant:", " "),
    chat("Human:", "AI:"),
    chat("User:", "Model:"),
    chat("**User:**", "**Assistant:**", " "),
    chat("## User", "## Assistant"),
    chat("You", "ChatGPT"),
    chat("### **You** · 3 Mar 2026, 09:15", "### **Claude** · 3 Mar 2026, 09:16"),
    chat("## User", "## Assistant (Plan · a-model · 4s)"),
    chat("[09:15] User:", "[09:16] GPT-4o:", " "),
    chat("🧑 **User**", "🤖 **Assistant**"),
    chat("[User]", "[Assistant]", " "),
    chat("=== USER ===", "=== ASSISTANT ==="),
    chat("Vous avez dit :", "ChatGPT a dit :"),
    chat("Du hast gesagt", "Gemini hat gesagt"),
    chat("Dijiste:", "Claude respondió:", " "),
    chat("Você disse", "O Gemini disse"),
    chat("Вы сказали:", "ChatGPT сказал:"),
    chat("你说：", "ChatGPT 说："),
    chat("あなた:", "ChatGPT:"),
    chat("あなたのプロンプト", "Gemini の回答"),
    chat("나의 말:", "ChatGPT의 말:"),
    chat("Usuario:", "Asistente:", " "),
]
AS_SAVED = {
    "clean": lambda text: text,
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "no-break-spaces": lambda text: text.replace(" ", "\xa0"),
    "colour-codes": lambda text: text.replace("\n", "\x1b[0m\n\x1b[1;32m"),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").replace("trip  ", "trip"),
    "title": lambda text: "PRIVATE title\n\n" + text,
    "bracketed-title": lambda text: "[PRIVATE] title\n\n" + text,
    "capitals": lambda text: text.upper().replace(FIRST.upper(), FIRST).replace(SECOND.upper(), SECOND),
}


@pytest.mark.parametrize(
    "change", ["clean", *(pytest.param(name, marks=pytest.mark.slow) for name in AS_SAVED if name != "clean")]
)
def test_labelled_chats_however_they_were_saved(read, change):
    for text in map(AS_SAVED[change], CHATS):
        for name in (PASTE, "chat.txt"):
            reading = read(text, name)
            assert (prompts(reading), reading.notices) == ([[FIRST, SECOND]], []), text
            assert replies(reading) == [(7, False, False)] * 2, text


def test_first_prompt_without_its_label_is_kept_in_doubt(read):
    reading = read("Skip to content\nHello\nChatGPT said:\nPRIVATE\nYou said:\nBye", PASTE)
    assert prompts(reading) == [["Hello", "Bye"]]
    assert reading.notices[0].startswith("Kept 1 turn in doubt. It has no label")


def test_a_long_preface_is_counted(read):
    assert read("PRIVATE\n" * 5 + CHATS[0], PASTE).notices == ["Skipped 5 lines above the first label."]


def test_code_is_seen_though_the_fences_are_lost(read):
    assert replies(read("You said:\nSort\nChatGPT said:\npython\nCopy code\nx", PASTE)) == [(18, True, False)]


@pytest.mark.parametrize(
    "text",
    [
        "You said: Plan a tr…\n\nPlan a trip\nShow more\n11:24 am\nClaude responded: PRIVATE.\n\nPRIVATE. More\n"
        "You said: Cheaper\nCheaper\nMar 3\nClaude responded: PRIVATE",
        "You said: Plan a tripPlan a trip11:24 AMClaude responded: PRIVATE.PRIVATE. You said: PRIVATE quoted."
        "You said: CheaperCheaperShow more9:05Claude responded: PRIVATE",
    ],
)
def test_claude_previews_and_times_are_dropped(read, text):
    assert prompts(read(text, PASTE)) == [["Plan a trip", "Cheaper"]]


@pytest.mark.parametrize(
    "text",
    [
        "User: One\nAssistant: Like this\n```\nUser: PRIVATE\nAssistant: PRIVATE\n```\nUser: Two",
        "User: One\nAssistant: For example:\nUser: PRIVATE\nAssistant: PRIVATE\nUser: Two",
        "You said:\nOne\nChatGPT said:\nYou said: PRIVATE\nUser: PRIVATE\nYou said:\nTwo",
        "You said:\nOne\nChatGPT said:\nx\nYou said:\nLost label\nPRIVATE\nYou said:\nTwo\nChatGPT said:\nx",
    ],
)
def test_a_reply_does_not_become_a_prompt(read, text):
    assert prompts(read(text, PASTE)) == [["One", "Two"]]


def test_a_fence_left_open_in_a_prompt_hides_no_label(read):
    text = "User: Fix\n```\nx = 1\nAssistant: PRIVATE\n```\nPRIVATE\n```\nUser: Two\nAssistant: PRIVATE\n```\nx\n```"
    assert prompts(read(text, PASTE)) == [["Fix\n```\nx = 1", "Two"]]


@pytest.mark.parametrize(
    "prompt",
    [
        "Write a haiku about <b>rain</b>",
        "[urgent] Fix the build",
        "[1, 2, 3] Sort these",
        "{name} is a placeholder. Fill it in.",
        '{"port": 80}\nWhy is this config refused?',
        '[{"role": "user", "content": "hi"}] Why does this give a 400?',
        'Why does this give a 400?\n{"role": "user", "content": "hi"}',
        "Laptop won't boot.\nUser: root\nWhat next?",
        "Laptop won't boot.\nModel: X200\nWhat next?",
        "Claude please fix this:\nx = 1",
        "You said: use tabs. Why?",
        "My manager said:\nship it. Draft a reply.",
        "Summarise https://chatgpt.com/share/abc for me",
    ],
)
def test_a_single_prompt_is_kept_whole(read, prompt):
    assert prompts(read(prompt, PASTE)) == prompts(read(prompt, "prompt.txt")) == prompts(read(prompt, "-"))
    assert prompts(read(prompt, PASTE)) == [[prompt]]


@pytest.mark.parametrize(
    "prompt", ['{"task": "Write a poem"}', "[1, 2, 3]", '{"task": "unfinished', "import os\nx = 1;"]
)
def test_json_or_code_is_a_prompt_only_when_pasted(read, prompt):
    assert prompts(read(prompt, PASTE)) == [[prompt]]
    with pytest.raises(ReadError):
        read(prompt, "-")


@pytest.mark.parametrize("wrapping", ["{}", "My export\n\n{}", "```json\n{}\n```"])
def test_pasted_json_transcripts_are_read(read, wrapping):
    messages = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "PRIVATE"}]
    for text in (json.dumps([gpt_chat("Hi")], indent=1), json.dumps(messages), lines(claude_code("user", "Hi"))):
        assert prompts(read(wrapping.format(text), PASTE)) == [["Hi"]]


def test_a_chat_that_quotes_a_log_is_a_chat(read):
    quoted = json.dumps(claude_code("user", "Hi"))
    assert prompts(read(f"You said:\n{quoted}\nChatGPT said:\nPRIVATE", PASTE)) == [[quoted]]


@pytest.mark.parametrize(
    "link",
    [
        "https://chatgpt.com/share/abc-1",
        " claude.ai/share/abc\n",
        "My chat\nhttps://g.co/gemini/share/abc",
        "Look at this chat: Plan a trip https://chatgpt.com/share/abc",
        "Schau dir diesen Chat an: Wie geht Risotto? https://claude.ai/share/abc",
        "https://gemini.google.com/share/abc Trip to Oslo",
    ],
)
def test_a_share_link_is_not_fetched(read, link):
    with pytest.raises(ReadError, match="share link"):
        read(link, PASTE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("**User:**  \n  \n<task>  \nPRIVATE  \n**Assistant:**  \nx", "Held back"),
        ("Sa sanoit:\nMoi\nChatGPT sanoi:\nPRIVATE", "Held back"),
        ("Q: hi\nA: PRIVATE\nQ: more\nA: PRIVATE", "Held back"),
        ("Title\nUser: hi\nModel: PRIVATE", "Held back"),
        ("User:\nhi\nClaude\nPRIVATE", "Held back"),
        ("User: hi\nLlama: PRIVATE", "Held back"),
        ("Prompt:\nhi\n\nResponse:\nPRIVATE", "Held back"),
        ('{"log": [{"speaker": "bot", "said": "PRIVATE"}]}', "Held back|format isn't one"),
        ('[{"role": "user", "content": "hi"}, {"role": "assistant", "content": "PRIVATE"}] Why?', "Held back"),
        ('[{"role": "user", "content": "<environment_details>\\nPRIVATE"}]', "no human turns"),
    ],
)
@pytest.mark.parametrize("name", [PASTE, "chat.md"])
def test_a_transcript_that_we_cannot_split_is_never_sent_whole(read, text, cause, name):
    with pytest.raises(ReadError, match=cause) as caught:
        read(text, name)
    assert "PRIVATE" not in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "# aider chat started at 2026-01-01\n\n#### hi  \n\nPRIVATE",
        "**User:**\n\n<task>\nhi\n</task>\nPRIVATE\n\n**Assistant:**\n\nx",
        "_**User**_\n\nhi\n\n_**Assistant**_\n\nPRIVATE\nYou said:\nPRIVATE",
        "**User**\n\nhi\n\n---\n\n**Cursor**\n\nPRIVATE",
        "user:\n<user_query>\nhi\n</user_query>\nPRIVATE\nassistant:\nx",
        "> hi\n\n● PRIVATE",
        "#### You:\nhi\n#### Plugin (x):\nPRIVATE\n#### ChatGPT:\nx",
        "**User:** PRIVATE name\n\n## Prompt:\nhi\n\n## Response:\nPRIVATE",
        "## chat-1\n\n> hi\n\nPRIVATE",
        '[{"from": "human", "value": "hi"}, {"from": "gpt", "value": "PRIVATE"}]',
    ],
)
@pytest.mark.parametrize("name", [PASTE, "chat.md"])
def test_an_excerpt_of_a_tools_file_is_still_split(read, text, name):
    assert prompts(read(text, name)) == [["hi"]]


def test_a_long_unlabelled_file_needs_a_label(read):
    essay = ("A sentence. " * 1000).strip()
    with pytest.raises(ReadError, match="long and has no labels"):
        read(essay, "notes.md")
    assert prompts(read(f"User:\n{essay}", "notes.md")) == prompts(read(essay, PASTE)) == [[essay]]


def test_a_user_label_vouches_for_text_that_would_be_held_back(read):
    text = "Answer like this.\nQ: one\nA: 1\nQ: two\nA: 2"
    assert prompts(read(f"User:\n{text}", PASTE)) == [[text]]

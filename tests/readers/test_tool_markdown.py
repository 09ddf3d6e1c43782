"""What all markdown that a tool writes has in common: fences, quoted labels, details and placeholders."""

import pytest

from analysis.readers import ReadError
from tests.readers.records import prompts
from tests.readers.tool_files import EXPORTER_HEAD, LAYOUTS, RULE, WRITE, held_back, left_out

WITH_CODE = "It fails:\n\n```\nKeyError\n```"
every_layout = pytest.mark.parametrize("name", LAYOUTS)
ruled_layouts = pytest.mark.parametrize("name", [name for name, layout in LAYOUTS.items() if layout[3] == RULE])


@every_layout
@pytest.mark.parametrize(
    "reply",
    [
        "```python\nPRIVATE, cut off",
        "```\nPRIVATE\n```\nPRIVATE\n```",
        "```diff\n  PRIVATE\n  ```\n+ PRIVATE\n```",
        "```markdown\nPRIVATE\n```sh\nPRIVATE\n```",
        "````\n```\nPRIVATE\n````",
        "~~~text\nPRIVATE",
    ],
)
def test_an_unmatched_fence_in_every_reply_hides_no_prompt(read, name, reply):
    reading = read(WRITE[name]("One", reply, WITH_CODE, reply, "Three", reply), "a.md")
    assert (prompts(reading), reading.notices) == ([["One", WITH_CODE, "Three"]], [])


@every_layout
@pytest.mark.parametrize(("opening", "closing"), [("```", "```"), ("```md", "```"), ("````", "````"), ("~~~", "~~~")])
@pytest.mark.parametrize("quoted", ["PRIVATE", "PRIVATE\n\n```\nPRIVATE\n```", "PRIVATE\n```js\nPRIVATE\n```\nPRIVATE"])
def test_a_chat_that_a_reply_quotes_is_held_back_however_well_formed(read, name, opening, closing, quoted):
    _, person, model, between = LAYOUTS[name]
    chat = between.join(["PRIVATE", *[f"{person}\n\n{quoted}", f"{model}\n\n{quoted}"] * 2])
    reply = f"It reads:\n\n{opening}\n{chat}\n{closing}\n\nPRIVATE\n\n```sh\nPRIVATE\n```"
    reading = read(WRITE[name]("One", reply, WITH_CODE, "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", WITH_CODE]], 2)


def test_an_earlier_stray_fence_does_not_use_up_the_fence_of_a_quote(read):
    quote = "```\n#### You:\nPRIVATE\n\n#### ChatGPT:\nPRIVATE\n```"
    reading = read(WRITE["userscript"]("One", "```\nPRIVATE", "Two", quote, "Three", "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", "Three"]], 2)


@every_layout
@pytest.mark.parametrize("opening", ["PRIVATE\n```\n\n", "```\nPRIVATE\n```\nPRIVATE\n```\n"])
def test_a_quote_may_begin_with_the_label_itself(read, name, opening):
    _, person, model, between = LAYOUTS[name]
    reply = f"{opening}{between.lstrip()}{person}\n\nPRIVATE{between}{model}\n\nPRIVATE\n```"
    reading = read(WRITE[name]("One", reply, "Two", "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", "Two"]], 1)


@ruled_layouts
def test_labels_with_no_rule_above_them_stay_with_the_message_that_quotes_them(read, name):
    _, person, model, _ = LAYOUTS[name]
    reply = "\n\n".join(["PRIVATE", *[person, "PRIVATE", model, "PRIVATE"] * 2])
    reading = read(WRITE[name]("One", reply, "Two", "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", "Two"]], 2)


def test_a_heading_in_a_prompt_does_not_end_it(read):
    prompt = "Add these sections:\n\n## Assistant\n\nWhat it does"
    assert prompts(read(WRITE["opencode"](prompt, "PRIVATE"), "a.md")) == [[prompt]]


@every_layout
def test_a_prompt_that_quotes_a_chat_in_a_fence_can_be_brought_back_whole(read, name):
    _, _, model, between = LAYOUTS[name]
    reading = read(WRITE[name]("One", "PRIVATE", f"Why?\n```\nx{between}{model}\n\ny\n```\nSay.", "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)


@every_layout
@pytest.mark.parametrize("details", [" (2026-05-01 09:30)", " · May 1, 2026, 9:30 AM", " [09:30]", " - 09:30:00"])
def test_labels_may_carry_a_time(read, name, details):
    head, person, model, between = LAYOUTS[name]
    messages = [f"{person}{details}\n\nOne", f"{model}{details}\n\nPRIVATE"] * 2
    reading = read(between.join([head, *messages]), "a.md")
    assert (prompts(reading), reading.notices) == ([["One", "One"]], [])


@ruled_layouts
def test_a_reply_whose_label_is_lost_is_not_sent_with_the_prompt(read, name):
    reading = read(WRITE[name]("One", "PRIVATE", f"Two{RULE}PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One"]], 1)


@every_layout
def test_a_file_of_replies_alone_says_so(read, name):
    head, _, model, between = LAYOUTS[name]
    with pytest.raises(ReadError, match="only replies"):
        read(between.join([head, *[f"{model}\n\nPRIVATE"] * 2]), "a.md")


@pytest.mark.parametrize("name", ["specstory", "cursor", "opencode", "extension"])
def test_text_above_the_first_label_is_counted(read, name):
    head, person, model, between = LAYOUTS[name]
    reading = read(between.join([f"{head}\n\nPRIVATE", f"{person}\n\nOne", f"{model}\n\nPRIVATE"]), "a.md")
    assert (prompts(reading), left_out(reading)) == ([["One"]], 1)


@pytest.mark.parametrize("name", ["userscript", "extension", "later-extension", "specstory"])
@pytest.mark.parametrize(
    "placeholder",
    [
        "[Unsupported multimodal content]",
        "\\[Unsupported Content: PRIVATE\\]",
        "[Image: source: /home/PRIVATE/a.png]",
        "[Canvas or chart]",
        "[File: PRIVATE.pdf](https://example.com/1)",
        "[Image not available]",
        "> File: PRIVATE.txt",
        "> ![PRIVATE](https://example.com/1)",
    ],
)
def test_a_placeholder_is_left_out_alone_or_beside_typed_words(read, name, placeholder):
    reading = read(WRITE[name](placeholder, "PRIVATE", f"{placeholder}\nOne\n\n{placeholder}", "PRIVATE"), "a.md")
    assert (prompts(reading), left_out(reading), reading.notices) == ([["One"]], 2, [])
    assert reading.sessions[0]["turns"][0]["has_attachment"]


def test_typed_brackets_stay_and_an_unknown_note_is_held_back(read):
    prompt = "Fill in [name] and fix:\n```ini\n[Video]\n```"
    reading = read(WRITE["userscript"](prompt, "PRIVATE", "[PRIVATE widget]", "PRIVATE"), "a.md")
    assert (prompts(reading), held_back(reading)) == ([[prompt]], 1)


def test_a_later_extension_quotes_its_times(read):
    text = f"{EXPORTER_HEAD}\n\n## User:\n\n> 5/1/2026 9:30:00\n\nOne\n\n## Assistant:\n\n> 5/1/2026 9:30:04\n\nPRIVATE"
    [session] = read(text, "a.md").sessions
    assert (session["source"], session["turns"][0]["text"]) == ("claude-ai", "One")


def test_a_response_heading_in_a_prompt_is_counted(read):
    reading = read(WRITE["extension"]("Use this form.\n\n## Response:\nOne line", "PRIVATE"), "a.md")
    assert (prompts(reading), left_out(reading)) == ([["Use this form."]], 1)


def test_a_numbered_heading_that_a_reply_quotes_is_held_back(read):
    text = "### chat-1\n\n> One\n\nSo:\n\n```\n### chat-7\n\n> PRIVATE\n```\n\n### chat-2\n\n> Two\n\nPRIVATE"
    reading = read(text, "a.md")
    assert (prompts(reading), held_back(reading)) == ([["One", "Two"]], 1)

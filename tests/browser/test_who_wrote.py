"""The preview's part in the first promise: saying who wrote what, editing, and bringing text back."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_upload import choose, uploads
from tests.readers.records import PRIVATE, claude_code, lines, text_block
from tests.support.pages import PHONE, assert_usable, paste, send_and_read

FIRST, SECOND = "Plan three days in Porto for two adults.", "Make it cheaper, and leave out the museums."
REPLY = f"Sure! Here is a {PRIVATE} plan.\n\nDay one is the river.\n\nLet me know if you want hotels too."
CHAT = f"{FIRST}\n\n{REPLY}\n\n{SECOND}\n\nOf course! Walk the {PRIVATE} old town instead."
LONG_PROMPT = "\n\n".join(
    [
        "The shop sells bicycles in three towns.",
        *(f"Town {n} has {n}00 buyers a year. " * 20 + "That is all." for n in (1, 2, 3)),
    ]
)
STAYS = "replies themselves stay on this device"


@pytest.fixture
def sent(context):
    """The turns of every session that the page has posted."""
    requests = []
    context.on("request", lambda request: requests.append(request))

    def turns():
        bodies = uploads(requests)
        sessions = [each["session"] for body in bodies for each in body.get("conversations", [])]
        return [turn for session in [*bodies, *sessions] for turn in session.get("turns", [])]

    return turns


def texts(turns):
    return [turn["text"] for turn in turns]


def block(page, number):
    return page.locator("#blocks > li").nth(number - 1)


def authors(page):
    return page.locator("#blocks input:checked").evaluate_all("choices => choices.map(choice => choice.value)")


def test_an_unlabelled_chat_is_cut_into_blocks_and_only_the_persons_are_sent(page, site, sent):
    paste(page, site, CHAT)
    expect(page.get_by_role("heading", name="Who wrote this?")).to_be_focused()
    assert authors(page) == ["person", "model", "person", "model"]
    expect(page.locator("#promise")).not_to_contain_text(STAYS)
    assert_usable(page)
    send_and_read(page)
    assert texts(sent()) == [FIRST, SECOND]
    assert sent()[0]["reply"] == {"length": len(REPLY), "has_code": False, "has_error": False}


def test_blocks_are_flipped_split_joined_and_edited_by_touch(browser, site):
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        paste(page, site, CHAT)
        block(page, 2).get_by_role("button", name="Split").tap()
        assert_usable(page)
        page.get_by_role("button", name="Split here, before “Let me know").tap()
        block(page, 3).get_by_label("Me").tap()
        block(page, 4).get_by_role("button", name="Join with above").tap()
        block(page, 1).get_by_role("button", name="Edit").tap()
        page.get_by_label("Text of block 1").fill("Plan two days.")
        with page.expect_request("**/api/v1/sessions*") as posted:
            page.get_by_role("button", name="Score 2 turns").tap()
    assert texts(posted.value.post_data_json["turns"]) == [
        "Plan two days.",
        f"Let me know if you want hotels too.\n\n{SECOND}",
    ]


def test_blocks_are_changed_by_keyboard_and_a_change_is_undone(page, site, sent):
    paste(page, site, CHAT)
    block(page, 3).get_by_label("Me").focus()
    page.keyboard.press("ArrowRight")
    assert authors(page) == ["person", "model", "model", "model"]
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(block(page, 3).get_by_role("button", name="Join with above")).to_be_focused()
    page.keyboard.press("Enter")
    expect(block(page, 2).get_by_label("The AI")).to_be_focused()
    expect(page.locator("#send")).to_have_text("Score 1 turn")
    for _ in range(2):
        page.get_by_role("button", name="Undo").press("Enter")
    expect(block(page, 3).get_by_label("Me")).to_be_focused()
    send_and_read(page)
    assert texts(sent()) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("prompt", "button"),
    [
        (LONG_PROMPT, "Score as one prompt"),
        (f"Shorten this.\n\nSure! Here is a plan.\n\n{LONG_PROMPT}", "Score all as one prompt"),
    ],
    ids=["likely", "unlikely"],
)
def test_a_long_single_prompt_is_one_tap(page, site, sent, prompt, button):
    paste(page, site, prompt)
    page.get_by_role("button", name=button).click()
    expect(page.locator("#score")).to_be_visible()
    assert texts(sent()) == [prompt]


def test_replies_far_down_a_long_paste_are_not_guessed_to_be_the_persons(page, site):
    page.goto(site.url)
    text = f"Q: One\nA: {PRIVATE}\nQ: {'word ' * 45_000}\nA: {PRIVATE}"
    page.locator("#pasted").evaluate("(box, text) => box.value = text", text)
    page.get_by_role("button", name="Preview").click()
    page.get_by_text("The exact data").click()
    expect(page.locator("#exact-json")).to_contain_text("One")
    assert PRIVATE not in page.locator("#exact-json").text_content()


def test_one_prompt_does_not_bring_back_what_was_edited_out(page, site, sent):
    paste(page, site, f"{FIRST}\n\n{REPLY}")
    block(page, 2).get_by_role("button", name="Edit").click()
    page.get_by_label("Text of block 2").fill(SECOND)
    page.get_by_role("button", name="Score all as one prompt").click()
    expect(page.locator("#score")).to_be_visible()
    assert texts(sent()) == [f"{FIRST}\n\n{SECOND}"]


def test_a_guess_that_nobody_opened_is_not_sent(page, site, sent):
    page.goto(site.url)
    files = {"a.txt": f"User: {FIRST}\nAssistant: x\nUser: More\nAssistant: x", "b.txt": f"Hello\n\n{PRIVATE} greeting"}
    page.get_by_label("Choose files").set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    )
    page.get_by_label("Select all").check()
    expect(page.locator("#preview-notices")).to_contain_text("Held back 1 passage in 1 conversation")
    send_and_read(page)
    assert texts(sent()) == [FIRST, "More"]


def test_replies_are_promised_to_stay_only_where_the_reader_knows(page, site):
    paste(page, site, FIRST)
    expect(page.locator("#promise")).to_contain_text("can’t be sure")
    paste(page, site, f"User: {FIRST}\nAssistant: Like so:\nUser: {PRIVATE}")
    expect(page.locator("#promise")).to_contain_text(STAYS)
    page.get_by_label("Turn 2").check()
    expect(page.locator("#promise")).to_contain_text("can’t be sure")


def test_a_labelled_chat_can_be_corrected_and_keeps_its_edits(page, site, sent):
    paste(page, site, f"You said:\nMy code is 1234.\nChatGPT said:\n{PRIVATE}\n{SECOND}\nChatGPT said:\n{PRIVATE}")
    expect(page.locator("#preview-notices")).to_contain_text("one reply follows another")
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Text of this turn").fill(FIRST)
    page.get_by_role("button", name="Change who wrote what").click()
    block(page, 2).get_by_role("button", name="Split").click()
    page.get_by_role("button", name="Split here").click()
    block(page, 3).get_by_label("Me").check()
    send_and_read(page)
    assert texts(sent()) == [FIRST, SECOND]


def log(*prompts):
    pairs = [(claude_code("user", prompt), claude_code("assistant", [text_block(PRIVATE)])) for prompt in prompts]
    return lines(*(record for pair in pairs for record in pair)).encode()


def test_an_edited_turn_is_not_sent_as_written_when_its_log_grows(page, site, sent):
    choose(page, site, "log.jsonl", log(f"{FIRST} I am Pat.", SECOND))
    page.get_by_role("button", name="Edit").first.click()
    page.get_by_label("Text of this turn").fill(FIRST)
    assert_usable(page)
    page.keyboard.press("Escape")
    expect(page.locator("#preview-turns .turn-text").first).to_have_text(FIRST)
    send_and_read(page)
    choose(page, site, "log.jsonl", log(f"{FIRST} I am Pat.", SECOND, "Add a map."))
    send_and_read(page)
    assert texts(sent()) == [FIRST, SECOND, SECOND, "Add a map."]


def test_what_was_left_out_is_counted_and_can_be_brought_back(page, site, sent):
    wrapped = f"<trip_notes>\nNo stairs.\n</trip_notes>\n{FIRST}"
    choose(
        page,
        site,
        "log.jsonl",
        log(wrapped, "Stop hook feedback: add a map", f"<system-reminder>{PRIVATE}</system-reminder>{SECOND}"),
    )
    expect(page.locator("#left-out-count")).to_have_text("3 passages left out")
    assert_usable(page)
    for words in ("No stairs", "add a map"):
        page.locator("#left-out-rows > li", has_text=words).get_by_label("bring it back").check()
    send_and_read(page)
    assert texts(sent()) == [wrapped, "Stop hook feedback: add a map", SECOND]


def test_a_log_with_only_left_out_text_can_still_be_opened(page, site, sent):
    choose(page, site, "log.jsonl", log("Stop hook feedback: add a map"))
    expect(page.locator("#read-problems")).to_contain_text("no human turns")
    page.get_by_role("button", name="Show 1 skipped conversation").click()
    page.get_by_label("Turn 1").check()
    send_and_read(page)
    assert texts(sent()) == ["Stop hook feedback: add a map"]


def test_a_prompt_that_was_taken_for_a_share_link_can_be_sent(page, site, sent):
    prompt = "Something in the style of https://chatgpt.com/share/abc"
    paste(page, site, prompt)
    expect(page.locator("#read-problems")).to_contain_text("share link")
    page.get_by_role("button", name="My whole paste is one prompt").click()
    send_and_read(page)
    assert texts(sent()) == [prompt]

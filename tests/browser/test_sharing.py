from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import pages


@pytest.fixture
def share_page(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pages.score_example(page, site)
    page.get_by_role("link", name="Share your score").click()
    page.wait_for_load_state()
    return page


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_preview_download_share_and_revoke(share_page, new_context):
    page = share_page
    preview = page.get_by_role("img", name="score card")
    expect(preview).to_have_js_property("naturalWidth", 1200)
    expect(page.get_by_text("works only on this machine")).to_be_visible()
    pages.assert_usable(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download image").click()
    assert Path(download.value.suggested_filename).match("rubric-*.png")
    with Image.open(download.value.path()) as picture:
        assert picture.size == (1200, 630)

    page.get_by_role("button", name="Create link").click()
    page.wait_for_url("**#link-heading")
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(page.get_by_role("button", name="Copied")).to_be_focused()
    link = clipboard(page)
    pages.assert_usable(page)

    friend = new_context().new_page()
    friend.goto(link)
    card = friend.get_by_role("img", name="score card")
    expect(card).to_have_js_property("naturalWidth", 1200)
    expect(card).to_have_attribute("alt", preview.get_attribute("alt"))
    expect(friend.locator("svg.emblem")).to_be_visible()
    pages.assert_usable(friend)
    assert friend.context.cookies() == []
    image_url = card.evaluate("image => image.src")

    page.get_by_role("button", name="Stop sharing").click()
    expect(page.get_by_text("The link no longer works")).to_be_visible()
    assert friend.evaluate("url => fetch(url).then(answer => answer.status)", image_url) == 404
    friend.reload()
    expect(friend.get_by_role("heading", name="There is no card at this link")).to_be_visible()
    pages.assert_usable(friend)
    friend.get_by_role("link", name="Get your own score").click()
    expect(friend.get_by_role("button", name="Try an example")).to_be_visible()

    page.get_by_role("button", name="Create link").click()
    expect(page.get_by_label("Anyone with this link")).not_to_have_value(link)
    page.get_by_role("link", name="Back to the report").click()
    expect(page.get_by_text("Card is shared")).to_be_visible()
    expect(page.locator(".archetype svg.emblem")).to_be_visible()
    pages.assert_usable(page)


def test_a_copy_button_works_after_a_swap_and_gets_its_label_back(share_page):
    swapped = '<form><pre id="new">one\n  two</pre><button data-copy="#new">Copy it</button></form>'
    share_page.evaluate("html => htmx.swap('main', html, {swapStyle: 'innerHTML'})", swapped)
    share_page.get_by_role("button", name="Copy it").dblclick()
    expect(share_page.locator("[aria-live=polite]")).to_have_text("Copied")
    assert clipboard(share_page) == "one\n  two"
    expect(share_page.get_by_role("button", name="Copy it")).to_be_visible()


def test_folded_text_is_copied_without_the_clipboard_api(share_page):
    share_page.evaluate("delete Clipboard.prototype.writeText")
    share_page.get_by_role("button", name="Copy alt text").click()
    expect(share_page.get_by_role("button", name="Copied")).to_be_visible()
    assert clipboard(share_page) == share_page.get_by_role("img", name="score card").get_attribute("alt")


def test_a_copy_that_fails_says_so(share_page):
    share_page.evaluate("() => { delete Clipboard.prototype.writeText; document.execCommand = () => false; }")
    share_page.get_by_role("button", name="Copy alt text").click()
    expect(share_page.get_by_role("button", name="Couldn’t copy")).to_be_visible()

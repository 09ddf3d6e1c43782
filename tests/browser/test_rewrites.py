from playwright.sync_api import expect

from tests.support.pages import assert_usable, score_example
from tests.support.processes import Site
from tests.support.rewrites import drafted, marked


def test_a_guest_sees_which_turns_qualify(page, site):
    score_example(page, site)
    section = page.locator("#rewrites")
    expect(section).to_contain_text("it doesn't work")
    expect(section).to_contain_text("Rewrites are part of premium")
    expect(section.get_by_role("button")).to_have_count(0)


def test_an_outline_is_copied_filled_in_and_scored(page, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with Site(tmp_path, RUBRIC_PREMIUM_FOR_ALL="true") as site:
        score_example(page, site)
        score = page.locator("#score").text_content()
        for folded in page.locator(".more-offers summary").all():
            folded.click()
        page.get_by_role("button", name="Outline turn 4").click()
        expect(page.locator("#before")).to_have_text("make the output nicer")
        expect(page.locator("#after .blank").first).to_contain_text("“nicer”")
        yours = page.get_by_label("Your version")
        page.get_by_role("button", name="Copy the outline").click()
        assert page.evaluate("navigator.clipboard.readText()") == yours.input_value()

        page.get_by_role("button", name="Score it").click()
        expect(page.get_by_role("alert")).to_contain_text("Fill in a blank first")
        page.get_by_role("button", name="Next blank").click()
        page.keyboard.type("Print a table with the columns week and revenue, in euros to 2 decimals, newest first.")
        assert "“nicer”" not in yours.input_value()
        page.get_by_role("button", name="Score it").click()
        expect(page.locator("#trial tbody tr")).to_have_count(7)
        expect(page.locator("#trial tr", has_text="Specificity").first.locator(".chip")).to_contain_text("+")
        assert "in euros" in yours.input_value()
        assert_usable(page)

        page.get_by_role("link", name="Back to the report").click()
        expect(page.locator("#score")).to_have_text(score)
        expect(page.locator("#rewrites")).to_contain_text("See the outline")
        assert_usable(page)


def test_a_models_scorecard_is_folded_unless_it_failed(page, tmp_path, model_server):
    with Site(tmp_path, RUBRIC_PREMIUM_FOR_ALL="true", **model_server.env) as site:
        score_example(page, site)
        draft = drafted(
            "Email the weekly table to [EMAIL_1] every Monday. [blank: at what time?] The login is [KEY_1]."
        )
        model_server.script(draft, marked(), *[draft, marked(mends=2)] * 3)
        page.get_by_role("button", name="Rewrite turn 5").click()
        expect(page.locator("#after")).to_contain_text("to orders@example.com every Monday")
        expect(page.locator("#before del").first).to_be_visible()
        expect(page.locator("#changes")).to_contain_text("It can be traced.")
        expect(page.locator("#scorecard table")).to_be_hidden()

        page.get_by_role("button", name="Write another").click()
        expect(page.locator(".gate-failure")).to_contain_text("Mends the cited weakness: A remark on mends.")
        expect(page.locator("#scorecard table")).to_be_visible()
        page.get_by_role("button", name="Score it").click()
        expect(page.locator("#trial")).to_contain_text("1 blank was not filled in")
        assert_usable(page)
    assert "orders@example.com" not in model_server.sent_text
    assert "made-up-for-this-example" not in model_server.sent_text

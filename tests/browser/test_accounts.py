import json

from playwright.sync_api import expect

from tests.support.clock import SAME_CLOCK
from tests.support.pages import assert_usable, paste, score_example, send_and_read
from tests.support.processes import Site
from tests.support.sign_in import ask_in_chromium, code_in, owner_link
from tests.support.smtp import Smtp, link_in

ANA = "ana@example.com"
ASK = "Name three rivers in Peru, longest first."


def test_a_guest_signs_in_from_a_phone_meets_the_quota_and_leaves(page, new_context, tmp_path):
    with Smtp() as smtp, Site(tmp_path, **smtp.env, RUBRIC_QUOTA_BUILTIN="1", **SAME_CLOCK) as site:
        score_example(page, site)
        expect(page.locator(".guest-notice")).to_contain_text("deleted after")
        ask_in_chromium(page, ANA)
        assert_usable(page)

        phone = new_context().new_page()
        phone.goto(link_in(smtp.last_to(ANA)))
        assert_usable(phone)
        phone.get_by_role("button", name="Sign in").click()
        expect(phone.locator("#session-rows > li")).to_have_count(1)
        page.get_by_label("Code").fill(code_in(smtp.last_to(ANA)).lower())
        page.keyboard.press("Enter")
        expect(page.locator("#session-rows > li")).to_have_count(1)

        paste(page, site, ASK)
        page.locator("#send").click()
        expect(page.locator("#send-problems")).to_contain_text("resets at 00:00 UTC")
        expect(page.locator("#preview")).to_contain_text(ASK)
        expect(page.locator("#send")).to_be_enabled()

        page.goto(f"{site.url}/account/")
        page.get_by_label("Name for a new token").fill("Laptop")
        page.keyboard.press("Enter")
        assert site.api(page.get_by_label("Your new token").input_value(), "/account")["email"] == ANA
        assert_usable(page)
        page.get_by_role("button", name="Revoke").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download all my data").click()
        data = json.loads(download.value.path().read_bytes())
        assert (len(data["sessions"]), data["api_tokens"]) == (1, [])

        page.get_by_role("link", name="Delete my account").click()
        page.get_by_role("button", name="Delete everything").click()
        expect(page.get_by_text("everything in it were deleted")).to_be_visible()
        phone.reload()
        expect(phone.locator("#session-rows")).to_have_count(0)
        assert ANA not in site.output


def test_a_laptops_owner_takes_the_printed_link_and_keeps_a_guests_session(page, tmp_path):
    with Site(tmp_path) as site:
        paste(page, site, ASK)
        send_and_read(page)
        report = page.url
        ask_in_chromium(page, ANA)
        expect(page.get_by_text("printed on the server's console")).to_be_visible()
        assert f"To: {ANA}" in site.output

        page.goto(owner_link(site))
        page.get_by_role("button", name="Continue as the owner").click()
        expect(page.get_by_text("signed in as the owner")).to_be_visible()
        page.goto(report)
        expect(page.locator("#score")).to_be_visible()
        page.get_by_role("link", name="Settings").click()
        page.get_by_role("link", name="Open the admin").click()
        page.get_by_role("link", name="Users").click()
        expect(page.locator("#result_list")).to_contain_text("Premium")

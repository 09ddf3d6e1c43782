from playwright.sync_api import expect

from tests.support import pages
from tests.support.processes import Site
from tests.support.stripe_server import StripeServer

SIGN_IN = """
from tests.support.site import Browser
from accounts.users import account_for
print(Browser(account_for(email="payer@example.com")).cookies["sessionid"].value)
"""


def test_subscribe_and_cancel(page, tmp_path):
    with StripeServer() as stripe, Site(tmp_path, **stripe.settings) as site:
        cookie = site.manage("shell", "--verbosity=0", "--command", SIGN_IN)
        page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": site.url}])
        page.goto(f"{site.url}/account/")
        pages.assert_usable(page)

        page.get_by_role("button", name="Subscribe to premium").click()
        expect(page.get_by_text("Premium", exact=True)).to_be_visible()

        page.get_by_role("button", name="Manage or cancel your subscription").click()
        expect(page.get_by_text("Free", exact=True)).to_be_visible()
        expect(page.get_by_role("button", name="Subscribe to premium")).to_be_visible()

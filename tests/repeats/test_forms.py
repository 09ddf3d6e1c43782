"""Forms that are sent again, inside one process."""

import re

from accounts.models import ApiToken, Receipt
from analysis.sharing.access import share_of
from tests.support.documents import CONTEXT
from tests.support.site import Browser


def form_on(browser, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def test_a_form_from_one_page_acts_once_and_from_a_fresh_page_again(visitor, mailoutbox):
    form = form_on(visitor, "/account/sign-in/", email="ana@example.com")
    assert [visitor.post("/account/sign-in/", form).status_code for _ in range(2)] == [302, 302]
    assert len(mailoutbox) == 1
    visitor.post("/account/sign-in/", form_on(visitor, "/account/sign-in/", email="ana@example.com"))
    assert len(mailoutbox) == 2


def test_going_back_and_changing_a_field_acts(visitor, mailoutbox):
    form = form_on(visitor, "/account/sign-in/")
    addresses = ["ana@example.com", "bo@example.com", "ana@example.com"]
    for address in addresses:
        visitor.post("/account/sign-in/", form | {"email": address})
    assert [mail.to[0] for mail in mailoutbox] == addresses


def test_sharing_again_from_the_first_page_acts_after_revoking(owner):
    session = owner.score()
    path = f"/sessions/{session.pk}/share/"
    form = form_on(owner, path)
    for _ in range(2):
        owner.post(path, form)
        assert share_of(session)
        owner.post(f"{path}revoke/", form)
        assert not share_of(session)


def test_a_token_is_shown_again_only_to_the_browser_that_is_still_signed_in(owner, stranger):
    form = form_on(owner, "/account/", name="Laptop")
    first, second = owner.post("/account/", form), owner.post("/account/", form)
    token = re.search(r'id="new-token" value="(\S+)"', first.text)[1]
    assert (second.content, second["Cache-Control"], ApiToken.objects.count()) == (
        first.content,
        first["Cache-Control"],
        1,
    )
    assert token not in str(list(Receipt.objects.values_list()))
    stranger.cookies["csrftoken"] = owner.cookies["csrftoken"].value
    assert token not in stranger.post("/account/", form).text
    Browser(owner.user).post("/account/sign-out/", {"everywhere": ""})
    late = owner.post("/account/", form)
    assert (late.status_code, token in late.text) == (401, False)


def test_a_page_that_only_shows_something_is_not_kept(visitor):
    counted = visitor.post("/documents/", form_on(visitor, "/documents/", text=CONTEXT, rubric="context"))
    refused = visitor.post("/account/sign-in/", form_on(visitor, "/account/sign-in/", email="ana"))
    assert (counted.status_code, refused.status_code, Receipt.objects.count()) == (200, 400, 0)

import pytest

from tests.support.documents import CONTEXT
from tests.support.sign_in import ask, new_visitor
from tests.support.site import Browser


@pytest.fixture
def guest_with_documents(visitor, model_server, monkeypatch):
    model_server.point(monkeypatch)
    for _ in range(2):
        assert visitor.post_json("/api/v1/documents", {"text": CONTEXT, "rubric": "context"}).status_code == 202
    return visitor


def test_deletion_counts_documents(guest_with_documents):
    assert "your 2 documents, with their results" in guest_with_documents.get("/account/delete/").text


def test_a_link_counts_documents_and_can_leave_them_out(guest_with_documents, smtp):
    link, _ = ask(guest_with_documents, smtp, "ana@example.com")
    elsewhere = new_visitor().get(link).text
    assert "2 guest documents from" in elsewhere
    assert "Not mine: leave them out" in elsewhere
    guest_with_documents.upload()
    assert "1 guest session and 2 documents from this browser" in guest_with_documents.get(link).text


def test_the_admin_says_that_the_account_is_not_staff_and_remembers_the_link(owner):
    page = owner.get("/admin/accounts/user/", follow=True).text
    assert "not a staff account" in page
    assert "/account/sign-in/?next=/admin/accounts/user/" in page


def test_a_staff_link_says_that_the_account_is_not_staff(owner, staff):
    path = "/staff/disputes/00000000-0000-0000-0000-000000000000/"
    assert "not a staff account" in owner.get(path).text
    assert f"/account/sign-in/?next={path}" in owner.get(path).text
    assert "not a staff account" not in staff.get(path).text


def test_the_premium_note_says_whom_to_ask_or_that_no_address_is_given(owner, settings):
    settings.IS_LAPTOP = False
    page = Browser(owner.user).get("/account/").text
    assert ("no address to write to" in page, "Ask them" in page) == (True, False)
    settings.OPERATOR_EMAIL = "ops@example.com"
    assert "mailto:ops@example.com" in owner.get("/account/").text

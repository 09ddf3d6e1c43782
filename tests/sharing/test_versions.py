"""A conversation that comes again is a new session, and the earlier one's link goes on working."""

import pytest

from analysis.sharing.actions import share_card
from analysis.sharing.models import Share
from tests.support.site import TURNS, Browser


@pytest.fixture
def versions(owner):
    return [owner.score(*TURNS[:count], source_id="one-chat") for count in (1, 2, 3)]


@pytest.mark.parametrize(("shared", "opened", "words"), [(0, 2, "An earlier"), (0, 1, "An earlier"), (2, 0, "A later")])
def test_another_versions_link_is_named_and_can_be_ended(owner, versions, shared, opened, words):
    share, path = share_card(session=versions[shared]), versions[opened].get_absolute_url()
    page = owner.get(f"{path}share/").text
    assert all(part in page for part in (f"{words} version", share.url))
    assert ">Private<" not in page
    assert "Another version is shared" in owner.get(path).text

    owner.post(f"{path}share/revoke/", {"version": share.pk})
    assert Browser().get(f"/c/{share.token}/").status_code == 404
    assert ">Private<" in owner.get(f"{path}share/").text


def test_only_the_named_version_of_this_conversation_is_revoked(owner, stranger, versions):
    strangers = stranger.score()
    for session in (*versions, strangers):
        share_card(session=session)
    for version in (strangers.pk, "nonsense", versions[0].pk):
        owner.post(f"{versions[2].get_absolute_url()}share/revoke/", {"version": version})
    assert {share.session for share in Share.objects.all()} == {*versions[1:], strangers}


def test_the_list_marks_what_is_shared(owner, versions):
    share_card(session=versions[0])
    rows = owner.get("/sessions/").text.split("<li>")[1:]
    assert [">Shared<" in row for row in rows] == [False, False, True]

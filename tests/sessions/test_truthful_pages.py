"""What pages say of a job that was put off, and to someone who is signed out."""

import re
from datetime import timedelta
from html import unescape
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest
from django.utils import timezone

from analysis.sessions._listing import _ago
from analysis.sessions.models import PromptSession, Rescore, StoredReport
from tests.support.site import Browser


def put_off(jobs, minutes):
    due = timezone.now() + timedelta(minutes=minutes)
    jobs.update(error="The model is busy.", due_at=due)
    return f"at {due:%H:%M:%S} UTC on {due.day} {due:%B}"


def test_a_postponed_session_gives_its_time_until_that_has_come(owner):
    path = owner.upload().get_absolute_url()
    for minutes in (5, -5):
        when = put_off(PromptSession.objects.all(), minutes)
        for page in (path, f"{path}progress/", "/sessions/"):
            assert (when in owner.get(page).text) == (minutes > 0)


def test_a_report_is_drawn_again_when_its_rescore_is_put_off(owner):
    session = owner.score()
    StoredReport.objects.update(judge_revision=1)
    Rescore.objects.create(session=session, owner=session.owner, agreed_judge=session.agreed_judge)

    def poll_address():
        return unescape(re.search(r'hx-get="([^"]+)"', owner.get(session.get_absolute_url()).text)[1])

    before = poll_address()
    assert owner.get(before).status_code == 204
    when = put_off(Rescore.objects.all(), 5)
    assert owner.get(before).headers["HX-Refresh"] == "true"
    assert when in owner.get(session.get_absolute_url()).text
    assert owner.get(poll_address()).status_code == 204


@pytest.mark.parametrize("form", ["/sessions/{}/?view=judge&part=2", "/sessions/{}/share/", "/documents/{}/"])
def test_a_private_page_offers_sign_in_whether_or_not_it_exists(owner, form):
    pages = set()
    for key in (owner.score().pk, uuid4()):
        response = Browser().get(form.format(key))
        link = urlsplit(re.search(r'href="([^"]+)">Sign in to open it', response.text)[1])
        assert (response.status_code, parse_qs(link.query)) == (404, {"next": [form.format(key)]})
        pages.add(response.text.replace(str(key), ""))
    assert len(pages) == 1


@pytest.mark.parametrize(
    ("seconds", "words"), [(-5, "just now"), (59, "just now"), (60, "1 minute ago"), (200_000, "2 days ago")]
)
def test_a_row_gives_its_age_in_the_largest_unit(seconds, words):
    assert _ago(timedelta(seconds=seconds)) == words

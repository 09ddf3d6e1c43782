"""Disputes that could not succeed, and those whose session goes first."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.deletion import clear_expired, delete_account
from accounts.models import User
from analysis._workflows import delete_past_retention
from analysis.disputes.models import Dispute, LastNotice
from analysis.jobs.background import run_due_jobs
from analysis.sessions.models import PromptSession
from tests.disputes.journey import ADDRESS, PRIVATE_WORDS, TURNS, Journey
from tests.support.site import SESSIONS_API, Browser, skip_waits

FORM = "Send me the link"


@pytest.fixture
def guests(staff, visitor, smtp):
    return Journey(Browser(User.objects.create(expires_at=timezone.now() + timedelta(days=7))), staff, visitor, smtp)


def expire(journey):
    journey.smtp.messages.clear()
    journey.smtp.recipients.clear()
    User.objects.guests().update(expires_at=timezone.now())
    clear_expired()
    run_due_jobs()


def test_a_guest_is_warned_and_then_told(guests, smtp):
    guests.open()
    assert "it ends undecided" in guests.visitor.get(guests.link).text
    expire(guests)
    (mail,) = smtp.messages
    assert (mail["To"], mail["Subject"]) == (ADDRESS, "Your dispute of Context has ended without a decision")
    assert not [word for word in PRIVATE_WORDS if word in mail.get_content()]
    assert (Dispute.objects.count(), LastNotice.objects.count()) == (0, 0)


def test_the_sites_age_limit_tells_them_too(journey, smtp, settings):
    journey.open()
    settings.RETENTION_DAYS = 7
    PromptSession.objects.update(created_at=timezone.now() - timedelta(days=7))
    delete_past_retention()
    run_due_jobs()
    assert "after a set number of days" in smtp.last_to(ADDRESS).get_content()


def test_an_outcome_that_was_not_yet_mailed_is_not_lost(guests, smtp):
    guests.decide(guests.open(), "uphold")
    expire(guests)
    assert "upheld the score" in smtp.last_to(ADDRESS).get_content()


def test_nobody_else_is_mailed(guests, smtp):
    guests.decide(guests.open("context"), "uphold")
    run_due_jobs()
    guests.start("specificity")
    expire(guests)
    assert smtp.messages == []


def test_an_address_that_takes_no_mail_is_not_kept(guests, smtp):
    guests.open()
    smtp.refused.add(ADDRESS)
    expire(guests)
    assert LastNotice.objects.exists()
    for _ in range(5):
        skip_waits()
        run_due_jobs()
    assert not LastNotice.objects.exists()


@pytest.mark.parametrize("everything", [False, True])
def test_whoever_deletes_it_themselves_leaves_no_address(guests, everything):
    guests.open()
    if everything:
        delete_account(user=guests.session.owner)
    else:
        guests.owner.delete(f"{SESSIONS_API}/{guests.session.pk}")
    assert (Dispute.objects.count(), LastNotice.objects.count()) == (0, 0)


def assert_refused(journey, dimension, why):
    page, sent = journey.owner.get(journey.form_url(dimension)), journey.send(dimension)
    posted = journey.owner.post(journey.form_url(dimension), {"reason": "wrong_turn", "email": ADDRESS})
    assert (page.status_code, sent.status_code, posted.status_code) == (200, 409, 409)
    assert all(why in response.text and FORM not in response.text for response in (page, sent, posted))
    assert (Dispute.objects.count(), journey.smtp.messages) == (0, [])


def test_iteration_in_one_turn_is_not_offered(journey):
    journey.session = journey.owner.score(TURNS[0])
    assert_refused(journey, "iteration", "only in a session of 2 turns or more")
    assert journey.owner.get(journey.session.get_absolute_url()).text.count("Dispute this") == 5


def test_a_report_whose_judge_is_gone_is_not_offered(journey, monkeypatch):
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    page = journey.owner.get(journey.form_url("context")).text
    assert ("no longer has the judge" in page, FORM in page) == (True, False)
    assert journey.send("context").status_code == 201  # as in release 0.1.0
    assert "Dispute this" not in journey.owner.get(journey.session.get_absolute_url()).text


def test_calibration_is_not_offered_where_the_built_in_judge_cannot_move(guests):
    scores = guests.current.report.dimensions
    fixed = next(it.dimension for it in scores if {cited.effect for cited in it.evidence_refs} == {"neutral"})
    assert "wrong_calibration" not in guests.owner.get(guests.form_url(fixed)).text
    assert guests.send(fixed, reason="wrong_calibration").status_code == 409
    assert guests.send(fixed).status_code == 201
    assert guests.send("iteration", reason="wrong_calibration").status_code == 201

"""What "Write another" and a failure leave behind."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import counters, quotas
from accounts.deletion import claim_guests
from accounts.models import User
from analysis.jobs.background import run_due_jobs
from analysis.rewrites import actions
from analysis.rewrites.models import Rewrite, Trial
from tests.rewrites.test_rewrite_api import BETTER, api, rewritten, tried
from tests.support.model_server import Reply
from tests.support.rewrites import drafted, marked
from tests.support.site import Browser

TURNS = ("Write a page.", "no")
ALL_GUESTS = "quota:guests:rewrite:True"


def used(user):
    return quotas.allowances(user)[1].used


@pytest.fixture
def session(premium, model_server):
    return premium.score(*TURNS)


def test_write_another_starts_try_it_afresh(premium, session, model_server):
    model_server.script(drafted("First draft."), marked(), Reply(), Reply.error(401), drafted("Second one."), marked())
    url = rewritten(premium, session)["url"]
    trial = tried(premium, session, BETTER)
    assert rewritten(premium, session, afresh=True)["status"] == "failed"
    assert f"{BETTER}</textarea>" in premium.get(url).text
    rewritten(premium, session, afresh=True)
    page = premium.get(url).text
    assert ("Second one.</textarea>" in page, BETTER in page, 'id="trial"' in page) == (True, False, False)

    assert tried(premium, session, BETTER) == trial
    assert 'id="trial"' in premium.get(url).text


def test_a_failure_is_given_back_once(premium, session, model_server):
    model_server.script(drafted("First draft."), marked(), Reply.error(401), Reply.error(401))
    url = rewritten(premium, session)["url"]
    assert tried(premium, session, BETTER)["status"] == rewritten(premium, session, afresh=True)["status"] == "failed"
    for job in (Rewrite.objects.get(), Trial.objects.get()):
        actions.refund(job)
    assert used(premium.user) == 1
    assert premium.get(url).text.count("did not count against your quota") == 2


def test_failures_are_not_free_without_end(premium, session, model_server, settings):
    settings.QUOTA_PREMIUM = 6
    model_server.script(*[Reply.error(401)] * 12)
    for _ in range(12):
        assert rewritten(premium, session)["status"] == "failed"
    assert premium.post_json(api(session), {"turn": 2}).status_code == 429
    assert not Rewrite.objects.get().was_refunded


def test_yesterdays_failure_takes_nothing_from_today(premium, session, model_server, monkeypatch):
    premium.post_json(api(session), {"turn": 2})
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    quotas.spend(user=premium.user, kind="rewrite", uses_model=True)
    actions.refund(Rewrite.objects.get())
    assert used(premium.user) == 1


def test_it_goes_back_to_the_guests_pool_after_signing_in(owner, model_server, settings):
    settings.PREMIUM_FOR_ALL = True
    guest = Browser(User.objects.create())
    session = guest.score(*TURNS)
    assert guest.post_json(api(session), {"turn": 2}).status_code == 202
    claim_guests([session.owner], account=owner.user)
    assert (used(owner.user), counters.read(ALL_GUESTS)) == (1, 1)
    model_server.script(Reply.error(401))
    run_due_jobs()
    assert (used(owner.user), counters.read(ALL_GUESTS)) == (0, 0)

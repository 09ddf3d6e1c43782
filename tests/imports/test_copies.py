"""A guest signs in to an account that has the same sessions."""

import pytest
from django.db import transaction

from accounts.signals import guest_claimed
from analysis.imports.models import Import
from analysis.jobs.background import run_due_jobs
from analysis.sessions._strikes import Strikes
from analysis.sessions.actions import add_report
from analysis.sessions.models import PromptSession
from tests.support.imports import bring, chat, counts, send, trend
from tests.support.model_server import Reply
from tests.support.site import SESSIONS_API


@pytest.fixture
def guest(visitor):
    visitor.get("/")
    return visitor


def sign_in(account):
    user = PromptSession.objects.exclude(owner=account.user).first().owner
    with transaction.atomic():
        guest_claimed.send(sender=type(user), guest=user, account=account.user)
        user.delete()


def share(browser, session):
    return browser.post_json(f"{SESSIONS_API}/{session.pk}/share").json()["url"]


def dispute(browser, session):
    new = {
        "dimension": "context",
        "reason": "other",
        "complaint": "My first turn was misread.",
        "email": "a@example.com",
    }
    assert browser.post_json(f"{SESSIONS_API}/{session.pk}/disputes", new).status_code < 300


def rewrite(browser, session):
    session.rewrites.create(turn=2, weaknesses=[], agreed_judge=session.agreed_judge)


def carry_a_dispute(browser, session):
    Strikes.objects.create(
        report=session.current_report, owner=session.owner, places={"context": []}, carried=["context"]
    )


def report_again(browser, session):
    with transaction.atomic():
        add_report(session=session, report=session.current_report.report)


def test_each_is_listed_once_and_the_guests_import_still_adds_up(owner, guest):
    bring(owner, chat("Lima"), chat("Oslo", source_id=None))
    path = send(guest, chat("Lima"), chat("Oslo", source_id=None), chat("Kyiv"))
    run_due_jobs()
    sign_in(owner)
    assert owner.get("/sessions/").text.count('class="row-delete"') == len(trend(owner.user)) == 3
    assert counts(owner, path) == {"scored": 1, "known": 2}
    assert bring(owner, chat("Lima"), chat("Oslo", source_id=None)) == {"known": 2}


def test_the_dropped_copys_pages_lead_to_the_kept_one_for_its_owner_alone(owner, guest, stranger):
    kept, dropped = owner.score(), guest.score()
    sign_in(owner)
    former = dropped.get_absolute_url()
    assert owner.get(f"{former}?view=judge").url == f"{kept.get_absolute_url()}?view=judge"
    assert stranger.get(former).status_code == owner.post(f"{former}delete/").status_code == 404


@pytest.mark.parametrize("work", [dispute, rewrite, report_again, carry_a_dispute])
@pytest.mark.parametrize("by_guest", [False, True])
def test_the_copy_with_work_on_it_is_kept_and_takes_over_the_others_link(owner, guest, script, work, by_guest):
    worker, sharer = (guest, owner) if by_guest else (owner, guest)
    kept, shared = worker.score(), sharer.score()
    work(worker, kept)
    link = share(sharer, shared)
    sign_in(owner)
    assert list(PromptSession.objects.values_list("pk", "is_replaced")) == [(kept.pk, False)]
    assert script.get(link).status_code == 200
    assert share(owner, kept) == link
    assert owner.user.conversations.get().session_id == kept.pk


@pytest.mark.parametrize("work", [share, rewrite])
def test_both_stay_if_either_would_lose_something_and_one_counts(owner, guest, work):
    for browser in (owner, guest):
        work(browser, browser.score())
    sign_in(owner)
    assert (PromptSession.objects.count(), len(trend(owner.user))) == (2, 1)


def test_another_judges_report_is_no_copy(owner, guest, request):
    guest.score()
    request.getfixturevalue("model_server")
    by_the_model = owner.score()
    sign_in(owner)
    assert (PromptSession.objects.count(), PromptSession.objects.get(is_replaced=False)) == (2, by_the_model)


def test_a_copy_that_failed_or_is_in_line_gives_way_to_a_scored_one(owner, guest, model_server):
    model_server.script(Reply.error(401))
    bring(owner, chat("Lima"))
    bring(guest, chat("Lima"))
    bring(owner, chat("Oslo"))
    send(guest, chat("Oslo"))
    sign_in(owner)
    assert list(PromptSession.objects.values_list("status", flat=True)) == ["done", "done"]
    assert bring(owner, chat("Lima"), chat("Oslo")) == {"known": 2}
    assert sum(run.added for run in Import.objects.all()) == 2


def test_earlier_versions_of_a_dropped_copy_stay(owner, guest):
    bring(owner, chat("Lima", 3))
    for turns in (2, 3):
        bring(guest, chat("Lima", turns))
    sign_in(owner)
    earlier, latest = PromptSession.objects.order_by("turn_count")
    assert (earlier.replaced_by, trend(owner.user)) == (latest, [("Lima", 3)])

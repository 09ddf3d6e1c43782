from datetime import timedelta

import pytest
from django.utils import timezone

from analysis.disputes.actions import forget_lapsed_disputes
from analysis.disputes.models import DAYS_TO_FOLLOW, HOURS_TO_CONFIRM, Dispute, Notice
from analysis.jobs.background import run_due_jobs
from tests.disputes.journey import ADDRESS, reloaded, shown_words


def answers(visitor, link):
    """The status of each way to use a link."""
    api = f"/api/v1{link.rstrip('/')}"
    responses = (visitor.get(link), visitor.get(api), visitor.post(link), visitor.post_json(f"{api}/confirm"))
    return {response.status_code for response in responses}


def test_opening_the_link_confirms_nothing(journey, script):
    dispute = journey.start()
    assert "Confirm the dispute" in script.get(journey.link).text
    assert script.head(journey.link).status_code == 200
    assert script.get(journey.link_api).json()["state"] == "unconfirmed"
    assert script.get(f"{journey.link_api}/confirm").status_code == 405
    assert script.post(journey.link).status_code == 403
    assert reloaded(dispute).state == "unconfirmed"


def test_a_script_can_confirm_with_the_link_alone(journey, script):
    journey.start()
    assert script.post(f"{journey.link_api}/confirm").json()["state"] == "open"


def test_a_link_confirms_once_and_then_only_follows(journey):
    dispute = journey.open()
    again = journey.visitor.post(journey.link)
    assert again.status_code == 410
    assert "already been used" in again.text
    assert journey.visitor.post_json(f"{journey.link_api}/confirm").status_code == 410
    assert (reloaded(dispute).confirmed_at, Notice.objects.count()) == (dispute.confirmed_at, 1)
    assert "Waiting for staff" in journey.visitor.get(journey.link).text


def test_a_used_link_does_not_reopen_a_withdrawn_dispute(journey):
    dispute = journey.open()
    journey.owner.post(f"/disputes/{dispute.pk}/withdraw/")
    assert journey.visitor.post(journey.link).status_code == 410
    assert reloaded(dispute).state == "withdrawn"


@pytest.mark.parametrize("part", ["id", "signature", "cut short", "unsigned"])
def test_an_altered_link_is_refused(journey, part):
    other, dispute = journey.start("structure"), journey.start()
    own_id, signature = journey.link.split("/")[-2].split(".")
    token = {
        "id": f"{other.pk.hex}.{signature}",
        "signature": f"{own_id}.{signature.swapcase()}",
        "cut short": f"{own_id}.{signature[:-1]}",
        "unsigned": own_id,
    }[part]
    assert answers(journey.visitor, f"/disputes/link/{token}/") == {404}
    assert {reloaded(dispute).state, reloaded(other).state} == {"unconfirmed"}


def test_an_expired_link_is_refused_and_its_address_forgotten(journey):
    confirmed, dispute = journey.open("structure"), journey.start()
    deadline = timezone.now() - timedelta(hours=HOURS_TO_CONFIRM)
    Dispute.objects.update(created_at=deadline + timedelta(minutes=1))
    forget_lapsed_disputes()
    assert journey.visitor.get(journey.link).status_code == 200

    Dispute.objects.update(created_at=deadline)
    assert answers(journey.visitor, journey.link) == {410}
    assert reloaded(dispute).state == "unconfirmed"
    assert journey.form_url() in journey.owner.get(journey.session.get_absolute_url()).text
    forget_lapsed_disputes()
    assert list(Dispute.objects.all()) == [confirmed]


def test_sending_again_ends_the_earlier_link(journey):
    journey.start()
    earlier = journey.link
    assert "sourdough" in journey.owner.get(journey.form_url()).text
    journey.start()
    assert answers(journey.visitor, earlier) == {410}
    assert journey.visitor.post(journey.link).status_code == 302


def test_the_link_stops_some_time_after_the_outcome(journey):
    journey.decide(journey.open(), "uphold")
    assert "stays at 50" in journey.visitor.get(journey.link).text
    Dispute.objects.update(closed_at=timezone.now() - timedelta(days=DAYS_TO_FOLLOW))
    assert answers(journey.visitor, journey.link) == {410}


def test_the_link_opens_nothing_that_was_typed(journey):
    def look():
        for response in (journey.visitor.get(journey.link), journey.visitor.get(journey.link_api)):
            assert (response.status_code, shown_words(response)) == (200, [])
            assert ADDRESS not in response.text
        assert journey.visitor.get(journey.session.get_absolute_url()).status_code == 404

    dispute = journey.start()
    look()
    journey.visitor.post(journey.link)
    run_due_jobs()
    look()
    journey.rejudge(dispute, note="The zeppelin turn was fine.")
    look()
    assert "The zeppelin turn was fine." in journey.owner.get(dispute.get_absolute_url()).text

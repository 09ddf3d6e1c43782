import html
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.billing import actions, gateway
from accounts.billing.models import Customer, Hold
from accounts.users import grant_premium
from tests.support.stripe_server import PRICE, StripeServer, signed

CHECKOUT, PORTAL = "/api/v1/billing/checkout", "/api/v1/billing/portal"
ROUTES = [CHECKOUT, PORTAL, "/billing/checkout/", "/billing/portal/", "/billing/webhook"]


@pytest.fixture
def stripe(settings):
    with StripeServer() as server:
        for name, value in server.settings.items():
            setattr(settings, name, value)
        yield server


def deliver(event, **signing):
    return post_event(*signed(event, **signing))


def post_event(body, signature):
    stripe = Client(enforce_csrf_checks=True, headers={"Stripe-Signature": signature})
    return stripe.post("/billing/webhook", body, content_type="application/json").status_code


def pay(person, stripe):
    return stripe.pay(person.post_json(CHECKOUT).json()["url"])


def is_premium(person):
    person.user.refresh_from_db()
    return person.user.is_premium


@pytest.mark.parametrize("path", ROUTES)
def test_it_is_off_by_default(owner, path):
    assert owner.post_json(path).status_code == 404
    assert "/billing/" not in owner.get("/account/").text


def test_paying_gives_premium_to_the_payer_alone(owner, stranger, stripe):
    event = pay(owner, stripe)
    assert not is_premium(owner)
    assert deliver(event) == 200
    assert is_premium(owner)
    assert not is_premium(stranger)
    assert event["data"]["object"]["line_items[0][price]"] == PRICE
    assert [customer["email"] for customer in stripe.customers.values()] == [owner.user.email]


def test_coming_back_before_the_event_gives_premium_only_if_paid(owner, stripe):
    url = owner.post_json(CHECKOUT).json()["url"]
    owner.get("/billing/back/")
    assert not is_premium(owner)
    stripe.pay(url)
    owner.get("/billing/back/")
    assert is_premium(owner)


@pytest.mark.parametrize(("last_status", "expected"), [("canceled", False), ("active", True)])
def test_events_twice_late_and_in_any_order_leave_the_right_plan(owner, stripe, last_status, expected):
    events = [pay(owner, stripe), stripe.set_status("unpaid"), stripe.set_status(last_status)]
    for order in itertools.permutations(events):
        for event in (*order, order[0]):
            assert deliver(event) == 200
            assert is_premium(owner) == expected


def test_the_end_of_an_old_subscription_leaves_a_new_one_standing(owner, stripe):
    pay(owner, stripe)
    old_end = stripe.set_status("canceled")
    deliver(pay(owner, stripe))
    deliver(old_end)
    assert is_premium(owner)


@pytest.mark.django_db(transaction=True)
def test_a_slow_answer_does_not_overwrite_a_newer_one(owner, stripe):
    paid = pay(owner, stripe)
    is_held, release = threading.Event(), threading.Event()

    def hold_once():
        stripe.before_answering = lambda: None
        is_held.set()
        release.wait(30)

    def deliver_slowly():
        deliver(paid)
        connection.close()

    stripe.before_answering = hold_once
    slow = threading.Thread(target=deliver_slowly)
    slow.start()
    assert is_held.wait(30)
    deliver(stripe.set_status("canceled"))
    release.set()
    slow.join()
    assert not is_premium(owner)


@pytest.mark.parametrize(
    ("status", "expected"),
    [("trialing", True), ("past_due", True), ("incomplete", False), ("unpaid", False), ("paused", False)],
)
def test_which_states_count(owner, stripe, status, expected):
    deliver(pay(owner, stripe))
    deliver(stripe.set_status(status))
    assert is_premium(owner) == expected


def test_cancelling_leaves_premium_that_staff_granted(owner, stripe):
    deliver(pay(owner, stripe))
    grant_premium(user=owner.user)
    deliver(stripe.set_status("canceled"))
    assert is_premium(owner)


def test_forged_altered_and_stale_deliveries_are_refused(owner, stripe):
    event = pay(owner, stripe)
    body, signature = signed(event)
    assert deliver(event, secret="guessed") == 400
    assert deliver(event, age=3600) == 400
    assert post_event(body + " ", signature) == 400
    assert post_event(body, "") == 400
    assert post_event(b"\xff", signature) == 400
    assert not is_premium(owner)


def test_events_about_other_business_are_passed_over(db, stripe):
    stripe.is_down = True
    for subject in ({"object": "invoice", "customer": "cus_other"}, {"object": "product", "id": "prod_1"}):
        assert deliver({"object": "event", "type": "other", "data": {"object": subject}}) == 200


def test_an_event_is_asked_for_again_while_stripe_is_down(owner, stripe):
    event = pay(owner, stripe)
    stripe.is_down = True
    assert deliver(event) == 503
    assert owner.post_json(PORTAL).status_code == 503
    assert "Try again" in owner.post("/billing/portal/", follow=True).text
    stripe.is_down = False
    assert deliver(event) == 200
    assert is_premium(owner)


def test_nobody_can_subscribe_twice(owner, stripe):
    first, second = (owner.post_json(CHECKOUT).json()["url"] for _ in range(2))
    assert first == second
    stripe.pay(first)
    assert owner.post_json(CHECKOUT).status_code == 409
    assert len(stripe.checkouts) == 1


@pytest.mark.parametrize("status", ["active", "trialing", "past_due", "unpaid", "paused", "incomplete", "a_new_one"])
def test_a_subscription_that_has_not_ended_bars_a_second_even_if_no_event_came(owner, stripe, status):
    pay(owner, stripe)
    stripe.set_status(status)
    assert owner.post_json(CHECKOUT).status_code == 409
    page = owner.post("/billing/checkout/", follow=True).text
    assert "Subscribe to premium" not in page
    assert "Manage or cancel your subscription" in page
    assert len(stripe.checkouts) == 1


@pytest.mark.parametrize(("held", "ended"), [("unpaid", "canceled"), ("incomplete", "incomplete_expired")])
def test_once_it_has_ended_another_can_be_started(owner, stripe, held, ended):
    pay(owner, stripe)
    deliver(stripe.set_status(held))
    assert Hold(held).label in html.unescape(owner.get("/account/").text)
    deliver(stripe.set_status(ended))
    assert "Subscribe to premium" in owner.get("/account/").text
    deliver(pay(owner, stripe))
    assert is_premium(owner)


def test_a_late_payment_whose_event_was_lost_is_noticed_after_a_day(owner, stripe):
    pay(owner, stripe)
    deliver(stripe.set_status("unpaid"))
    stripe.set_status("active")
    Customer.objects.update(checked_at=timezone.now() - timedelta(hours=25))
    actions.settle_with_stripe()
    assert is_premium(owner)


def test_checkouts_that_start_together_leave_one_to_pay(stripe):
    customer = gateway.create_customer(email="payer@example.com")
    stripe.before_answering = threading.Barrier(2, timeout=30).wait  # the two go in step
    with ThreadPoolExecutor() as pool:
        urls = set(pool.map(lambda _: gateway.checkout_url(customer, return_url="/"), range(2)))
    assert len(stripe.checkouts) == 2
    assert [each["url"] for each in stripe.checkouts.values() if each["status"] == "open"] == list(urls)


def test_paying_in_one_tab_while_another_asks_for_a_checkout_starts_no_second(owner, stripe):
    url = owner.post_json(CHECKOUT).json()["url"]

    def pay_once():
        stripe.before_answering = lambda: None
        stripe.pay(url)

    stripe.before_answering = pay_once
    assert owner.post_json(CHECKOUT).status_code == 409
    assert len(stripe.checkouts) == 1


def test_strangers_guests_and_visitors_reach_nobodys_portal(owner, stranger, visitor, stripe):
    pay(owner, stripe)
    assert owner.post_json(PORTAL).json()["url"].startswith(stripe.url)
    assert stranger.post_json(PORTAL).status_code == 409
    assert visitor.post_json(PORTAL).status_code == 401
    assert visitor.post("/billing/checkout/").url.startswith("/account/")
    visitor.get("/")
    visitor.upload()
    assert visitor.post_json(CHECKOUT).status_code == 409
    assert len(stripe.customers) == 1


def test_deleting_the_account_ends_the_subscription_even_if_stripe_is_down_at_first(owner, stripe):
    deliver(pay(owner, stripe))
    stripe.is_down = True
    assert "your subscription" in owner.get("/account/delete/").text
    assert owner.post("/account/delete/").status_code == 302
    actions.settle_with_stripe()
    assert Customer.objects.get().user is None
    stripe.is_down = False
    actions.settle_with_stripe()
    assert [subscription["status"] for subscription in stripe.subscriptions.values()] == ["canceled"]
    assert stripe.customers == {}
    assert not Customer.objects.exists()


def test_a_cancellation_whose_event_was_lost_is_noticed_after_a_day(owner, stripe):
    deliver(pay(owner, stripe))
    stripe.set_status("canceled")
    actions.settle_with_stripe()
    assert is_premium(owner)
    Customer.objects.update(checked_at=timezone.now() - timedelta(hours=25))
    actions.settle_with_stripe()
    assert not is_premium(owner)


def test_someone_deleted_at_stripe_loses_premium_and_can_subscribe_again(owner, stripe):
    deliver(pay(owner, stripe))
    deliver(stripe.delete_customer(Customer.objects.get().pk))
    assert not is_premium(owner)
    deliver(pay(owner, stripe))
    assert is_premium(owner)

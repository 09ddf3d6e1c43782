"""Paid premium. An event only prompts us to ask Stripe how things stand, so the order of events can't matter."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts._refusals import RefusalError
from accounts.billing import gateway
from accounts.billing.gateway import BillingError, SubscribedError, UnknownCustomerError
from accounts.billing.models import Customer, Hold
from accounts.models import User
from accounts.rate_limits import count_or_refuse

RECHECK_AFTER = timedelta(days=1)
CALLS_AN_HOUR = 30
CUSTOMERS_A_CHORE = 20


class NothingToBuyError(RefusalError):
    """The account has nothing to buy or to manage."""


def start_checkout(*, user: User) -> str:
    """The address of Stripe's payment page."""
    if not user.email:
        raise NothingToBuyError("Sign in with an email address first.")
    refresh_plan(user=user)
    if user.is_premium:
        raise NothingToBuyError("You already have premium.")
    customer = _customer(user, user.email)
    if customer.hold:
        raise NothingToBuyError(customer.get_hold_display())
    try:
        return gateway.checkout_url(customer.pk, return_url=_return_url())
    except SubscribedError as error:
        raise NothingToBuyError(str(error)) from None


def open_portal(*, user: User) -> str:
    """The address of the page where Stripe shows invoices, changes the card and cancels."""
    refresh_plan(user=user)
    customer = Customer.objects.filter(user=user).first()
    if customer is None:
        raise NothingToBuyError("You have never subscribed, so there is nothing to manage.")
    return gateway.portal_url(customer.pk, return_url=_return_url())


def refresh_plan(*, user: User) -> None:
    count_or_refuse(f"billing:{user.pk}", most=CALLS_AN_HOUR, per=timedelta(hours=1))
    if customer := Customer.objects.filter(user=user).first():
        check_customer(customer.pk)
        user.refresh_from_db(fields=["is_subscriber"])


def take_event(*, payload: bytes, signature: str) -> None:
    if customer_id := gateway.customer_in_event(payload, signature):
        check_customer(customer_id)


def check_customer(customer_id: str) -> None:
    """Customers that aren't ours are passed over: the operator may sell other things through Stripe."""
    row = Customer.objects.filter(pk=customer_id)
    with transaction.atomic():
        if not row.update(checks=F("checks") + 1):
            return
        still_newest = row.filter(checks=row.get().checks)
    try:
        is_known, statuses = True, gateway.live_statuses(customer_id)
    except UnknownCustomerError:
        is_known, statuses = False, set()
    is_paying = bool(statuses & gateway.PAYING)
    with transaction.atomic():
        if still_newest.update(checked_at=timezone.now(), hold="" if is_paying else _hold(statuses)):
            User.objects.filter(customer=customer_id).update(is_subscriber=is_paying)
            if not is_known:
                row.delete()


def settle_with_stripe() -> None:
    """A chore: stops charging deleted accounts, and notices a change whose event never came."""
    if not settings.STRIPE_PRICE:
        return
    for customer in Customer.objects.filter(user=None)[:CUSTOMERS_A_CHORE]:
        with suppress(BillingError):  # it has been logged, and the row stays for next time
            with suppress(UnknownCustomerError):
                gateway.delete_customer(customer.pk)
            customer.delete()
    subscribed = Customer.objects.filter(Q(user__is_subscriber=True) | ~Q(hold=""), user__isnull=False)
    stale = subscribed.filter(checked_at__lt=timezone.now() - RECHECK_AFTER)
    for customer in stale[:CUSTOMERS_A_CHORE]:
        with suppress(BillingError):
            check_customer(customer.pk)


def _hold(statuses: set[str]) -> str:
    """A status that we don't know is taken for a pause."""
    return next((hold for hold in Hold if hold in statuses), Hold.PAUSED) if statuses else ""


def _customer(user: User, email: str) -> Customer:
    if customer := Customer.objects.filter(user=user).first():
        return customer
    stripe_id = gateway.create_customer(email=email)
    customer, is_new = Customer.objects.get_or_create(user=user, defaults={"stripe_id": stripe_id})
    if not is_new:  # another tab was quicker
        gateway.delete_customer(stripe_id)
    return customer


def _return_url() -> str:
    return settings.SITE_URL + reverse("billing:back")

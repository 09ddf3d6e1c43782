"""Every call to Stripe. Its library is slow to import, so a site that sells nothing never loads it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:
    from stripe import StripeClient
from accounts._refusals import RefusalError

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
# Stripe is still trying the card of one that is past due, and ends it if that fails.
PAYING = frozenset({"active", "trialing", "past_due"})
# Any other subscription can still come to charge, as `unpaid`, `paused` and `incomplete` ones can.
_ENDED = frozenset({"canceled", "incomplete_expired"})


class BillingError(RefusalError):
    status = 503


class UnknownCustomerError(BillingError):
    """The operator has deleted them at Stripe."""


class SubscribedError(RefusalError):
    """A second subscription would charge them twice."""


class ForgedEventError(Exception):
    pass


def create_customer(*, email: str) -> str:
    with _stripe() as client:
        return client.v1.customers.create({"email": email}).id


def delete_customer(customer_id: str) -> None:
    """Stripe ends their subscriptions at once."""
    with _stripe() as client:
        client.v1.customers.delete(customer_id)


def is_paying(customer_id: str) -> bool:
    return bool(PAYING & live_statuses(customer_id))


def live_statuses(customer_id: str) -> set[str]:
    """Of their subscriptions that have not ended."""
    with _stripe() as client:
        subscriptions = client.v1.subscriptions.list({"customer": customer_id, "limit": 100})
        return {subscription.status for subscription in subscriptions.auto_paging_iter()} - _ENDED


def checkout_url(customer_id: str, *, return_url: str) -> str:
    """A customer has one open checkout at most, so that two tabs can't start two subscriptions."""
    with _stripe() as client:
        if unfinished := _only_open_checkout(client, customer_id):
            return unfinished
        # In this order, because a checkout that is no longer open may have been paid a moment ago.
        if live_statuses(customer_id):
            raise SubscribedError("You already have a subscription.")
        checkout = client.v1.checkout.sessions.create(
            {
                "mode": "subscription",
                "customer": customer_id,
                "line_items": [{"price": settings.STRIPE_PRICE, "quantity": 1}],
                "success_url": return_url,
                "cancel_url": return_url,
            }
        )
        return _only_open_checkout(client, customer_id) or str(checkout.url)


def _only_open_checkout(client: "StripeClient", customer_id: str) -> str | None:
    """Requests that come together each make one. All keep the oldest, which Stripe lists last."""
    import stripe

    checkouts = client.v1.checkout.sessions.list({"customer": customer_id, "status": "open", "limit": 100}).data
    for extra in checkouts[:-1]:
        with suppress(stripe.InvalidRequestError):  # the other request has ended it
            client.v1.checkout.sessions.expire(extra.id)
    return checkouts[-1].url if checkouts else None


def portal_url(customer_id: str, *, return_url: str) -> str:
    with _stripe() as client:
        return client.v1.billing_portal.sessions.create({"customer": customer_id, "return_url": return_url}).url


def customer_in_event(payload: bytes, signature: str) -> str | None:
    """Whom a webhook's event is about. Nothing else in it is used, since it may be out of date."""
    import stripe

    try:
        event = stripe.Webhook.construct_event(payload, signature, settings.STRIPE_WEBHOOK_SECRET)
    except (stripe.SignatureVerificationError, ValueError):
        raise ForgedEventError from None
    subject = event.to_dict()["data"]["object"]
    customer_id: str | None = subject.get("id" if subject.get("object") == "customer" else "customer")
    return customer_id


@contextmanager
def _stripe() -> Iterator["StripeClient"]:
    import stripe

    stripe.enable_telemetry = False
    try:
        yield stripe.StripeClient(
            settings.STRIPE_SECRET_KEY,
            base_addresses={"api": settings.STRIPE_API_URL},
            http_client=stripe.RequestsClient(timeout=TIMEOUT_SECONDS),
            max_network_retries=0,
        )
    except stripe.StripeError as error:  # its text may quote an address or part of the key
        if error.code == "resource_missing" and getattr(error, "param", None) in ("customer", "id"):
            raise UnknownCustomerError("Stripe no longer knows this account. Please try again.") from None
        logger.warning("Stripe answered %s: %s %s", error.http_status, type(error).__name__, error.code or "")
        raise BillingError("The payment service did not answer as it should. Try again in a few minutes.") from None

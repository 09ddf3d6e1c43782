"""Every call to Stripe. Its library is slow to import, so a site that sells nothing never loads it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:
    from stripe import StripeClient
from accounts._refusals import RefusalError

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
# Stripe is still trying the card of one that is past due, and ends it if that fails.
PAYING = frozenset({"active", "trialing", "past_due"})


class BillingError(RefusalError):
    status = 503


class UnknownCustomerError(BillingError):
    """The operator has deleted them at Stripe."""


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
    with _stripe() as client:
        subscriptions = client.v1.subscriptions.list({"customer": customer_id, "limit": 100})
        return any(subscription.status in PAYING for subscription in subscriptions.auto_paging_iter())


def checkout_url(customer_id: str, *, return_url: str) -> str:
    """An open checkout is used again, so that two tabs can't start two subscriptions."""
    with _stripe() as client:
        unfinished = client.v1.checkout.sessions.list({"customer": customer_id, "status": "open", "limit": 1}).data
        if unfinished:
            return str(unfinished[0].url)
        checkout = client.v1.checkout.sessions.create(
            {
                "mode": "subscription",
                "customer": customer_id,
                "line_items": [{"price": settings.STRIPE_PRICE, "quantity": 1}],
                "success_url": return_url,
                "cancel_url": return_url,
            }
        )
        return str(checkout.url)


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

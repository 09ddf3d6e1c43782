from collections.abc import Callable

from django.http import HttpRequest
from ninja import Field, Router, Schema
from ninja.errors import HttpError

from accounts.api_auth import REFUSALS, LimitRefusal, Refusal
from accounts.billing import actions
from accounts.billing.access import payer
from accounts.billing.gateway import BillingError

router = Router(tags=["billing"])


class StripePage(Schema):
    url: str = Field(description="Open it in a browser.")


ANSWERS = {frozenset({200}): StripePage, frozenset({409, 503}): Refusal, frozenset({429}): LimitRefusal, **REFUSALS}


@router.post("/checkout", response=ANSWERS)
def start_checkout(request: HttpRequest) -> StripePage:
    """Where to pay for premium. 404 on a site that doesn't sell it."""
    return _page(request, actions.start_checkout)


@router.post("/portal", response=ANSWERS)
def open_portal(request: HttpRequest) -> StripePage:
    """Where to see invoices, change the card or cancel."""
    return _page(request, actions.open_portal)


def _page(request: HttpRequest, address_for: Callable[..., str]) -> StripePage:
    try:
        return StripePage(url=address_for(user=payer(request)))
    except actions.NothingToBuyError as error:
        raise HttpError(409, str(error)) from None
    except BillingError as error:
        raise HttpError(503, str(error)) from None

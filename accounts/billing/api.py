from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.api_auth import REFUSALS, LimitRefusal, Refusal
from accounts.billing import actions
from accounts.billing.access import require_billing
from accounts.users import signed_in_user

router = Router(tags=["billing"])


class StripePage(Schema):
    url: str = Field(description="Open it in a browser.")


ANSWERS = {frozenset({200}): StripePage, frozenset({409, 503}): Refusal, frozenset({429}): LimitRefusal, **REFUSALS}


@router.post("/checkout", response=ANSWERS)
def start_checkout(request: HttpRequest) -> StripePage:
    """Where to pay for premium. 404 on a site that doesn't sell it."""
    require_billing()
    return StripePage(url=actions.start_checkout(user=signed_in_user(request)))


@router.post("/portal", response=ANSWERS)
def open_portal(request: HttpRequest) -> StripePage:
    """Where to see invoices, change the card or cancel."""
    require_billing()
    return StripePage(url=actions.open_portal(user=signed_in_user(request)))

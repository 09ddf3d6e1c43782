from collections.abc import Callable
from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from accounts.billing import actions
from accounts.billing.access import payer, require_billing
from accounts.billing.gateway import BillingError, ForgedEventError


@require_POST
def checkout(request: HttpRequest) -> HttpResponse:
    return _leave_for_stripe(request, actions.start_checkout)


@require_POST
def portal(request: HttpRequest) -> HttpResponse:
    return _leave_for_stripe(request, actions.open_portal)


@require_safe
@never_cache
def back(request: HttpRequest) -> HttpResponse:
    """People return from Stripe before its event does."""
    if user := payer(request):
        with suppress(BillingError):
            actions.refresh_plan(user=user)
    return redirect("accounts:settings")


@require_POST
@csrf_exempt
def webhook(request: HttpRequest) -> HttpResponse:
    require_billing()
    try:
        actions.take_event(payload=request.body, signature=request.headers.get("Stripe-Signature", ""))
    except ForgedEventError:
        return HttpResponse(status=400)
    except BillingError:
        return HttpResponse(status=503)  # Stripe sends it again
    return HttpResponse()


def _leave_for_stripe(request: HttpRequest, address_for: Callable[..., str]) -> HttpResponse:
    user = payer(request)
    if user is None:
        return redirect("accounts:sign_in")
    try:
        url = address_for(user=user)
    except (actions.NothingToBuyError, BillingError) as error:
        messages.error(request, str(error))
        return redirect("accounts:settings")
    # Not a redirect: the content security policy lets no form end on another host.
    response = render(request, "billing/leaving.html", {"url": url})
    response["Refresh"] = f"0; url={url}"
    return response

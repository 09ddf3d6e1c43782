from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import quotas, tokens
from accounts._holdings import Holdings
from accounts._receipts import KeptPage
from accounts.deletion import delete_account
from accounts.sign_in_views import page_with_form
from accounts.users import signed_in_user


@page_with_form
@never_cache
@login_required
def settings_page(request: HttpRequest) -> HttpResponse:
    """A new token is in the answer to the POST, since a redirect would mean storing it readably."""
    user = signed_in_user(request)
    context: dict[str, Any] = {"allowances": quotas.allowances(user), "tokens": user.api_tokens.all()}
    if request.method == "POST":
        name = request.POST.get("name", "")
        try:
            context["new_token"] = tokens.request_token(user=user, name=name).secret
        except tokens.TokenError as error:
            context |= {"token_name": name, "error": str(error)}
    page = render(request, "accounts/settings.html", context, status=400 if "error" in context else 200)
    return KeptPage(page.content) if "new_token" in context else page


@require_POST
@login_required(redirect_field_name=None)
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke_token(user=signed_in_user(request), token_id=token_id)
    messages.success(request, "The token was revoked.")
    return redirect("accounts:settings")


@page_with_form
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/delete.html", {"held": Holdings.of([signed_in_user(request)])})
    delete_account(user=signed_in_user(request))
    logout(request)
    messages.success(request, "Your account and everything in it were deleted.")
    return redirect("/")

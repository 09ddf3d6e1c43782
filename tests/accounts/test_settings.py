import pytest
from django.apps import apps
from django.contrib import admin
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import ApiToken, User
from accounts.tokens import create_token, token_owner

TOKENS = "/api/v1/account/tokens"


@pytest.mark.parametrize(
    "route",
    [
        *("get /account/", "post /account/", "get /account/delete/", "post /account/delete/", "get /account/export/"),
        *("post /account/tokens/1/revoke/", "get /api/v1/account", "delete /api/v1/account", f"get {TOKENS}"),
        *(f"post {TOKENS}", f"delete {TOKENS}/1", "get /api/v1/account/export"),
    ],
)
def test_a_route_is_closed_to_visitors_and_shows_a_stranger_only_their_own(owner, stranger, visitor, route):
    method, path = route.split()
    token = create_token(user=owner.user, name="Bakery script")
    path = path.replace("/1", f"/{ApiToken.objects.get().pk}") if "tokens/1" in path else path

    def call(browser):
        options = {"content_type": "application/json"} if "/api/" in path else {}
        return getattr(browser, method)(path, **({"data": {"name": "New"}, **options} if method == "post" else {}))

    refusal = call(visitor)
    assert refusal.status_code == 401 if "/api/" in path else refusal.url.startswith("/account/sign-in/")
    theirs = call(stranger)
    assert (theirs.status_code == 404) == ("tokens/" in path)
    assert not any(word in theirs.getvalue() for word in (b"Bakery", b"owner@"))
    assert token_owner(token) == owner.user
    assert call(owner).status_code < 400


def test_a_token_is_shown_once_kept_hashed_and_revoked(owner, script):
    token = owner.post("/account/", {"name": "<b>Laptop</b>"}).context["new_token"]
    assert token not in str(ApiToken.objects.values().get())
    page = owner.get("/account/").text
    assert token not in page
    assert "&lt;b&gt;Laptop" in page
    bearer = {"HTTP_AUTHORIZATION": f"Bearer {token}"}
    (listed,) = script.get(TOKENS, **bearer).json()
    assert listed["last_used_at"]
    assert script.delete(f"{TOKENS}/{listed['id']}", **bearer).status_code == 204
    assert script.get(TOKENS, **bearer).status_code == 401


@pytest.mark.parametrize("name", ["", " ", "x" * 61, "a\0b", "\ud83d", "Command line"])
def test_a_bad_or_repeated_name_is_refused(owner, name):
    create_token(user=owner.user)
    assert (owner.post_json(TOKENS, {"name": name}).status_code, ApiToken.objects.count()) == (422, 1)


def test_a_guest_can_neither_make_tokens_nor_lock_themselves_out(visitor):
    visitor.upload()
    visitor.post("/account/sign-out/")
    assert visitor.post_json(TOKENS, {"name": "Mine"}).status_code == 403


def test_the_admin_uses_our_sign_in_and_is_for_staff(owner, visitor):
    assert visitor.get("/admin/", follow=True).redirect_chain[-1][0] == "/account/sign-in/?next=/admin/"
    assert owner.get("/admin/", follow=True).status_code == 403
    call_command("make_staff", "Owner@example.com")
    assert owner.get("/admin/").status_code == 200
    call_command("make_staff", "owner@example.com", "--remove")
    assert owner.get("/admin/", follow=True).status_code == 403
    with pytest.raises(CommandError, match="not an email address"):
        call_command("make_staff", "owner")


def test_staff_grant_premium_and_suspend_but_cannot_change_an_address(owner, staff):
    token = create_token(user=owner.user)
    staff.post("/admin/accounts/user/", {"action": "grant_premium", "_selected_action": owner.user.pk})
    assert owner.get("/api/v1/account").json()["plan"] == "premium"
    staff.post(
        f"/admin/accounts/user/{owner.user.pk}/change/", {"plan": "free", "email": "x@example.com", "is_staff": 1}
    )
    user = User.objects.get(pk=owner.user.pk)
    assert (user.email, user.is_staff, user.is_premium) == ("owner@example.com", False, False)
    assert (token_owner(token), owner.get("/api/v1/account").status_code) == (None, 401)


def test_the_admin_shows_no_prompt_text(owner, staff):
    owner.score()
    paths = [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for model in filter(admin.site.is_registered, apps.get_models())
    ]
    paths += [f"/admin/accounts/user/{owner.user.pk}/{page}/" for page in ("change", "history", "delete")]
    pages = "".join(staff.get(path, follow=True).text for path in ["/admin/", *paths])
    assert "owner@example.com" in pages
    assert "Python function" not in pages

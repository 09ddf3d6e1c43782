"""Making users, and knowing which one is asking."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.utils import timezone
from ninja.errors import HttpError

from accounts import quotas
from accounts.addresses import clean_address
from accounts.models import Plan, User
from accounts.rate_limits import client_address, count_or_refuse


def account_for(*, email: str) -> User:
    """The account with this address, made if need be. Raises ValidationError for something that is no address."""
    return User.objects.get_or_create(email=clean_address(email), defaults={"password": make_password(None)})[0]


def laptop_owner() -> User:
    defaults = {"password": make_password(None), "is_staff": True, "plan": Plan.PREMIUM}
    return User.objects.get_or_create(is_owner=True, defaults=defaults)[0]


def grant_premium(*, user: User) -> None:
    user.plan = Plan.PREMIUM
    user.save(update_fields=["plan"])


def make_staff(*, user: User, is_staff: bool = True) -> None:
    user.is_staff = is_staff
    user.save(update_fields=["is_staff"])


def current_user(request: HttpRequest) -> User | None:
    """Whoever the API's authentication or the browser's cookie names."""
    user = getattr(request, "auth", request.user)
    return user if isinstance(user, User) else None


def signed_in_user(request: HttpRequest) -> User:
    """For routes that have already turned visitors away."""
    user = current_user(request)
    assert user is not None
    return user


def current_guest(request: HttpRequest) -> User | None:
    user = current_user(request)
    return user if user and user.is_guest else None


def current_user_or_new_guest(request: HttpRequest) -> User:
    """For API routes that take an upload. Each upload puts off a guest's expiry."""
    user = current_user(request)
    if user and not user.is_guest:
        return user
    if not settings.ALLOW_GUESTS:
        raise HttpError(403, "This site scores only for people who are signed in. Sign in, then send it again.")
    if user is None:
        return _new_guest(request)
    if User.objects.filter(pk=user.pk, expires_at__lt=_guest_expiry()).update(expires_at=_guest_expiry()):
        request.session.modified = True  # renews the cookie, which is a guest's only key
    return user


def _new_guest(request: HttpRequest) -> User:
    if not settings.IS_LAPTOP:
        count_or_refuse(
            f"guests:{client_address(request)}",
            most=settings.GUESTS_PER_ADDRESS if quotas.judge_is_model() else settings.GUESTS_PER_ADDRESS_BUILTIN,
            per=timedelta(days=1),
            reason="Too many guests have come from your network today, but you can still sign in.",
        )
    guest = User.objects.create(password=make_password(None), expires_at=_guest_expiry())
    login(request, guest)
    return guest


def _guest_expiry() -> datetime:
    """The end of a day, because pages give only the date."""
    return (timezone.now() + timedelta(days=settings.GUEST_DAYS)).replace(hour=23, minute=59, second=59, microsecond=0)

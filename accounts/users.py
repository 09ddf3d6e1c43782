"""Making users, and knowing which one is asking."""

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.core.validators import validate_email
from django.http import HttpRequest

from accounts.models import Plan, User


def account_for(*, email: str) -> User:
    """The account with this address, made if need be. Raises ValidationError for something that is no address."""
    email = email.strip().lower()
    validate_email(email)
    return User.objects.get_or_create(email=email, defaults={"password": make_password(None)})[0]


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


def current_user_or_new_guest(request: HttpRequest) -> User:
    if user := current_user(request):
        return user
    guest = User.objects.create(password=make_password(None))
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    return guest

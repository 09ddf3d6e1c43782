from django.conf import settings
from django.http import Http404, HttpRequest

from accounts.models import User
from accounts.users import current_user


def require_billing() -> None:
    if not settings.STRIPE_PRICE:
        raise Http404


def payer(request: HttpRequest) -> User | None:
    require_billing()
    return current_user(request)

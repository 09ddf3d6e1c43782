"""The limit on how fast text may be sent. Unlike a quota, it also counts what turns out to be known or refused."""

import math
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest

from accounts import counters
from accounts.rate_limits import client_address, count_or_refuse
from accounts.users import current_user

BYTES_PER_UPLOAD = 100_000
_COUNTED = "rubric.uploads_counted"


def count_uploads(request: HttpRequest, sessions: int = 1) -> None:
    """Raises RateLimitedError. Call it before a guest is made or anything is stored.

    A request is counted by its size before it is parsed, so a later call adds only what is left.
    """
    amount = max(sessions, math.ceil(_body_length(request) / BYTES_PER_UPLOAD))
    counted = request.META.get(_COUNTED, 0)
    if settings.IS_LAPTOP or amount <= counted:
        return
    counter, most, whence = _limit(request)
    count_or_refuse(
        counter,
        most=most,
        per=timedelta(hours=1),
        amount=min(amount, most) - min(counted, most),
        reason=f"Too much has been sent from {whence} in the last hour.",
    )
    request.META[_COUNTED] = amount


def _uncount_small_upload(request: HttpRequest) -> None:
    """For one that is refused through no fault of its sender's. A large one has cost too much by then."""
    if request.META.get(_COUNTED) == 1:
        counters.take_back(_limit(request)[0])


def _limit(request: HttpRequest) -> tuple[str, int, str]:
    """The counter's name, what it allows, and whose it is."""
    user = current_user(request)
    if user and user.is_vouched_for:
        return f"uploads:user:{user.pk}", settings.UPLOADS_PER_PREMIUM, "your account"
    # Guests and addresses cost nothing to make.
    return f"uploads:{client_address(request)}", settings.UPLOADS_PER_ADDRESS, "your network"


def _body_length(request: HttpRequest) -> int:
    """As declared, since a multipart body can be read only once. Django reads no more than that."""
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0

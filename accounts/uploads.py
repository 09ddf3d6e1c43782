"""The limit on how fast text may be sent. Unlike a quota, it also counts what turns out to be known or refused."""

import math
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest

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
    user = current_user(request)
    if user and user.is_vouched_for:
        sender, most, whence = f"user:{user.pk}", settings.UPLOADS_PER_PREMIUM, "your account"
    else:  # guests and addresses cost nothing to make
        sender, most, whence = client_address(request), settings.UPLOADS_PER_ADDRESS, "your network"
    count_or_refuse(
        f"uploads:{sender}",
        most=most,
        per=timedelta(hours=1),
        amount=min(amount, most) - min(counted, most),
        reason=f"Too much has been sent from {whence} in the last hour.",
    )
    request.META[_COUNTED] = amount


def _body_length(request: HttpRequest) -> int:
    """As declared, since a multipart body can be read only once. Django reads no more than that."""
    try:
        return int(request.META.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0

import ipaddress
import math
import re
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.timesince import timeuntil

from accounts import counters
from accounts._refusals import RefusalError

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class RateLimitedError(RefusalError):
    """The text says when the person can go on."""

    status = 429

    def __init__(self, message: str, *, resets_at: datetime) -> None:
        super().__init__(message)
        self.resets_at = resets_at

    @property
    def retry_after(self) -> int:
        return max(1, math.ceil((self.resets_at - timezone.now()).total_seconds()))


def count_or_refuse(
    key: str, *, most: int, per: timedelta, amount: int = 1, reason: str = "That has been asked for too often."
) -> None:
    """Allows `most` calls in a window that opens with the first. The key is stored only as a keyed hash."""
    with transaction.atomic():
        counter = counters.add(key, min(amount, most), resets_at=timezone.now() + per)
        if counter.count > most:
            message = f"{reason} Try again in {time_until(counter.resets_at)}."
            raise RateLimitedError(message, resets_at=counter.resets_at)


def time_until(moment: datetime) -> str:
    """Rounded up to the minute, so that whoever waits that long is let in."""
    return timeuntil(moment + timedelta(minutes=1)).replace("\N{NO-BREAK SPACE}", " ").replace(",", " and")


def client_address(request: HttpRequest) -> str:
    """The caller's IPv4 address or IPv6 network, since one IPv6 connection has a whole /64 to pick from."""
    # Each proxy appends whoever spoke to it. What stands further left, the caller may have written.
    forwarded = [hop.strip() for hop in request.headers.get("X-Forwarded-For", "").split(",") if hop.strip()]
    hops = [*forwarded, request.META.get("REMOTE_ADDR", "")]
    hop = hops[-1 - settings.TRUSTED_PROXIES] if len(hops) > settings.TRUSTED_PROXIES else hops[-1]
    if with_port := _WITH_PORT.fullmatch(hop):
        hop = with_port[1] or with_port[2]
    try:
        address = ipaddress.ip_address(hop)
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

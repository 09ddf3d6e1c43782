"""Draws each page in its reader's time zone, which static/time-zone.js puts in a cookie. The API stays in UTC."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

COOKIE = "time_zone"

# Only a listed name is looked up, since ZoneInfo takes any other for a file's path.
_known_names = cache(available_timezones)


class _Zone(ZoneInfo):
    def fromutc(self, moment: datetime, /) -> datetime:
        try:
            return super().fromutc(moment)
        except OverflowError:  # a session may be dated on the calendar's first or last day
            return moment


_zone_named = cache(_Zone)


class TimeZoneMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        name = request.COOKIES.get(COOKIE)
        if not name or request.path_info.startswith("/api/") or name not in _known_names():
            return self._get_response(request)
        with timezone.override(_zone_named(name)):
            return self._get_response(request)

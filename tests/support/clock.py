"""Keeps midnight UTC, when quotas and the token budget start afresh, out of every test.

Django's clock is moved so that each run begins at 06:00 on today's date, and it runs on from there. tests/settings.py
does that for the test's own process. A server whose test counts on a daily limit takes `Site(folder, **SAME_CLOCK)`.
`timeuntil` and `naturaltime` read the system's clock, so a test of their words takes the `real_clock` fixture.
"""

import os
from datetime import UTC, datetime, timedelta

from django.utils import timezone

_now = datetime.now(UTC)
SHIFT_SECONDS = float(os.environ.get("TEST_CLOCK_SHIFT") or (_now.replace(hour=6, minute=0) - _now).total_seconds())
SAME_CLOCK = {"DJANGO_SETTINGS_MODULE": "tests.support.clock_settings", "TEST_CLOCK_SHIFT": str(SHIFT_SECONDS)}


def now():
    return datetime.now(UTC) + timedelta(seconds=SHIFT_SECONDS)


def move_djangos_clock():
    """Call it from the settings, because models keep `timezone.now` as a default once they are imported."""
    timezone.now = now

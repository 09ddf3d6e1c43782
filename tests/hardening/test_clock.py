"""Midnight is far from every test, and from the servers that share its clock."""

from datetime import datetime

from django.utils import timezone

from tests.support.clock import SAME_CLOCK
from tests.support.processes import Site


def test_it_is_morning_here_and_for_a_site_on_the_same_clock(tmp_path):
    code = "from django.utils import timezone; print(timezone.now())"
    before = timezone.now()
    there = datetime.fromisoformat(Site(tmp_path, **SAME_CLOCK).manage("shell", "--no-imports", "-c", code))
    assert before < there < timezone.now()
    assert 6 <= there.hour < 12

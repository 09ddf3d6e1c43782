"""Who runs the sweeper and the chores: `rubric scheduler` while there is one, and otherwise each web process."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from analysis.operations.models import Heartbeat

_NAME = "scheduler"


def beat() -> None:
    Heartbeat.objects.update_or_create(name=_NAME, defaults={"at": timezone.now()})


def stand_down() -> None:
    Heartbeat.objects.filter(name=_NAME).delete()


def scheduler_is_running() -> bool:
    since = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS)
    return Heartbeat.objects.filter(name=_NAME, at__gt=since).exists()
